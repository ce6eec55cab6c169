//! What the editor's document does to a level's text.

use arctangutan::{
    editor::document::{Block, Document, Draft, Refusal, Setting, stroke},
    level::{self, Cell, KINDS, Shape, Thing, Value, thing},
};
use fastrand::Rng;

/// Files in every layout that the reader accepts.
pub const ODD_FILES: [&str; 8] = [
    include_str!("../../src/level/starter.ron"),
    "\u{FEFF}// é\r\nLevel(\r\n\tmap: r\"\r\n\t\t..é..  \r\n\r\n\t\t.@\r\n\t\t######\t\r\n\t\",\r\n\tlegend: {\r\n\t\t'é': Star, // hidden\r\n\t},\r\n)\r\n",
    "Level(map: r\"@.G\n###\")",
    "Level(map: \"\n    @   G\n  \n  #######\n\", physics: Ice)",
    "(legend: {'猿': Turret(every: 90 /* slow */)}, map: r#\"\n .猿\n @ ? G\n ####\"#)",
    "Level(\n  legend: {},\n  map: r\"@\n    ###\n     ##\" // the end\n)",
    "Level(\n  map: r\"\n  @\n  #\n  \",\n  legend: {\n    'l': Lift(\n      up: 2 // tiles\n    )\n  }\n)",
    "Level(map: r\"\")",
];

fn edited(text: &str, edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>) -> String {
    let mut document = Document::new("test.ron", text).unwrap();
    document.edit(edit).unwrap();
    document.text()
}

pub fn paint(draft: &mut Draft, x: i32, y: i32, glyph: char) -> Result<(), Refusal> {
    paint_all(draft, [(Cell::new(x, y), glyph)])
}

fn paint_all(
    draft: &mut Draft,
    cells: impl IntoIterator<Item = (Cell, char)>,
) -> Result<(), Refusal> {
    draft.paint(cells);
    Ok(())
}

fn flood(draft: &mut Draft, seed: Cell, glyph: char) -> Result<(), Refusal> {
    draft.flood(seed, glyph);
    Ok(())
}

pub fn frog(every: u32) -> Thing {
    Thing::Frog(thing::Frog { every: arctangutan::rules::Ticks(every) })
}

fn any_thing(random: &mut Rng) -> Thing {
    let kind = random.choice(KINDS).unwrap();
    let mut thing = kind.thing();
    for field in kind.fields {
        let value = match (field.present(), field.numbers()) {
            (Shape::Number(..), Some((range, _))) => random.i32(range).to_string(),
            (Shape::Choice(_, words), _) => random.choice(words()).unwrap().to_string(),
            (Shape::Text, _) => Value::Text("a \"ü\" \\ // }".into()).to_string(),
            _ => continue,
        };
        if random.bool() {
            field.set(&mut thing, &value).unwrap();
        }
    }
    thing
}

