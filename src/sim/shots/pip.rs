//! The hero's shots: tangerine pips, and bullets that a roll has sent back.

use super::{bullet::Bullet, first_touch};
use crate::{
    level::ThingId,
    rules::{Aim, Angle, Pixel, Point, Speed, Ticks},
    sim::{
        foes::{Foe, Hit},
        prelude::*,
        props::crates::Breaker,
    },
};

const SPEED: Speed = Speed(0x0700);
const LIFE: Ticks = Ticks(22);
const RETURNED_LIFE: Ticks = Ticks(70);
/// In pixels.
pub const RADIUS: i32 = 3;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pip {
    pub at: Point,
    pub angle: Angle,
    pub age: Ticks,
    /// For a returned bullet, whoever fired it.
    pub sender: Option<ThingId>,
}

impl Pip {
    pub(in crate::sim) fn shot(from: Pixel, angle: Angle) -> Self {
        Self { at: Point::at(from), angle, age: Ticks::ZERO, sender: None }
    }

    pub(super) fn returned(bullet: &Bullet) -> Self {
        let back = Aim::Sharp.angle(Pixel::new(-bullet.velocity.x.0, -bullet.velocity.y.0));
        Self { at: bullet.at, angle: back, age: Ticks::ZERO, sender: Some(bullet.owner) }
    }
}

pub(in crate::sim) fn fly(
    mut commands: Commands,
    mut pips: Populated<(Entity, &mut Pip)>,
    mut foes: Query<(&SpawnId, &Body, &mut Foe)>,
    mut hero: Single<&mut Hero>,
    mut breaker: Breaker,
) {
    // Crates break after every pip has flown, so that the order of the pips doesn't matter.
    let mut struck = Vec::new();
    for (entity, mut pip) in &mut pips {
        if let Some((_, sender, _)) = foes.iter().find(|(id, ..)| Some(id.0) == pip.sender) {
            pip.angle = Aim::Sharp.angle(sender.centre() - pip.at.pixel());
        }
        let (at, velocity) = (pip.at, pip.angle.velocity(SPEED));
        let (hit, life) =
            if pip.sender.is_some() { (Hit::Return, RETURNED_LIFE) } else { (Hit::Pip, LIFE) };
        let victim = foes
            .iter_mut()
            .filter_map(|(id, body, foe)| {
                Some((id, first_touch(at, velocity, body.area().grown(RADIUS))?, foe))
            })
            .filter(|&(_, touch, _)| breaker.terrain.first_rock(at, touch).is_none())
            .min_by_key(|(id, ..)| **id);

        if let Some((id, touch, mut foe)) = victim {
            let event = match (foe.take(hit), hit) {
                (false, _) => GameEvent::PipStopped,
                (true, Hit::Return) => GameEvent::ReturnHit,
                (true, _) => GameEvent::FoeHit,
            };
            breaker.events.send_from(id.0, event, touch.pixel());
        } else if let Some(cell) = breaker.terrain.first_rock(at, at + velocity) {
            struck.push(cell);
            breaker.events.send(GameEvent::PipStopped, at.pixel());
        } else if pip.age < life {
            pip.at = at + velocity;
            pip.age.count_up();
            continue;
        }
        commands.entity(entity).despawn();
    }
    struck.sort_unstable();
    for cell in struck {
        breaker.open(cell, &mut hero);
    }
}
