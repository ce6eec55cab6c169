//! What every gun shows before it fires: a charge at the muzzle and, for `Sharp`, a sight line.

use super::prelude::*;
use crate::sim::{Body, Terrain, foes::gun::Gunner};

const CHARGE: Sheet = sheets::FX_CHARGE;
const LASER: Colour = Colour::hex(0xFF3C6E);
/// From one dot of a sight line to the next.
const DOT_GAP: i32 = 7;
pub(in crate::view) const BARREL_LENGTH: i32 = 13;

/// Where a gun that aims reaches, or the ways that a fixed one first fires.
pub(super) fn guides(cell: Cell, gun: thing::Gun) -> Vec<Guide> {
    let (centre, arms) = (cell.centre(), u32::from(gun.ring));
    let Some(angle) = gun.angle.map(Angle::from_degrees) else {
        return vec![Guide(GuideRole::Danger, GuideShape::circle(centre, gun.range))];
    };
    let ends = (0..arms).map(|arm| centre + along(angle + Angle::of_turn(arm, arms), 4 * TILE));
    ends.map(|end| Guide(GuideRole::Danger, GuideShape::Dots(centre, end))).collect()
}

/// A gun that is about to fire.
struct Threat {
    pivot: Pixel,
    angle: Angle,
    has_laser: bool,
    range: i32,
    warning: Option<Ticks>,
}

/// Draws the threat of a gun, while it has the hero in its sights.
pub(super) fn draw(ctx: &mut DrawContext, gunner: &Gunner, body: &Body) {
    if gunner.has_sight && !gunner.holstered {
        let Gunner { gun, angle, .. } = *gunner;
        let has_laser = gun.aim == Aim::Sharp && gun.angle.is_none();
        Threat {
            pivot: gunner.muzzle(body),
            angle,
            has_laser,
            range: gun.range,
            warning: gunner.warning(),
        }
        .draw(ctx);
    }
}

impl Threat {
    fn draw(&self, ctx: &mut DrawContext) {
        if self.has_laser && ctx.admits_long_line() {
            self.draw_sight_line(ctx);
        }
        if let Some(time) = self.warning {
            let charge = Stamp::new(CHARGE, self.point(BARREL_LENGTH)).frame(CHARGE.once(time));
            ctx.painter.stamp(Layer::Bullets, charge);
        }
    }

    fn point(&self, distance: i32) -> Pixel {
        self.pivot + along(self.angle, distance)
    }

    /// Dots crawl along the line of fire as far as rock, and join up through the warning.
    fn draw_sight_line(&self, ctx: &mut DrawContext) {
        let terrain = ctx.game.get::<Terrain>();
        let first = BARREL_LENGTH + (ctx.clock.0 / 2) as i32 % DOT_GAP;
        let dots = (first..self.range)
            .step_by(DOT_GAP as usize)
            .take_while(|&far| terrain.is_clear(self.point(far - DOT_GAP), self.point(far)))
            .map(|far| self.point(far));
        if self.warning.is_none() {
            for dot in dots {
                ctx.painter.fill(Layer::Effects, Area::around(dot, Pixel::new(2, 2)), LASER);
            }
        } else if let Some(end) = dots.last() {
            let start = self.point(BARREL_LENGTH);
            for shift in [Pixel::new(0, 1), Pixel::new(1, 0)] {
                ctx.painter.line(Layer::Effects, start + shift, end + shift, LASER);
            }
            ctx.painter.line(Layer::Effects, start, end, LASER.mix(Colour::WHITE, 170));
        }
    }
}
