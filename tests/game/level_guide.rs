//! The level maker's guide says what the game does.

use std::sync::Arc;

use arctangutan::{
    level::{self, KINDS, Schema, Shape, TERRAIN, thing::Move},
    replay::Replay,
};

const GUIDE: &str = concat!(
    include_str!("../../docs/levels.md"),
    include_str!("../../docs/foes.md"),
    include_str!("../../docs/bosses.md"),
    include_str!("../../docs/doors.md"),
);

fn examples(language: &str) -> Vec<String> {
    let guide = GUIDE.replace("\r\n", "\n");
    let blocks = guide.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| Some(block.strip_prefix(language)?.trim().to_owned())).collect()
}

#[test]
fn every_example_is_a_level_with_no_warnings() {
    assert!(examples("ron").len() >= 2);
    for example in examples("ron") {
        let diagnostics = level::parse("cave.ron", &example).diagnostics;
        assert!(diagnostics.is_empty(), "{diagnostics}");
    }
}

#[test]
fn the_error_that_the_guide_shows_is_the_real_one() {
    let misspelt = examples("ron")[1].replace("Konami", "Konam");
    let diagnostics = level::parse("levels/cave.ron", &misspelt).diagnostics;
    assert_eq!([diagnostics.to_string()], *examples("text"));
}

#[test]
fn the_tables_have_every_glyph_and_field_with_its_default_and_range() {
    let mut rows: Vec<_> =
        level::field_names().iter().map(|name| format!("| `{name}` |")).collect();
    for terrain in TERRAIN {
        rows.push(format!(
            "| `{}` | {} |",
            terrain.glyph.to_string().replace('|', "\\|"),
            terrain.name
        ));
    }
    for kind in KINDS {
        let glyph = kind.glyph.map_or(String::new(), |glyph| format!("| `{glyph}` "));
        rows.push(format!("{glyph}| `{}` | {} |", kind.name, kind.help));
        for field in kind.fields {
            let (name, default) = (field.name, field.get(&kind.thing()));
            let row = format!("| `{name}` | `{default}` | {} | {} |", field.allowed(), field.help);
            let has_it = |section: &str| {
                section.lines().next().is_some_and(|title| title.contains(kind.name))
                    && section.contains(&row)
            };
            assert!(GUIDE.split("### ").any(has_it), "{} lacks\n{row}", kind.name);
        }
    }
    rows.retain(|row| !GUIDE.contains(row));
    assert!(rows.is_empty(), "the guide lacks\n{}", rows.join("\n"));
}

#[test]
fn the_tables_have_every_move_of_a_boss_and_its_fields() {
    let Shape::Enum(_, moves) = Move::SHAPE else { panic!("a move is one of several") };
    for it in moves() {
        let is_its_row =
            |row: &str| row.starts_with(&format!("| `{}` |", it.name)) && row.contains(it.help);
        assert!(GUIDE.lines().any(is_its_row), "{}", it.name);
        for field in it.shape.fields() {
            let (name, default) = (field.name, (field.default)());
            let row = format!("| `{name}` | `{default}` | {} | {} |", field.allowed(), field.help);
            assert!(GUIDE.contains(&row), "{} lacks\n{row}", it.name);
        }
    }
}

#[test]
fn the_starters_key_has_every_glyph() {
    let starter = level::starter("a.ron".as_ref());
    for (glyph, kind) in KINDS.iter().filter_map(|kind| Some((kind.glyph?, kind))) {
        let key = format!("{glyph}  {}", &kind.name.to_lowercase()[..4]);
        assert!(starter.contains(&key), "{key}");
    }
}

#[test]
fn a_newcomer_who_only_walks_and_hops_can_win_the_starter_and_the_first_example() {
    for text in [level::starter("a.ron".as_ref()), examples("ron").remove(0)] {
        let level = Arc::new(level::parse("a.ron", &text).into_result().unwrap());
        let wins = |walk: u32| {
            let hops = format!("({walk}, [Right, Shoot]), (45, [Right, Shoot, Jump]),").repeat(20);
            Replay::parse("hops.ron", &format!("Replay(inputs: [{hops}])"))
                .unwrap()
                .run(&level)
                .is_won()
        };
        assert!((10..50).step_by(5).any(wins), "{text}");
    }
}
