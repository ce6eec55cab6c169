//! The crumbling ledge shakes and cracks, and later fades back in.

use super::context::{DrawContext, share};
use crate::{
    level::Theme,
    rules::{Pixel, Ticks},
    sim::props::crumble::{AWAY, Crumble, HOLDS},
    view::{Sheet, Stamp},
};

const LEDGE: Sheet = Sheet("crumble");
const FADE_IN: Ticks = Ticks(24);
/// It stays faint until it can bear weight.
const FAINT: u8 = 130;

pub(super) fn draw(ctx: &mut DrawContext) {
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

pub(super) fn icon(theme: Theme) -> Vec<Stamp> {
    vec![Stamp::new(LEDGE, Pixel::new(0, -6)).row(theme as u32)]
}
