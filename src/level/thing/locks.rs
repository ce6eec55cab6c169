//! What bars the way until something is done: doors and their openers, and ambushes.

use super::*;
use crate::level::{Severity, arena, lint::Site};

kinds! { locks:
    /// solid until a switch or a key opens it, along with all others of its glyph
    Door { tile: Tile::Door, comes_in_rows: true, is_named_by_glyph: true, check: check_door }

    /// opens a door when it is shot, or struck by a returned bullet
    Switch(Switch {
        /// the glyph of the door
        opens: char = 'D';
    }) { must_be_reached: true, opens: opened_by, check: check_opener }

    /// is picked up, and opens a door when it is carried there
    Key(Key {
        /// the glyph of the door
        opens: char = 'D';
    }) { must_be_reached: true, touch_height: Some(1), opens: opened_by, check: check_opener }

    /// shuts an arena one screen in size, centred on it, until its waves are beaten
    Ambush(Ambush {
        /// for each wave, the glyphs of its foes
        waves: Arc<[Arc<str>]> = Arc::from([]), called("this wave");
    }) { stands: true, check: check_ambush }
}

fn opened_by(thing: &Thing) -> Option<char> {
    match *thing {
        Thing::Switch(Switch { opens }) | Thing::Key(Key { opens }) => Some(opens),
        _ => None,
    }
}

/// A door is many cells, of which only the first is reported.
fn check_door(_: &Thing, site: &mut Site) {
    let things = &site.level.things;
    let Some((id, door)) = things.at(site.cell) else { return };
    let glyph = door.glyph;
    if things.wiring.lock(glyph).is_some_and(|it| it.doors[0] == id && it.openers.is_empty()) {
        let help = format!("place a `Switch(opens: {glyph:?})` or a `Key(opens: {glyph:?})`");
        site.say(Severity::Warning, "nothing opens this door", &help);
    }
}

fn check_opener(thing: &Thing, site: &mut Site) {
    if let Some(glyph) = opened_by(thing)
        && site.level.things.wiring.lock(glyph).is_none()
    {
        let name = thing.kind().name.to_lowercase();
        let message = format!("this {name} opens {glyph:?}, which is no door on the map");
        let help = format!("put `{glyph:?}: Door` in the legend and draw it, or change `opens`");
        site.say(Severity::Warning, &message, &help);
    }
}

fn check_ambush(thing: &Thing, site: &mut Site) {
    let (Thing::Ambush(Ambush { waves }), things) = (thing, &site.level.things) else { return };
    let Some((id, _)) = things.at(site.cell) else { return };
    arena::check_fit(thing, site);
    if waves.is_empty() {
        let help = r#"`waves: ["B", "FW"]` sends each `B` in its arena, then each `F` and `W`"#;
        site.say(Severity::Warning, "this ambush has no waves", help);
    }
    for ((glyphs, foes), number) in waves.iter().zip(things.wiring.waves(id)).zip(1..) {
        let is_absent = |&glyph: &char| foes.iter().all(|&foe| things[foe].glyph != glyph);
        let message = match glyphs.chars().filter(|it| !it.is_whitespace()).find(is_absent) {
            _ if foes.is_empty() => format!("wave {number} of this ambush has no foes"),
            Some(glyph) => format!("wave {number} names {glyph:?}, which is no foe in this arena"),
            None => continue,
        };
        let help = "a wave lists the glyphs of foes between the arena's gates, other than bosses";
        site.say(Severity::Warning, &message, help);
    }
}
