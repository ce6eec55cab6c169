//! The saw idles until it notices the hero, and then throws sparks.

use super::prelude::*;
use crate::sim::{
    Body,
    foes::saw::{REVVED, Saw},
};

pub(super) struct View;

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(sheets::SAW, MIDDLE)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, (saw, foe)) in ctx.actors::<(&Saw, &Foe)>() {
            let time = if saw.is_running { ctx.clock } else { Ticks(ctx.clock.0 / 4) };
            let stamp = Stamp::new(sheets::SAW, body.feet() - Pixel::new(0, 10))
                .frame(sheets::SAW.looping(time));
            ctx.foe(foe, stamp.flip_x(body.velocity.x < Speed::ZERO));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            REVVED => fx.sound(sounds::SAW_REV),
            _ => fx.general(event, at),
        }
    }

    fn emit(fx: &mut Effects) {
        if fx.game.time().0.is_multiple_of(6) {
            for (_, body) in fx.game.all::<(&Saw, &Body)>().into_iter().filter(|it| it.0.is_running)
            {
                fx.sparks(Colour::GOLD, body.feet(), 2, 2.4);
            }
        }
    }

    fn remains(&self) -> Remains {
        Remains::MACHINE
    }
}
