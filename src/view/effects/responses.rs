//! The responses to the general events, and to the hero's footwork.

use bevy::math::Vec2;

use super::{Debris, Effects};
use crate::{level::thing::WeaponKind, sim::hero::shooter::Shooter};
use crate::{
    rules::{Aim, Area, FALL_CAP, Pixel, Speed, WALK},
    sim::{Body, Game, GameCamera, GameEvent},
    view::{
        Colour, Sheet, sheets, sounds,
        things::{Footwork, KindView, along, blowpipe, view_of},
    },
};

const MUZZLE: Sheet = sheets::FX_MUZZLE;
const PARRY: Sheet = sheets::FX_PARRY;
const SPARK: Sheet = sheets::FX_SPARK;
const JUICE: Colour = Colour::hex(0xFFA028);
const ROSE: Colour = Colour::hex(0xFF6C90);
const PAIN: Colour = Colour::hex(0xFF2030).alpha(70);
/// A landing faster than this raises twice the dust.
const THUD: Speed = Speed(0x0780);
/// How often a skid and a slide sound again, in ticks.
const SKID_GAP: u32 = 12;
const SLIDE_GAP: u32 = 18;

impl Effects<'_> {
    /// The kind of thing that the event came from.
    pub(super) fn source(&self) -> Option<Box<dyn KindView>> {
        Some(view_of(&self.game.level().things[self.cause?.source?].thing))
    }

    /// Responds to an event in the way that is the same for every kind of thing.
    pub fn general(&mut self, event: GameEvent, at: Pixel) {
        let ((hero, body), above) = (self.game.hero(), |height| at - Pixel::new(0, height));
        match event {
            GameEvent::Appeared => {
                self.sound(sounds::APPEAR);
                self.twinkles(above(14), 7, 2.6);
            }
            GameEvent::Jumped => {
                self.sound(sounds::JUMP);
                self.puffs(at, 0.5);
            }
            GameEvent::Landed(speed) => {
                self.sound(sounds::LAND.gain((speed.0 as f32 / FALL_CAP.0 as f32).clamp(0.4, 1.0)));
                self.puffs(at, 0.7);
                if speed >= THUD {
                    self.puffs(at, 1.6);
                }
            }
            GameEvent::Rolled => {
                self.sound(sounds::ROLL);
                self.kick(at, hero.facing.opposite(), 1.2);
            }
            GameEvent::GrabbedVine => {
                self.sound(sounds::GRAB);
                self.debris(Debris::Leaf, at, 2, 1.0);
            }
            GameEvent::Shot(direction) => {
                let weapon = self.game.all::<&Shooter>().into_iter().find_map(|it| it.weapon);
                self.varied_sound(match weapon {
                    None => sounds::SHOOT,
                    Some(WeaponKind::Fan) => sounds::SHOOT_FAN,
                    Some(WeaponKind::Coconut) => sounds::SHOOT_COCONUT,
                    Some(WeaponKind::Seeker) => sounds::SHOOT_SEEKER,
                });
                let muzzle = body.feet() + blowpipe(direction, hero.facing);
                self.play(MUZZLE, muzzle).moving(travel(body));
            }
            GameEvent::Parried => {
                self.sound(sounds::PARRY);
                self.shake(2);
                // The world goes dark for an instant, so that the gold of the return blazes on it.
                self.flash(Colour::hex(0x100830).alpha(170));
                self.play(PARRY, at);
                self.ring(Colour::WHITE, at, 60);
                self.sparks(Colour::GOLD, at, 14, 9.0);
            }
            GameEvent::Stomped | GameEvent::Bowled | GameEvent::Rebounded => {
                let pitch = match event {
                    GameEvent::Bowled => 4.0,
                    GameEvent::Rebounded => -5.0,
                    _ => 0.0,
                };
                self.sound(sounds::STOMP.raised(pitch));
                self.shake(1);
                self.play(SPARK, at);
                self.ring(Colour::WHITE, at, 20);
            }
            GameEvent::Hurt => {
                self.sound(sounds::HURT);
                self.shake(3);
                self.flash(PAIN);
                self.play(SPARK, at);
                self.sparks(ROSE, at, 10, 5.0);
            }
            GameEvent::Died => {
                self.sound(sounds::DIE.jingle());
                self.shake(4);
                self.flash(PAIN);
                self.ring(Colour::WHITE, at, 44);
                self.twinkles(at, 8, 4.0);
            }
            GameEvent::Won => {
                self.sound(sounds::WIN.jingle());
                self.shake(2);
                (0..3).for_each(|beat| _ = self.ring(Colour::GOLD, above(24), 70).after(beat * 9));
                self.confetti(above(40), 90, 6.5);
                self.debris(Debris::Streamer, above(40), 12, 3.4);
            }

            GameEvent::GotTangerine => {
                self.sound(sounds::TANGERINE);
                self.twinkles(at, 1, 0.6);
                self.sparks(JUICE, at, 6, 2.6);
            }
            GameEvent::GotStar => {
                self.sound(sounds::STAR);
                self.ring(Colour::GOLD, at, 44);
                self.twinkles(at, 12, 4.0);
            }
            GameEvent::GotHeart => {
                self.sound(sounds::HEART);
                self.ring(ROSE, at, 22);
                self.say("♥", ROSE, at);
            }
            GameEvent::ReachedCheckpoint => {
                self.sound(sounds::CHECKPOINT);
                self.ring(Colour::WHITE, above(26), 30);
                self.confetti(above(28), 28, 3.6);
            }

            GameEvent::Sprang => {
                self.sound(sounds::SPRING);
                self.ring(Colour::WHITE, at, 18);
                self.puffs(above(-5), 1.2);
            }
            GameEvent::Launched(angle) => {
                self.sound(sounds::CANNON_FIRE);
                self.shake(2);
                for (far, delay) in [(30, 2), (48, 4), (66, 6)] {
                    self.play(Self::SMOKE, at + along(angle, far)).after(delay);
                }
                self.play(Self::POP, at + along(angle, 20));
                self.sparks(JUICE, at + along(angle, 18), 10, 5.0);
            }

            GameEvent::Missed => {
                self.sound(sounds::DIZZY);
                self.puffs(at, 0.4);
            }
            GameEvent::LostWeapon => {
                self.sound(sounds::WEAPON_LOST);
                self.twinkles(at, 5, 3.0);
            }
            GameEvent::PipBounced => {
                self.varied_sound(sounds::COCONUT_BOUNCE);
                self.sparks(Colour::WHITE, at, 2, 1.4);
            }
            GameEvent::PipDeflected => {
                self.varied_sound(sounds::CLANG);
                self.play(sheets::FX_CLANG, at);
            }
            GameEvent::PipStopped => {
                self.varied_sound(sounds::PIP_WALL);
                self.sparks(Colour::WHITE, at, 4, 2.0);
            }
            GameEvent::BulletStopped => {
                self.varied_sound(sounds::BULLET_WALL);
                self.ring(ROSE, at, 8);
                self.sparks(ROSE, at, 5, 2.6);
            }
            GameEvent::FoeHit => {
                let foe =
                    self.cause.and_then(|it| it.source).map(|id| &self.game.level().things[id]);
                let is_boss = foe.is_some_and(|it| it.thing.kind().bars_goal);
                self.varied_sound(if is_boss { sounds::BOSS_HIT } else { sounds::FOE_HIT });
                self.play(SPARK, at);
            }
            // No blast: a lesser foe has its own, and a boss's next shot must stay in sight.
            GameEvent::ReturnHit => {
                self.sound(sounds::BOSS_SLAM.raised(5.0));
                self.shake(3);
                self.flash(Colour::hex(0xFFF4C0).alpha(70));
                self.play(SPARK, at);
                self.debris(Debris::Metal, at, 3, 3.0);
                self.ring(Colour::GOLD, at, 52);
                self.sparks(Colour::GOLD, at, 16, 8.0);
                let label = legible(self.game, above(12));
                self.say("Returned!", Colour::WHITE, label);
            }
            GameEvent::FoeDefeated => self.defeat(at),
            // The gun itself shows the charge, since that follows the barrel.
            GameEvent::GunWarned => self.sound(sounds::WARN),
            GameEvent::GunFired(aim, angle) => {
                self.sound(match aim {
                    Aim::Konami => sounds::FIRE_KONAMI,
                    Aim::Cyclon => sounds::FIRE_CYCLON,
                    Aim::Sharp => sounds::FIRE_SHARP,
                });
                let muzzle = at + along(angle, crate::view::things::BARREL_LENGTH);
                self.play(Self::SMOKE, muzzle).moving(Vec2::NEG_Y * 0.2);
                self.play(MUZZLE, muzzle);
            }
            GameEvent::Cue(_) => {}
        }
    }

    pub(super) fn footwork(&mut self, footwork: Footwork) {
        match footwork {
            Footwork::Step => self.varied_sound(sounds::STEP),
            Footwork::Climb => self.varied_sound(sounds::CLIMB),
            Footwork::Skid(time) if time.0.is_multiple_of(SKID_GAP) => {
                self.varied_sound(sounds::SKID)
            }
            Footwork::Slide(time) if time.0.is_multiple_of(SLIDE_GAP) => {
                self.varied_sound(sounds::SLIDE)
            }
            _ => {}
        }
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

    /// A ball raises dust as it rolls.
    pub(super) fn wake(&mut self) {
        let (hero, body) = self.game.hero();
        if hero.is_ball() && body.is_grounded() && self.game.time().0.is_multiple_of(5) {
            self.kick(body.feet(), hero.facing.opposite(), 0.3);
        }
    }

    fn defeat(&mut self, at: Pixel) {
        let Some(foe) = self.source() else { return };
        let (remains, icon) = (foe.remains(), foe.icon(self.game.level().theme));
        let away = (at.x - self.game.hero().1.feet().x).signum() as f32;
        self.sound(remains.sound);
        self.play(remains.burst, at);
        self.debris(remains.debris, at, 5, 2.4);
        self.tumble(icon, at, away);
    }
}

/// The nearest place to `at` from which words rise without leaving the view or meeting the gauges.
fn legible(game: &Game, at: Pixel) -> Pixel {
    let Area { min, max } = game.get::<GameCamera>().view();
    Pixel::new(at.x.clamp(min.x + 44, max.x - 44), at.y.max(min.y + 66))
}

/// How far a body went on the last tick.
fn travel(body: &Body) -> Vec2 {
    let moved = body.at - body.was;
    Vec2::new(moved.x.0 as f32, moved.y.0 as f32) / Speed::pixels(1).0 as f32
}
