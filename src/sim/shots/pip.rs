//! The hero's shots: pips of each weapon, and bullets that a roll has sent back.

use super::{bullet::Bullet, first_touch};
use crate::{
    level::{ThingId, Tile, thing::WeaponKind},
    rules::{Aim, Angle, Pixel, Point, Speed, Ticks, Velocity},
    sim::{foes::Foe, prelude::*, props::crates::Breaker},
};

const RETURNED_SPEED: Speed = Speed(0x0700);
/// In pixels.
pub const RADIUS: i32 = 3;
/// How far outside the view a pip lives on. Nothing is shot that the player can't see.
const MARGIN: i32 = 8;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pip {
    pub at: Point,
    pub velocity: Velocity,
    /// Where it points.
    pub angle: Angle,
    pub age: Ticks,
    pub shot: Shot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Fired(Option<WeaponKind>),
    /// A bullet on its way back to whoever fired it. No shield stops it.
    Returned(ThingId),
}

impl Pip {
    pub(super) fn returned(bullet: &Bullet) -> Self {
        let angle = Aim::Sharp.angle(Pixel::new(-bullet.velocity.x.0, -bullet.velocity.y.0));
        let (velocity, shot) = (angle.velocity(RETURNED_SPEED), Shot::Returned(bullet.owner));
        Self { at: bullet.at, velocity, angle, age: Ticks::ZERO, shot }
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut pips: Populated<(Entity, &mut Pip)>,
    mut foes: Query<(&SpawnId, &Body, &mut Foe)>,
    (mut hero, camera): (Single<&mut Hero>, Res<GameCamera>),
    mut breaker: Breaker,
) {
    // Crates break after every pip has flown, so that the order of the pips doesn't matter.
    let mut struck = Vec::new();
    for (entity, mut pip) in &mut pips {
        match pip.shot {
            Shot::Returned(sender) => {
                if let Some((_, body, _)) = foes.iter().find(|(id, ..)| id.0 == sender) {
                    pip.angle = Aim::Sharp.angle(body.centre() - pip.at.pixel());
                    pip.velocity = pip.angle.velocity(RETURNED_SPEED);
                }
            }
            Shot::Fired(Some(WeaponKind::Seeker)) => {
                let open = foes
                    .iter()
                    .filter(|(_, body, foe)| foe.is_open() && camera.view().overlaps(body.area()));
                let nearest = open.min_by_key(|(id, body, _)| {
                    ((body.centre() - pip.at.pixel()).length_squared(), **id)
                });
                nearest.into_iter().for_each(|(_, body, _)| pip.seek(body.centre()));
            }
            Shot::Fired(Some(WeaponKind::Coconut)) => pip.fall(),
            Shot::Fired(_) => {}
        }
        let Pip { at, velocity, shot, .. } = *pip;
        let is_lob = shot == Shot::Fired(Some(WeaponKind::Coconut));
        let victim = foes
            .iter_mut()
            .filter(|(.., foe)| foe.is_open())
            .filter_map(|(id, body, foe)| {
                Some((id, first_touch(at, velocity, body.area().grown(RADIUS))?, body, foe))
            })
            .filter(|&(_, touch, ..)| breaker.terrain.first_rock(at, touch).is_none())
            .min_by_key(|(id, ..)| **id);

        let is_in_flight = if let Some((id, touch, body, mut foe)) = victim {
            // A coconut drops in over a shield. Anything else must dive onto the top, not skim it.
            let dives = touch.pixel().y < body.area().min.y && velocity.y > velocity.x.abs() / 2;
            let is_over = dives || (is_lob && velocity.y > Speed::ZERO);
            let event = match shot {
                Shot::Returned(_) => GameEvent::ReturnHit,
                _ if foe.shield.stops(velocity.x.side().filter(|_| !is_over)) => {
                    GameEvent::PipDeflected
                }
                _ => GameEvent::FoeHit,
            };
            if event != GameEvent::PipDeflected {
                foe.take(shot.damage());
            }
            breaker.events.send_from(id.0, event, touch.pixel());
            false
        } else if let Some(cell) = breaker.terrain.first_rock(at, at + velocity) {
            struck.push(cell);
            let bounces = is_lob && breaker.terrain.level.grid.tile(cell) != Tile::Crate;
            if bounces {
                pip.bounce(&breaker.terrain);
            }
            breaker.events.send(
                if bounces { GameEvent::PipBounced } else { GameEvent::PipStopped },
                at.pixel(),
            );
            bounces
        } else {
            pip.at = at + velocity;
            // A lob may leave the top of the view, and come down again.
            let seen = Pixel {
                y: if is_lob { at.pixel().y.max(camera.view().min.y) } else { at.pixel().y },
                ..at.pixel()
            };
            matches!(shot, Shot::Returned(_)) || camera.view().grown(MARGIN).contains(seen)
        };
        pip.age.count_up();
        if !is_in_flight || pip.age > shot.life() {
            commands.entity(entity).despawn();
        }
    }
    struck.sort_unstable();
    for cell in struck {
        breaker.open(cell, &mut hero);
    }
}
