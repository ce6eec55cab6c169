//! The spring and the barrel cannon.

use crate::sprites::studio::*;

/// The height of the spring's pad: at rest, then through its boing.
const BOING: [f32; 8] = [12.0, 7.0, 20.0, 22.0, 15.0, 9.0, 14.0, 11.0];

pub fn sprites() -> Vec<Sprite> {
    vec![
        standing("spring", 22, 28)
            .frames(BOING.len() as u32, 2)
            .posed(|cue| spring(BOING[cue.frame])),
        centred("cannon", 38, 38).frames(32, 2).rows(2).posed(cannon),
    ]
}

fn spring(height: f32) -> Puppet {
    const BENDS: u32 = 4;
    let bend = |index: u32| {
        let side = SIDES[index as usize % 2];
        vec3(side * 4.0, -2.0 - (height - 5.5) * index as f32 / BENDS as f32, 0.0)
    };
    let coil = (0..BENDS).map(|at| {
        limb(bend(at), bend(at + 1), 1.0, 1.0).of(STEEL).at(Vec3::Z * (at % 2) as f32 * 2.0)
    });
    let top = Vec3::Y * (2.0 - height);
    let pad = block(top, vec3(8.0, 2.0, 5.0), 1.8)
        .of(RED)
        .paint(block(top, vec3(2.0, 4.0, 9.0), 0.0), YELLOW);
    block(Vec3::Y * -1.0, vec3(7.0, 1.0, 5.0), 0.6).of(GOLD).and(pad).and_all(coil)
}

fn cannon(cue: Cue) -> Puppet {
    let automatic = cue.row == 1;
    let (staves, hoops) = if automatic { (RED, GOLD) } else { (WOOD, STEEL) };
    let mut cask = egg(Vec3::ZERO, vec3(19.0, 11.0, 11.0))
        .of(staves)
        .cut(beyond(Vec3::X * 12.0, Vec3::X))
        .cut(beyond(Vec3::X * -11.0, Vec3::NEG_X));
    for angle in [-0.95, -0.33, 0.33, 0.95] {
        let seam = block(Vec3::ZERO, vec3(20.0, 20.0, 0.4), 0.0).facing(vec3(
            0.0,
            f32::cos(angle),
            f32::sin(angle),
        ));
        cask = cask.paint(seam, DARK_WOOD);
    }
    let hoop = |x: f32, radius: f32, girth: f32| {
        ring(Vec3::X * x, radius, girth).facing(Vec3::X).of(hoops)
    };
    let bore = rod(Vec3::X * 11.0, Vec3::X * 12.6, 8.5).of(SOOT);
    let arrow =
        [(6.5, 0.0), (0.5, 5.5), (0.5, 2.0), (-5.0, 2.0), (-5.0, -2.0), (0.5, -2.0), (0.5, -5.5)];
    let burst = around(16)
        .zip([7.5, 3.8].into_iter().cycle())
        .map(|(angle, reach)| Vec2::from_angle(angle) * reach);
    let mark = match automatic {
        true => gem(Vec3::Z * 13.0, burst, 0.2).of(YELLOW),
        false => gem(Vec3::Z * 13.0, arrow.map(Vec2::from), 0.2).of(SNOW),
    };
    (cask.and(bore).and_all([hoop(-8.0, 9.3, 1.4), hoop(12.0, 9.0, 1.8)]))
        .yaw(-0.3)
        .and(mark.at(Vec3::X * -2.0))
        .roll(cue.phase())
}
