//! What a level's file means, however it was typed or saved.

use std::{collections::BTreeMap, fs, path::Path, sync::Arc};

use arctangutan::{
    editor::document::LevelFile,
    level::{
        self, Catalogue, Cell, KINDS, Level, Mood, Place, Ramp, Shape, Theme, Thing, Tile,
        catalogue::Group,
        thing::{Gun, Lift, Sign, Wasp},
    },
    rules::{Aim, Physics, Side, Speed, Ticks},
    store::Action,
};
use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::Serialize;

pub const CLEAN: &str = r#"// A comment.
Level(
    name: "Café",
    physics: Ice, // or Normal
    map: r"
        ..........ooo...................
        .........=====.........k........
        .@..................//####\...G.
        ##############..################
    ",
    legend: {
        'k': Turret(aim: Konami, every: 90, speed: 0x0200, range: 200),
    },
)
"#;

fn level(text: &str) -> Level {
    level::parse("test.ron", text).into_result().unwrap_or_else(|errors| panic!("{errors}"))
}

fn map(picture: &str) -> Level {
    level(&format!("Level(map: r\"{picture}\")"))
}

fn thing(entry: &str) -> Thing {
    let loaded =
        level::parse("test.ron", &format!("Level(map: r\"@k\", legend: {{ 'k': {entry} }})"));
    assert_eq!(loaded.diagnostics.errors(), 0, "{}", loaded.diagnostics);
    loaded.layout.unwrap().legend[0].thing.clone().unwrap()
}

#[test]
fn a_level_holds_what_its_file_says() {
    let loaded = level::parse("test.ron", CLEAN);
    assert!(loaded.diagnostics.is_empty(), "{}", loaded.diagnostics);
    let level = loaded.level.unwrap();
    assert_eq!((&*level.name, level.physics, level.theme), ("Café", Physics::Ice, Theme::Glacier));
    assert_eq!((level.grid.width(), level.grid.height(), level.start), (32, 4, Cell::new(1, 2)));
    assert_eq!(level.grid.tile(Cell::new(9, 1)), Tile::Ledge);
    assert_eq!(level.things.all(Thing::Tangerine).count(), 3);
    let gun = Gun { aim: Aim::Konami, every: Ticks(90), speed: Speed(512), ..Gun::default() };
    assert_eq!(level.things.at(Cell::new(23, 1)).unwrap().1.thing, Thing::Turret(gun));
}

#[test]
fn a_level_of_the_first_format_keeps_its_meaning() {
    let level = level(include_str!("../fixtures/level-1.ron"));
    assert_eq!((&*level.name, level.physics), ("Everything", Physics::Ice));
    assert_eq!((level.theme, level.mood), (Theme::Works, Mood::Dusk));
    assert_eq!(level.fingerprint(), 0x0644_1848_F329_26F6);
}

#[test]
fn only_the_map_is_required() {
    let level = level::parse("caves/deep one.ron", "(map: \"@\")").level.unwrap();
    assert_eq!((&*level.name, level.physics), ("deep one", Physics::Normal));
    assert_eq!((level.theme, level.mood), (Theme::Jungle, Mood::Day));
}

