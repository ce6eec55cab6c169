//! Each world's ornament, for the ends of a level's banner and for the map.

use super::icons::leaf;
use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    // A row for each world. Each leans to the right, away from what it adorns.
    vec![centred("ornament", 32, 28).frames(8, 6).rows(3).posed(|cue| match cue.row {
        0 => orchid(cue),
        1 => crystals(cue),
        _ => cogs(cue),
    })]
}

fn orchid(cue: Cue) -> Puppet {
    const HEART: Vec3 = vec3(-4.0, 0.0, 6.0);
    let frond = |angle: f32| {
        let sway = 0.07 * (cue.phase() + angle * 2.0).sin();
        leaf(6.0).at(Vec3::X * (10.5 - angle.abs() * 3.0)).roll(angle + sway).at(HEART.with_z(0.0))
    };
    let petal = |angle: f32| ball(HEART + polar(angle - FRAC_PI_2, 4.0), 3.0).of(ORCHID);
    Puppet::default()
        .and_all([-1.3, 1.3, -0.6, 0.6, 0.0].map(frond))
        .and_all(around(5).map(petal))
        .and(ball(HEART + Vec3::Z * 3.0, 2.2).of(YELLOW))
}

fn crystals(cue: Cue) -> Puppet {
    const ROOT: Vec3 = vec3(-6.0, 0.0, 0.0);
    let shard = |(angle, length): (f32, f32)| {
        let outline = [(-0.5, 0.0), (0.15, -0.19), (0.5, 0.0), (0.15, 0.19)];
        let middle = ROOT + polar(angle, length / 2.0).with_z(length / 4.0);
        gem(middle, outline.map(|at| Vec2::from(at) * length), 0.8).rolled(angle).of(ICE)
    };
    let glint = ["w", ".w. www .w.", "..w.. ..w.. wwwww ..w.. ..w..", ".w. www .w."];
    Puppet::default()
        .and_all([(-1.5, 12.0), (1.5, 12.0), (-0.7, 17.0), (0.7, 17.0), (0.0, 20.0)].map(shard))
        .and(ball(ROOT + Vec3::Z * 8.0, 4.0).of(SNOW))
        .decal(vec3(4.0, [-6.0, 5.0][cue.frame / 4], 20.0), glint[cue.frame % 4])
}

fn cogs(cue: Cue) -> Puppet {
    let cog = |centre: Vec3, radius: f32, teeth: u32, turn: f32, metal: Material| {
        let tooth = |angle: f32| {
            let angle = angle + turn / teeth as f32;
            block(centre + polar(angle, radius + 0.6), vec3(2.0, 1.4, 1.2), 0.3).rolled(angle)
        };
        let wheel = disc(centre, radius, 1.5).of(metal).with(ring(centre, radius - 1.5, 2.0), 0.0);
        around(teeth)
            .map(tooth)
            .fold(wheel, |wheel, tooth| wheel.with(tooth, 0.0))
            .and(ball(centre + Vec3::Z * 2.0, radius * 0.33).of(RED))
    };
    cog(vec3(-4.0, -1.0, 3.0), 7.5, 8, cue.phase(), GOLD).and(cog(
        vec3(7.5, 5.0, -2.0),
        4.4,
        6,
        -cue.phase(),
        STEEL,
    ))
}