/// Makes one step of any kind, and checks that it did what it was asked.
pub fn any_step(document: &mut Document, random: &mut Rng) {
    let map = document.draft().block();
    let mut near = || Cell::new(random.i32(-2..map.width() + 2), random.i32(-2..map.height() + 2));
    let (a, b, inside) = (near(), near(), map.nearest(near()));
    let (glyph, thing) =
        (random.choice(".#=/\\^@o".chars().collect::<Vec<_>>()).unwrap(), any_thing(random));
    let entry = random.choice(document.legend().glyphs().collect::<Vec<_>>());
    match (random.u8(..8), entry) {
        (0, _) => document.edit(|draft| flood(draft, inside, glyph)).unwrap(),
        (1, _) => {
            let block = Block::between(a, b);
            if document.edit(|draft| draft.resize(block)).is_ok() {
                let grid = &document.level().grid;
                assert_eq!((grid.width(), grid.height()), (block.width(), block.height()));
            }
        }
        (2, _) => {
            let clip = document.copy(Block::between(inside, map.nearest(a)));
            document.edit(|draft| draft.paste(&clip, b)).unwrap();
        }
        (3, _) => {
            let (setting, value) = random
                .choice([
                    (Setting::Name, Value::Text("\"Ü\" // \\".into())),
                    (Setting::Physics, Value::Choice("Ice".into())),
                    (Setting::Theme, Value::Choice("Works".into())),
                    (Setting::Mood, Value::Choice("Deep".into())),
                ])
                .unwrap();
            document.edit(|draft| draft.choose(setting, &value)).unwrap();
            assert_eq!(setting.of(document.level()), value);
        }
        (4, _) => {
            let glyph = document.edit(|draft| draft.glyph_for(&thing)).unwrap();
            document.edit(|draft| paint(draft, inside.x, inside.y, glyph)).unwrap();
            assert_eq!(document.legend().thing(glyph), Some(thing));
        }
        (5, Some(entry)) => {
            document.edit(|draft| draft.define(entry, &thing)).unwrap();
            assert_eq!(document.legend().thing(entry), Some(thing));
        }
        (6, Some(entry)) => {
            let users: Vec<_> = document.draft().find(entry).map(|cell| (cell, '.')).collect();
            document.edit(|draft| paint_all(draft, users)).unwrap();
            document.edit(|draft| draft.undefine(entry)).unwrap();
            assert!(!document.legend().claims(entry));
        }
        _ => document.edit(|draft| paint_all(draft, stroke(a, b).map(|it| (it, glyph)))).unwrap(),
    }
    document.commit();
}

#[test]
fn any_edits_followed_by_as_many_undos_give_the_original_file() {
    for seed in 0..1200 {
        let (original, mut random) =
            (ODD_FILES[seed % ODD_FILES.len()], Rng::with_seed(seed as u64));
        let mut document = Document::new("test.ron", original).unwrap();
        for _ in 0..12 {
            any_step(&mut document, &mut random);
            // What is shown is what a fresh reading of the text gives.
            let text = document.text();
            let fresh = Document::new("test.ron", &text).unwrap();
            assert_eq!(fresh.level(), document.level(), "seed {seed}:\n{text}");
            if original.contains('\r') {
                assert!(!text.replace("\r\n", "").contains(['\r', '\n']), "seed {seed}: {text:?}");
            }
        }
        let last = document.text();
        (0..12).for_each(|_| _ = document.undo());
        assert_eq!(document.text(), original, "seed {seed}");
        assert!(document.level() == Document::new("test.ron", original).unwrap().level());
        (0..12).for_each(|_| _ = document.redo());
        assert_eq!(document.text(), last, "seed {seed}");
    }
}

#[test]
fn painting_one_cell_changes_one_character() {
    for entry in level::Catalogue::new(None, None).entries() {
        let (text, grid) = (entry.built_in_text().unwrap(), entry.load().level.unwrap().grid);
        let painted = edited(text, |draft| paint(draft, 0, grid.height() - 1, '|'));
        assert_eq!(painted.chars().count(), text.chars().count(), "{}", entry.id);
        assert_eq!(painted.chars().zip(text.chars()).filter(|(a, b)| a != b).count(), 1);
    }
}

#[test]
fn painting_past_a_short_row_pads_only_that_row() {
    let painted = edited("Level(map: r\"\n  @ \n\n  ####\n\")", |draft| {
        paint(draft, 2, 0, 'o').and(paint(draft, 1, 1, '=')).and(paint(draft, 3, 1, '.'))
    });
    assert_eq!(painted, "Level(map: r\"\n  @.o \n  .=\n  ####\n\")");
}

#[test]
fn a_ramp_makes_plain_quotes_raw() {
    assert_eq!(edited("(map: \"@.\")", |draft| paint(draft, 1, 0, '\\')), "(map: r\"@\\\")");
}

#[test]
fn the_start_moves_when_it_is_painted_and_cannot_be_painted_over() {
    let text = "(map: r\".@..\")";
    assert_eq!(edited(text, |draft| paint(draft, 3, 0, '@')), "(map: r\"...@\")");
    assert_eq!(edited(text, |draft| paint(draft, 1, 0, '#')), text);
    assert_eq!(edited(text, |draft| paint(draft, 9, 0, '@')), text);
}

