//! One tick of each act in a boss's script.

use super::{
    Boss, LANDED, SIZE, Stage, around, floor_of,
    script::{Act, Pattern},
};
use crate::{
    level::ThingId,
    rules::{Angle, Pixel, Point, Speed, Ticks, Velocity},
    sim::{
        Body, GameEvent, GameEvents, Terrain,
        foes::gun::{WARNING, offset_to},
        shots::ShotQueue,
    },
};

/// What an act sees and changes, besides the boss.
pub(super) struct Scene<'a> {
    pub target: &'a Body,
    pub terrain: &'a Terrain,
    pub shots: &'a mut ShotQueue,
    pub events: &'a mut GameEvents,
}

impl Boss {
    /// What it is doing, once the fight is on.
    pub fn act(&self) -> Option<Act> {
        let Stage::Acting(index) = self.stage else { return None };
        Some(self.acts()[usize::from(index)])
    }

    /// How long it has been giving warning of a volley, if it is.
    pub fn warning(&self) -> Option<Ticks> {
        (matches!(self.act(), Some(Act::Fire(_))) && self.time <= WARNING).then_some(self.time)
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.act(), Some(Act::Go { .. } | Act::Pounce { .. }))
    }

    /// Where its feet will come down, while it is leaping.
    pub fn landing(&self) -> Option<Pixel> {
        let leaps = matches!(self.act(), Some(Act::Go { bow: 1.., .. } | Act::Pounce { .. }));
        (leaps && !self.time.is_zero()).then(|| self.to.pixel())
    }

    fn acts(&self) -> &'static [Act] {
        self.script().phases[usize::from(self.phase)]
    }

    pub(super) fn play(&mut self, id: ThingId, body: &mut Body, scene: &mut Scene) {
        let (Stage::Acting(index), Some(act)) = (self.stage, self.act()) else { return };
        let floor = floor_of(self.cell);
        body.glide_to(body.at);
        let length = match act {
            Act::Rest(time) | Act::Brace(time) => time,
            Act::Go { to, bow, time } => self.go(id, body, floor + to, bow, time, scene.events),
            Act::Pounce { bow, time } => {
                let room = around(self.cell).grown(-SIZE.x / 2);
                let x = scene.target.feet().x.clamp(room.min.x, room.max.x);
                self.go(id, body, Pixel { x, ..floor }, bow, time, scene.events)
            }
            Act::Fire(pattern) => self.fire(id, self.muzzle(body), pattern, scene),
        };
        if self.time >= length {
            self.enter(Stage::Acting((index + 1) % self.acts().len() as u8));
        }
    }

    fn go(
        &mut self,
        id: ThingId,
        body: &mut Body,
        to: Pixel,
        bow: i32,
        length: Ticks,
        events: &mut GameEvents,
    ) -> Ticks {
        if self.time == Ticks(1) {
            (self.from, self.to) = (body.at, Point::at(to));
        }
        let Self { from, to, .. } = *self;
        let half_turn = Angle::of_turn(self.time.0, 2 * length.0);
        // A leap keeps its pace along the ground; a flight eases in and out.
        let along = |whole: Speed| match bow {
            1.. => whole * self.time.0 as i32 / length.0 as i32,
            _ => (whole - half_turn.cos(whole)) / 2,
        };
        let trip = to - from;
        body.glide_to(
            from + Velocity {
                x: along(trip.x),
                y: along(trip.y) - half_turn.sin(Speed::pixels(bow)),
            },
        );
        if bow > 0 && self.time == length {
            events.send_from(id, LANDED, body.feet());
        }
        length
    }

    fn fire(&mut self, id: ThingId, muzzle: Pixel, pattern: Pattern, scene: &mut Scene) -> Ticks {
        let first = WARNING + Ticks(1);
        if self.time == Ticks(1) {
            scene.events.send_from(id, GameEvent::GunWarned, muzzle);
        }
        let due = self.time >= first && (self.time - first).0.is_multiple_of(pattern.gap.0);
        match pattern.twist.filter(|_| self.time > first) {
            Some(twist) if due => self.angle = self.angle + twist,
            Some(_) => {}
            None => {
                let offset = offset_to(scene.target, muzzle, pattern.lead.then_some(pattern.speed));
                self.angle = self.aim.angle(offset);
            }
        }
        if due && scene.terrain.is_clear(muzzle, scene.target.centre()) {
            scene.shots.fan(id, muzzle, self.angle, pattern.fan, pattern.speed);
            scene.events.send_from(id, GameEvent::GunFired(self.aim, self.angle), muzzle);
        }
        first + Ticks(pattern.gap.0 * u32::from(pattern.volleys - 1))
    }
}
