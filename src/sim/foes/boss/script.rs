//! The three bosses, as data. Each has three phases, and repeats a phase's list of acts.

use crate::{
    rules::{Aim, Angle, Pixel, Speed, Ticks},
    sim::shots::bullet::Fan,
};

pub const PHASES: u8 = 3;

pub struct Script {
    pub name: &'static str,
    pub health: u16,
    /// Whether it hurts to land on.
    pub spiky: bool,
    /// From its feet to where it fires from.
    pub muzzle: Pixel,
    pub phases: [&'static [Act]; PHASES as usize],
}

/// Places are those of its feet, from the middle of the arena's floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Rest(Ticks),
    /// The wind-up that tells of a leap or a dive.
    Brace(Ticks),
    /// Goes to a place, bowing this many pixels above the straight line, or below if negative.
    Go {
        to: Pixel,
        bow: i32,
        time: Ticks,
    },
    /// Leaps to where the hero was when it set off.
    Pounce {
        bow: i32,
        time: Ticks,
    },
    /// Gives warning, then fires.
    Fire(Pattern),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub volleys: u8,
    pub gap: Ticks,
    /// Each volley.
    pub fan: Fan,
    pub speed: Speed,
    /// If set, only the first volley is aimed, and each later one is turned by this much more.
    pub twist: Option<Angle>,
    pub lead: bool,
}

const fn pattern(volleys: u8, gap: u32, fan: Fan, speed: i32) -> Pattern {
    Pattern { volleys, gap: Ticks(gap), fan, speed: Speed(speed), twist: None, lead: false }
}

const fn burst(shots: u8, gap: u32, speed: i32) -> Act {
    Act::Fire(pattern(shots, gap, Fan::SINGLE, speed))
}

/// Two shots at where the hero is going to be.
const fn snipe(speed: i32) -> Act {
    Act::Fire(Pattern { lead: true, ..pattern(2, 26, Fan::SINGLE, speed) })
}

const fn fans(volleys: u8, bullets: u8, apart: u8, speed: i32) -> Act {
    Act::Fire(pattern(volleys, 44, Fan { bullets, apart: Angle::from_degrees(apart) }, speed))
}

/// An odd number of bullets puts one straight at the hero.
const fn rings(volleys: u8, bullets: u8) -> Act {
    Act::Fire(pattern(volleys, 48, Fan::ring(bullets), 0x0180))
}

const fn spiral(arms: u8, volleys: u8, twist: u8) -> Act {
    let arms = Fan::ring(arms);
    Act::Fire(Pattern {
        twist: Some(Angle::from_degrees(twist)),
        ..pattern(volleys, 11, arms, 0x0180)
    })
}

const fn rest(ticks: u32) -> Act {
    Act::Rest(Ticks(ticks))
}

const BRACE: Act = Act::Brace(Ticks(34));

const fn leap(x: i32) -> Act {
    Act::Go { to: Pixel::new(x, 0), bow: 104, time: Ticks(78) }
}

const fn glide(x: i32, height: i32) -> Act {
    Act::Go { to: Pixel::new(x, -height), bow: 0, time: Ticks(64) }
}

/// Crosses the arena, skimming the floor in the middle, too low for anything but a roll.
const fn dive(x: i32) -> Act {
    Act::Go { to: Pixel::new(x, -76), bow: -60, time: Ticks(104) }
}

/// Rustjaw's two posts. From either, its table sends a shot over the head of a hero who stands in
/// the middle of the arena: that is its blind spot.
const POST: i32 = 135;

#[rustfmt::skip]
const RUSTJAW: Script = Script {
    name: "Rustjaw",
    health: 135,
    spiky: false,
    muzzle: Pixel::new(0, -45),
    phases: [
        &[
            BRACE, leap(POST), rest(20), burst(2, 30, 0x0200), rest(36), burst(3, 22, 0x0200), rest(40),
            BRACE, leap(-POST), rest(20), burst(2, 30, 0x0200), rest(36), burst(3, 22, 0x0200), rest(40),
        ],
        &[
            BRACE, leap(POST), rest(12), fans(2, 3, 18, 0x0200), rest(24), burst(4, 14, 0x0240), rest(30),
            BRACE, leap(-POST), rest(12), fans(2, 3, 18, 0x0200), rest(24), burst(4, 14, 0x0240), rest(30),
        ],
        &[
            BRACE, leap(POST), fans(2, 5, 18, 0x0240), rest(16), burst(5, 10, 0x0280), rest(20),
            BRACE, Act::Pounce { bow: 96, time: Ticks(66) }, rest(44),
            BRACE, leap(-POST), fans(2, 5, 18, 0x0240), rest(16), burst(5, 10, 0x0280), rest(20),
            BRACE, Act::Pounce { bow: 96, time: Ticks(66) }, rest(44),
        ],
    ],
};

#[rustfmt::skip]
const CYCLONE: Script = Script {
    name: "Cyclone",
    health: 150,
    spiky: true,
    muzzle: Pixel::new(0, -22),
    phases: [
        &[
            glide(110, 76), fans(2, 3, 22, 0x01C0), rest(44), burst(3, 20, 0x0200), rest(40),
            glide(-110, 76), fans(2, 3, 22, 0x01C0), rest(44), burst(3, 20, 0x0200), rest(40),
        ],
        &[
            glide(0, 92), rings(2, 9), rest(36), glide(140, 76), fans(1, 5, 20, 0x01C0), rest(44),
            BRACE, dive(-140), burst(3, 18, 0x0240), rest(40),
        ],
        &[
            glide(0, 92), rings(3, 11), rest(30), glide(-140, 76), fans(2, 5, 20, 0x0200), rest(36),
            BRACE, dive(140), burst(4, 14, 0x0280), rest(30), BRACE, dive(-140), rest(24),
        ],
    ],
};

#[rustfmt::skip]
const SEXTANT: Script = Script {
    name: "The Sextant",
    health: 180,
    spiky: false,
    muzzle: Pixel::new(0, -22),
    phases: [
        &[
            glide(120, 64), burst(3, 22, 0x0300), rest(30), snipe(0x0300), rest(36),
            glide(0, 92), rings(2, 11), rest(36),
            glide(-120, 64), burst(3, 22, 0x0300), rest(30), snipe(0x0300), rest(36),
        ],
        &[
            glide(0, 92), spiral(2, 14, 15), rest(44), glide(130, 40), fans(2, 3, 16, 0x0240), rest(30),
            glide(0, 92), spiral(2, 14, 241), rest(44), glide(-130, 40), snipe(0x0380), rest(30),
        ],
        &[
            glide(0, 92), spiral(3, 16, 13), rest(36), rings(2, 13), rest(30),
            glide(140, 76), burst(4, 16, 0x0380), rest(20), BRACE, dive(-140), snipe(0x0400), rest(30),
        ],
    ],
};

impl Script {
    pub const fn of(aim: Aim) -> &'static Self {
        match aim {
            Aim::Konami => &RUSTJAW,
            Aim::Cyclon => &CYCLONE,
            Aim::Sharp => &SEXTANT,
        }
    }
}
