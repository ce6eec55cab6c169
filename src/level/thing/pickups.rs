//! What the hero gains by touching it.

use super::*;

kinds! { pickups:
    /// ends the level
    Goal { glyph: Some('G'), stands: true, must_be_reached: true, touch_height: Some(3) }

    /// where the hero comes back after a death
    // It counts this high up so that a jump doesn't skip it.
    Checkpoint { glyph: Some('C'), stands: true, is_spawn_point: true, touch_height: Some(7) }

    /// to collect; a line of them shows the way
    Tangerine {
        glyph: Some('o'),
        comes_in_rows: true,
        must_be_reached: true,
        touch_height: Some(1),
        tangerines: |_| 1,
    }

    /// to hide off the main path
    Star { glyph: Some('*'), must_be_reached: true, touch_height: Some(1) }

    /// gives back a lost heart
    Heart { glyph: Some('H'), must_be_reached: true, touch_height: Some(1) }

    /// changes the hero's shots, until a hit or a death
    Weapon(Weapon {
        /// three seeds at once, a heavy bouncing lob, or a dart that steers
        shot: WeaponKind = WeaponKind::Fan;
    }) { must_be_reached: true }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum WeaponKind {
    Fan,
    Coconut,
    Seeker,
}
crate::schema!(words WeaponKind);
