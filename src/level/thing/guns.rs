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
        burst: u8 = 1, range(1..=32);
        /// how many bullets fan out in each shot
        spread: u8 = 1, range(1..=16);
        /// whether it aims at where the hero is going to be
        lead: bool = false;
        /// if given, it never aims, and fires that way whenever it is in view: 0 is right, 64 down
        angle: Option<u8> = None, unit(Unit::Angle), mirror(Heading);
        /// how much farther each volley is turned than the last, in 256ths of a turn
        spin: i32 = 0, range(-255..=255), unit(Unit::Angle), mirror(Negated);
        /// how many copies of each shot go out, evenly all the way round
        ring: u8 = 1, range(1..=32);
        /// the angle between the bullets of a fan, in 256ths of a turn
        apart: u8 = 12, range(1..=128), unit(Unit::Angle), mirror(Same);
        /// the ticks between the shots of a burst
        gap: Ticks = Ticks(8), range(1..=120);
        /// how many volleys it fires before it rests, or before a boss's next move
        volleys: u8 = 1, range(1..=100);
        /// the ticks that it waits after those, on top of `every`
        rest: Ticks = Ticks(0), range(0..=3600);
        /// a roll sends a `Soft` bullet back, but not a `Hard` one
        bullet: Hardness = Hardness::Soft;
    }) { glyph: Some('T') }

    /// patrols, and stops to fire
    Guard(Gun) { glyph: Some('U'), stands: true, height: 2 }

    /// a plant that no pip hurts until it opens to fire; it can't be stomped or rolled through
    Spitter(Gun) { stands: true, height: 2 }

    /// fires from behind a shield that stops pips and rolls, and is slow to turn round
    Walrus(Gun) { stands: true, height: 2 }

    /// flies after the hero, up to 6 tiles to each side, and fires; it can't be stomped
    Drone(Gun) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Hardness {
    Soft,
    Hard,
}
crate::schema!(words Hardness);
