//! A kind of thing: how a legend entry of that kind is read and written.

use std::{fmt, mem::discriminant};

use super::{
    Field, KINDS, Thing, Tile, Value,
    reading::{Node, Report},
    sign,
};

/// One entry of [`KINDS`].
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    /// What places one, with every field at its default, unless the legend claims the glyph.
    pub glyph: char,
    pub help: &'static str,
    pub fields: &'static [Field],
    /// What it puts in the grid.
    pub tile: Tile,
    make: fn() -> Thing,
    turn: Option<Turn>,
}

/// Nobody who asks for a lift that goes up expects it to keep going right as well. So where
/// `toward` is set, `from` defaults to 0.
#[derive(Clone, Copy, Debug)]
struct Turn {
    toward: &'static str,
    from: &'static str,
}

impl Kind {
    pub(super) const fn new(
        name: &'static str,
        glyph: char,
        help: &'static str,
        make: fn() -> Thing,
        fields: &'static [Field],
    ) -> Self {
        Self { name, glyph, help, fields, tile: Tile::Air, make, turn: None }
    }

    pub(super) const fn filling(self, tile: Tile) -> Self {
        Self { tile, ..self }
    }

    pub(super) const fn turning(self, toward: &'static str, from: &'static str) -> Self {
        Self { turn: Some(Turn { toward, from }), ..self }
    }

    /// One of this kind, with every field at its default.
    pub fn thing(&self) -> Thing {
        (self.make)()
    }

    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// What `field` is if it isn't written, given the other fields of `thing`.
    fn unwritten(&self, field: &Field, thing: &Thing) -> Value {
        let turn = self.turn.filter(|turn| turn.from == field.name);
        match turn.and_then(|turn| self.field(turn.toward)) {
            Some(toward) if toward.get(thing) != Value::Number(0) => Value::Number(0),
            _ => field.get(&self.thing()),
        }
    }
}

impl Thing {
    pub fn kind(&self) -> &'static Kind {
        let is_mine = |kind: &&Kind| discriminant(&kind.thing()) == discriminant(self);
        KINDS.iter().find(is_mine).expect("every thing is in the table of kinds")
    }

    /// Reads `Turret(every: 90)`. A bad field is reported and keeps its default.
    pub(super) fn read(node: Node, report: &mut Report) -> Option<Self> {
        let kinds: Vec<_> = KINDS.iter().map(|kind| kind.name).collect();
        let kind = &KINDS[report.keep(node.one_of("thing", &kinds))?];
        let names: Vec<_> = kind.fields.iter().map(|field| field.name).collect();
        let given = node.fields(&names, report);
        let mut thing = kind.thing();
        for given in &given {
            let field = &kind.fields[given.index];
            report.keep(field.read(&mut thing, given.value));
            field.check_unit(given.value, report);
            if let Self::Sign(it) = &mut thing
                && field.name == "text"
            {
                it.text = sign::shown_text(&it.text, given.value, report).into();
            }
        }
        if let Some(from) = kind.turn.and_then(|turn| kind.field(turn.from))
            && given.iter().all(|given| names[given.index] != from.name)
        {
            let value = kind.unwritten(from, &thing).to_string();
            from.set(&mut thing, &value).expect("a default is in range");
        }
        Some(thing)
    }
}

/// As the shortest legend entry that gives this thing: `Turret(aim: Konami)`, or `Spring`.
impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.kind();
        let needed = kind.fields.iter().filter(|it| it.get(self) != kind.unwritten(it, self));
        let fields: Vec<_> = needed.map(|it| format!("{}: {}", it.name, it.get(self))).collect();
        match fields[..] {
            [] => f.write_str(kind.name),
            _ => write!(f, "{}({})", kind.name, fields.join(", ")),
        }
    }
}
