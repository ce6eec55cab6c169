//! A gun tracks the hero through its table, gives warning, and fires its pattern. Every foe that
//! fires has one, bosses too.

use crate::{
    level::{Cell, thing::Gun},
    rules::{Angle, Pixel, Side, Ticks},
    sim::{
        prelude::*,
        shots::{ShotQueue, bullet::Discharge},
    },
};

/// How long a gun flashes and sounds before it fires.
pub const WARNING: Ticks = Ticks(20);
/// The soonest that a gun with no clear shot can fire.
pub(super) const READY: Ticks = Ticks(WARNING.0 + 1);
/// From waking to its first shot, at the soonest.
const FIRST_SHOT: Ticks = Ticks(45);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gunner {
    pub gun: Gun,
    /// From the middle of its body to where it fires from.
    pub mount: Pixel,
    /// The angle that it would fire now.
    pub angle: Angle,
    /// It is in view and, if it aims, in range with no rock between it and the hero.
    pub has_sight: bool,
    /// Until its next volley. Without a clear shot this stops short of the warning.
    pub wait: Ticks,
    /// It won't fire, whatever it can see.
    pub holstered: bool,
    /// How long ago it last fired.
    pub since_shot: Ticks,
    /// How many volleys it has begun.
    pub(super) volleys: u32,
    /// The shots that are left in this volley.
    pub(super) shots_left: u8,
}

impl Gunner {
    pub(super) fn new(gun: Gun) -> Self {
        Self {
            gun,
            mount: Pixel::default(),
            angle: gun.angle.map_or(Angle::LEFT, Angle::from_degrees),
            has_sight: false,
            wait: FIRST_SHOT,
            holstered: false,
            since_shot: Ticks(u32::MAX),
            volleys: 0,
            shots_left: 0,
        }
    }

    /// The same gun on a foe that faces a side. `mount` is for one that faces right.
    pub(super) fn mount_toward(&mut self, mount: Pixel, side: Side) {
        self.mount = Pixel::new(mount.x * side.sign(), mount.y);
    }

    /// Loses its aim for a moment, and has to give warning again.
    pub(super) fn flinch(&mut self) {
        (self.wait, self.shots_left) = (self.wait.max(READY), 0);
    }

    pub fn muzzle(&self, body: &Body) -> Pixel {
        body.centre() + self.mount
    }

    /// How long it has been giving warning, if it is.
    pub fn warning(&self) -> Option<Ticks> {
        (self.has_sight && !self.holstered && self.wait <= WARNING).then(|| WARNING - self.wait)
    }

    /// From `muzzle` to the hero's centre or, if it leads, to where that will have run to.
    pub fn offset(&self, muzzle: Pixel, hero: &Body) -> Pixel {
        let offset = hero.centre() - muzzle;
        if !self.gun.lead {
            return offset;
        }
        // No farther than the distance itself, or a slow bullet would be fired away from the hero.
        let distance = offset.length_squared().isqrt();
        let run = distance * i64::from(hero.velocity.x.0) / i64::from(self.gun.speed.0.max(1));
        offset + Pixel::new(run.clamp(-distance * 2 / 3, distance * 2 / 3) as i32, 0)
    }

    /// How far the volley that is being fired, or else the next, is turned.
    fn spin(&self) -> Angle {
        let turns = self.volleys - u32::from(self.shots_left > 0);
        Angle::from_degrees(self.gun.spin as u8) * turns as i32
    }
}

pub(in crate::sim) fn fire(
    mut gunners: Populated<(&SpawnId, &Body, &mut Gunner)>,
    hero: Single<(&Hero, &Body)>,
    (terrain, camera): (Res<Terrain>, Res<GameCamera>),
    (mut shots, mut events): (ResMut<ShotQueue>, ResMut<GameEvents>),
) {
    let (hero, target) = *hero;
    for (id, body, gunner) in &mut gunners {
        let gunner = gunner.into_inner();
        let (gun, muzzle) = (gunner.gun, gunner.muzzle(body));
        let secret_at = |at| terrain.level.secret_at(Cell::of(at));
        let is_hidden = secret_at(muzzle).is_some_and(|it| Some(it) != secret_at(target.centre()));
        let in_view = hero.is_in_play() && camera.view().contains(muzzle) && !is_hidden;
        let in_reach =
            in_view && (gun.angle.is_some() || (target.centre() - muzzle).is_within(gun.range));
        if in_reach {
            let aimed = || gun.aim.angle(gunner.offset(muzzle, target));
            gunner.angle = gun.angle.map_or_else(aimed, Angle::from_degrees) + gunner.spin();
        }
        gunner.has_sight =
            in_reach && (gun.angle.is_some() || terrain.is_clear(muzzle, target.centre()));

        gunner.wait.count_down();
        gunner.since_shot.count_up();
        let mut is_due = gunner.since_shot >= gun.gap;
        if !gunner.has_sight || gunner.holstered {
            gunner.flinch();
        } else if gunner.wait == WARNING {
            events.send_from(id.0, GameEvent::GunWarned, muzzle);
        } else if gunner.wait.is_zero() {
            gunner.volleys += 1;
            let rests = gunner.volleys.is_multiple_of(gun.volleys.into());
            gunner.wait = gun.every + if rests { gun.rest } else { Ticks::ZERO };
            (gunner.shots_left, is_due) = (gun.burst, true);
        }

        if gunner.shots_left > 0 && is_due {
            (gunner.shots_left, gunner.since_shot) = (gunner.shots_left - 1, Ticks::ZERO);
            shots.volley.push(Discharge { owner: id.0, muzzle, middle: gunner.angle, gun });
            events.send_from(id.0, GameEvent::GunFired(gun.aim, gunner.angle), muzzle);
        }
    }
}
