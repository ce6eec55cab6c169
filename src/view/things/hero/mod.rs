//! The hero's animation: the one look that remembers anything.

mod flair;
mod pose;

use std::collections::VecDeque;

use bevy::prelude::Resource;

use self::pose::Pose;
use crate::{
    rules::{Angle, Physics, Pixel, Side, Speed, Ticks},
    sim::{
        Clock, Game, GameEvent,
        hero::{State, shooter::Shooter},
    },
    view::{Colour, Layer, Painter, Stamp},
};

/// From the feet to the end of the blowpipe in each row of a shooting sheet: up first, down last.
const MUZZLES: [Pixel; 5] = [
    Pixel::new(1, -35),
    Pixel::new(12, -30),
    Pixel::new(18, -18),
    Pixel::new(13, -7),
    Pixel::new(4, -1),
];
/// How long the blowpipe stays up after a shot.
const PIPE_UP: Ticks = Ticks(22);
/// A fall slower than this doesn't bend the knees.
const HARD_LANDING: Speed = Speed(0x0400);
/// How many ticks of a ball's path are kept.
const TRAIL_LENGTH: usize = 8;
/// One frame, in the units of [`HeroLook::stride`].
const FRAME: u32 = 256;
/// How long a dead hero hangs before tumbling.
const SHOCK: Ticks = Ticks(8);

/// A noise that the hero's hands or feet have just made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footwork {
    Step,
    Climb,
    /// Every tick of a skid, with the time since it began.
    Skid(Ticks),
    /// The same for a slide over ice.
    Slide(Ticks),
}

/// The state of one hero's animation. The player's is a resource, and a ghost keeps its own.
#[derive(Resource, Clone, Debug, Default)]
pub struct HeroLook {
    pose: Pose,
    /// Since the pose began.
    since: Ticks,
    /// How far the legs have gone round, in 256ths of a frame.
    stride: u32,
    /// Until the blowpipe is lowered.
    pipe: Ticks,
    /// The invulnerability that is running came from a blow, not from appearing.
    dazed: bool,
    /// Where a ball's feet have been, newest first.
    trail: VecDeque<Pixel>,
}

impl HeroLook {
    /// Follows one tick of `game`.
    pub fn advance(&mut self, game: &Game) -> Option<Footwork> {
        let (hero, body) = game.hero();
        let mut landed =
            self.pose == Pose::Land && self.since + Ticks(1) < Pose::Land.sheet().duration();
        self.pipe.count_down();
        for event in game.events().iter().map(|it| &it.event) {
            match *event {
                GameEvent::Landed(speed) => landed = speed >= HARD_LANDING,
                GameEvent::Shot(_) => self.pipe = PIPE_UP,
                _ => {}
            }
        }
        let pose = match Pose::of(game) {
            Pose::Idle | Pose::Slide | Pose::LookUp if landed => Pose::Land,
            pose => pose,
        };
        self.since = if pose == self.pose { self.since + Ticks(1) } else { Ticks::ZERO };
        self.pose = pose;

        let reeling = matches!(hero.state, State::Reeling(_));
        let just_appeared = game.get::<Clock>().life <= Ticks(1);
        self.dazed = reeling
            || game.just(GameEvent::Hurt)
            || (self.dazed
                && !just_appeared
                && hero.is_in_play()
                && !hero.invulnerability.is_zero());
        self.trail.push_front(body.feet());
        self.trail.truncate(if hero.is_ball() { TRAIL_LENGTH } else { 0 });

        match pose {
            Pose::Skid => Some(Footwork::Skid(self.since)),
            Pose::Slide => Some(Footwork::Slide(self.since)),
            Pose::Climb => self.stride_on(body.velocity.y).then_some(Footwork::Climb),
            _ => {
                // On ice the feet go as fast as the hero would like to.
                let slipping = hero.pull.filter(|pull| pull.grip == Physics::Ice);
                let pace = slipping.map_or(body.velocity.x, |pull| pull.target);
                self.stride_on(pace).then_some(Footwork::Step)
            }
        }
    }

    /// Moves the limbs on, and says whether one came down. Two do in each cycle.
    fn stride_on(&mut self, speed: Speed) -> bool {
        let Some(pixels) = self.pose.pixels_a_frame() else { return false };
        let cycle = self.pose.sheet().layout().frames * FRAME;
        let before = self.stride % cycle;
        self.stride = (before + (speed.abs() / pixels).0 as u32) % cycle;
        before < cycle / 2 && self.stride >= cycle / 2 || self.stride < before
    }

    /// Draws the hero of `game`, multiplied by `tint`, behind the player's own.
    pub fn draw(&self, painter: &mut Painter, game: &Game, tint: Colour) {
        if let Some(stamp) = self.stamp(game) {
            // White shows through it, or it would be lost among leaves.
            painter.stamp(Layer::Foes, stamp.flash(true).alpha(tint.opacity()));
            painter.stamp(Layer::Foes, stamp.tint(tint));
            let [_, near_side] = super::cart::ridden(game);
            near_side.into_iter().for_each(|it| painter.stamp(Layer::Foes, it.tint(tint)));
        }
    }

    fn stamp(&self, game: &Game) -> Option<Stamp> {
        let (hero, body) = game.hero();
        let at = match hero.state {
            State::Loaded(_) => return None,
            State::Dead(since) => body.feet() + tumble(since),
            _ => body.feet(),
        };
        let stride = self.stride / FRAME;
        let (stamp, facing) = match self.pose.shooting_sheet().filter(|_| !self.pipe.is_zero()) {
            Some(sheet) => {
                let runs = matches!(self.pose, Pose::Walk | Pose::Run);
                let frame = if runs { stride } else { sheet.once(PIPE_UP - self.pipe) };
                let direction = game.all::<&Shooter>().first()?.direction;
                (Stamp::new(sheet, at).frame(frame).row(aim_row(direction) as u32), hero.facing)
            }
            None => {
                let sheet = self.pose.sheet();
                let frame =
                    self.pose.pixels_a_frame().map_or(sheet.looping(self.since), |_| stride);
                // A skid leans back from the way that it is still going.
                let skids = self.pose == Pose::Skid;
                let facing = if skids { hero.facing.opposite() } else { hero.facing };
                (Stamp::new(sheet, at).frame(frame), facing)
            }
        };
        Some(stamp.flip_x(facing == Side::Left))
    }
}

/// Up a little, and then down out of the picture.
fn tumble(since: Ticks) -> Pixel {
    let time = (since - SHOCK).0 as i32;
    Pixel::new(0, time * time / 5 - time * 6)
}

fn aim_row(direction: Angle) -> usize {
    let eighth = Angle::of_turn(1, 8).0;
    usize::from(direction.distance(Angle::UP).saturating_add(eighth / 2) / eighth)
}

/// From the hero's feet to the end of the blowpipe.
pub(in crate::view) fn blowpipe(direction: Angle, facing: Side) -> Pixel {
    let Pixel { x, y } = MUZZLES[aim_row(direction)];
    Pixel::new(x * facing.sign(), y)
}
