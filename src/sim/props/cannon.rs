//! A barrel cannon swallows the hero, and fires them along a table angle.

use bevy::ecs::prelude::*;

use crate::{
    level::{Cell, thing},
    rules::{Angle, Button, Pixel, Speed, Ticks},
    sim::{
        Body, Clock, Happening, Happenings, Home, Pad,
        foes::boss::Arena,
        hero::{CURLED, Hero, State},
    },
};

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

pub(in crate::sim) fn bundle(cell: Cell, spec: thing::Cannon, clock: Clock) -> impl Bundle {
    (
        Cannon { spec, angle: angle(spec, clock), busy: Ticks::ZERO },
        Body::around(cell.centre(), SIZE),
    )
}

pub(in crate::sim) fn load_and_fire(
    mut cannons: Populated<(&Home, &mut Cannon, &Body), Without<Hero>>,
    hero: Single<(&mut Hero, &mut Body)>,
    (pad, clock, arena): (Res<Pad>, Res<Clock>, Res<Arena>),
    mut log: ResMut<Happenings>,
) {
    let (mut hero, mut body) = hero.into_inner();
    let can_load = hero.is_in_play() && !matches!(hero.state, State::Loaded(_));
    for (home, mut cannon, barrel) in &mut cannons {
        cannon.angle = angle(cannon.spec, *clock);
        cannon.busy.count_down();
        let lit =
            if cannon.spec.auto { cannon.busy.is_zero() } else { pad.pressed.has(Button::Jump) };
        if hero.state == State::Loaded(home.0) && lit {
            hero.state = State::Flung(cannon.angle, FLIGHT);
            hero.facing = cannon.angle.cos(SPEED).side().unwrap_or(hero.facing);
            hero.bounce(&mut body, Speed::ZERO);
            cannon.busy = RECOIL;
            log.tell(Happening::CannonFired(cannon.angle), barrel.centre());
        }
    }

    let touched = cannons
        .iter_mut()
        .filter(|(_, cannon, barrel)| {
            can_load && cannon.busy.is_zero() && barrel.area().overlaps(body.area())
        })
        .filter(|(.., barrel)| arena.admits(barrel.centre()))
        .min_by_key(|(home, ..)| **home);
    if let Some((home, mut cannon, barrel)) = touched {
        hero.state = State::Loaded(home.0);
        *body = Body::around(barrel.centre(), CURLED);
        cannon.busy = FUSE;
        log.tell(Happening::CannonLoaded, barrel.centre());
    }
}
