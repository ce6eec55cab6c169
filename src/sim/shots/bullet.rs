//! The foes' bullets. Each keeps its fraction, so after T ticks it has flown exactly T velocities.

use super::{Serial, ShotQueue, first_touch, pip::Pip};
use crate::{
    level::{
        ThingId,
        thing::{Gun, Hardness},
    },
    rules::{Angle, Area, Pixel, Point, Ticks, Velocity},
    sim::{
        hero::harm::{Blow, hurtbox},
        prelude::*,
    },
};

/// In pixels. It is less than the picture's, so a graze is a miss.
pub const RADIUS: i32 = 2;
/// The least height of the hero to a hard bullet, which is that of a ball's picture. Guns aim at the
/// chest, so a roll would otherwise duck what it can't send back.
const NO_DUCKING: i32 = 18;
/// How far outside the view a bullet lives on.
const MARGIN: i32 = 64;
/// No more than this many fly at once. A shot that would be one more isn't fired.
pub const MOST: usize = 10_000;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bullet {
    pub at: Point,
    pub velocity: Velocity,
    pub owner: ThingId,
    pub age: Ticks,
    pub hardness: Hardness,
}

/// One shot of a gun. It becomes bullets only as far as there is room for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) struct Discharge {
    pub owner: ThingId,
    pub muzzle: Pixel,
    pub middle: Angle,
    pub gun: Gun,
}

impl Discharge {
    /// Its fan, spread evenly about the middle, and each copy of that round its ring.
    fn bullets(self) -> impl Iterator<Item = Bullet> {
        let Self { owner, muzzle, middle, gun } = self;
        let apart = Angle::from_degrees(gun.apart);
        let first = middle - Angle(apart.0 / 2) * (i32::from(gun.spread) - 1);
        (0..gun.ring)
            .map(move |arm| first + Angle::of_turn(arm.into(), gun.ring.into()))
            .flat_map(move |arm| (0..gun.spread).map(move |index| arm + apart * index.into()))
            .map(move |angle| Bullet {
                at: Point::at(muzzle),
                velocity: angle.velocity(gun.speed),
                owner,
                age: Ticks::ZERO,
                hardness: gun.bullet,
            })
    }
}

pub(in crate::sim) fn launch(
    mut commands: Commands,
    flying: Query<(), With<Bullet>>,
    (mut shots, clock): (ResMut<ShotQueue>, Res<Clock>),
) {
    if shots.volley.is_empty() || shots.ceasefire.is_some_and(|from| clock.run >= from) {
        return shots.volley.clear();
    }
    let mut volley = std::mem::take(&mut shots.volley);
    volley.sort_by_key(|shot| shot.owner);
    let room = MOST.saturating_sub(flying.iter().len());
    for bullet in volley.into_iter().flat_map(Discharge::bullets).take(room) {
        commands.spawn((shots.serial(), bullet));
    }
}

pub(in crate::sim) fn fly(
    mut commands: Commands,
    mut bullets: Populated<(Entity, &Serial, &mut Bullet)>,
    hero: Single<(&mut Hero, &Body)>,
    (terrain, camera): (Res<Terrain>, Res<GameCamera>),
    mut events: ResMut<GameEvents>,
) {
    let (mut hero, body) = hero.into_inner();
    let parry = hero.parry_area(body);
    // Invulnerability spares the hero a heart, but the bullet still stops.
    let low = hurtbox(body);
    let tall = Area::standing(body.feet(), Pixel { y: low.size().y.max(NO_DUCKING), ..low.size() });
    let [low, tall] = [low, tall].map(|area| hero.is_exposed().then(|| area.grown(RADIUS)));
    let bounds = camera.view().grown(MARGIN);

    for (entity, &serial, mut bullet) in &mut bullets {
        let Bullet { at, velocity, owner, hardness, .. } = *bullet;
        let (parry, tender) = match hardness {
            Hardness::Soft => (parry, low),
            Hardness::Hard => (None, tall),
        };
        let reaches = |area: Option<Area>| {
            first_touch(at, velocity, area?)
                .filter(|&touch| terrain.first_rock(at, touch).is_none())
        };
        if let Some(touch) =
            reaches(parry).filter(|touch| terrain.is_clear(touch.pixel(), body.centre()))
        {
            commands.spawn((serial, Pip::returned(&Bullet { at: touch, ..*bullet })));
            hero.catch();
            events.send_from(owner, GameEvent::Parried, touch.pixel());
        } else if reaches(tender).is_some() {
            let side = velocity.x.side().unwrap_or(hero.facing.opposite());
            hero.strike(Blow::toward(side), Some(owner));
            if !hero.can_be_hurt() {
                events.send_from(owner, GameEvent::BulletStopped, at.pixel());
            }
        } else if terrain.first_rock(at, at + velocity).is_some() {
            events.send_from(owner, GameEvent::BulletStopped, at.pixel());
        } else if bounds.contains(at.pixel()) {
            bullet.at = at + velocity;
            bullet.age.count_up();
            continue;
        }
        commands.entity(entity).try_despawn();
    }
}
