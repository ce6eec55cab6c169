//! The barrel cannon. While it holds the hero it rattles, and dots show where it will fire.

use super::prelude::*;
use crate::sim::{
    hero::State,
    props::cannon::{Cannon, FLIGHT, LOADED, SPEED},
};

const BARREL: Sheet = sheets::CANNON;
const HEAD: Sheet = sheets::HERO_HEAD;
/// From the middle to where the hero's head pokes out.
const MOUTH: i32 = 19;
const DOTS: i32 = 5;
const DOT_GAP: i32 = 12;

pub(super) struct View(pub thing::Cannon);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![barrel(&self.0, MIDDLE, Angle::from_degrees(self.0.angle))]
    }

    fn draw(ctx: &mut DrawContext) {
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

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            LOADED => {
                fx.sound(sounds::CANNON_LOAD);
                fx.ring(Colour::WHITE, at, 26);
            }
            _ => fx.general(event, at),
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        let thing::Cannon { angle, sweep, .. } = self.0;
        let mut angles = vec![angle.wrapping_sub(sweep), angle, angle.wrapping_add(sweep)];
        angles.dedup();
        // As far as the hero flies straight, before gravity takes hold.
        let length = SPEED.0 * FLIGHT.0 as i32 / Speed::pixels(1).0;
        let ends =
            angles.into_iter().map(|it| cell.centre() + along(Angle::from_degrees(it), length));
        let shapes =
            ends.flat_map(|end| [GuideShape::Dots(cell.centre(), end), GuideShape::Ring(end)]);
        shapes.map(|shape| Guide(GuideRole::Launch, shape)).collect()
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
