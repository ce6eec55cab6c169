//! What the hero reads, rides, stands on or breaks.

use super::*;

kinds! { props:
    /// shows its text when the hero is near
    Sign(Sign {
        /// what it says; {Jump} and the like become the player's own keys
        text: Arc<str> = "".into(), speech, called("this sign"), cosmetic;
    }) { glyph: Some('!'), stands: true }

    /// throws the hero up, and higher with Jump held
    Spring { glyph: Some('S'), stands: true, catches_fall: |_, across| across == 0 }

    /// swallows the hero and fires them along its barrel
    Cannon(Cannon {
        /// where it points: 0 is right, 64 down, 128 left and 192 up
        angle: u8 = 224, unit(Unit::Angle), mirror(Heading);
        /// how far it swings to each side, in 256ths of a turn
        sweep: u8 = 0, range(0..=128), unit(Unit::Angle), mirror(Same);
        /// whether it fires without waiting for Jump
        auto: bool = false;
    }) { glyph: Some('O'), catches_fall: |_, across| across == 0 }

    /// a ledge that goes there and back
    Lift(Lift {
        /// how many tiles to the right it goes; negative for the left
        right: i32 = 4, range(TRIP), unit(Unit::Tiles), mirror(Negated), zero_with("up");
        /// how many tiles up it goes; negative for down
        up: i32 = 0, range(TRIP), unit(Unit::Tiles), mirror(Same);
        /// the ticks there and back
        period: Ticks = Ticks(300), range(PERIOD);
        /// how far into the trip it starts, in 256ths
        phase: u8 = 0, unit(Unit::Phase);
        /// its width, in tiles
        width: i32 = 3, range(1..=8), unit(Unit::Tiles);
    }) { glyph: Some('L'), catches_fall: lift_catches }

    /// a ledge that gives way soon after it is stood on
    Crumble { glyph: Some('~'), tile: Tile::Crumble, comes_in_rows: true }

    /// a block that a roll or a pip breaks
    Crate(Crate {
        /// what is inside
        holds: Contents = Contents::Tangerines;
    }) { glyph: Some('X'), tile: Tile::Crate, comes_in_rows: true, tangerines: tangerines_in_crate }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Contents {
    Nothing,
    Tangerines,
    Heart,
}
crate::schema!(words Contents);

pub const TANGERINES_IN_A_CRATE: u32 = 5;

fn tangerines_in_crate(thing: &Thing) -> u32 {
    let is_full = matches!(thing, Thing::Crate(Crate { holds: Contents::Tangerines }));
    if is_full { TANGERINES_IN_A_CRATE } else { 0 }
}

fn lift_catches(thing: &Thing, across: i32) -> bool {
    let Thing::Lift(lift) = thing else { return false };
    // About where it is as the hero appears: half a trip takes it to its far end.
    let out = lift.right * i32::from(lift.phase.min(lift.phase.wrapping_neg())) / 128;
    (out - across).abs() <= lift.width / 2
}
