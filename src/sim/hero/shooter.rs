//! The pip-shooter: eight directions, each bending to the nearest foe in a narrow cone.

use crate::{
    level::{Cell, ThingId, thing::WeaponKind},
    rules::{Aim, Angle, Button, Buttons, Pixel, Side, Ticks},
    sim::{
        foes::Foe,
        prelude::*,
        shots::{ShotQueue, weapon},
    },
};

/// From the feet to where a pip starts.
pub const MOUTH: Pixel = Pixel::new(0, -15);
/// How far to each side of the held direction a shot will bend.
const CONE: Angle = Angle::from_degrees(14);
/// In pixels: as far as a pip flies.
const RANGE: i32 = 200;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shooter {
    /// Which of the eight directions is held.
    pub direction: Angle,
    /// The foe that a shot would bend to.
    pub lock: Option<ThingId>,
    /// Until the next pip.
    pub reload: Ticks,
    /// With none, the hero shoots plain pips.
    pub weapon: Option<WeaponKind>,
}

fn direction(held: Buttons, facing: Side) -> Angle {
    let level = held.vertical() == 0;
    let x = held.side().or(level.then_some(facing)).map_or(0, Side::sign);
    Aim::Cyclon.angle(Pixel::new(x, held.vertical()))
}

pub(in crate::sim) fn shoot(
    mut commands: Commands,
    hero: Single<(&Hero, &Body, &mut Shooter)>,
    foes: Query<(&SpawnId, &Body, &Foe)>,
    (pad, terrain, camera): (Res<Pad>, Res<Terrain>, Res<GameCamera>),
    (mut shots, mut events): (ResMut<ShotQueue>, ResMut<GameEvents>),
) {
    let (hero, body, mut shooter) = hero.into_inner();
    shooter.reload.count_down();
    if !matches!(hero.state, State::Free | State::Coasting | State::Climbing) {
        shooter.lock = None;
        return;
    }

    let (mouth, direction) = (body.feet() + MOUTH, direction(pad.held, hero.facing));
    // To lock on to a foe behind a false wall would give the secret away.
    let secret = |body: &Body| terrain.level.secret_at(Cell::of(body.centre()));
    let target = foes
        .iter()
        .filter(|(_, body, foe)| foe.is_open() && camera.view().overlaps(body.area()))
        .filter(|(_, foe, _)| secret(foe).is_none() || secret(foe) == secret(body))
        .map(|(id, body, _)| (id.0, body.centre() - mouth))
        .filter(|&(_, offset)| offset.is_within(RANGE))
        .map(|(id, offset)| (id, offset, Aim::Cyclon.angle(offset)))
        .filter(|&(_, offset, angle)| {
            angle.distance(direction) <= CONE.0 && terrain.is_clear(mouth, mouth + offset)
        })
        .min_by_key(|&(id, offset, _)| (offset.length_squared(), id));
    (shooter.direction, shooter.lock) = (direction, target.map(|(id, ..)| id));

    if pad.held.has(Button::Shoot) && shooter.reload.is_zero() {
        let angle = target.map_or(direction, |(.., angle)| angle);
        shooter.reload = weapon::reload(shooter.weapon);
        for pip in weapon::fire(shooter.weapon, mouth, angle, body.velocity.x) {
            commands.spawn((shots.serial(), pip));
        }
        events.send(GameEvent::Shot(direction), mouth);
    }
}
