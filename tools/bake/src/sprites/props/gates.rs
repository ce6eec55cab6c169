//! The walls that shut an arena, one for each world. Each repeats every tile, downward.

use crate::sprites::studio::*;

const TILE: f32 = 16.0;
/// One tile's length of gate, centred on x = 0.
const LENGTHS: [fn(Cue) -> Puppet; 3] = [timber, shards, fence];

pub fn sprites() -> Vec<Sprite> {
    let plan = centred("gate", 16, 16).origin(0, 0).frames(8, 4).rows(LENGTHS.len()).bleeding();
    vec![plan.posed(|cue| {
        let length = LENGTHS[cue.row](cue);
        [-TILE, 0.0, TILE]
            .map(|y| length.clone().at(vec3(TILE / 2.0, y, 0.0)))
            .into_iter()
            .collect()
    })]
}

fn timber(cue: Cue) -> Puppet {
    let half = |side: f32| {
        let log = limb(Vec3::X * 2.4, vec3(2.4, TILE, 0.0), 2.6, 2.6).of(WOOD);
        let y = 8.0 + side * 4.0;
        let tip = vec3(7.6, y - 2.5 + 0.6 * (cue.phase() + side).sin(), 4.0);
        let thorn = limb(vec3(3.0, y, 3.0), tip, 1.9, 0.4).of(IVORY).paint(ball(tip, 2.2), RED);
        log.and(thorn).sided(side)
    };
    let vine = [vec3(-4.5, 4.0, 2.5), vec3(0.0, 7.5, 3.5), vec3(4.5, 12.0, 2.5)];
    strand(&vine, 1.4, 1.4, LEAF).and_all(SIDES.map(half))
}

fn shards(cue: Cue) -> Puppet {
    let shard = |(x, y, lean, material): (f32, f32, f32, Material)| {
        let kite = [(0.0, -8.0), (3.0, 1.0), (0.0, 6.0), (-3.0, 1.0)].map(Vec2::from);
        gem(Vec3::ZERO, kite, 0.9).of(material).roll(lean).at(vec3(x, y, 4.0 - x.abs()))
    };
    let cluster = [
        (-3.0, 6.0, -0.55, ICE),
        (3.0, 14.0, 0.55, ICE),
        (0.8, 6.0, 0.15, SNOW),
        (-0.8, 14.0, -0.15, ICE),
    ];
    let glint = ["w", ".w. www .w.", "w", ""][cue.frame % 4];
    limb(Vec3::Z * -4.0, vec3(0.0, TILE, -4.0), 4.5, 4.5)
        .of(BLUE)
        .and_all(cluster.map(shard))
        .decal(
            vec3(-2.5 + (cue.frame / 4) as f32 * 5.0, 4.5 + (cue.frame / 4) as f32 * 7.0, 12.0),
            glint,
        )
}

fn fence(cue: Cue) -> Puppet {
    let post = |side: f32| {
        let band = |y: f32| block(vec3(5.8, y, 0.0), vec3(9.0, 1.6, 9.0), 0.0).rolled(0.6);
        limb(Vec3::X * 5.8, vec3(5.8, TILE, 0.0), 1.4, 1.4)
            .of(YELLOW)
            .paint_all([4.0, 12.0].map(band), SOOT)
            .sided(side)
    };
    let kink = |(index, y): (usize, f32)| {
        let leap = 1.2 + scatter((cue.frame * 4 + index % 4) as u32) * 2.6;
        vec3(leap * SIDES[(index + cue.frame) % 2], y, 2.0)
    };
    let bolt = Vec::from_iter(spaced(5, 0.0, TILE).enumerate().map(kink));
    let wire = |y: f32| limb(vec3(-5.0, y, -2.0), vec3(5.0, y, -2.0), 0.6, 0.6).of(STEEL);
    strand(&bolt, 1.3, 1.3, NEON).and_all(SIDES.map(post)).and_all([0.5, 8.5].map(wire))
}
