//! The bosses, and what they show of their next move.

use bevy::math::Vec2;

use super::{
    arena,
    gun::{self, Threat},
    prelude::*,
    turret,
};
use crate::{
    rules::SCREEN,
    sim::{
        Body, GameCamera,
        foes::boss::{self, Boss, Stage, script::Act},
    },
    view::{Pen, sheets, sounds},
};

const CROUCHING: Sheet = sheets::BOSS_KONAMI_CROUCH;
const LEAPING: Sheet = sheets::BOSS_KONAMI_LEAP;
const BARREL: Sheet = sheets::BOSS_BARREL;
const ALERT: Sheet = sheets::FX_ALERT;
/// How far Rustjaw's head, and the turret on it, sinks in a crouch and rises in a leap.
const HEAD_TRAVEL: i32 = 6;
/// Its turret is drawn this far above where it fires from, to keep it off its face.
const PERCH: i32 = 5;
const ASLEEP: Colour = Colour::hex(0x9090B0);
const ANGRY: Colour = Colour::hex(0xFF9880);
const DANGER: Colour = Colour::hex(0xFF4038);
const CHARRED: Colour = Colour::hex(0x887888);
const LONG_BARREL: i32 = 31;
const SMOKE_GAP: u32 = 14;
/// A roar sends out a ring this often.
const ROAR_BEAT: u32 = 18;
/// A boss is shot five times a second, which would strobe if it went white as other foes do. It
/// flinches instead, and pales by this much for each tick of the hit that is left.
const SHEEN: u32 = 14;

fn sheet(aim: Aim) -> Sheet {
    match aim {
        Aim::Konami => sheets::BOSS_KONAMI,
        Aim::Cyclon => sheets::BOSS_CYCLON,
        Aim::Sharp => sheets::BOSS_SHARP,
    }
}

pub(super) struct View(pub Aim);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        let aim = self.0;
        let hull = Stamp::new(sheet(aim), MIDDLE).flip_x(aim == Aim::Konami);
        match aim {
            Aim::Konami => vec![hull, turret::dome(aim, Pixel::new(0, -23 - PERCH), Angle::LEFT)],
            _ => vec![turned(BARREL, MIDDLE, Angle::LEFT).row(aim as u32), hull],
        }
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (boss, foe)) in ctx.actors::<(&Boss, &Foe)>() {
            draw_body(ctx, boss, body, foe);
            draw_intent(ctx, boss, body);
            if boss.warning().is_some() {
                let barrel = Self(boss.aim).barrel_length();
                let Boss { aim, angle, .. } = *boss;
                let (pivot, warning) = (boss.muzzle(body), boss.warning());
                Threat { aim, pivot, angle, barrel, range: SCREEN.x, warning }.draw(ctx);
            }
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            boss::ROARED => {
                fx.sound(sounds::BOSS_ROAR);
                fx.shake(5);
                fx.sparks(Colour::WHITE, at, 18, 11.0);
            }
            boss::LANDED => {
                fx.sound(sounds::BOSS_SLAM);
                fx.shake(4);
                fx.debris(Debris::Rock, at, 8, 2.6);
                [1.5, 2.6, 3.8].into_iter().for_each(|speed| fx.puffs(at, speed));
            }
            boss::BLASTED => {
                fx.sound(sounds::MACHINE_DIE.raised(3.0 * fx.wobble()).gain(0.7));
                fx.shake(2);
                let at = fx.near(at, 22);
                fx.play(Effects::BLAST, at);
                fx.debris(Debris::Metal, at, 3, 2.6);
            }
            boss::DEFEATED => explode(self.icon(fx.game.level().theme), at, fx),
            _ => fx.general(event, at),
        }
    }

    /// A battered boss smokes.
    fn emit(fx: &mut Effects) {
        if fx.game.time().0.is_multiple_of(SMOKE_GAP) {
            let bosses = fx.game.all::<(&Boss, &Body)>();
            for (_, body) in bosses.into_iter().filter(|(boss, _)| boss.phase == 2) {
                let at = fx.near(body.centre() - Pixel::new(0, 14), 12);
                fx.play(Effects::SMOKE, at).moving(Vec2::NEG_Y * 0.6);
            }
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        arena::guides(cell)
    }

    fn barrel_length(&self) -> i32 {
        if self.0 == Aim::Konami { gun::BARREL_LENGTH } else { LONG_BARREL }
    }
}

