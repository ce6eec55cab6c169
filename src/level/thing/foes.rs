//! The foes that have no gun.

use super::*;

kinds! { foes:
    /// patrols, and turns at walls and edges
    Beetle(Beetle {
        /// the way it sets off
        facing: Side = Side::Left;
        /// its pace, in 256ths of a pixel a tick
        speed: Speed = Speed(0x00A0), range(0..=0x0400);
    }) { glyph: Some('B'), stands: true }

    /// hops toward the hero
    Frog(Frog {
        /// the ticks that it sits between hops
        every: Ticks = Ticks(70);
    }) { glyph: Some('F'), stands: true }

    /// flies to and fro or in a circle, and can't be stomped
    Wasp(Wasp {
        /// how many tiles it swings to each side; negative to start the other way
        across: i32 = 0, range(TRIP), unit(Unit::Tiles), mirror(Negated);
        /// how many tiles it swings above and below
        up: i32 = 2, range(TRIP), unit(Unit::Tiles), mirror(Same), zero_with("across");
        /// the ticks there and back, or once round
        period: Ticks = Ticks(180), range(PERIOD);
        /// how far round it starts, in 256ths
        phase: u8 = 0, unit(Unit::Phase);
    }) { glyph: Some('W') }

    /// patrols like a beetle, but hurts a hero who stomps it or rolls into it
    Porcupine(Beetle) { stands: true }

    /// toboggans at a hero that it sees, behind a helmet that stops pips
    Penguin(Penguin {
        /// the way it sets off
        facing: Side = Side::Left;
    }) { stands: true }

    /// hangs until the hero comes near, then shakes and falls
    Icicle(Icicle {
        /// how near the hero must be along the ground, in pixels
        range: i32 = 88, range(0..=192), unit(Unit::Pixels);
    }) {}

    /// skids along its floor after the hero; it can't be stomped or rolled through
    Saw(Saw {
        /// its top speed, in 256ths of a pixel a tick
        speed: Speed = Speed(0x0240), range(0x0040..=0x0400);
    }) { stands: true }
}
