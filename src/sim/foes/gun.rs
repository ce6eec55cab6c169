//! A gun tracks the hero through its table, gives warning, and fires.

use crate::{
    level::thing::Gun,
    rules::{Angle, Pixel, Speed, Ticks},
    sim::{
        prelude::*,
        shots::{ShotQueue, bullet::Fan},
    },
};

/// How long a gun flashes and sounds before it fires.
pub const WARNING: Ticks = Ticks(20);
/// From waking to its first shot, at the soonest.
const FIRST_SHOT: Ticks = Ticks(45);
const BURST_GAP: Ticks = Ticks(8);
const SPREAD_GAP: Angle = Angle::from_degrees(12);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gunner {
    pub gun: Gun,
    /// The angle that it would fire now.
    pub angle: Angle,
    /// It is in view and in range, with no rock between it and the hero.
    pub has_sight: bool,
    /// Until its next volley. Without a clear shot this stops short of the warning.
    pub wait: Ticks,
    /// It won't fire, whatever it can see.
    pub holstered: bool,
    /// The shots that are left in this volley.
    pub(super) shots_left: u8,
    /// Until the next of them.
    pub(super) next_shot: Ticks,
}

impl Gunner {
    pub(super) fn new(gun: Gun) -> Self {
        Self {
            gun,
            angle: Angle::LEFT,
            has_sight: false,
            wait: FIRST_SHOT,
            holstered: false,
            shots_left: 0,
            next_shot: Ticks::ZERO,
        }
    }

    /// How long it has been giving warning, if it is.
    pub fn warning(&self) -> Option<Ticks> {
        (self.has_sight && !self.holstered && self.wait <= WARNING).then(|| WARNING - self.wait)
    }

    /// The offset that it aims at.
    pub fn offset(&self, muzzle: Pixel, hero: &Body) -> Pixel {
        offset_to(hero, muzzle, self.gun.lead.then_some(self.gun.speed))
    }
}

/// From `muzzle` to the hero's centre or, given a bullet's speed, to where that will have run to.
pub(super) fn offset_to(hero: &Body, muzzle: Pixel, lead: Option<Speed>) -> Pixel {
    let offset = hero.centre() - muzzle;
    let ahead = lead.map_or(0, |speed| {
        // No farther than the distance itself, or a slow bullet would be fired away from the hero.
        let distance = offset.length_squared().isqrt();
        let run = distance * i64::from(hero.velocity.x.0) / i64::from(speed.0.max(1));
        run.clamp(-distance * 2 / 3, distance * 2 / 3) as i32
    });
    offset + Pixel::new(ahead, 0)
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
        let (gun, muzzle) = (gunner.gun, body.centre());
        let in_reach = hero.is_in_play()
            && camera.view().contains(muzzle)
            && (target.centre() - muzzle).is_within(gun.range);
        if in_reach {
            gunner.angle = gun.aim.angle(gunner.offset(muzzle, target));
        }
        gunner.has_sight = in_reach && terrain.is_clear(muzzle, target.centre());

        gunner.wait.count_down();
        if !gunner.has_sight || gunner.holstered {
            gunner.wait = gunner.wait.max(WARNING + Ticks(1));
            gunner.shots_left = 0;
        } else if gunner.wait == WARNING {
            events.send_from(id.0, GameEvent::GunWarned, muzzle);
        } else if gunner.wait.is_zero() {
            (gunner.wait, gunner.shots_left, gunner.next_shot) =
                (gun.every, gun.burst, Ticks::ZERO);
        }

        gunner.next_shot.count_down();
        if gunner.shots_left > 0 && gunner.next_shot.is_zero() {
            gunner.shots_left -= 1;
            gunner.next_shot = BURST_GAP;
            let fan = Fan { bullets: gun.spread, apart: SPREAD_GAP };
            shots.fan(id.0, muzzle, gunner.angle, fan, gun.speed);
            events.send_from(id.0, GameEvent::GunFired(gun.aim, gunner.angle), muzzle);
        }
    }
}
