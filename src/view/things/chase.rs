//! A chase: the sign where it begins, and the flood, snow or fire that comes.

use super::prelude::*;
use crate::{
    level::thing::Peril,
    sim::{
        GameCamera, Terrain,
        chase::{BEGAN, Chase, FADE, Front},
    },
};

/// How far the art reaches past the edge that kills, so that a near miss looks like one.
const SPRAY: i32 = 18;
const FOAM: i32 = 6;
/// The ticks from one tremor to the next, and from one rumble to the next.
const TREMOR_GAP: u32 = 10;
const RUMBLE_GAP: u32 = 60;
/// It shakes harder when it is this near to a hero who stands still.
const CLOSE: Ticks = Ticks(30);

pub(super) struct View(pub thing::Chase);

/// Its leading edge, the colour of all that is behind that, and the colour of what it throws.
fn look(peril: Peril) -> (Sheet, Colour, Colour) {
    match peril {
        Peril::Flood => (sheets::CHASE_FLOOD, Colour::hex(0x14508C), Colour::hex(0xB0F0FF)),
        Peril::Avalanche => (sheets::CHASE_AVALANCHE, Colour::hex(0xB8CCF0), Colour::WHITE),
        Peril::Fire => (sheets::CHASE_FIRE, Colour::hex(0xD83810), Colour::GOLD),
    }
}

impl KindView for View {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(sheets::WARNING, Pixel::new(0, TILE / 2))]
    }

    /// The sign isn't a fixture, since it stays when its chase is gone.
    fn draw(ctx: &mut DrawContext) {
        for (_, placed) in ctx.game.get::<Terrain>().level.things.within(ctx.near()) {
            if matches!(placed.thing, thing::Thing::Chase(_)) {
                ctx.prop(Stamp::new(sheets::WARNING, placed.cell.feet()));
            }
        }
        if let Some(front) = ctx.game.get::<Chase>().0 {
            draw_front(ctx, front);
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            BEGAN => {
                fx.sound(sounds::RUMBLE);
                fx.shake(5);
            }
            _ => fx.general(event, at),
        }
    }

    fn emit(fx: &mut Effects) {
        let Some(front) = fx.game.get::<Chase>().threat().filter(|it| !it.age.is_zero()) else {
            return;
        };
        let is_close = front.time_to(fx.game.hero().1) < CLOSE;
        if front.age.0.is_multiple_of(RUMBLE_GAP) {
            fx.sound(sounds::RUMBLE.gain(if is_close { 1.0 } else { 0.6 }));
        }
        if front.age.0.is_multiple_of(TREMOR_GAP) {
            fx.shake(1 + u32::from(is_close));
        }
        let view = fx.game.get::<GameCamera>().view();
        let (behind, anywhere) = (front.behind(view), fx.near(view.centre(), view.size().x / 2));
        let at = match front.spec.heading().x {
            0 => Pixel { y: behind.min.y, ..anywhere },
            1 => Pixel { x: behind.max.x + SPRAY, ..anywhere },
            _ => Pixel { x: behind.min.x - SPRAY, ..anywhere },
        };
        fx.sparks(
            look(front.spec.of).2,
            at,
            1,
            if front.spec.of == Peril::Flood { 2.0 } else { 7.0 },
        );
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        let end = self.0.cell_past(cell, self.0.length).centre();
        let Pixel { x, y } = self.0.heading();
        let across = Pixel::new(y * 4 * TILE, x * 4 * TILE);
        vec![
            Guide(GuideRole::Patrol, GuideShape::Dots(cell.centre(), end)),
            Guide(GuideRole::Patrol, GuideShape::Dots(end - across, end + across)),
            Guide(GuideRole::Danger, GuideShape::Label(end, "The chase ends")),
        ]
    }
}

fn draw_front(ctx: &mut DrawContext, front: Front) {
    let (sheet, colour, _) = look(front.spec.of);
    let alpha = u8::MAX - share(front.spent.unwrap_or_default(), FADE);
    let (near, (width, height)) = (ctx.near(), sheet.layout().cell);
    let mut rest = front.behind(near);
    let starts =
        |from: i32, to, size: i32| (from - from.rem_euclid(size)..to).step_by(size as usize);
    let heading = front.spec.heading().x;
    let corners: Vec<_> = if heading == 0 {
        let top = rest.min.y - FOAM;
        rest.min.y = top + height;
        starts(near.min.x, near.max.x, width).map(|x| Pixel::new(x, top)).collect()
    } else {
        let edge = if heading > 0 { &mut rest.max.x } else { &mut rest.min.x };
        *edge -= (width - SPRAY) * heading;
        starts(near.min.y, near.max.y, height).map(|y| Pixel::new(*edge, y)).collect()
    };
    ctx.painter.fill(Layer::Effects, rest, colour.alpha(alpha));
    for corner in corners {
        let stamp = ctx.looped(sheet, corner).flip_x(heading < 0);
        ctx.painter.stamp(Layer::Effects, stamp.alpha(alpha));
    }
}
