//! A kind of thing: its fields, and the traits that other code asks about in place of its name.

use std::fmt;

use super::{
    Field, Patch, Schema, Thing, Tile, Value,
    lint::Site,
    reading::{Node, Report},
    schema::build,
};

/// One entry of [`KINDS`](super::KINDS). An entry sets the traits in which it isn't `PLAIN`.
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    pub help: &'static str,
    pub fields: &'static [Field],
    pub(super) make: fn() -> Thing,
    /// What places one with no legend. A level may use any free character, so new kinds have none.
    pub glyph: Option<char>,
    /// What it puts in the grid.
    pub tile: Tile,
    pub patch: Option<Patch>,
    /// It is nothing but its tile, and so is not among the level's things.
    pub is_ground: bool,
    /// It may go farther from its cell than [`LONGEST_TRIP`](super::thing::LONGEST_TRIP).
    pub goes_far: bool,
    /// It belongs on a floor, to which the editor drops it.
    pub stands: bool,
    /// In tiles. Rock within that height is an error.
    pub height: i32,
    /// A drag in the editor lays a row of them.
    pub comes_in_rows: bool,
    /// It is of no use where the hero can't get to it.
    pub must_be_reached: bool,
    /// The goal is shut until it is beaten.
    pub bars_goal: bool,
    /// It is declared among the foes or the guns, so an ambush can send it.
    pub is_foe: bool,
    /// The glyph of the door that it opens.
    pub opens: fn(&Thing) -> Option<char>,
    /// The hero can appear in its cell.
    pub is_spawn_point: bool,
    /// Other things name it by its glyph, which is therefore part of the fingerprint.
    pub is_named_by_glyph: bool,
    /// If it is gained by touch, how many tiles above its foot that counts.
    pub touch_height: Option<i32>,
    pub tangerines: fn(&Thing) -> u32,
    /// Whether it breaks a fall that passes this many tiles to its right as the level begins.
    pub catches_fall: fn(&Thing, i32) -> bool,
    /// Reports what else can't be meant about one on a map.
    pub(super) check: fn(&Thing, &mut Site),
}

impl Kind {
    pub(super) const PLAIN: Self = Self {
        name: "",
        help: "",
        fields: &[],
        make: || Thing::Goal,
        glyph: None,
        tile: Tile::Air,
        patch: None,
        is_ground: false,
        goes_far: false,
        stands: false,
        height: 1,
        comes_in_rows: false,
        must_be_reached: false,
        bars_goal: false,
        is_foe: false,
        opens: |_| None,
        is_spawn_point: false,
        is_named_by_glyph: false,
        touch_height: None,
        tangerines: |_| 0,
        catches_fall: |_, _| false,
        check: |_, _| {},
    };

    /// One of this kind, with every field at its default.
    pub fn thing(&self) -> Thing {
        (self.make)()
    }

    /// Whether it is there for its words.
    pub fn speaks(&self) -> bool {
        self.fields.iter().any(|field| field.is_speech)
    }

    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

/// A row of glyphs that places each of `kinds`, and the `legend: {…}` that it needs.
pub fn row_of<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> (String, String) {
    let entry = |(glyph, kind): (char, &Kind)| (glyph, format!("'{glyph}': {},", kind.name));
    let (row, entries): (_, String) = ('Ā'..).zip(kinds).map(entry).unzip();
    (row, format!("legend: {{{entries}}}"))
}

impl Thing {
    /// The thing that does to the left what this one does to the right.
    pub fn mirrored(&self) -> Self {
        build(&self.value().mirrored()).expect("a mirrored number stays in range")
    }
}

impl Field {
    /// # Panics
    ///
    /// If `thing` is not of the kind that this field belongs to.
    pub fn get(&self, thing: &Thing) -> Value {
        let mut fields = thing.value().into_fields().into_iter();
        fields.find(|(field, _)| *field == self).expect("a field is used with its own kind").1
    }

    /// Sets the field from text such as `90` or `Konami`, or says why not.
    pub fn set(&self, thing: &mut Thing, ron: &str) -> Result<(), String> {
        let mut report = Report::default();
        let new = report.keep(Node::root(ron)).and_then(|node| self.read(node, &mut report));
        let Some(new) = new.filter(|_| !report.has_errors()) else {
            return Err(report.finish("", ron).iter().take(1).map(|it| &*it.message).collect());
        };
        let mut value = thing.value();
        if let Value::Variant(_, held) = &mut value
            && let Value::Struct(fields) = &mut **held
            && let Some((_, old)) = fields.iter_mut().find(|(field, _)| *field == self)
        {
            *old = new;
        }
        build(&value).map(|built| *thing = built)
    }
}

/// As the shortest legend entry that gives this thing: `Turret(aim: Konami)`, or `Spring`.
impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.value())
    }
}
