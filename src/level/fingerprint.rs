//! A hash of what affects play, by which replays and records know their level.
//!
//! It is made of the words of the file format, never of Rust's names or of the order of any table.

use super::{Cell, Field, Level, Ramp, Thing, Tile, Value};
use crate::rules::Side;

const GUN: &[&str] = &["aim", "every", "speed", "range", "burst", "spread", "lead"];

/// The fields of the first format, which are always hashed, in this order. **Never change this.**
/// Any other field is hashed only where it isn't its default, so adding one orphans no record.
const FIRST_FIELDS: [(&str, &[&str]); 9] = [
    ("Cannon", &["angle", "sweep", "auto"]),
    ("Lift", &["right", "up", "period", "phase", "width"]),
    ("Crate", &["holds"]),
    ("Beetle", &["facing", "speed"]),
    ("Frog", &["every"]),
    ("Wasp", &["across", "up", "period", "phase"]),
    ("Turret", GUN),
    ("Guard", GUN),
    ("Boss", &["aim"]),
];

/// The kinds and fields that make no difference to play.
const COSMETIC: [(&str, &str); 1] = [("Sign", "text")];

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

    fn value(&mut self, value: Value) {
        match value {
            Value::Number(number) | Value::Speed(number) => self.number(number),
            Value::Choice(word) | Value::Text(word) => self.word(&word),
        }
    }

    /// Those of `fields` that are named in `first`, then by name any others that have been set.
    fn fields<'a>(
        &mut self,
        thing: &Thing,
        fields: impl Iterator<Item = &'a Field>,
        first: &[&str],
    ) {
        let default = thing.kind().thing();
        let rank = |field: &Field| first.iter().position(|&name| name == field.name);
        let mut fields: Vec<_> = fields.map(|field| (rank(field), field)).collect();
        fields.sort_by_key(|&(rank, field)| (rank.is_none(), rank, field.name));
        for (rank, field) in fields {
            let value = field.get(thing);
            if rank.is_some() {
                self.value(value);
            } else if value != field.get(&default) {
                self.word(field.name);
                self.value(value);
            }
        }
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
            let first = FIRST_FIELDS.iter().find(|(name, _)| *name == kind.name);
            let fields = kind.fields.iter().filter(|it| !COSMETIC.contains(&(kind.name, it.name)));
            hash.fields(&placed.thing, fields, first.map_or(&[], |(_, names)| names));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::thing::Gun;

    /// As if the first format's turret had had no `spread` and no `lead`.
    fn hash<'a>(gun: Gun, fields: impl Iterator<Item = &'a Field>) -> u64 {
        let mut hash = Fnv::START;
        hash.fields(&Thing::Turret(gun), fields, &GUN[..5]);
        hash.0
    }

    fn fields() -> impl DoubleEndedIterator<Item = &'static Field> {
        Thing::Turret(Gun::default()).kind().fields.iter()
    }

    #[test]
    fn a_later_field_counts_only_where_it_is_not_its_default() {
        let gun = Gun { burst: 3, ..Gun::default() };
        let before = hash(gun, fields().filter(|it| GUN[..5].contains(&it.name)));
        assert_eq!(hash(gun, fields()), before);
        assert_ne!(hash(Gun { lead: true, ..gun }, fields()), before);
        assert_ne!(hash(Gun { spread: 2, ..gun }, fields()), before);
    }

    #[test]
    fn the_order_of_the_table_makes_no_difference() {
        let gun = Gun { burst: 3, spread: 2, lead: true, ..Gun::default() };
        assert_eq!(hash(gun, fields().rev()), hash(gun, fields()));
    }
}
