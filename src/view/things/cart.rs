//! The cart: parked, or round its rider with its wheels spinning and sparks flying.

use super::prelude::*;
use crate::{
    level::Tile,
    rules::{JUMP, Point, Velocity, fall},
    sim::{
        Body, Game, Ground,
        hero::ride::CRASHED,
        props::cart::{BOARDED, Cart},
    },
};

const CART: Sheet = sheets::CART;
/// The rows of its far side and its near one. The rider goes between them.
const SIDES: [u32; 2] = [0, 1];
/// It tilts by being drawn in slices this wide, each at its own height.
const SLICE: i32 = 2;
/// How far it goes for each frame of its wheels, and from one clack to the next, in pixels.
const SPOKE: i32 = 10;
const RAIL: i32 = 72;
const SPARK: Colour = Colour::hex(0xFFC848);

pub(super) struct View(pub thing::Cart);

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        parked(Pixel::new(0, TILE / 2), self.0.facing).into()
    }

    fn draw(ctx: &mut DrawContext) {
        for (body, Cart(ride)) in ctx.actors::<&Cart>() {
            parked(body.feet(), ride.side).into_iter().for_each(|side| ctx.prop(side));
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            BOARDED => {
                fx.sound(sounds::CART_ENTER);
                fx.shake(1);
                fx.sparks(SPARK, at, 8, 4.0);
            }
            _ => fx.general(event, at),
        }
    }

    fn emit(fx: &mut Effects) {
        let (hero, body) = fx.game.hero();
        if fx.game.just(CRASHED) {
            crash(fx, body.centre(), hero.facing);
        }
        let Some(ride) = hero.ride.filter(|_| body.is_grounded()) else { return };
        let rear_wheel = body.feet() - Pixel::new(9 * ride.side.sign(), 1);
        if body.feet().x / RAIL != body.was.pixel().x / RAIL {
            let pitch = (body.velocity.x.abs() - ride.pace).0 as f32 / 128.0;
            fx.sound(sounds::CART_CLACK.raised(pitch + fx.wobble()));
            fx.kick(rear_wheel, ride.side.opposite(), 0.4);
        }
        if fx.game.events().iter().any(|it| matches!(it.event, GameEvent::Landed(_))) {
            fx.shake(2);
            fx.sparks(SPARK, body.feet(), 12, 5.0);
        }
        let grinds = fx.game.level().grid.tile(Cell::of(rear_wheel)) == Tile::Spikes;
        if grinds || body.velocity.x.abs() > ride.pace + ride.pace / 8 {
            fx.sparks(SPARK, rear_wheel, 2, 3.0);
        }
    }

    /// A full jump at its pace on the flat, to measure gaps by.
    fn guides(&self, cell: Cell) -> Vec<Guide> {
        let mut at = Point::at(cell.feet());
        let mut velocity = Velocity { x: self.0.speed * self.0.facing, y: JUMP };
        let mut guides = Vec::new();
        while at.pixel().y <= cell.feet().y {
            let from = at.pixel();
            for _ in 0..2 {
                velocity.y = fall(velocity.y, true);
                at = at + velocity;
            }
            guides.push(Guide(GuideRole::Launch, GuideShape::Dots(from, at.pixel())));
        }
        guides
    }
}

fn parked(feet: Pixel, facing: Side) -> [Stamp; 2] {
    SIDES.map(|row| Stamp::new(CART, feet).row(row).flip_x(facing == Side::Left))
}

/// The far side and the near side of the cart that the hero is in, if there is one.
pub(super) fn ridden(game: &Game) -> [Vec<Stamp>; 2] {
    let (hero, body) = game.hero();
    let Some(ride) = hero.ride else { return Default::default() };
    let (layout, dip) = (CART.layout(), dip(body, ride.side));
    let frame = (body.feet().x * ride.side.sign() / SPOKE).rem_euclid(layout.frames as i32) as u32;
    parked(body.feet(), ride.side).map(|side| {
        let slice = |x: i32| {
            let drop = ((x + SLICE / 2 - layout.origin.0) * dip + TILE / 2).div_euclid(TILE);
            let part = Area::new(Pixel::new(x, 0), Pixel::new(SLICE, layout.cell.1));
            side.frame(frame).crop(part).moved(Pixel::new(0, drop))
        };
        (0..layout.cell.0).step_by(SLICE as usize).map(slice).collect()
    })
}

/// How many pixels its nose goes down by in a tile.
fn dip(body: &Body, side: Side) -> i32 {
    match body.ground {
        Some(Ground::Ramp(ramp)) => {
            -ramp.uphill.sign() * side.sign() * (TILE / i32::from(ramp.run)).min(TILE * 2 / 3)
        }
        Some(_) => 0,
        None => body.velocity.y.0 / Speed(0x0180).0,
    }
}

fn crash(fx: &mut Effects, at: Pixel, side: Side) {
    fx.sound(sounds::CART_CRASH);
    fx.shake(5);
    fx.play(Effects::BLAST, at + Pixel::new(8 * side.sign(), 4));
    fx.debris(Debris::Metal, at, 10, 3.6);
    fx.sparks(SPARK, at, 18, 7.0);
    fx.tumble(parked(Pixel::new(0, TILE / 2), side).into(), at, -side.sign() as f32);
}
