//! One tick of each move in a boss's script.

use super::{Boss, CHARGED, LANDED, SHIELDED, Stage};
use crate::{
    level::thing::{Charge, Cover, Go, Gun, Move, Pounce},
    rules::{Angle, Coord, Physics, Pixel, Point, SCREEN, Speed, Ticks, Velocity, approach},
    sim::{
        Body, GameEvent, arena,
        foes::{
            Foe, Shield,
            gun::{Gunner, READY},
        },
    },
};

/// A charge starts at this part of its top speed, and brakes for this long at its end.
const PUSH_OFF: i32 = 2;
const BRAKING: Ticks = Ticks(24);

impl Boss {
    pub fn is_travelling(&self) -> bool {
        matches!(self.current_move(), Some(Move::Go(_) | Move::Pounce(_) | Move::Charge(_)))
    }

    /// Where its feet will come down, while it is leaping.
    pub fn landing(&self) -> Option<Pixel> {
        let leaps =
            matches!(self.current_move(), Some(Move::Go(Go { arc: 1.., .. }) | Move::Pounce(_)));
        (self.stage == Stage::Entering || (leaps && !self.time.is_zero()))
            .then(|| self.trip.1.pixel())
    }

    /// Gives whatever is to be heard and seen of this tick.
    pub(super) fn play(
        &mut self,
        body: &mut Body,
        foe: &mut Foe,
        gunner: &mut Gunner,
        hero: &Body,
    ) -> Option<(GameEvent, Pixel)> {
        let (Stage::Moving(index), Some(current)) = (self.stage, self.current_move().cloned())
        else {
            return None;
        };
        let (floor, begins) = (arena::floor_of(self.cell), self.time == Ticks(1));
        if begins && matches!(current, Move::Brace(_) | Move::Fire(_) | Move::StartFire(_)) {
            self.facing = (hero.at.x - body.at.x).side().unwrap_or(self.facing);
        }
        let speed = std::mem::take(&mut body.velocity).x;
        let mut event = None;
        let length = match current {
            Move::Rest(time) | Move::Brace(time) => time,
            Move::Go(Go { x, y, arc, time }) => {
                event = self.go(body, floor + Pixel::new(x, -y), arc, time);
                time
            }
            Move::Pounce(Pounce { arc, time }) => {
                event = self.go(body, Pixel { x: hero.feet().x, ..floor }, arc, time);
                time
            }
            Move::Charge(charge) => {
                event = self.charge(body, speed, charge, hero);
                charge.time
            }
            Move::Fire(gun) | Move::StartFire(gun) => {
                if begins {
                    self.load(gunner, gun);
                }
                if matches!(current, Move::Fire(_)) { self.time + self.firing } else { Ticks::ZERO }
            }
            Move::Shield(cover) => {
                foe.shield = match cover {
                    Cover::Off => Shield::None,
                    Cover::Front => Shield::On(self.facing),
                    Cover::All => Shield::AllRound,
                };
                event = (cover != Cover::Off).then_some(SHIELDED);
                Ticks::ZERO
            }
        };
        if let Shield::On(side) = &mut foe.shield {
            *side = self.facing;
        }
        if self.time >= length {
            self.enter(Stage::Moving((index + 1) % self.script.phases[self.phase].len()));
        }
        event.map(|event| (event, if event == LANDED { body.feet() } else { body.centre() }))
    }

    /// A pattern that names no method of its own takes the boss's, and nothing in an arena is out of range.
    fn load(&mut self, gunner: &mut Gunner, gun: Gun) {
        let aim = if gun.aim == Gun::default().aim { self.script.aim } else { gun.aim };
        let last_volley = gun.every.0 * u32::from(gun.volleys - 1);
        self.firing = READY + Ticks(last_volley + gun.gap.0 * u32::from(gun.burst - 1));
        // The rest outlasts the pattern, so that no further volley starts during its last burst.
        let gun = Gun { aim, range: 2 * SCREEN.x, rest: self.firing, ..gun };
        *gunner = Gunner { mount: gunner.mount, wait: READY, ..Gunner::new(gun) };
    }

    fn within_walls(&self, x: Coord, body: &Body) -> Coord {
        let room = arena::inside(arena::around(self.cell)).grown(-body.size.x / 2);
        x.clamp(Coord::at(room.min.x), Coord::at(room.max.x))
    }

    fn go(&mut self, body: &mut Body, to: Pixel, arc: i32, length: Ticks) -> Option<GameEvent> {
        if self.time == Ticks(1) {
            let to = Point::at(to);
            self.trip = (body.at, Point { x: self.within_walls(to.x, body), ..to });
        }
        let ((from, to), half_turn) = (self.trip, Angle::of_turn(self.time.0, 2 * length.0));
        // A leap keeps its pace along the ground; a flight eases in and out.
        let along = |whole: Speed| match arc {
            1.. => whole * self.time.0 as i32 / length.0 as i32,
            _ => (whole - half_turn.cos(whole)) / 2,
        };
        let rise = half_turn.sin(Speed::pixels(arc));
        body.glide_to(from + Velocity { x: along(to.x - from.x), y: along(to.y - from.y) - rise });
        (arc > 0 && self.time == length).then_some(LANDED)
    }

    fn charge(
        &mut self,
        body: &mut Body,
        speed: Speed,
        charge: Charge,
        hero: &Body,
    ) -> Option<GameEvent> {
        let toward = if charge.chase { hero.at.x - body.at.x } else { speed };
        let toward = toward.side().unwrap_or(self.facing);
        let speed = match self.time {
            Ticks(1) => charge.speed * self.facing / PUSH_OFF,
            time if time + BRAKING > charge.time => approach(speed, Speed::ZERO, Physics::Normal),
            _ => approach(speed, charge.speed * toward, Physics::Ice),
        };
        let x = self.within_walls(body.at.x + speed, body);
        let rebounds = x != body.at.x + speed;
        body.glide_to(Point { x, ..body.at });
        body.velocity.x = if rebounds { -speed } else { speed };
        let slams = rebounds && speed.abs() > Speed::pixels(1);
        slams.then_some(LANDED).or((self.time == Ticks(1)).then_some(CHARGED))
    }
}
