//! A hash of what affects play, by which replays and records know their level.

use super::{Cell, Level, Ramp, Tile, Value};
use crate::rules::Side;

/// 64-bit FNV-1a. The standard library's hashers may change from one release to the next.
struct Fnv(u64);

impl Fnv {
    const START: Self = Self(0xCBF2_9CE4_8422_2325);
    const PRIME: u64 = 0x0100_0000_01B3;

    #[inline]
    fn byte(&mut self, byte: u8) {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(Self::PRIME);
    }

    fn number(&mut self, number: i32) {
        number.to_le_bytes().into_iter().for_each(|byte| self.byte(byte));
    }

    fn cell(&mut self, cell: Cell) {
        self.number(cell.x);
        self.number(cell.y);
    }

    fn word(&mut self, word: &str) {
        word.bytes().chain([0]).for_each(|byte| self.byte(byte));
    }
}

impl Level {
    /// The same on every platform and in every release, for as long as the terrain, the start and
    /// the things are. It ignores the name, physics, theme, mood, signs' text and choice of glyphs.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Fnv::START;
        hash.cell(Cell::new(self.grid.width(), self.grid.height()));
        hash.cell(self.start);
        Cell::all_in(self.grid.area()).for_each(|cell| hash.byte(code(self.grid.tile(cell))));
        for (_, placed) in self.things.iter() {
            let kind = placed.thing.kind();
            hash.cell(placed.cell);
            hash.word(kind.name);
            for field in kind.fields {
                match field.get(&placed.thing) {
                    Value::Number(number) | Value::Speed(number) => hash.number(number),
                    Value::Choice(word) => hash.word(&word),
                    Value::Text(_) => {}
                }
            }
        }
        hash.0
    }
}

/// Spelt out, so that reordering [`Tile`] changes no fingerprint. A ramp's slope follows from
/// its neighbours.
const fn code(tile: Tile) -> u8 {
    match tile {
        Tile::Air => 0,
        Tile::Rock => 1,
        Tile::Ledge => 2,
        Tile::Ramp(Ramp { uphill: Side::Right, .. }) => 3,
        Tile::Ramp(Ramp { uphill: Side::Left, .. }) => 4,
        Tile::Spikes => 5,
        Tile::Vine => 6,
        Tile::Crate => 7,
        Tile::Crumble => 8,
    }
}
