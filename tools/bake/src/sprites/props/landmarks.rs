//! The checkpoint, the goal and the signpost.

use super::pickups::{star, tangerine};
use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    vec![
        standing("checkpoint_off", 44, 44).posed(|_| {
            let fold = |x: f32, length: f32| {
                limb(vec3(2., -27., 0.), vec3(x, length - 27., 1.), 1.2, 1.8).of(STONE)
            };
            pole(ball(Vec3::ZERO, 2.6).of(STONE).into()).and_all([fold(6., 10.), fold(3.5, 14.)])
        }),
        standing("checkpoint_on", 44, 44)
            .frames(8, 4)
            .posed(|cue| pole(tangerine(0.).scaled(0.75)).and(pennant(cue.phase()))),
        standing("goal", 56, 62).frames(12, 6).posed(|cue| {
            let twinkle = polar((cue.frame / 3) as f32 * 2.4, 10.) + vec3(0., -22., 20.);
            let art = ["w", ".w. www .w.", "..w.. ..w.. wwwww ..w.. ..w.."][cue.frame % 3];
            arch(RED, GOLD)
                .and(gong(GOLD, RED).yaw(0.45 * cue.phase().sin()))
                .and(star(6.5, GOLD).yaw(cue.phase() / 2.).at(vec3(0., -50., 5.)))
                .decal(twinkle, art)
        }),
        standing("goal_shut", 56, 62).posed(|_| {
            let bar = |x: f32| rod(vec3(x, 0., 7.), vec3(x, -37., 7.), 1.2).of(IRON);
            let rail = |y: f32| block(vec3(0., y, 8.), vec3(16., 1.4, 1.), 0.5).of(IRON);
            (arch(STONE, IRON).and(gong(STONE, IRON)))
                .and_all([-10., -5., 0., 5., 10.].map(bar))
                .and_all([-9., -30.].map(rail))
        }),
        standing("sign", 24, 26).posed(|_| {
            let post = rod(Vec3::ZERO, Vec3::Y * -20., 1.8).of(DARK_WOOD);
            let board = block(vec3(0., -13., 3.), vec3(9., 6., 1.5), 1.)
                .of(WOOD)
                .paint(block(vec3(0., -13., 3.), vec3(7., 4., 3.), 0.), IVORY);
            post.and(board)
                .decal(vec3(0., -13., 6.), "nnn.nn.nnn .......... nn.nnnn.nn .......... nnnn.nn...")
        }),
    ]
}

fn pole(finial: Puppet) -> Puppet {
    let cane = rod(Vec3::ZERO, Vec3::Y * -30., 1.3).of(BAMBOO);
    let cane = [-9., -16.]
        .into_iter()
        .fold(cane, |cane, y| cane.join(egg(Vec3::Y * y, vec3(2., 0.9, 2.)), WOOD, 0.));
    let rock = |(x, size): (f32, f32)| {
        egg(vec3(x, -1., 2. + x.abs()), vec3(size * 1.2, size, size))
            .of(STONE)
            .cut(beyond(Vec3::ZERO, Vec3::Y))
    };
    cane.and(finial.at(vec3(0., -32., 2.))).and_all([(0., 4.), (-4.5, 2.6), (4.5, 2.2)].map(rock))
}

/// A flag in the colour of the hero's scarf.
fn pennant(phase: f32) -> Piece {
    let middle = |x: f32| {
        let wave = x * 0.45 - phase;
        vec3(1.5 + x, -23. + wave.sin() * x * 0.11, wave.cos() * 1.6)
    };
    let thread = |x: f32| {
        let half = Vec3::Y * 4.6 * (1. - x / 16.);
        limb(middle(x) - half, middle(x) + half, 0.9, 0.9)
    };
    let cloth = (1..16).fold(thread(0.).of(TEAL), |cloth, x| cloth.with(thread(x as f32), 0.9));
    cloth.paint(disc(middle(4.), 2.3, 6.), YELLOW)
}

fn arch(timber: Material, trim: Material) -> Puppet {
    let half = |side: f32| {
        let at = |x: f32, y: f32| vec3(side * x, y, 0.);
        let pillar = rod(at(17., 0.), at(17., -41.), 2.7)
            .of(timber)
            .join(block(at(17., -2.5), vec3(4.5, 2.5, 4.), 1.), trim, 0.)
            .with(rod(at(17., -6.), at(17., -8.), 3.4), 0.)
            .with(rod(at(17., -31.), at(17., -33.), 3.4), 0.);
        let eave = limb(at(0., -42.), at(15., -42.5), 2.8, 2.6)
            .of(trim)
            .with(limb(at(15., -42.5), at(22., -45.), 2.6, 1.8), 0.5)
            .with(limb(at(22., -45.), at(24., -48.), 1.8, 0.7), 0.5);
        pillar.and(eave.at(Vec3::Z * 3.))
    };
    block(vec3(0., -37., 2.), vec3(21., 1.5, 2.), 0.6).of(timber).and_all(SIDES.map(half))
}

fn gong(metal: Material, inlay: Material) -> Puppet {
    let centre = Vec3::Y * -20.;
    let cord =
        |side: f32| limb(vec3(side * 7., -36., 0.), vec3(side * 5., -30., 0.), 0.7, 0.7).of(IVORY);
    egg(centre, vec3(12., 12., 3.))
        .of(metal)
        .with(ring(centre, 11., 1.5), 0.)
        .with(egg(centre + Vec3::Z * 2., vec3(4., 4., 3.)), 0.5)
        .paint(ring(centre + Vec3::Z * 2.5, 6.6, 0.8), inlay)
        .and_all(SIDES.map(cord))
}
