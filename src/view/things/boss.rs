//! The bosses, and what they show of their next move.

use bevy::math::Vec2;

use super::{gun, prelude::*};
use crate::{
    level::thing::{BossBody, Move},
    rules::SCREEN,
    sim::{
        Body, GameCamera,
        foes::{
            Shield,
            boss::{self, Boss, ENTRANCE, Stage},
            gun::Gunner,
        },
    },
    view::Pen,
};

const ALERT: Sheet = sheets::FX_ALERT;
const ANGRY: Colour = Colour::hex(0xFF9880);
const DANGER: Colour = Colour::hex(0xFF4038);
const CHARRED: Colour = Colour::hex(0x887888);
const SMOKE_GAP: u32 = 14;
/// A roar sends out a ring this often.
const ROAR_BEAT: u32 = 18;
/// A boss is shot many times a second, which would strobe if it went white as other foes do. It
/// flinches instead, and pales by this much for each tick of the hit that is left.
const SHEEN: u32 = 14;

/// A body's sheet at rest, and how far above its feet that sheet's origin is.
fn at_rest(body: BossBody) -> (Sheet, i32) {
    match body {
        BossBody::Jaw => (sheets::BOSS_JAW, 28),
        BossBody::Top => (sheets::BOSS_TOP, 30),
        BossBody::Orrery => (sheets::BOSS_ORRERY, 25),
    }
}

pub(super) struct View(pub thing::Boss);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(at_rest(self.0.script().body).0, MIDDLE)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (boss, foe, gunner)) in ctx.actors::<(&Boss, &Foe, &Gunner)>() {
            // The map and the editor show a game in which no time has passed.
            if boss.stage != Stage::Waiting || ctx.game.time().is_zero() {
                draw_body(ctx, boss, body, foe);
                draw_intent(ctx, boss, body);
                gun::draw(ctx, gunner, body);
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
            boss::CHARGED => {
                fx.sound(sounds::BOSS_CHARGE);
                fx.sparks(Colour::WHITE, at, 10, 6.0);
            }
            boss::SHIELDED => {
                fx.sound(sounds::BOSS_SHIELD);
                fx.ring(Colour::WHITE, at, 46);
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
            for (_, body) in bosses.into_iter().filter(|(boss, _)| boss.wear() == 2) {
                let at = fx.near(body.centre() - Pixel::new(0, 14), 12);
                fx.play(Effects::SMOKE, at).moving(Vec2::NEG_Y * 0.6);
            }
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        super::arena::guides(cell)
    }
}

fn draw_body(ctx: &mut DrawContext, boss: &Boss, body: &Body, foe: &Foe) {
    let braces = matches!(boss.current_move(), Some(Move::Brace(_)));
    let (tint, shiver) = match boss.stage {
        Stage::Dying => (ANGRY, 2),
        Stage::Roaring => (Colour::WHITE, 1),
        _ if braces => (ANGRY, 1),
        _ => (Colour::WHITE, 0),
    };
    let (resting, height) = at_rest(boss.script.body);
    let is_busy = boss.is_travelling() || matches!(boss.stage, Stage::Entering | Stage::Roaring);
    let sheet = match boss.script.body {
        BossBody::Jaw if is_busy => sheets::BOSS_JAW_LEAP,
        BossBody::Jaw if braces || boss.stage == Stage::Dying => sheets::BOSS_JAW_CROUCH,
        BossBody::Top if is_busy || braces => sheets::BOSS_TOP_SPIN,
        BossBody::Orrery if foe.shield == Shield::None && boss.stage != Stage::Entering => {
            sheets::BOSS_ORRERY_OPEN
        }
        _ => resting,
    };
    // It falls in from above the view, faster and faster.
    let fallen =
        if boss.stage == Stage::Entering { i32::from(share(boss.time, ENTRANCE)) } else { 255 };
    let drop = SCREEN.y - SCREEN.y * fallen * fallen / (255 * 255);
    let flinch = (foe.flash.0 as i32 / 2) * (body.centre() - ctx.game.hero().1.centre()).x.signum();
    let centre = body.feet() + Pixel::new(shiver * ctx.shiver() + flinch, -height - drop);
    let hull = ctx.looped(sheet, centre).row(boss.wear() as u32).flip_x(boss.facing == Side::Left);
    ctx.painter.stamp(Layer::Foes, hull.tint(tint));
    if ctx.flashes {
        ctx.painter.stamp(Layer::Foes, hull.flash(true).alpha((foe.flash.0 * SHEEN) as u8));
    }

    let (shield, size) =
        (ctx.looped(sheets::BOSS_SHIELD, centre), sheets::BOSS_SHIELD.layout().size());
    let front = Area { min: Pixel::new(size.x * 2 / 3, 0), max: size };
    match foe.shield {
        Shield::None => {}
        Shield::On(side) => {
            ctx.painter.stamp(Layer::Foes, shield.crop(front).flip_x(side == Side::Left))
        }
        Shield::AllRound => ctx.painter.stamp(Layer::Foes, shield),
    }
}

fn draw_intent(ctx: &mut DrawContext, boss: &Boss, body: &Body) {
    if boss.stage == Stage::Roaring {
        let beat = (boss.time.0 % ROAR_BEAT) as i32;
        let (radius, fade) = (28 + beat * 4, 200 - beat as u8 * 11);
        let colour = Colour::WHITE.alpha(fade);
        ctx.painter.ring(Layer::Effects, body.centre(), radius..radius + 2, colour);
    }
    if let Some(Move::Brace(_)) = boss.current_move() {
        let alert = Stamp::new(ALERT, body.centre() + Pixel::new(0, -54));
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
