//! The signpost. The HUD shows its words.

use super::prelude::*;
use crate::level::Thing;

const POST: Sheet = sheets::SIGN;

pub(super) struct View;

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(POST, Pixel::new(0, 10))]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        ctx.prop(Stamp::new(POST, it.cell.feet()));
    }
}

/// What a thing says, if it is a sign.
pub(in crate::view) fn text(thing: &Thing) -> Option<&str> {
    let Thing::Sign(sign) = thing else { return None };
    Some(sign.text.trim())
}
