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
}
