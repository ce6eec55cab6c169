//! The frog sits, crouches in warning, and leaps.

use super::easel::Easel;
use crate::{
    rules::{Pixel, Side, Speed},
    sim::foes::{
        Foe,
        frog::{CROUCH, Frog},
    },
    view::{Sheet, Stamp},
};

const SITTING: Sheet = Sheet("frog_sit");
const CROUCHING: Sheet = Sheet("frog_crouch");
const LEAPING: Sheet = Sheet("frog_leap");

pub(super) fn draw(easel: &mut Easel) {
    for (body, (frog, foe)) in easel.actors::<(&Frog, &Foe)>() {
        let stamp = if !body.is_grounded() && body.velocity.y != Speed::ZERO {
            Stamp::new(LEAPING, body.feet()).frame((body.velocity.y > Speed::ZERO).into())
        } else {
            easel.looped(if frog.wait <= CROUCH { CROUCHING } else { SITTING }, body.feet())
        };
        easel.foe(foe, stamp.flip_x(frog.facing == Side::Left));
    }
}

pub(super) fn icon() -> Vec<Stamp> {
    vec![Stamp::new(SITTING, Pixel::new(0, 8)).flip_x(true)]
}
