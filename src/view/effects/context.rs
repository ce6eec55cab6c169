//! What a response to an event is made with: particles, a sound, a shake and a flash.

use bevy::prelude::*;

use super::{Debris, Particles, particle::Shape};
use crate::{
    level::Theme,
    rules::{Physics, Pixel, Side},
    sim::{Game, Occurrence, Rules},
    view::{Colour, Sheet, Sound, sheets, sounds},
};

const SPRAY: Sheet = sheets::FX_SPRAY;
/// Sounds that come thick and fast go round these few semitones, so that they don't drone.
const WOBBLE: [f32; 5] = [0.0, 0.7, -0.5, 0.3, -0.8];

/// What one tick asks for, apart from particles.
#[derive(Default)]
pub(in crate::view) struct Feedback {
    /// Each with the event that it answers, if any.
    pub sounds: Vec<(Sound, Option<Occurrence>)>,
    /// In pixels.
    pub shake: u32,
    pub flash: Option<Colour>,
}

/// What a beaten foe leaves.
pub(in crate::view) struct Remains {
    pub burst: Sheet,
    pub debris: Debris,
    pub sound: Sound,
}

impl Remains {
    pub const CREATURE: Self =
        Self { burst: Effects::POP, debris: Debris::Leaf, sound: sounds::FOE_DIE };
    pub const MACHINE: Self =
        Self { burst: Effects::BLAST, debris: Debris::Metal, sound: sounds::MACHINE_DIE };
}

/// Has the methods of [`Particles`] too.
#[derive(Deref, DerefMut)]
pub(in crate::view) struct Effects<'a> {
    pub game: &'a Game,
    /// The event that is being answered, if any.
    pub(super) cause: Option<Occurrence>,
    #[deref]
    pub(super) particles: &'a mut Particles,
    pub(super) feedback: &'a mut Feedback,
}

impl Effects<'_> {
    pub const BLAST: Sheet = sheets::FX_BLAST;
    pub const DUST: Sheet = sheets::FX_DUST;
    pub const POP: Sheet = sheets::FX_POP;
    pub const SMOKE: Sheet = sheets::FX_SMOKE;

    pub fn sound(&mut self, sound: Sound) {
        self.feedback.sounds.push((sound, self.cause));
    }

    /// Plays a sound at a pitch that changes a little from tick to tick.
    pub fn varied_sound(&mut self, sound: Sound) {
        self.sound(sound.raised(self.wobble()));
    }

    /// That change, in semitones.
    pub fn wobble(&self) -> f32 {
        WOBBLE[self.game.time().0 as usize % WOBBLE.len()]
    }

    /// The biggest shake of a tick wins.
    pub fn shake(&mut self, pixels: u32) {
        self.feedback.shake = self.feedback.shake.max(pixels);
    }

    /// The first flash of a tick wins.
    pub fn flash(&mut self, colour: Colour) {
        self.feedback.flash.get_or_insert(colour);
    }

    pub fn themed<T: Copy>(&self, choices: [T; Theme::ALL.len()]) -> T {
        choices[self.game.level().theme as usize]
    }

    pub fn is_icy(&self) -> bool {
        self.game.hero().1.grip(self.game.get::<Rules>().physics) == Physics::Ice
    }

    /// Throws dust, or ice, to one side.
    pub fn kick(&mut self, feet: Pixel, side: Side, speed: f32) {
        let sheet = if self.is_icy() { SPRAY } else { Self::DUST };
        let shape = Shape::Flipbook { sheet, flip: side == Side::Left };
        let puff = self.add(shape, feet + Pixel::new(3 * side.sign(), -3), sheet.duration().0);
        puff.moving(Vec2::new(speed * side.sign() as f32, -0.15)).slowing(0.06);
    }

    pub fn puffs(&mut self, feet: Pixel, speed: f32) {
        [Side::Left, Side::Right].into_iter().for_each(|side| self.kick(feet, side, speed));
    }
}
