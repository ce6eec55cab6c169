//! What every gun shows before it fires: a charge at the muzzle and, for `Sharp`, a sight line.

use super::prelude::*;
use crate::sim::{Terrain, foes::gun::Gunner};

const CHARGE: Sheet = sheets::FX_CHARGE;
const LASER: Colour = Colour::hex(0xFF3C6E);
/// From one dot of a sight line to the next.
const DOT_GAP: i32 = 7;
pub(super) const BARREL_LENGTH: i32 = 13;

pub(super) fn range(cell: Cell, gun: thing::Gun) -> Guide {
    Guide(GuideRole::Danger, GuideShape::circle(cell.centre(), gun.range))
}

/// A gun that is pointed at the hero.
pub(super) struct Threat {
    pub aim: Aim,
    pub pivot: Pixel,
    pub angle: Angle,
    pub barrel: i32,
    pub range: i32,
    pub warning: Option<Ticks>,
}

/// Draws the threat of a turret's or a guard's gun, while it has the hero in its sights.
pub(super) fn draw(ctx: &mut DrawContext, gunner: &Gunner, pivot: Pixel) {
    if gunner.has_sight && !gunner.holstered {
        let Gunner { gun: thing::Gun { aim, range, .. }, angle, .. } = *gunner;
        Threat { aim, pivot, angle, barrel: BARREL_LENGTH, range, warning: gunner.warning() }
            .draw(ctx);
    }
}

impl Threat {
    pub fn draw(&self, ctx: &mut DrawContext) {
        if self.aim == Aim::Sharp && ctx.admits_long_line() {
            self.draw_sight_line(ctx);
        }
        if let Some(time) = self.warning {
            let charge = Stamp::new(CHARGE, self.point(self.barrel)).frame(CHARGE.once(time));
            ctx.painter.stamp(Layer::Bullets, charge);
        }
    }

    fn point(&self, distance: i32) -> Pixel {
        self.pivot + along(self.angle, distance)
    }

    /// Dots crawl along the line of fire as far as rock, and join up through the warning.
    fn draw_sight_line(&self, ctx: &mut DrawContext) {
        let terrain = ctx.game.get::<Terrain>();
        let first = self.barrel + (ctx.clock.0 / 2) as i32 % DOT_GAP;
        let dots = (first..self.range)
            .step_by(DOT_GAP as usize)
            .take_while(|&far| terrain.is_clear(self.point(far - DOT_GAP), self.point(far)))
            .map(|far| self.point(far));
        if self.warning.is_none() {
            for dot in dots {
                ctx.painter.fill(Layer::Effects, Area::around(dot, Pixel::new(2, 2)), LASER);
            }
        } else if let Some(end) = dots.last() {
            let start = self.point(self.barrel);
            for shift in [Pixel::new(0, 1), Pixel::new(1, 0)] {
                ctx.painter.line(Layer::Effects, start + shift, end + shift, LASER);
            }
            ctx.painter.line(Layer::Effects, start, end, LASER.mix(Colour::WHITE, 170));
        }
    }
}
