//! The barrel cannon. While it holds the hero it rattles, and dots show where it will fire.

use super::context::{DrawContext, MIDDLE, along, turned};
use crate::{
    level::thing,
    rules::{Angle, Area, Pixel},
    sim::{SpawnId, hero::State, props::cannon::Cannon},
    view::{Colour, Layer, Sheet, Stamp},
};

const BARREL: Sheet = Sheet("cannon");
const HEAD: Sheet = Sheet("hero_head");
/// From the middle to where the hero's head pokes out.
const MOUTH: i32 = 19;
const DOTS: i32 = 5;
const DOT_GAP: i32 = 12;

pub(super) fn draw(ctx: &mut DrawContext) {
    let state = ctx.game.hero().0.state;
    for (body, (id, cannon)) in ctx.actors::<(&SpawnId, &Cannon)>() {
        let (centre, busy) = (body.centre(), cannon.busy.0 as i32);
        let loaded = state == State::Loaded(id.0);
        // It jolts as it swallows the hero, and kicks back as it fires.
        let kick = if loaded { busy.min(1) * ctx.shiver() } else { -busy * busy / 60 };
        if loaded {
            draw_aim(ctx, centre, cannon.angle);
        }
        ctx.prop(barrel(&cannon.spec, centre + along(cannon.angle, kick), cannon.angle));
    }
}

fn draw_aim(ctx: &mut DrawContext, centre: Pixel, angle: Angle) {
    ctx.prop(Stamp::new(HEAD, centre + along(angle, MOUTH)));
    let crawl = (ctx.clock.0 / 2) as i32 % DOT_GAP;
    for far in (1..=DOTS).map(|dot| MOUTH + dot * DOT_GAP + crawl) {
        let dot = Area::around(centre + along(angle, far), Pixel::new(2, 2));
        ctx.painter.fill(Layer::Effects, dot.grown(1), Colour::INK);
        ctx.painter.fill(Layer::Effects, dot, Colour::WHITE);
    }
}

fn barrel(spec: &thing::Cannon, centre: Pixel, angle: Angle) -> Stamp {
    turned(BARREL, centre, angle).row(spec.auto.into())
}

pub(super) fn icon(spec: &thing::Cannon) -> Vec<Stamp> {
    vec![barrel(spec, MIDDLE, Angle::from_degrees(spec.angle))]
}