#[test]
fn the_way_a_file_was_typed_or_saved_makes_no_difference() {
    let utf_16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(order).collect()
    };
    let edits = [
        ("// A", "\u{FEFF}// A"),
        ("// A", "#![enable(implicit_some)] // A"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t \n"),
        ("    ", "\t"),
        ("\n)\n", "\n) // The end"),
        ("Ice,", "ice,"),
        ("Ice,", "ICE /* cold */ ,"),
        ("Ice,", "\"Ice\","),
        ("physics", "Physics"),
        ("Level", "level"),
        ("Konami", "konami"),
        ("0x0200", "512"),
        ("90", "\"90\""),
        ("'k'", "\"k\""),
        ("'k'", "k"),
        ("..\n        .@", "\n        .@"),
        ("..ooo", "  ooo"),
        ("..ooo", "\u{A0}\u{3000}ooo"),
        (" ", "\u{A0}"),
        ("  ", "\u{A0} "),
        ("    .@", "\u{A0} \u{202F} .@"),
        (": ", "\u{200B}:\u{2009}\u{FEFF}"),
        ("90", "90u32"),
        ("90", "Ticks(90)"),
        ("0x0200", "0x0200i32"),
        ("Turret", "r#Turret"),
        ("every", "r#every"),
        ("Ice,", "Some(r#Ice), theme: None,"),
    ];
    let edited = edits.map(|(from, to)| CLEAN.replace(from, to).into_bytes());
    let doubled = CLEAN.replace("(aim", "((aim").replace("200)", "200))").into_bytes();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my level é.ron");
    let clean = level(CLEAN);
    for bytes in
        edited.into_iter().chain([doubled, utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)])
    {
        assert_ne!(bytes, CLEAN.as_bytes());
        fs::write(&path, &bytes).unwrap();
        let read = level::load(&path).into_result().unwrap_or_else(|errors| panic!("{errors}"));
        assert_eq!(
            Level { origin: clean.origin.clone(), ..read },
            clean,
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn the_indent_and_blank_ends_are_dropped_and_short_rows_are_padded() {
    let level = map("\n\n      @\n\n    #####  \n \n  ");
    assert_eq!((level.grid.width(), level.grid.height(), level.start), (5, 3, Cell::new(2, 0)));
    assert_eq!(level.grid.tile(Cell::new(4, 1)), Tile::Air);
    assert_eq!(map(".@\n    ##").fingerprint(), map("\n.@\n##\n").fingerprint());
}

#[test]
fn a_run_of_ramps_rises_one_tile_in_its_length() {
    let level = map(r"@///\\/");
    let ramps = [(Side::Right, 3, 0), (Side::Right, 3, 1), (Side::Right, 3, 2)]
        .into_iter()
        .chain([(Side::Left, 2, 1), (Side::Left, 2, 0), (Side::Right, 1, 0)]);
    for (x, (uphill, run, step)) in (1..).zip(ramps) {
        assert_eq!(level.grid.tile(Cell::new(x, 0)), Tile::Ramp(Ramp { uphill, run, step }));
    }
}

#[test]
fn crates_and_crumbling_ledges_are_both_tiles_and_things() {
    let level = map("@X~|");
    let tiles = [1, 2, 3].map(|x| level.grid.tile(Cell::new(x, 0)));
    assert_eq!(tiles, [Tile::Crate, Tile::Crumble, Tile::Vine]);
    assert_eq!(level.things.iter().len(), 2);
}

#[test]
fn every_kind_has_its_own_glyph_and_needs_no_brackets() {
    for kind in KINDS {
        if let Some(glyph) = kind.glyph {
            let level = map(&format!("@{glyph}"));
            let placed = level.things.at(Cell::new(1, 0)).unwrap().1;
            assert_eq!((placed.thing.kind().name, placed.glyph), (kind.name, glyph));
        }
        assert_eq!(thing(kind.name), kind.thing());
        assert_eq!(thing(&format!("{}()", kind.name)), kind.thing());
    }
    let reserved: String = KINDS.iter().filter_map(|kind| kind.glyph).collect();
    assert_eq!(reserved, "GCo*H!SOL~XBFWTUM", "a level may be using any other character");
}

#[test]
fn a_legend_may_claim_a_default_glyph_or_any_letter() {
    let level = level("Level(map: r\"@Bé\", legend: { 'B': Star, 'é': Star })");
    assert_eq!(level.things.all(Thing::Star).count(), 2);
}

#[test]
fn every_field_takes_all_that_its_form_allows_and_is_written_as_it_is_read() {
    for (kind, field) in KINDS.iter().flat_map(|kind| kind.fields.iter().map(move |f| (kind, f))) {
        let (good, bad): (Vec<String>, _) = match (field.present(), field.numbers()) {
            (Shape::Number(..), Some((range, _))) => {
                let (least, most) = (range.start(), range.end());
                (vec![least.to_string(), most.to_string()], [least - 1, most + 1])
            }
            (Shape::Choice(_, words), _) => {
                (words().iter().map(|&word| word.into()).collect(), [0, 1])
            }
            (Shape::Text, _) => (vec![r#""a \"b\" \\ é""#.into()], [0, 1]),
            (Shape::Glyph, _) => (vec!["'é'".into(), r"'\''".into()], [10, 11]),
            _ => (vec![(field.default)().to_string()], [0, 1]),
        };
        let mut edited = kind.thing();
        let mut values = Vec::new();
        for ron in good {
            field.set(&mut edited, &ron).unwrap();
            assert_eq!(thing(&edited.to_string()), edited);
            assert!(!values.contains(&field.get(&edited)), "{edited}");
            values.push(field.get(&edited));
        }
        assert!(bad.iter().all(|bad| field.set(&mut edited, &bad.to_string()).is_err()));
    }
}

#[test]
fn nothing_goes_diagonally_unless_it_is_told_to() {
    let lift = |right, up| Thing::Lift(Lift { right, up, ..Lift::default() });
    assert_eq!(thing("Lift(up: 5)"), lift(0, 5));
    assert_eq!(thing("Lift(up: 5, right: 4)"), lift(4, 5));
    assert_eq!(thing("Lift(up: 0)"), lift(4, 0));
    let wasp = |across, up| Thing::Wasp(Wasp { across, up, ..Wasp::default() });
    assert_eq!(thing("Wasp(across: 3)"), wasp(3, 0));
    assert_eq!(thing("Wasp(across: 3, up: 2)"), wasp(3, 2));
}

#[test]
fn names_and_signs_hold_no_control_characters() {
    assert_eq!(level(r#"Level(name: " a\u{1b}[2J\n\tb ", map: "@")"#).name, "a[2J b");
    assert_eq!(thing(r#"Sign(text: "a\u{7}\r\nb")"#), Thing::Sign(Sign { text: "a\nb".into() }));
}

#[test]
fn the_fingerprint_follows_play_and_nothing_else() {
    let print = |from, to| level(&CLEAN.replace(from, to)).fingerprint();
    let clean = level(CLEAN).fingerprint();
    assert_eq!(clean, 0x34E0_D608_FF8C_5DF3, "a new fingerprint orphans every replay and record");
    let looks = [("Café", "Bar"), ("Ice,", "Normal, theme: Works, mood: Deep,"), ("k", "z")];
    for (from, to) in looks {
        assert_eq!(print(from, to), clean, "{to}");
    }
    let play =
        [("90", "91"), ("Konami", "Sharp"), ("Turret", "Guard"), (".@", "@."), ("//#", "./#")];
    for (from, to) in play.into_iter().chain([("ooo.", ".ooo"), ("G.", "G.."), ("==.", "=#.")]) {
        assert_ne!(print(from, to), clean, "{to}");
    }
    let sign = |text| format!("Level(map: r\"@!\", legend: {{ '!': Sign(text: \"{text}\") }})");
    assert_eq!(level(&sign("a")).fingerprint(), level(&sign("b")).fingerprint());
}

#[test]
fn the_layout_finds_every_part_in_the_text() {
    let text = format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n").replace('k', "é"));
    let loaded = level::parse("test.ron", &text);
    let (level, layout) = (loaded.level.unwrap(), loaded.layout.unwrap());
    let physics = layout.field("physics").unwrap();
    assert_eq!((&text[physics.key.clone()], &text[physics.value.clone()]), ("physics", "Ice"));
    assert_eq!(&text[layout.legend[0].key.clone()], "'é'");
    assert!(text[layout.legend[0].value.clone()].ends_with("range: 200)"));
    assert_eq!((layout.map.indent.len(), layout.map.rows.len()), (8, 4));
    for cell in Cell::all_in(level.grid.area()) {
        let place = Place::of(&text, layout.map.span_of(&text, cell).unwrap().start);
        assert_eq!((level.place_of(cell), level.origin.cell_at(place)), (place, Some(cell)));
    }
    assert_eq!(level.place_of(level.start), Place { line: 8, column: 10 });
}

#[test]
fn a_file_with_errors_still_gives_a_draft() {
    let loaded = level::parse("test.ron", &CLEAN.replace('@', "?").replace("90", "0"));
    assert_eq!((loaded.level, loaded.diagnostics.errors()), (None, 3));
    assert_eq!(loaded.draft.unwrap().grid, level(CLEAN).grid);
}

#[test]
fn the_shipped_levels_and_the_starter_have_no_warnings() {
    let starter = level::parse("a.ron", &level::starter(Path::new("my \"big\"-cave.ron")));
    assert_eq!(starter.level.as_ref().unwrap().name, "My \"big\" Cave");
    let shipped = Catalogue::new(None, None);
    for loaded in shipped.entries().iter().map(|entry| entry.loaded()).chain([&starter]) {
        assert!(loaded.diagnostics.is_empty(), "{}", loaded.diagnostics);
    }
}

#[test]
fn a_folders_levels_are_listed_and_a_broken_one_keeps_its_error() {
    let (levels, own) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let first = Catalogue::new(None, None).entries()[0].clone();
    for name in [&*format!("{}.ron", first.id), "gym.ron", "cave.ron", ".#cave.ron", "cave.txt"] {
        fs::write(levels.path().join(name), CLEAN).unwrap();
    }
    fs::write(own.path().join("cave.ron"), "Level(").unwrap();
    let catalogue = Catalogue::new(Some(levels.path()), Some(own.path()));

    let replaced = &catalogue.entries()[0];
    assert_eq!((first.path(), first.group), (None, Group::Campaign { world: 1, number: 1 }));
    assert_eq!((&replaced.id, replaced.group, replaced.name()), (&first.id, first.group, "Café"));
    assert_eq!(catalogue.get("gym").unwrap().group, Group::Playground);
    let caves: Vec<_> = catalogue.entries().iter().filter(|it| it.id.contains("cave")).collect();
    let listed = caves.iter().map(|it| (&*it.id, it.group, it.loaded().diagnostics.errors()));
    assert!(listed.eq([("cave", Group::Own, 0), ("own.cave", Group::Own, 1)]));
    assert_eq!(catalogue.resolve(&levels.path().join("./gym.ron")).unwrap().id, "gym");
}

#[test]
fn a_shipped_level_answers_to_its_stem_its_number_and_its_name() {
    let catalogue = Catalogue::new(None, None);
    for name in ["1-1-first-swing", "1-1", "first-swing", "First Swing"] {
        assert_eq!(catalogue.resolve(Path::new(name)).unwrap().id, "1-1-first-swing");
    }
    let misspelt = catalogue.resolve(Path::new("frist-swing")).unwrap_err();
    assert!(misspelt.to_string().contains("did you mean `first-swing`?"), "{misspelt}");
}

/// Version 0.1.0 gave these.
#[test]
fn every_kind_keeps_its_fingerprint_with_its_defaults_and_with_every_field_set() {
    assert_eq!(map("\n@GCo*H!SOL~XBFWTUM\n#=/\\^|").fingerprint(), 0xAEF4_3C53_94EE_F80D);
    let set = r#"Level(map: "@abcdefghij", legend: {
        'a': Cannon(angle: 1, sweep: 2, auto: true),
        'b': Lift(right: -3, up: 4, period: 50, phase: 6, width: 7),
        'c': Crate(holds: Nothing),
        'd': Beetle(facing: Right, speed: 80),
        'e': Frog(every: 19),
        'f': Wasp(across: 10, up: -11, period: 120, phase: 13),
        'g': Turret(aim: Konami, every: 14, speed: 150, range: 160, burst: 7, spread: 8, lead: true),
        'h': Guard(aim: Sharp, every: 19, speed: 200, range: 210, burst: 2, spread: 3, lead: true),
        'i': Boss(aim: Sharp),
        'j': Sign(text: "Hello"),
    })"#;
    assert_eq!(level(set).fingerprint(), 0x9CFE_5F26_7A92_848A);
}

/// Every way in which `ron` can be told to write a value.
pub fn as_ron_writes(value: &impl Serialize) -> Vec<String> {
    let pretty = PrettyConfig::new;
    let configs = [
        pretty(),
        pretty().struct_names(true),
        pretty().number_suffixes(true),
        pretty().escape_strings(false),
        pretty().enumerate_arrays(true).separate_tuple_members(true).new_line("\r\n"),
        pretty().extensions(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES),
    ];
    let texts = configs.map(|config| ron::ser::to_string_pretty(value, config).unwrap());
    texts.into_iter().chain([ron::to_string(value).unwrap()]).collect()
}

#[test]
fn what_ron_writes_is_read() {
    #[derive(Serialize)]
    #[serde(rename = "Level")]
    struct Generated {
        name: Option<String>,
        map: String,
        legend: BTreeMap<char, Thing>,
    }
    let picture = "@'é/\\n.\\\\\r\n\n .s\u{A0}l\n######\n";
    let legend = BTreeMap::from([
        ('\'', Thing::Turret(Gun { every: Ticks(90), ..Gun::default() })),
        ('é', Thing::Star),
        ('n', Thing::Goal),
        ('l', Thing::Lift(Lift { up: -2, ..Lift::default() })),
        ('s', Thing::Sign(Sign { text: "It's \"(2s)\"\nlong".into() })),
    ]);
    let entries: String = legend.iter().map(|(glyph, it)| format!("{glyph:?}: {it},")).collect();
    let clean = level(&format!("(name: \"A\", map: r\"\n{picture}\", legend: {{ {entries} }})"));
    assert_eq!((clean.grid.width(), clean.grid.height(), clean.things.iter().len()), (9, 4, 5));
    let generated = Generated { name: Some("A".into()), map: format!("\n{picture}"), legend };
    for text in as_ron_writes(&generated) {
        assert_eq!(Level { origin: clean.origin.clone(), ..level(&text) }, clean, "{text}");
    }
}

const ONE_LINE: &str = r#"(map:"..o..\n@/\\.G\n#####",physics:Ice)"#;

#[test]
fn each_cell_of_a_map_on_one_line_has_its_own_column() {
    let level = level(ONE_LINE);
    let goal = Place { line: 1, column: ONE_LINE.find('G').unwrap() + 1 };
    assert_eq!(level.place_of(Cell::new(4, 1)), goal);
    for cell in Cell::all_in(level.grid.area()) {
        assert_eq!(level.origin.cell_at(level.place_of(cell)), Some(cell));
    }
}

#[test]
fn the_editor_saves_a_map_on_one_line_as_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, ONE_LINE).unwrap();
    let (mut file, _) = LevelFile::open(&path, "", &folder.path().join("recovery")).unwrap();
    assert!(!file.is_modified());
    file.document.edit(|draft| crate::editor_text::paint(draft, 3, 1, '*')).unwrap();
    assert_eq!(file.save(), Ok(None));
    let saved = fs::read_to_string(&path).unwrap();
    assert_eq!(saved, "(map:r\"\n..o..\n@/\\*G\n#####\n\",physics:Ice)");
}

fn sign_text(thing: &Thing) -> &Arc<str> {
    let Thing::Sign(sign) = thing else { panic!("{thing} is no sign") };
    &sign.text
}

#[test]
fn a_sign_keeps_its_lines() {
    let sign = thing("Sign(text: \"\\n One  two \\n\\nthree\r\n        four\\n\")");
    assert_eq!(&**sign_text(&sign), "One two\n\nthree\nfour");
    assert_eq!(thing(&sign.to_string()), sign);
}

#[test]
fn signs_share_the_first_thousand_characters_of_their_text() {
    let (rows, text) = (format!("\n{}", "!".repeat(1000)).repeat(19), "é".repeat(125_000));
    let file =
        format!("(name: {text:?}, map: \"@{rows}\", legend: {{ '!': Sign(text: {text:?}) }})");
    let level = level(&file);
    let texts: Vec<_> = level.things.iter().map(|(_, it)| sign_text(&it.thing)).collect();
    assert_eq!((texts.len(), &**texts[0]), (19_000, &*"é".repeat(1000)));
    assert!(texts.iter().all(|text| Arc::ptr_eq(text, texts[0])));
    assert_eq!(level.name, "é".repeat(200));

    let mut document = arctangutan::editor::document::Document::new("a.ron", &file).unwrap();
    let change = document.edit(|draft| draft.define('!', &thing("Sign(text: \"é\")")));
    assert!(change.unwrap_err().0.contains("more than 1000 characters"));
}

#[test]
fn a_sign_can_name_every_action() {
    assert_eq!(Action::ALL.map(|action| format!("{action:?}")), level::SIGN_BUTTONS);
}
