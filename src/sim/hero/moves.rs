//! The hero's tick: jump, gravity, acceleration, move, ground.

use super::{STANDING, Timers, ride, roll, vine};
use crate::{
    rules::{Button, JUMP, Physics, Speed, Ticks, approach, fall, target_speed},
    sim::{
        Ground,
        prelude::*,
        props::{cannon, lift},
        terrain::Space,
    },
};

/// A jump works for this long after the ground has gone.
const COYOTE_TIME: Ticks = Ticks(4);
/// A press this long before landing is kept for the tick after it.
const BUFFER: Ticks = Ticks(8);
/// A head that clips a corner by this many pixels slides round it.
const CORNER_SLIP: i32 = 4;

/// The terms of one tick of [`approach`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pull {
    pub from: Speed,
    pub target: Speed,
    pub drag: Speed,
    pub grip: Physics,
}

/// Starts whatever the buttons ask for: a jump, a drop, a roll or a climb.
pub(in crate::sim) fn start(
    mut hero: Single<(&mut Hero, &mut Body)>,
    (pad, rules, terrain, arena): (Res<Pad>, Res<Rules>, Res<Terrain>, Res<Arena>),
    mut events: ResMut<GameEvents>,
) {
    let (hero, body) = &mut *hero;
    let space = terrain.within(arena.walls());
    hero.timers.note(&pad, body.is_grounded(), rules.assists.forgiveness);

    if !hero.timers.jump.is_zero() {
        jump(hero, body, &pad, &space, &mut events);
    }
    if matches!(hero.state, State::Free | State::Coasting | State::Climbing) {
        hero.facing = pad.held.side().unwrap_or(hero.facing);
    }
    if let Some(ride) = hero.ride {
        return hero.facing = pad.held.side().unwrap_or(ride.side);
    }
    if hero.can_roll() && !hero.timers.roll.is_zero() && !hero.timers.coyote_time.is_zero() {
        roll::begin(hero, body, &pad, &mut events);
    }
    vine::grab(hero, body, &pad, &space, &mut events);
}

fn jump(hero: &mut Hero, body: &mut Body, pad: &Pad, space: &Space, events: &mut GameEvents) {
    let wants_down = pad.held.vertical() > 0 && !pad.held.has(Button::Shoot);
    match hero.state {
        State::Free if wants_down && is_on_ledges_alone(body, space) => {
            if let Some(Ground::Lift(id)) = body.ground {
                hero.dropped_from = Some(id);
            }
            body.at.y = body.at.y + Speed(1);
            return hero.bounce(body, body.velocity.y);
        }
        State::Free if !hero.timers.coyote_time.is_zero() => {}
        State::Rolling(_) if space.fits(body.at, STANDING.y) => _ = roll::end(hero, body, space),
        State::Climbing => {
            vine::let_go(hero);
            body.velocity.x = target_speed(pad.held);
            if wants_down {
                return hero.bounce(body, Speed::ZERO);
            }
        }
        _ => return,
    }
    hero.bounce(body, JUMP);
    events.send(GameEvent::Jumped, body.feet());
}

/// Whether all that holds the hero up is a ledge of some kind: plain, crumbling or a lift.
fn is_on_ledges_alone(body: &Body, space: &Space) -> bool {
    let mut without_lifts = Body { ground: None, ..*body };
    without_lifts.sink(space, Speed(1));
    body.is_grounded() && matches!(without_lifts.ground, None | Some(Ground::Ledge))
}

