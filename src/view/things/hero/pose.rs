//! Which of the hero's animations fits the moment.

use crate::{
    rules::{Button, Physics, Side, Speed, WALK},
    sim::{Game, Pad, Rules, hero::State},
    view::{Sheet, sheets},
};

/// Slower than this, up or down, is the top of a jump.
const FLOATING: Speed = Speed(0x0180);
/// Slower than this, a hero who isn't pushing has as good as stopped.
const CREEPING: Speed = Speed(0x0040);
/// Faster than this the wrong way is a skid.
const SKIDDING: Speed = Speed(0x0080);
/// How much faster than a walk it takes to break into a run.
const BREAK: Speed = Speed(0x0030);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Pose {
    #[default]
    Idle,
    LookUp,
    Crouch,
    Land,
    Dizzy,
    Walk,
    Run,
    Skid,
    Slide,
    Rise,
    Apex,
    Fall,
    Roll,
    Climb,
    Ride,
    Hurt,
    Die,
    Win,
}

impl Pose {
    /// Never `Land`, which depends on what came before.
    pub fn of(game: &Game) -> Self {
        let (hero, body) = game.hero();
        match hero.state {
            State::Rolling(_) | State::Flung(..) | State::Thrown(_) | State::Loaded(_) => {
                Self::Roll
            }
            State::Climbing => Self::Climb,
            State::Reeling(_) => Self::Hurt,
            State::Dead(_) => Self::Die,
            State::Won if body.is_grounded() => Self::Win,
            _ if hero.ride.is_some() => Self::Ride,
            _ if body.is_grounded() => Self::on_foot(game),
            _ if body.velocity.y < -FLOATING => Self::Rise,
            _ if body.velocity.y > FLOATING => Self::Fall,
            _ => Self::Apex,
        }
    }

    fn on_foot(game: &Game) -> Self {
        let (speed, held) = (game.hero().1.velocity.x, game.get::<Pad>().held);
        let icy = game.hero().1.grip(game.get::<Rules>().physics) == Physics::Ice;
        let is_dizzy = !game.hero().0.roll_cooldown().is_zero();
        match held.side().filter(|_| !held.has(Button::Aim)) {
            None if is_dizzy => Self::Dizzy,
            Some(side) if speed * Side::opposite(side) > SKIDDING => Self::Skid,
            None if speed.abs() < CREEPING => match held.vertical() {
                ..0 => Self::LookUp,
                0 => Self::Idle,
                1.. => Self::Crouch,
            },
            None if icy => Self::Slide,
            _ if speed == Speed::ZERO => Self::Idle,
            _ if speed.abs() > WALK + BREAK => Self::Run,
            _ => Self::Walk,
        }
    }

    pub fn sheet(self) -> Sheet {
        match self {
            Self::Idle => sheets::HERO_IDLE,
            Self::LookUp => sheets::HERO_LOOK_UP,
            Self::Crouch => sheets::HERO_CROUCH,
            Self::Dizzy => sheets::HERO_DIZZY,
            Self::Land => sheets::HERO_LAND,
            Self::Walk => sheets::HERO_WALK,
            Self::Run => sheets::HERO_RUN,
            Self::Skid => sheets::HERO_SKID,
            Self::Slide => sheets::HERO_SLIDE,
            Self::Rise => sheets::HERO_RISE,
            Self::Apex => sheets::HERO_APEX,
            Self::Fall => sheets::HERO_FALL,
            Self::Roll => sheets::HERO_ROLL,
            Self::Climb => sheets::HERO_CLIMB,
            Self::Ride => sheets::HERO_CART,
            Self::Hurt => sheets::HERO_HURT,
            Self::Die => sheets::HERO_DIE,
            Self::Win => sheets::HERO_WIN,
        }
    }

    /// The same pose with the blowpipe up, with a row for each aim.
    pub fn shooting_sheet(self) -> Option<Sheet> {
        match self {
            Self::Idle
            | Self::LookUp
            | Self::Crouch
            | Self::Land
            | Self::Dizzy
            | Self::Ride
            | Self::Skid
            | Self::Slide => Some(sheets::HERO_SHOOT_STAND),
            Self::Walk | Self::Run => Some(sheets::HERO_SHOOT_RUN),
            Self::Rise | Self::Apex | Self::Fall => Some(sheets::HERO_SHOOT_AIR),
            Self::Climb => Some(sheets::HERO_SHOOT_CLIMB),
            Self::Roll | Self::Hurt | Self::Die | Self::Win => None,
        }
    }

    /// How many pixels one frame covers, if the pose keeps pace with the ground and not the clock.
    pub fn pixels_a_frame(self) -> Option<i32> {
        match self {
            Self::Walk => Some(4),
            Self::Run | Self::Climb => Some(6),
            _ => None,
        }
    }
}