#[test]
fn a_flood_stops_at_walls_and_does_not_cross_corners() {
    let flooded =
        edited("(map: r\"..#.\n.#@.\n#...\")", |draft| flood(draft, Cell::new(0, 0), 'o'));
    assert_eq!(flooded, "(map: r\"oo#.\no#@.\n#...\")");
}

#[test]
fn the_ground_carries_on_into_new_columns_and_rows() {
    let grown = edited("(map: r\"\n @o\n #.\n\")", |draft| {
        draft.resize(Block::sized(Cell::new(-1, -1), 4, 4))
    });
    assert_eq!(grown, "(map: r\"\n ....\n .@o.\n ##..\n ##..\n\")");
}

#[test]
fn a_thing_gets_one_entry_in_the_layout_of_the_file() {
    let text = "Level(\n    map: r\"@\", // here\n)";
    let text = edited(text, |draft| {
        let glyphs = [frog(9), frog(70), frog(8), frog(9)].map(|it| draft.glyph_for(&it).unwrap());
        assert_eq!(glyphs, ['f', 'F', 'r', 'f']);
        Ok(())
    });
    let legend =
        "    legend: {\n        'f': Frog(every: 9),\n        'r': Frog(every: 8),\n    },\n";
    assert_eq!(text, format!("Level(\n    map: r\"@\", // here\n{legend})"));
}

#[test]
fn changing_a_field_keeps_the_rest_of_its_entry_as_written() {
    let text = "(map: r\"@k\", legend: {'k': turret(range: 0x40, /* slow */ every: 200)})";
    let mut turret = Document::new("", text).unwrap().legend().thing('k').unwrap();
    turret.kind().field("every").unwrap().set(&mut turret, "30").unwrap();
    assert_eq!(edited(text, |draft| draft.define('k', &turret)), text.replace("200", "30"));
}

#[test]
fn a_pasted_thing_stays_itself_under_another_legend() {
    let from = Document::new("", "(map: r\"@k\", legend: {'k': Frog(every: 9)})").unwrap();
    let mut into = Document::new("", "(map: r\"@k.\", legend: {'k': Star})").unwrap();
    let clip = from.copy(Block::sized(Cell::new(1, 0), 1, 1));
    into.edit(|draft| draft.paste(&clip, Cell::new(2, 0))).unwrap();
    let things: Vec<_> = into.level().things.iter().map(|(_, it)| it.thing.clone()).collect();
    assert_eq!(things, [Thing::Star, frog(9)]);
}

fn plain(width: usize, height: usize) -> String {
    format!("(map: r\"\n@{}\")", &format!("{}\n", ".".repeat(width)).repeat(height)[1..])
}

#[test]
fn an_edit_that_would_pass_a_limit_is_refused_whole() {
    for height in [100, 200] {
        let mut document = Document::new("", &plain(300, height)).unwrap();
        let refusal = document.edit(|draft| flood(draft, Cell::new(5, 5), 'o')).unwrap_err();
        assert!(refusal.0.contains("20000 things"), "{refusal}");
        assert!(
            document.edit(|draft| draft.resize(Block::sized(Cell::new(0, 0), 8193, 1))).is_err()
        );
        assert!(document.text() == plain(300, height) && !document.is_mid_step());
    }
}

#[test]
fn the_history_of_the_largest_map_grows_with_the_edit_alone() {
    let mut document = Document::new("", &plain(level::WIDEST, level::TALLEST)).unwrap();
    for x in 4000..4010 {
        document.edit(|draft| paint(draft, x, 200, '#')).unwrap();
    }
    document.commit();
    assert!(document.history_size() < 1000, "{} bytes", document.history_size());
    document.undo();
    assert!(document.draft().find('#').next().is_none(), "a stroke is one step");
}
