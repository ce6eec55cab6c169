//! What a declaration gives a type, shown on types that use all that one can say.

use std::sync::Arc;

use arctangutan::{
    level::{
        Diagnostics, Field, KINDS, Mirror, Schema, Severity, Shape, TALLEST_TOUCH, Thing, Unit,
    },
    rules::{Side, Ticks},
    schema,
};

use crate::{level_errors::assert_first, level_files::as_ron_writes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
enum Bullet {
    Soft,
    Hard,
}
schema!(words Bullet);

schema! {
    struct Fire {
        /// how many bullets
        ring: u8 = 1, range(1..=32);
        /// which bullets
        bullet: Bullet = Bullet::Soft;
        /// which way
        angle: Option<u8> = None, unit(Unit::Angle), mirror(Mirror::Heading);
        /// how far each volley turns
        spin: i8 = 0, mirror(Mirror::Negated);
    }
}

schema! {
    enum Act {
        /// the ticks to wait
        Rest(Ticks, range(10..=600)),
        /// a volley
        Fire(Fire),
        /// the way to look
        Face(Side),
        /// what to do twice
        Twice(Arc<[Act]>),
        /// a roar
        Roar,
    }
}

schema! {
    struct Ogre {
        /// what it is called
        name: Arc<str> = "".into(), cosmetic;
        /// the door that it keeps
        opens: Option<char> = None;
        /// its last shot
        parting: Fire = Fire::default();
        /// what it does
        phases: Arc<[Arc<[Act]>]> = [].into();
    }
}

const OGRE: &str = "(name: \"X\", opens: 'D', parting: (spin: -12), phases: \
    [[Rest(30), Fire(ring: 8, bullet: Hard, angle: 128)], [Twice([Roar, Fire, Face(Left)])]])";

fn ogre(text: &str) -> Ogre {
    let (ogre, diagnostics) = Ogre::parse(text);
    assert!(diagnostics.is_empty(), "{diagnostics}");
    ogre.unwrap()
}

fn problems(text: &str) -> Diagnostics {
    Ogre::parse(text).1
}

#[test]
fn nested_data_is_read_however_it_is_typed_and_prints_back_short() {
    let read = ogre(OGRE);
    let fire = Fire { ring: 8, bullet: Bullet::Hard, angle: Some(128), spin: 0 };
    assert_eq!(*read.phases[0], [Act::Rest(Ticks(30)), Act::Fire(fire)]);
    assert_eq!((&*read.name, read.opens, read.parting.spin), ("X", Some('D'), -12));
    assert_eq!(read.value().to_string(), OGRE);
    let edits = [("128", "Some(128)"), ("Hard", "hard"), ("'D'", "D"), ("Fire,", "fire(ring: 1),")];
    for text in
        edits.map(|(from, to)| OGRE.replace(from, to)).into_iter().chain(as_ron_writes(&read))
    {
        assert_eq!(ogre(&text), read, "{text}");
    }
}

#[test]
fn a_mistake_at_any_depth_has_its_place_and_its_help() {
    for (from, to, expected) in [
        ("30", "‸5000", "`Rest` must be a whole number from 10 to 600"),
        ("30", "‸2s", "write 120; `Rest` is the ticks to wait"),
        ("Rest(30)", "‸Rest", "the brackets hold the ticks to wait"),
        ("ring: 8", "ring: ‸0", "from 1 to 32"),
        ("ring", "‸rign", "did you mean `ring`?"),
        ("Hard", "‸Hrad", "unknown bullet `Hrad`; did you mean `Hard`?"),
        ("Roar", "‸Roam", "unknown act `Roam`; did you mean `Roar`?"),
        ("128", "‸270", "in degrees, write 192"),
        ("-12", "‸-129", "from -128 to 127"),
        ("'D'", "‸'#'", "expected a glyph"),
        ("[Roar, Fire, Face(Left)]", "‸Roar", "a list in square brackets"),
        ("Roar", &format!("{}‸Roar", "Roar,".repeat(100)), "limit of 100"),
    ] {
        assert_first(problems, Severity::Error, &OGRE.replace(from, to), expected);
    }
    assert_first(problems, Severity::Warning, &OGRE.replace("128", "‸90"), "looks like degrees");
}

#[test]
fn every_mistake_is_found_in_one_run_and_the_rest_is_kept() {
    let (read, found) =
        Ogre::parse("(phases: [[Rest(0), Fire(ring: 0, spin: 3), Nap]], opens: 12)");
    assert_eq!(found.errors(), 4);
    assert_eq!(read.unwrap(), ogre("(phases: [[Fire(spin: 3)]])"));
}

#[test]
fn the_fingerprint_follows_what_is_set_and_affects_play() {
    let print = |from, to| ogre(&OGRE.replace(from, to)).value().fingerprint();
    assert_eq!(print("X", "Y"), print("", ""));
    let edits = [("30", "31"), ("Hard", "Soft"), ("'D'", "'E'"), ("Left", "Right"), ("], [", ", ")];
    for (from, to) in edits.into_iter().chain([(", angle: 128", ""), ("Roar, Fire", "Fire, Roar")])
    {
        assert_ne!(print(from, to), print("", ""), "{to}");
    }
}

#[test]
fn adding_or_moving_a_field_changes_no_fingerprint() {
    schema! {
        struct Earlier {
            /// how far each volley turns
            spin: i8 = 0;
            /// how many bullets
            ring: u8 = 1;
        }
    }
    let later = Fire { ring: 3, spin: 2, ..Fire::default() };
    assert_eq!(Earlier { ring: 3, spin: 2 }.value().fingerprint(), later.value().fingerprint());
}

#[test]
fn a_mirror_turns_what_has_a_direction_at_any_depth() {
    let turned = OGRE.replace("-12", "12").replace("128", "0").replace("Left", "Right");
    assert_eq!(ogre(OGRE).value().mirrored().to_string(), turned);
    for (entry, mirrored) in [
        ("Cannon(sweep: 20)", "Cannon(angle: 160, sweep: 20)"),
        ("Lift(right: 2, up: 3)", "Lift(right: -2, up: 3)"),
        ("Wasp(across: 3)", "Wasp(across: -3)"),
        ("Beetle", "Beetle(facing: Right)"),
    ] {
        assert_eq!(Thing::parse(entry).0.unwrap().mirrored().to_string(), mirrored);
    }
}

fn gather(shape: &Shape, all: &mut Vec<&'static Field>) {
    let fields = match shape {
        Shape::Optional(inner) | Shape::List(inner) => return gather(inner, all),
        Shape::Enum(_, variants) => variants(),
        _ => shape.fields(),
    };
    for field in fields {
        if !all.iter().any(|it| (it.name, it.help) == (field.name, field.help)) {
            all.push(field);
            gather(&field.shape, all);
        }
    }
}

#[test]
fn no_entry_leaves_out_a_range_or_how_it_mirrors() {
    let mut fields = Vec::new();
    gather(&Thing::SHAPE, &mut fields);
    assert!(fields.len() > KINDS.len());
    for field in fields {
        let Some((range, unit)) = field.numbers() else { continue };
        assert!(*range.end() < i32::MAX, "`{}` needs a range", field.name);
        let has_direction = *range.start() < 0 || unit == Some(Unit::Angle);
        assert!(field.mirror.is_some() || !has_direction, "how does `{}` mirror?", field.name);
    }
    assert_eq!(KINDS.iter().filter_map(|kind| kind.touch_height).max(), Some(TALLEST_TOUCH));
}
