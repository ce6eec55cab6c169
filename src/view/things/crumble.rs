//! The crumbling ledge shakes and cracks, and later fades back in.

use bevy::math::Vec2;

use super::prelude::*;
use crate::sim::props::crumble::{AWAY, CRACKED, Crumble, FELL, HOLDS};

const LEDGE: Sheet = sheets::CRUMBLE;
const FADE_IN: Ticks = Ticks(24);
/// It stays faint until it can bear weight.
const FAINT: u8 = 130;

pub(super) struct View;

impl KindView for View {
    fn icon(&self, theme: Theme) -> Vec<Stamp> {
        vec![Stamp::new(LEDGE, Pixel::new(0, -6)).row(theme as u32)]
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, &ledge) in ctx.actors::<&Crumble>() {
            let stamp = Stamp::new(LEDGE, Pixel::new(body.centre().x, body.area().min.y));
            let stamp = match ledge {
                Crumble::Whole => stamp,
                Crumble::Cracking(since) => {
                    let frame = if since.0 < HOLDS.0 / 2 { 1 } else { 2 };
                    stamp.frame(frame).moved(Pixel::new(ctx.shiver(), 0))
                }
                Crumble::Fallen(since) => {
                    stamp.alpha(share(since + FADE_IN - AWAY, FADE_IN)).alpha(FAINT)
                }
            };
            ctx.prop(stamp.row(ctx.theme_row()));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            CRACKED => {
                fx.varied_sound(sounds::CRUMBLE_CRACK);
                fx.play(Effects::DUST, at).moving(Vec2::Y * 0.5);
            }
            FELL => {
                fx.varied_sound(sounds::CRUMBLE_FALL);
                let rubble = fx.themed([Debris::Rock, Debris::Ice, Debris::Rock]);
                fx.debris(rubble, at - Pixel::new(0, 3), 5, 0.9);
            }
            _ => fx.general(event, at),
        }
    }
}
