//! A barrel cannon swallows the hero, and fires them along a table angle.

use crate::{
    level::{Thing, thing},
    rules::{Angle, Button, Pixel, Speed, Ticks},
    sim::{hero::CURLED, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, load_and_fire.in_set(TickSystems::Props).after(super::spring::bounce));
}

pub const LOADED: GameEvent = GameEvent::Cue("loaded");

pub const SPEED: Speed = Speed(0x0900);
/// How long the hero flies without gravity.
pub const FLIGHT: Ticks = Ticks(16);
pub const SIZE: Pixel = Pixel::new(22, 22);
/// How long one that fires by itself holds the hero.
const FUSE: Ticks = Ticks(16);
/// How long after firing it won't swallow.
const RECOIL: Ticks = Ticks(20);
/// One swing there and back.
const SWING: Ticks = Ticks(180);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cannon {
    pub spec: thing::Cannon,
    pub angle: Angle,
    /// Counts down from the moment that it was loaded, or fired.
    pub busy: Ticks,
}

fn angle(spec: thing::Cannon, clock: Clock) -> Angle {
    let swing = clock.cycle(SWING, 0).sin(Speed::pixels(spec.sweep.into()));
    Angle::from_degrees(spec.angle) + Angle(swing.0 as u16)
}

fn spawn(at: SpawnPoint) -> Option<(Cannon, Body)> {
    let &Thing::Cannon(spec) = at.thing else { return None };
    let cannon = Cannon { spec, angle: angle(spec, at.clock), busy: Ticks::ZERO };
    Some((cannon, Body::around(at.cell.centre(), SIZE)))
}

pub(super) fn load_and_fire(
    mut cannons: Populated<(&SpawnId, &mut Cannon, &Body), Without<Hero>>,
    hero: Single<(&mut Hero, &mut Body)>,
    (pad, clock, arena): (Res<Pad>, Res<Clock>, Res<Arena>),
    mut events: ResMut<GameEvents>,
) {
    let (mut hero, mut body) = hero.into_inner();
    let can_load = hero.is_in_play() && !matches!(hero.state, State::Loaded(_));
    for (id, mut cannon, barrel) in &mut cannons {
        cannon.angle = angle(cannon.spec, *clock);
        cannon.busy.count_down();
        let lit =
            if cannon.spec.auto { cannon.busy.is_zero() } else { pad.pressed.has(Button::Jump) };
        if hero.state == State::Loaded(id.0) && lit {
            hero.state = State::Flung(cannon.angle, FLIGHT);
            hero.facing = cannon.angle.cos(SPEED).side().unwrap_or(hero.facing);
            hero.bounce(&mut body, Speed::ZERO);
            cannon.busy = RECOIL;
            events.send_from(id.0, GameEvent::Launched(cannon.angle), barrel.centre());
        }
    }

    let touched = cannons
        .iter_mut()
        .filter(|(_, cannon, barrel)| {
            can_load && cannon.busy.is_zero() && barrel.area().overlaps(body.area())
        })
        .filter(|(.., barrel)| arena.admits(barrel.centre()))
        .min_by_key(|(id, ..)| **id);
    if let Some((id, mut cannon, barrel)) = touched {
        (hero.state, hero.ride) = (State::Loaded(id.0), None);
        *body = Body::around(barrel.centre(), CURLED);
        cannon.busy = FUSE;
        events.send_from(id.0, LOADED, barrel.centre());
    }
}
