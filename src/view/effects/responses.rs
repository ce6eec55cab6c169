//! The particles that answer each thing that happens.

use bevy::math::Vec2;

use super::{
    particle::Shape,
    particles::{Debris, Particles},
};
use crate::{
    level::{Theme, Thing, ThingId},
    rules::{Area, Physics, Pixel, Side, Speed, WALK},
    sim::{
        Body, Game, GameCamera, GameEvent, Occurrence, Rules, SpawnId,
        foes::{
            boss::{self, Boss},
            frog, guard,
        },
        props::{cannon, crates, crumble},
    },
    view::{
        Colour, Sheet,
        things::{Footwork, along, barrel_length, blowpipe, icon},
    },
};

const BLAST: Sheet = Sheet("fx_blast");
const DUST: Sheet = Sheet("fx_dust");
const MUZZLE: Sheet = Sheet("fx_muzzle");
const PARRY: Sheet = Sheet("fx_parry");
const POP: Sheet = Sheet("fx_pop");
const SMOKE: Sheet = Sheet("fx_smoke");
const SPARK: Sheet = Sheet("fx_spark");
const SPRAY: Sheet = Sheet("fx_spray");
const JUICE: Colour = Colour::hex(0xFFA028);
const ROSE: Colour = Colour::hex(0xFF6C90);
const CHARRED: Colour = Colour::hex(0x887888);
/// A landing faster than this raises twice the dust.
const THUD: Speed = Speed(0x0780);

/// Adds the effects of one game's events.
pub(super) struct Answer<'a> {
    pub fx: &'a mut Particles,
    pub game: &'a Game,
}