fn draw_body(ctx: &mut DrawContext, boss: &Boss, body: &Body, foe: &Foe) {
    let braces = matches!(boss.act(), Some(Act::Brace(_)));
    let (tint, shiver) = match boss.stage {
        Stage::Waiting => (ASLEEP, 0),
        Stage::Dying => (ANGRY, 2),
        Stage::Roaring => (Colour::WHITE, 1),
        Stage::Acting(_) if braces => (ANGRY, 1),
        Stage::Acting(_) => (Colour::WHITE, 0),
    };
    let centre = body.centre();
    let parts = if boss.aim == Aim::Konami {
        let (pose, head) = match boss.stage {
            Stage::Waiting | Stage::Dying => (CROUCHING, HEAD_TRAVEL),
            Stage::Acting(_) if braces => (CROUCHING, HEAD_TRAVEL),
            Stage::Acting(_) if !boss.is_moving() => (sheet(boss.aim), 0),
            Stage::Acting(_) | Stage::Roaring => (LEAPING, -HEAD_TRAVEL),
        };
        let ahead = boss.landing().unwrap_or(ctx.game.hero().1.feet()) - centre;
        let heading = if body.velocity.x == Speed::ZERO { ahead.x } else { body.velocity.x.0 };
        let hull = ctx.looped(pose, centre).row(boss.phase.into()).flip_x(heading < 0);
        let perch = boss.muzzle(body) + Pixel::new(0, head - PERCH);
        [hull, turret::dome(boss.aim, perch, boss.angle)]
    } else {
        let hull = ctx.looped(sheet(boss.aim), centre).row(boss.phase.into());
        [turned(BARREL, boss.muzzle(body), boss.angle).row(boss.aim as u32), hull]
    };
    let flinch = (foe.flash.0 as i32 / 2) * (centre - ctx.game.hero().1.centre()).x.signum();
    let parts = parts.map(|part| part.moved(Pixel::new(shiver * ctx.shiver() + flinch, 0)));
    for part in parts {
        ctx.painter.stamp(Layer::Foes, part.tint(tint));
        if ctx.flashes {
            ctx.painter.stamp(Layer::Foes, part.flash(true).alpha((foe.flash.0 * SHEEN) as u8));
        }
    }
}

fn draw_intent(ctx: &mut DrawContext, boss: &Boss, body: &Body) {
    if boss.stage == Stage::Roaring {
        let beat = (boss.time.0 % ROAR_BEAT) as i32;
        let (radius, fade) = (28 + beat * 4, 200 - beat as u8 * 11);
        let colour = Colour::WHITE.alpha(fade);
        ctx.painter.ring(Layer::Effects, body.centre(), radius..radius + 2, colour);
    }
    if let Some(Act::Brace(_)) = boss.act() {
        let alert = Stamp::new(ALERT, body.centre() + Pixel::new(0, -50));
        ctx.painter.stamp(Layer::Effects, alert.frame(ALERT.once(boss.time)));
    }
    if let Some(spot) = boss.landing() {
        let strip = Area::standing(spot + Pixel::new(0, 2), Pixel::new(body.size.x, 3));
        ctx.painter.fill(Layer::Props, strip.grown(1), Colour::INK);
        ctx.painter.fill(Layer::Props, strip, DANGER);
        let bob = (ctx.clock.0 / 4 % 4) as i32;
        for height in [12, 24, 36] {
            let glow = Area::standing(spot, Pixel::new(body.size.x, height));
            ctx.painter.fill(Layer::Props, glow, DANGER.alpha(45));
        }
        let pen = Pen::new(Colour::WHITE).outline().centred().scale(2);
        ctx.painter.text(Layer::Props, spot + Pixel::new(0, bob - 26), "↓ ↓", pen);
    }
}

/// Blows a boss up, and throws its hulk off the picture.
fn explode(hulk: Vec<Stamp>, at: Pixel, fx: &mut Effects) {
    fx.sound(sounds::BOSS_DIE.jingle());
    fx.shake(7);
    fx.flash(Colour::WHITE.alpha(250));
    for delay in 0..9 {
        let at = fx.near(at, 6 + 4 * delay as i32);
        fx.play(Effects::BLAST, at).after(delay * 2);
    }
    (0..3).for_each(|beat| _ = fx.ring(Colour::WHITE, at, 150).after(beat * 6));
    fx.debris(Debris::Metal, at, 24, 4.5);
    fx.sparks(Colour::GOLD, at, 28, 14.0);
    let inward = (fx.game.get::<GameCamera>().view().centre().x - at.x).signum() as f32;
    fx.tumble(hulk.into_iter().map(|part| part.tint(CHARRED)).collect(), at, inward);
}
