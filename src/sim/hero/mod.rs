//! The orangutan.

pub mod harm;
pub mod moves;
pub mod ride;
pub mod roll;
pub mod shooter;
mod vine;

use harm::Blow;
use moves::Pull;
use ride::Ride;
use roll::Roll;

use super::{prelude::*, terrain::Space};
use crate::{
    level::ThingId,
    rules::{Angle, GROUND_SPEED, Pixel, Point, Side, Speed, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.snapshot_entities::<Player, HeroBundle>().add_systems(
        Tick,
        (
            (moves::start, moves::accelerate).chain().in_set(TickSystems::Steering),
            moves::travel.in_set(TickSystems::Movement),
            shooter::shoot.in_set(TickSystems::Guns).after(super::foes::gun::fire),
            harm::apply_damage.in_set(TickSystems::Damage),
        ),
    );
}

pub type HeroBundle = (Hero, Body, shooter::Shooter);

pub const STANDING: Pixel = Pixel::new(14, 28);
pub const CURLED: Pixel = Pixel::new(14, 14);
pub const HEARTS: u8 = 3;
/// How long no foe or bullet can hurt a hero who has just appeared.
const SPAWN_INVULNERABILITY: Ticks = Ticks(60);

/// Marks the hero's entity.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub state: State,
    pub facing: Side,
    pub hearts: u8,
    /// No foe or bullet can hurt the hero until this runs out.
    pub invulnerability: Ticks,
    /// This tick's sum for the speed along x, if that came from the shift formula.
    pub pull: Option<Pull>,
    /// The cart that the hero is in. A rider is otherwise free, and so can jump and shoot.
    pub ride: Option<Ride>,
    /// Back from a death, and no button touched since: invulnerability doesn't run out meanwhile.
    waiting: bool,
    /// Spikes can't hurt the hero until this runs out.
    spike_immunity: Ticks,
    /// The lift that the hero has dropped through, for as long as that fall lasts.
    dropped_from: Option<ThingId>,
    /// The worst thing to have struck the hero on this tick, and whose doing it is.
    blow: Option<(Blow, Option<ThingId>)>,
    timers: Timers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// Standing, walking, running, jumping or falling.
    Free,
    Rolling(Roll),
    Climbing,
    /// Inside this cannon.
    Loaded(ThingId),
    /// Out of a cannon along an angle, with this long left before gravity returns.
    Flung(Angle, Ticks),
    /// The rest of a cannon's flight, until the ground.
    Coasting,
    /// Out of a crashed cart toward this side, until the top of the arc.
    Thrown(Side),
    /// Knocked back, with this long left before control returns.
    Reeling(Ticks),
    /// With the time since.
    Dead(Ticks),
    Won,
}

/// Each counts down to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Timers {
    /// A jump still works, though the ground has gone.
    coyote_time: Ticks,
    /// A press of Jump is waiting for the ground.
    jump: Ticks,
    /// A press of Roll is waiting for it.
    roll: Ticks,
    /// The last roll is too recent for another.
    roll_cooldown: Ticks,
    /// The hero has just let go of a vine.
    regrab_delay: Ticks,
}

impl State {
    /// The word that `trace` prints.
    pub fn word(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Rolling(_) => "rolling",
            Self::Climbing => "climbing",
            Self::Loaded(_) => "loaded",
            Self::Flung(..) => "flung",
            Self::Coasting => "coasting",
            Self::Thrown(_) => "thrown",
            Self::Reeling(_) => "hurt",
            Self::Dead(_) => "dead",
            Self::Won => "won",
        }
    }
}

/// A hero with their feet `at` a point: on the floor if it is there, and curled up if need be.
pub(super) fn appear(at: Point, terrain: &Terrain) -> (Hero, Body) {
    let mut hero = Hero {
        state: State::Free,
        facing: Side::Right,
        hearts: HEARTS,
        invulnerability: SPAWN_INVULNERABILITY,
        pull: None,
        ride: None,
        waiting: false,
        spike_immunity: Ticks::ZERO,
        dropped_from: None,
        blow: None,
        timers: Timers::default(),
    };
    let mut body = Body { at, was: at, ..Body::standing(at.pixel(), CURLED) };
    body.velocity.y = GROUND_SPEED;
    body.sink(&terrain.space(), Speed::ZERO);
    hero.uncurl(State::Free, &mut body, &terrain.space());
    (hero, body)
}

impl Hero {
    /// Neither dead nor at the goal.
    pub fn is_in_play(&self) -> bool {
        !matches!(self.state, State::Dead(_) | State::Won)
    }

    /// Whether the hero is a ball that bowls foes over and breaks crates.
    pub fn is_ball(&self) -> bool {
        matches!(self.state, State::Rolling(_) | State::Flung(..))
    }

    pub(super) fn waiting(self) -> Self {
        Self { waiting: true, ..self }
    }

    /// Gives a heart back, and says whether one was missing.
    pub(super) fn heal(&mut self, at: Pixel, events: &mut GameEvents) -> bool {
        let missing = self.hearts < HEARTS;
        if missing {
            self.hearts += 1;
            events.send(GameEvent::GotHeart, at);
        }
        missing
    }

    /// Is thrown upward by something other than a jump, such as a spring or a stomp.
    pub(super) fn bounce(&mut self, body: &mut Body, speed: Speed) {
        body.leap(speed);
        (self.timers.coyote_time, self.timers.jump) = (Ticks::ZERO, Ticks::ZERO);
    }

    /// Stands up into `state`. With no room for that the hero rolls on, and this returns false.
    pub(super) fn uncurl(&mut self, state: State, body: &mut Body, space: &Space) -> bool {
        let has_room = space.fits(body.at, STANDING.y);
        if has_room {
            (self.state, body.size) = (state, STANDING);
        } else if !matches!(self.state, State::Rolling(_)) {
            self.state = State::Rolling(Roll::squeeze());
        }
        has_room
    }
}
