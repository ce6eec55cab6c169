//! A hash of what affects play, by which replays and records know their level.
//!
//! It is made of the words of the file format, never of Rust's names or of the order of any table.

use super::{Cell, Field, Level, Patch, Ramp, Schema, Tile, Value};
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
            Value::None => self.word("None"),
            Value::Number(number) | Value::Speed(number) => self.number(number),
            Value::Choice(word) | Value::Text(word) => self.word(&word),
            Value::Glyph(glyph) => self.number(glyph as i32),
            Value::List(items) => {
                self.number(items.len() as i32);
                items.into_iter().for_each(|item| self.value(item));
            }
            Value::Struct(fields) => {
                self.fields(fields, &[]);
                self.byte(0);
            }
            Value::Variant(variant, held) => {
                self.word(variant.name);
                self.value(*held);
            }
        }
    }

    /// Those of `fields` that are named in `first`, then by name any others that have been set.
    fn fields(&mut self, mut fields: Vec<(&Field, Value)>, first: &[&str]) {
        let rank = |field: &Field| first.iter().position(|&name| name == field.name);
        fields.sort_by_key(|(field, _)| (rank(field).is_none(), rank(field), field.name));
        for (field, value) in fields.into_iter().filter(|(field, _)| !field.is_cosmetic) {
            if rank(field).is_some() {
                self.value(value);
            } else if let hash = value.fingerprint()
                && hash != (field.default)().fingerprint()
            {
                self.word(field.name);
                hash.to_le_bytes().into_iter().for_each(|byte| self.byte(byte));
            }
        }
    }
}

impl Value {
    /// A hash of what in it affects play. A field that is at its default adds nothing.
    pub fn fingerprint(self) -> u64 {
        let mut hash = Fnv::START;
        hash.value(self);
        hash.0
    }
}

impl Level {
    /// The same on every platform and in every release, for as long as the terrain, the start and
    /// the things are. It ignores the name, physics, theme, mood, signs' text and any choice of glyphs
    /// that no thing names.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Fnv::START;
        hash.cell(Cell::new(self.grid.width(), self.grid.height()));
        hash.cell(self.start);
        for cell in Cell::all_in(self.grid.area()) {
            hash.byte(self.grid.patch(cell).map_or(code(self.grid.tile(cell)), patch_code));
        }
        for (id, placed) in self.things.iter() {
            let kind = placed.thing.kind();
            hash.cell(placed.cell);
            hash.word(kind.name);
            let first = FIRST_FIELDS.iter().find(|(name, _)| *name == kind.name);
            hash.fields(placed.thing.value().into_fields(), first.map_or(&[], |(_, names)| names));
            if kind.is_named_by_glyph || self.things.wiring.is_held_back(id) {
                hash.value(Value::Glyph(placed.glyph));
            }
        }
        hash.0
    }
}

/// These are clear of the tiles' codes.
const fn patch_code(patch: Patch) -> u8 {
    match patch {
        Patch::Ice => 64,
        Patch::Grit => 65,
        Patch::FalseWall => 66,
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
        Tile::Door => 16,
    }
}
