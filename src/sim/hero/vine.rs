//! Climbing.

use super::{Hero, State};
use crate::{
    level::{Cell, Tile},
    rules::{Button, Coord, Pixel, Speed, Ticks},
    sim::{Body, Happening, Happenings, Pad, Terrain},
};

const UP: Speed = Speed(-0x0180);
const DOWN: Speed = Speed(0x0280);
/// What Run adds to either.
const HURRY: Speed = Speed(0x0100);
/// How fast the hero swings in to the middle of the vine.
const SWING: Speed = Speed(0x0200);
/// From the feet to the hands.
const HANDS: Pixel = Pixel::new(0, -20);
/// How long after letting go the hero's hands stay open.
const UNHANDED: Ticks = Ticks(8);

fn has_vine(terrain: &Terrain, feet: Pixel) -> bool {
    terrain.tile(Cell::of(feet + HANDS)) == Tile::Vine
}

/// Up takes hold of a vine. So does drifting into one from the side, or falling along one.
pub(super) fn grab(
    hero: &mut Hero,
    body: &mut Body,
    pad: &Pad,
    terrain: &Terrain,
    log: &mut Happenings,
) {
    if !matches!(hero.state, State::Free | State::Coasting) || !has_vine(terrain, body.feet()) {
        return;
    }
    let arrives = !has_vine(terrain, body.was.pixel()) || body.velocity.y > Speed::ZERO;
    let wants = match pad.held.vertical() {
        ..0 => body.is_grounded() || arrives,
        0 => !body.is_grounded() && arrives,
        1.. => false,
    };
    if wants && hero.timers.unhanded.is_zero() {
        hero.state = State::Climbing;
        hero.bounce(body, Speed::ZERO);
        log.tell(Happening::GrabbedVine, body.feet() + HANDS);
    }
}

pub(super) fn climb(body: &mut Body, pad: &Pad, terrain: &Terrain) {
    let hurry = if pad.held.has(Button::Run) { HURRY } else { Speed::ZERO };
    let at_top =
        || !has_vine(terrain, Pixel { y: (body.at.y + UP - hurry).pixel(), ..body.feet() });
    body.velocity.y = match pad.held.vertical() {
        ..=-1 if !at_top() => UP - hurry,
        1.. => DOWN + hurry,
        _ => Speed::ZERO,
    };
    let middle = Coord::at(Cell::of(body.feet()).centre().x);
    body.velocity.x = (middle - body.at.x).clamp(-SWING, SWING);
}

/// The climb ends on the ground, or past the vine's lower end.
pub(super) fn hold_on(hero: &mut Hero, body: &Body, terrain: &Terrain) {
    if body.is_grounded() || !has_vine(terrain, body.feet()) {
        let_go(hero);
    }
}

pub(super) fn let_go(hero: &mut Hero) {
    hero.state = State::Free;
    hero.timers.unhanded = UNHANDED;
}
