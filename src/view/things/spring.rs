//! The spring is still until it throws the hero.

use super::prelude::*;
use crate::sim::props::spring::Spring;

/// Its first frame is at rest, and the others are one bounce.
const SPRING: Sheet = sheets::SPRING;

pub(super) struct View;

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(SPRING, Pixel::new(0, 6))]
    }

    fn draw(ctx: &mut DrawContext) {
        let bounce = SPRING.duration() - Ticks(SPRING.layout().ticks);
        for (body, spring) in ctx.actors::<&Spring>() {
            let since = spring.sprung.filter(|&since| since < bounce);
            let frame = since.map_or(0, |since| 1 + SPRING.once(since));
            ctx.prop(Stamp::new(SPRING, body.feet()).frame(frame));
        }
    }
}