/// Sets this tick's velocity.
pub(in crate::sim) fn accelerate(
    mut hero: Single<(&mut Hero, &mut Body)>,
    (pad, rules, terrain, arena): (Res<Pad>, Res<Rules>, Res<Terrain>, Res<Arena>),
) {
    let (hero, body) = &mut *hero;
    hero.pull = None;
    if let Some(ride) = hero.ride.filter(|_| hero.is_in_play()) {
        return ride.drive(body, &pad);
    }
    let physics = body.grip(rules.physics);
    // A throw fades at the normal rate even on ice, where it would otherwise carry 100 pixels.
    let (target, grip) = match hero.state {
        State::Free if pad.held.has(Button::Aim) && body.is_grounded() => (Speed::ZERO, physics),
        State::Free => (target_speed(pad.held), physics),
        State::Coasting => (target_speed(pad.held), Physics::Normal),
        State::Reeling(_) | State::Won => (Speed::ZERO, Physics::Normal),
        State::Rolling(roll) => return roll.drive(hero.facing, physics, body, &pad),
        State::Climbing if pad.held.has(Button::Aim) => return body.velocity = Default::default(),
        State::Climbing => return vine::climb(body, &pad, &terrain.within(arena.walls())),
        State::Flung(angle, _) => return body.velocity = angle.velocity(cannon::SPEED),
        State::Thrown(side) => return ride::fly(side, body),
        State::Loaded(_) | State::Dead(_) => return,
    };
    let pull = Pull { from: body.velocity.x, target, drag: body.drag(grip), grip };
    body.velocity.y = fall(body.velocity.y, pad.held.has(Button::Jump));
    body.velocity.x = approach(pull.from, pull.target + pull.drag, grip);
    hero.pull = Some(pull);
}

/// Moves the hero, and ends any state that has run its course.
pub(in crate::sim) fn travel(
    mut hero: Single<(&mut Hero, &mut Body)>,
    lifts: lift::Lifts,
    (pad, rules, terrain, arena): (Res<Pad>, Res<Rules>, Res<Terrain>, Res<Arena>),
    mut events: ResMut<GameEvents>,
) {
    let (hero, body) = &mut *hero;
    let out_of_sight = body.area().min.y > terrain.level.grid.area().max.y;
    if matches!(hero.state, State::Loaded(_) | State::Dead(_)) || out_of_sight {
        return;
    }

    let space = terrain.within(arena.walls());
    let (was_grounded, fall_speed) = (body.is_grounded(), body.velocity.y);
    let bumps = body.travel(&space, if rules.assists.forgiveness { CORNER_SLIP } else { 0 });
    if hero.state != State::Climbing {
        lift::catch(body, &lifts, hero.dropped_from, &space);
    }
    if body.is_grounded() || body.velocity.y <= Speed::ZERO {
        hero.dropped_from = None;
    }
    if body.is_grounded() && !was_grounded {
        events.send(GameEvent::Landed(fall_speed), body.feet());
    }

    match &mut hero.state {
        State::Rolling(_) => roll::carry_on(hero, body, bumps, &pad, &space, &mut events),
        State::Climbing => vine::hold_on(hero, body, &pad, &space),
        State::Flung(_, left) => {
            left.count_down();
            if left.is_zero() || bumps.wall || bumps.ceiling {
                hero.uncurl(State::Coasting, body, &space);
            }
        }
        State::Free if bumps.wall => ride::crash(hero, body, &mut events),
        State::Thrown(_) if body.velocity.y >= Speed::ZERO => hero.state = State::Coasting,
        State::Coasting if body.is_grounded() => hero.state = State::Free,
        State::Reeling(left) => {
            left.count_down();
            if left.is_zero() {
                hero.uncurl(State::Free, body, &space);
            }
        }
        _ => {}
    }
}

impl Timers {
    /// Counts a tick, and takes note of the ground and of new presses.
    fn note(&mut self, pad: &Pad, grounded: bool, forgiving: bool) {
        let Self { coyote_time, jump, roll, roll_cooldown, regrab_delay } = self;
        [coyote_time, jump, roll, roll_cooldown, regrab_delay]
            .into_iter()
            .for_each(Ticks::count_down);
        // Without forgiveness, each lasts for this tick alone.
        let this_tick_and = |more: Ticks| Ticks(1) + if forgiving { more } else { Ticks::ZERO };
        if grounded {
            self.coyote_time = this_tick_and(COYOTE_TIME);
        }
        for (button, timer) in [(Button::Jump, &mut self.jump), (Button::Roll, &mut self.roll)] {
            if pad.pressed.has(button) {
                *timer = this_tick_and(BUFFER + Ticks(1));
            }
        }
        if !pad.held.has(Button::Jump) {
            self.jump = Ticks::ZERO;
        }
    }
}
