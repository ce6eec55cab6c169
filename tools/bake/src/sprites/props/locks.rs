//! Doors, and the switches and keys that open them.

use crate::sprites::studio::*;

/// A door's panel and its rails, for the Jungle, the Glacier and the Works.
const DOORS: [(Material, Material); 3] = [(TEAL, SANDSTONE), (WOOD, SNOW), (STEEL, YELLOW)];

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("switch", 22, 22).frames(2, 2).posed(|cue| {
            let lug = |angle: f32| ball(polar(angle + PI / 4.0, 8.6), 1.9).of(STEEL);
            let face = match cue.frame {
                0 => target(7.0),
                _ => egg(Vec3::ZERO, vec3(7.0, 7.0, 3.0))
                    .of(LIME)
                    .decal(Vec3::Z * 4.0, "......kk .....kk. kk..kk.. .kkkk... ..kk...."),
            };
            face.and(ring(Vec3::ZERO, 7.6, 1.0).of(GOLD)).and_all(around(4).map(lug))
        }),
        centred("key", 18, 24).frames(12, 4).posed(|cue| {
            // Lingers face on, where it is easiest to see.
            key().yaw(cue.phase() - 0.42 * (cue.phase() * 2.0).sin())
        }),
        centred("door", 16, 16).origin(0, 0).frames(3, 2).rows(DOORS.len()).bleeding().posed(door),
    ]
}

fn target(radius: f32) -> Puppet {
    egg(Vec3::ZERO, vec3(radius, radius, 2.0))
        .of(RED)
        .paint(disc(Vec3::ZERO, radius * 0.7, 9.0), SNOW)
        .paint(disc(Vec3::ZERO, radius * 0.36, 9.0), RED)
        .into()
}

fn key() -> Piece {
    let ward = |y: f32| block(vec3(2.6, y, 0.0), vec3(2.4, 1.0, 1.1), 0.3);
    ring(Vec3::Y * -4.8, 3.4, 1.5)
        .of(GOLD)
        .with(rod(Vec3::NEG_Y, Vec3::Y * 9.0, 1.4), 0.3)
        .with(ward(4.0), 0.0)
        .with(ward(7.6), 0.0)
        .join(egg(Vec3::ZERO, vec3(2.8, 1.1, 2.2)), RED, 0.0)
}

fn door(cue: Cue) -> Puppet {
    let (panel, trim) = DOORS[cue.row];
    let slat = |y: f32| block(Vec3::Y * y, vec3(6.0, 3.9, 2.0), 1.6).of(panel);
    let rail = |side: f32| {
        let band = block(Vec3::ZERO, vec3(20.0, 2.0, 9.0), 0.0);
        limb(vec3(side * 5.8, -12.0, 2.0), vec3(side * 5.8, 12.0, 2.0), 1.5, 1.5)
            .of(trim)
            .paint(band, IRON)
    };
    let mark = match cue.frame {
        0 => Puppet::from_iter([-4.0, 4.0].map(|y| ball(vec3(0.0, y, -2.0), 1.4).of(GOLD))),
        1 => egg(Vec3::ZERO, vec3(5.2, 6.2, 2.0))
            .of(GOLD)
            .decal(Vec3::Z * 3.0, ".kk. kkkk kkkk .kk. .kk. kkkk kkkk"),
        _ => target(5.6),
    };
    block(Vec3::NEG_Z, vec3(6.0, 12.0, 1.0), 0.0)
        .of(SOOT)
        .and_all([-4.0, 4.0].map(slat))
        .and_all(SIDES.map(rail))
        .and(mark.at(Vec3::Z * 4.5))
        .at(vec3(8.0, 8.0, 0.0))
}
