//! Things to collect. The interface borrows them for its icons.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("tangerine", 18, 20).frames(8, 6).posed(|cue| tangerine(cue.phase())),
        centred("star", 24, 24).frames(12, 4).posed(|cue| {
            // Lingers face on, where it is easiest to see.
            let turn = cue.phase() / 2.0 - 0.4 * cue.phase().sin();
            star(9.8, GOLD).yaw(turn)
        }),
        centred("heart", 20, 20)
            .frames(8, 4)
            .posed(|cue| heart(RED).scaled([1.1, 1.3, 1.2, 1.1, 1.22, 1.15, 1.1, 1.1][cue.frame])),
    ]
}

pub fn tangerine(turn: f32) -> Puppet {
    let leaf = egg(vec3(2.6, -5.6, 0.0), vec3(2.8, 1.2, 1.7)).rolled(-0.35).of(LEAF);
    let stalk = limb(Vec3::Y * -4.0, Vec3::Y * -5.4, 0.8, 0.7).of(LEAF);
    egg(Vec3::ZERO, vec3(5.2, 4.7, 5.2))
        .of(PEEL)
        .and(leaf)
        .and(stalk)
        .yaw(turn)
        .pitch(0.25)
        .roll(0.15 * turn.sin())
}

pub fn star(radius: f32, material: Material) -> Puppet {
    let corners = around(10).zip([1.0, 0.5].into_iter().cycle());
    let corners =
        corners.map(|(angle, reach)| Vec2::from_angle(angle - FRAC_PI_2) * reach * radius);
    gem(Vec3::Y * radius * 0.08, corners, 0.8).of(material).into()
}

pub fn heart(material: Material) -> Puppet {
    let lobe = |side: f32| limb(vec3(side * 2.3, -1.7, 0.0), Vec3::Y * 3.8, 2.8, 0.9);
    lobe(-1.0).of(material).with(lobe(1.0), 0.2).into()
}