impl Answer<'_> {
    pub fn event(&mut self, Occurrence { event, at, source }: Occurrence) {
        let (hero, body) = self.game.hero();
        let (fx, above) = (&mut *self.fx, |height| at - Pixel::new(0, height));
        match event {
            GameEvent::Appeared => fx.twinkles(above(14), 7, 2.6),
            GameEvent::Jumped => self.puffs(at, 0.5),
            GameEvent::Landed(speed) => {
                self.puffs(at, 0.7);
                if speed >= THUD {
                    self.puffs(at, 1.6);
                }
            }
            GameEvent::Rolled => self.kick(at, hero.facing.opposite(), 1.2),
            GameEvent::GrabbedVine => fx.debris(Debris::Leaf, at, 2, 1.0),
            GameEvent::Shot(direction) => {
                let muzzle = body.feet() + blowpipe(direction, hero.facing);
                fx.play(MUZZLE, muzzle).moving(travel(body));
            }
            GameEvent::Parried => {
                fx.play(PARRY, at);
                fx.ring(Colour::WHITE, at, 60);
                fx.sparks(Colour::GOLD, at, 14, 9.0);
            }
            GameEvent::Stomped | GameEvent::Bowled | GameEvent::Rebounded => {
                fx.play(SPARK, at);
                fx.ring(Colour::WHITE, at, 20);
            }
            GameEvent::Hurt => {
                fx.play(SPARK, at);
                fx.sparks(ROSE, at, 10, 5.0);
            }
            GameEvent::Died => {
                fx.ring(Colour::WHITE, at, 44);
                fx.twinkles(at, 8, 4.0);
            }
            GameEvent::Won => {
                (0..3).for_each(|beat| _ = fx.ring(Colour::GOLD, above(24), 70).after(beat * 9));
                fx.confetti(above(40), 90, 6.5);
                fx.debris(Debris::Streamer, above(40), 12, 3.4);
            }

            GameEvent::GotTangerine => {
                fx.twinkles(at, 1, 0.6);
                fx.sparks(JUICE, at, 6, 2.6);
            }
            GameEvent::GotStar => {
                fx.ring(Colour::GOLD, at, 44);
                fx.twinkles(at, 12, 4.0);
            }
            GameEvent::GotHeart => {
                fx.ring(ROSE, at, 22);
                fx.say("♥", ROSE, at);
            }
            GameEvent::ReachedCheckpoint => {
                fx.ring(Colour::WHITE, above(26), 30);
                fx.confetti(above(28), 28, 3.6);
            }

            GameEvent::Sprang => {
                fx.ring(Colour::WHITE, at, 18);
                self.puffs(above(-5), 1.2);
            }
            cannon::LOADED => _ = fx.ring(Colour::WHITE, at, 26),
            GameEvent::Launched(angle) => {
                for (far, delay) in [(30, 2), (48, 4), (66, 6)] {
                    fx.play(SMOKE, at + along(angle, far)).after(delay);
                }
                fx.play(POP, at + along(angle, 20));
                fx.sparks(JUICE, at + along(angle, 18), 10, 5.0);
            }
            crumble::CRACKED => _ = fx.play(DUST, at).moving(Vec2::Y * 0.5),
            crumble::FELL => {
                let rubble = themed(self.game, [Debris::Rock, Debris::Ice, Debris::Rock]);
                fx.debris(rubble, above(3), 5, 0.9);
            }
            crates::BROKE => {
                let splinters = themed(self.game, [Debris::Wood, Debris::Ice, Debris::Metal]);
                fx.play(POP, at);
                fx.debris(splinters, at, 7, 2.4);
            }

            GameEvent::PipStopped => fx.sparks(Colour::WHITE, at, 4, 2.0),
            GameEvent::BulletStopped => {
                fx.ring(ROSE, at, 8);
                fx.sparks(ROSE, at, 5, 2.6);
            }
            GameEvent::FoeHit => _ = fx.play(SPARK, at),
            // No blast: a lesser foe has its own, and a boss's next shot must stay in sight.
            GameEvent::ReturnHit => {
                fx.play(SPARK, at);
                fx.debris(Debris::Metal, at, 3, 3.0);
                fx.ring(Colour::GOLD, at, 52);
                fx.sparks(Colour::GOLD, at, 16, 8.0);
                let label = legible(self.game, above(12));
                fx.say("Returned!", Colour::WHITE, label);
            }
            GameEvent::FoeDefeated => source.into_iter().for_each(|id| self.defeat(id, at)),
            frog::HOPPED => self.puffs(at, 0.5),
            guard::ALERTED => _ = fx.play(Sheet("fx_alert"), above(28)),
            // The gun's own look shows the charge, since that follows the barrel.
            GameEvent::GunWarned => {}
            GameEvent::GunFired(_, angle) => {
                let muzzle = at + along(angle, barrel_at(self.game, at));
                fx.play(SMOKE, muzzle).moving(Vec2::NEG_Y * 0.2);
                fx.play(MUZZLE, muzzle);
            }

            boss::ROARED => fx.sparks(Colour::WHITE, at, 18, 11.0),
            boss::LANDED => {
                fx.debris(Debris::Rock, at, 8, 2.6);
                [1.5, 2.6, 3.8].into_iter().for_each(|speed| self.puffs(at, speed));
            }
            boss::BLASTED => {
                let at = fx.near(at, 22);
                fx.play(BLAST, at);
                fx.debris(Debris::Metal, at, 3, 2.6);
            }
            boss::DEFEATED => {
                for delay in 0..9 {
                    let at = fx.near(at, 6 + 4 * delay as i32);
                    fx.play(BLAST, at).after(delay * 2);
                }
                (0..3).for_each(|beat| _ = fx.ring(Colour::WHITE, at, 150).after(beat * 6));
                fx.debris(Debris::Metal, at, 24, 4.5);
                fx.sparks(Colour::GOLD, at, 28, 14.0);
                self.wreck(at);
            }
            GameEvent::Cue(_) => {}
        }
    }

    pub fn footwork(&mut self, footwork: Footwork) {
        let body = self.game.hero().1;
        let Some(ahead) = body.velocity.x.side() else { return };
        let toes = body.feet() + Pixel::new(7 * ahead.sign(), 0);
        match footwork {
            Footwork::Step if body.velocity.x.abs() > WALK || self.is_icy() => {
                self.kick(body.feet(), ahead.opposite(), 0.3);
            }
            Footwork::Skid(time) if time.0.is_multiple_of(3) => self.kick(toes, ahead, 1.6),
            Footwork::Slide(time) if time.0.is_multiple_of(8) => self.kick(toes, ahead, 1.0),
            _ => {}
        }
    }

    /// What goes on for as long as a state does: a ball's wake, and the smoke of a battered boss.
    pub fn linger(&mut self, tick: u32) {
        let (hero, body) = self.game.hero();
        if hero.is_ball() && body.is_grounded() && tick.is_multiple_of(5) {
            self.kick(body.feet(), hero.facing.opposite(), 0.3);
        }
        if tick.is_multiple_of(14) {
            let bosses = self.game.all::<(&Boss, &Body)>();
            for (_, body) in bosses.into_iter().filter(|(boss, _)| boss.phase == 2) {
                let at = self.fx.near(body.centre() - Pixel::new(0, 14), 12);
                self.fx.play(SMOKE, at).moving(Vec2::NEG_Y * 0.6);
            }
        }
    }

    fn defeat(&mut self, id: ThingId, at: Pixel) {
        let level = self.game.level();
        let thing = &level.things[id].thing;
        let (burst, bits) = match thing {
            Thing::Turret(_) | Thing::Guard(_) => (BLAST, Debris::Metal),
            Thing::Beetle(_) => (POP, Debris::Shell),
            _ => (POP, Debris::Leaf),
        };
        let away = (at.x - self.game.hero().1.feet().x).signum() as f32;
        self.fx.play(burst, at);
        self.fx.debris(bits, at, 5, 2.4);
        self.fx.tumble(icon(thing, level.theme), at, away);
    }

    /// Throws the hulk of the boss whose arena is in view off the picture.
    fn wreck(&mut self, at: Pixel) {
        let (level, view) = (self.game.level(), self.game.get::<GameCamera>().view());
        let mut things = level.things.within(view).map(|(_, placed)| &placed.thing);
        if let Some(boss) = things.find(|thing| matches!(thing, Thing::Boss(_))) {
            let hulk = icon(boss, level.theme).into_iter().map(|part| part.tint(CHARRED));
            self.fx.tumble(hulk.collect(), at, (view.centre().x - at.x).signum() as f32);
        }
    }

    fn is_icy(&self) -> bool {
        self.game.get::<Rules>().physics == Physics::Ice
    }

    /// Throws dust, or ice, to one side.
    fn kick(&mut self, feet: Pixel, side: Side, speed: f32) {
        let sheet = if self.is_icy() { SPRAY } else { DUST };
        let shape = Shape::Flipbook { sheet, flip: side == Side::Left };
        let puff = self.fx.add(shape, feet + Pixel::new(3 * side.sign(), -3), sheet.duration().0);
        puff.moving(Vec2::new(speed * side.sign() as f32, -0.15)).slowing(0.06);
    }

    fn puffs(&mut self, feet: Pixel, speed: f32) {
        [Side::Left, Side::Right].into_iter().for_each(|side| self.kick(feet, side, speed));
    }
}

/// The nearest place to `at` from which words rise without leaving the view or meeting the gauges.
fn legible(game: &Game, at: Pixel) -> Pixel {
    let Area { min, max } = game.get::<GameCamera>().view();
    Pixel::new(at.x.clamp(min.x + 44, max.x - 44), at.y.max(min.y + 66))
}

fn themed(game: &Game, choices: [Debris; Theme::ALL.len()]) -> Debris {
    choices[game.level().theme as usize]
}

/// How far a body went on the last tick.
fn travel(body: &Body) -> Vec2 {
    let moved = body.at - body.was;
    Vec2::new(moved.x.0 as f32, moved.y.0 as f32) / Speed::pixels(1).0 as f32
}

/// The length of the barrel of whoever fires from `pivot`.
fn barrel_at(game: &Game, pivot: Pixel) -> i32 {
    let actors = game.all::<(&SpawnId, &Body)>();
    let nearest =
        actors.iter().min_by_key(|(id, body)| ((body.centre() - pivot).length_squared(), **id));
    nearest.map_or(0, |(id, _)| barrel_length(&game.level().things[id.0].thing))
}
