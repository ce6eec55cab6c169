//! The checkpoint, the goal and the signpost.

use super::pickups::{star, tangerine};
use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    vec![
        standing("checkpoint_off", 44, 44).posed(|_| {
            let fold = |x: f32, length: f32| {
                limb(vec3(2.0, -27.0, 0.0), vec3(x, length - 27.0, 1.0), 1.2, 1.8).of(STEEL)
            };
            pole(ball(Vec3::ZERO, 2.6).of(STONE).into()).and_all([fold(6.0, 10.0), fold(3.5, 14.0)])
        }),
        standing("checkpoint_on", 44, 44)
            .frames(8, 4)
            .posed(|cue| pole(tangerine(0.0).scaled(0.75)).and(pennant(cue.phase()))),
        standing("goal", 56, 62).frames(12, 6).posed(|cue| {
            let twinkle = polar((cue.frame / 3) as f32 * 2.4, 10.0) + vec3(0.0, -22.0, 20.0);
            let art = ["w", ".w. www .w.", "..w.. ..w.. wwwww ..w.. ..w.."][cue.frame % 3];
            arch(RED, GOLD)
                .and(gong(GOLD, RED).yaw(0.45 * cue.phase().sin()))
                .and(star(6.5, GOLD).yaw(cue.phase() / 2.0).at(vec3(0.0, -50.0, 5.0)))
                .decal(twinkle, art)
        }),
        standing("goal_shut", 56, 62).posed(|_| {
            let bar = |x: f32| rod(vec3(x, 0.0, 7.0), vec3(x, -37.0, 7.0), 1.2).of(STEEL);
            let rail = |y: f32| block(vec3(0.0, y, 8.0), vec3(16.0, 1.4, 1.0), 0.5).of(STEEL);
            (arch(STONE, IRON).and(gong(SLATE, IRON)))
                .and_all([-10.5, -3.5, 3.5, 10.5].map(bar))
                .and_all([-9.0, -30.0].map(rail))
        }),
        standing("sign", 24, 26).posed(|_| {
            let post = rod(Vec3::ZERO, Vec3::Y * -20.0, 1.8).of(DARK_WOOD);
            let board = block(vec3(0.0, -13.0, 3.0), vec3(9.0, 6.0, 1.5), 1.0)
                .of(WOOD)
                .paint(block(vec3(0.0, -13.0, 3.0), vec3(7.0, 4.0, 3.0), 0.0), IVORY);
            post.and(board).decal(
                vec3(0.0, -13.0, 6.0),
                "nnn.nn.nnn .......... nn.nnnn.nn .......... nnnn.nn...",
            )
        }),
    ]
}

fn pole(finial: Puppet) -> Puppet {
    let cane = rod(Vec3::ZERO, Vec3::Y * -30.0, 1.3).of(BAMBOO);
    let cane = [-9.0, -16.0]
        .into_iter()
        .fold(cane, |cane, y| cane.join(egg(Vec3::Y * y, vec3(2.0, 0.9, 2.0)), WOOD, 0.0));
    let rock = |(x, size): (f32, f32)| {
        egg(vec3(x, -1.0, 2.0 + x.abs()), vec3(size * 1.2, size, size))
            .of(STONE)
            .cut(beyond(Vec3::ZERO, Vec3::Y))
    };
    cane.and(finial.at(vec3(0.0, -32.0, 2.0)))
        .and_all([(0.0, 4.0), (-4.5, 2.6), (4.5, 2.2)].map(rock))
}

/// A flag in the colour of the hero's scarf.
fn pennant(phase: f32) -> Piece {
    let middle = |x: f32| {
        let wave = x * 0.45 - phase;
        vec3(1.5 + x, -23.0 + wave.sin() * x * 0.11, wave.cos() * 1.6)
    };
    let thread = |x: f32| {
        let half = Vec3::Y * 4.6 * (1.0 - x / 16.0);
        limb(middle(x) - half, middle(x) + half, 0.9, 0.9)
    };
    let cloth = (1..16).fold(thread(0.0).of(TEAL), |cloth, x| cloth.with(thread(x as f32), 0.9));
    cloth.paint(disc(middle(4.0), 2.3, 6.0), YELLOW)
}

fn arch(timber: Material, trim: Material) -> Puppet {
    let half = |side: f32| {
        let at = |x: f32, y: f32| vec3(side * x, y, 0.0);
        let pillar = rod(at(17.0, 0.0), at(17.0, -41.0), 2.7)
            .of(timber)
            .join(block(at(17.0, -2.5), vec3(4.5, 2.5, 4.0), 1.0), trim, 0.0)
            .with(rod(at(17.0, -6.0), at(17.0, -8.0), 3.4), 0.0)
            .with(rod(at(17.0, -31.0), at(17.0, -33.0), 3.4), 0.0);
        let eave = limb(at(0.0, -42.0), at(15.0, -42.5), 2.8, 2.6)
            .of(trim)
            .with(limb(at(15.0, -42.5), at(22.0, -45.0), 2.6, 1.8), 0.5)
            .with(limb(at(22.0, -45.0), at(24.0, -48.0), 1.8, 0.7), 0.5);
        pillar.and(eave.at(Vec3::Z * 3.0))
    };
    block(vec3(0.0, -37.0, 2.0), vec3(21.0, 1.5, 2.0), 0.6).of(timber).and_all(SIDES.map(half))
}

fn gong(metal: Material, inlay: Material) -> Puppet {
    let centre = Vec3::Y * -20.0;
    let cord = |side: f32| {
        limb(vec3(side * 7.0, -36.0, 0.0), vec3(side * 5.0, -30.0, 0.0), 0.7, 0.7).of(IVORY)
    };
    egg(centre, vec3(12.0, 12.0, 3.0))
        .of(metal)
        .with(ring(centre, 11.0, 1.5), 0.0)
        .with(egg(centre + Vec3::Z * 2.0, vec3(4.0, 4.0, 3.0)), 0.5)
        .paint(ring(centre + Vec3::Z * 2.5, 6.6, 0.8), inlay)
        .and_all(SIDES.map(cord))
}
