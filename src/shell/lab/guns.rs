//! For each gun in view: the true line to the hero, the line that its table gives, and the miss.

use bevy::prelude::*;

use super::{GLASS, keep_nearest};
use crate::{
    rules::{Aim, Angle, Area, Pixel, Point, Speed},
    sim::{Body, Game, GameCamera, foes::gun::Gunner},
    view::{Colour, Layer, Painter, Pen},
};

/// Only this many, the nearest, have their lines drawn.
const MOST_GUNS: usize = 8;
/// How far past the hero the table's line is drawn.
const OVERSHOOT: i32 = 24;
/// From a muzzle to the middle of its label.
const LABEL_GAP: i32 = 23;

fn colour(aim: Aim) -> Colour {
    Colour::hex(match aim {
        Aim::Konami => 0xFF8A4A,
        Aim::Cyclon => 0x7FD4FF,
        Aim::Sharp => 0xFFE66B,
    })
}

pub(super) fn paint(game: Res<Game>, mut painter: ResMut<Painter>) {
    let ((_, hero), view) = (game.hero(), game.get::<GameCamera>().view());
    let gunners =
        game.all::<(&Body, &Gunner)>().into_iter().filter(|(_, it)| it.gun.angle.is_none());
    let guns =
        gunners.map(|(body, it)| (it.gun.aim, it.muzzle(body), it.offset(it.muzzle(body), hero)));
    let mut guns = guns.filter(|&(_, muzzle, _)| view.contains(muzzle)).collect();
    keep_nearest(&mut guns, MOST_GUNS, hero, |&(_, muzzle, _)| muzzle);
    for (aim, muzzle, offset) in guns {
        let (angle, colour) = (aim.angle(offset), colour(aim));
        let length = offset.length_squared().isqrt() as i32 + OVERSHOOT;
        let end = Point::at(muzzle) + angle.velocity(Speed::pixels(length));
        painter.dotted(Layer::Marks, muzzle, muzzle + offset, 3, Colour::WHITE);
        painter.line(Layer::Marks, muzzle, end.pixel(), colour);
        if let Some(block) = block(aim, muzzle, offset) {
            painter.fill(Layer::Marks, block, colour.alpha(70));
            painter.outline(Layer::Marks, block, colour);
        }

        let text = format!("{aim} 0x{:04X}\nmiss {:.1} px", angle.0, miss(angle, offset));
        let pen = Pen::new(colour).centred();
        let size = pen.measure(&text) + Pixel::new(6, 2);
        let above = muzzle.y - view.min.y >= LABEL_GAP + size.y / 2;
        let x = muzzle.x.clamp(view.min.x + size.x / 2, view.max.x - size.x / 2);
        let label = Area::around(
            Pixel::new(x, muzzle.y + if above { -LABEL_GAP } else { LABEL_GAP }),
            size,
        );
        painter.fill(Layer::Effects, label, GLASS);
        painter.text(Layer::Effects, Pixel::new(x, label.min.y + 1), &text, pen);
    }
}

/// The pixels round the target that read the same entry of the table.
fn block(aim: Aim, muzzle: Pixel, offset: Pixel) -> Option<Area> {
    let side = aim.block(offset)?;
    let first = |along: i32| {
        let nearest = along.abs() / side * side;
        if along < 0 { 1 - nearest - side } else { nearest }
    };
    Some(Area::new(muzzle + Pixel::new(first(offset.x), first(offset.y)), Pixel::new(side, side)))
}

/// How far from the target a shot along `angle` passes, in pixels.
fn miss(angle: Angle, offset: Pixel) -> f32 {
    let heading = Vec2::from_angle(f32::from(angle.0) / 65536.0 * std::f32::consts::TAU);
    heading.perp_dot(Vec2::new(offset.x as f32, offset.y as f32)).abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_of_the_block_shown_is_given_the_same_angle() {
        let muzzle = Pixel::new(500, 500);
        for aim in [Aim::Konami, Aim::Cyclon] {
            for (x, y) in [(100, 40), (-130, 54), (-37, -21), (20, -90), (300, -70), (7, 3)] {
                let offset = Pixel::new(x, y);
                let block = block(aim, muzzle, offset).unwrap();
                assert!(block.contains(muzzle + offset));
                for corner in [block.min, block.max - Pixel::new(1, 1)] {
                    assert_eq!(aim.angle(corner - muzzle), aim.angle(offset), "{aim} {offset:?}");
                }
            }
        }
    }

    #[test]
    fn a_level_shot_misses_by_the_height_between() {
        assert!((miss(Angle::LEFT, Pixel::new(-90, 15)) - 15.0).abs() < 0.01);
    }
}
