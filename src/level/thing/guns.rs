//! The foes that fire.

use super::*;

kinds! { guns:
    /// stays where it is put, even in the air, and fires
    Turret(Gun {
        /// the method that turns the hero's offset into an angle
        aim: Aim = Aim::Cyclon;
        /// the ticks from the start of one volley to the next
        every: Ticks = Ticks(120);
        /// the bullets' speed, in 256ths of a pixel a tick
        speed: Speed = Speed(0x0200), range(0x0040..=0x1000);
        /// how near the hero must be, in pixels
        range: i32 = 200, range(0..=1024), unit(Unit::Pixels);
        /// how many shots follow each other in a volley
        burst: u8 = 1, range(1..=8);
        /// how many bullets fan out in each shot
        spread: u8 = 1, range(1..=8);
        /// whether it aims at where the hero is going to be
        lead: bool = false;
    }) { glyph: Some('T') }

    /// patrols, and stops to fire
    Guard(Gun) { glyph: Some('U'), stands: true, height: 2 }
}
