//! Small pictures for the HUD and the menus.

use crate::sprites::{
    props::pickups::{heart, star, tangerine},
    studio::*,
};

const SNOWFLAKE: &str = "
    ....w.w.... .w...w...w. ..b..w..b.. ...b.w.b... w...www...w .wwwwcwwww. w...www...w
    ...b.w.b... ..b..w..b.. .w...w...w. ....w.w....";
const HAND: &str = "
    ...sss...... oo.sdd...... oosssssssssw yosssssddddd yossssdn.... oosssssd.... oodsssdn....
    ...dddd.....";

pub fn sprites() -> Vec<Sprite> {
    let icon = |name| centred(name, 16, 16);
    vec![
        icon("hud_heart").frames(2, 2).posed(|cue| heart([RED, SLATE][cue.frame]).scaled(1.08)),
        icon("hud_star")
            .frames(2, 2)
            .posed(|cue| star(7.4, [GOLD, SLATE][cue.frame]).at(Vec3::Y * -0.3)),
        icon("hud_tangerine").posed(|_| tangerine(0.0).scaled(0.9).at(Vec3::Y)),
        icon("hud_clock").posed(|_| {
            let case = ring(Vec3::Y * 0.5 + Vec3::X * 0.5, 4.3, 1.1)
                .of(GOLD)
                .with(block(vec3(0.5, -5.4, 0.0), vec3(1.5, 1.0, 1.0), 0.3), 0.0);
            let face = disc(vec3(0.5, 0.5, 0.0), 4.0, 0.6).of(SNOW);
            case.and(face).decal(vec3(0.5, 0.5, 2.0), "..k.. ..k.. ..rk. ..... .....")
        }),
        icon("hud_lock").posed(|_| {
            let case = block(vec3(0.0, 2.0, 1.0), vec3(5.0, 3.8, 2.0), 1.2).of(GOLD);
            ring(Vec3::Y * -2.4, 2.9, 1.0)
                .of(STEEL)
                .and(case)
                .decal(vec3(0.0, 2.0, 4.0), "kk kk kk")
        }),
        icon("hud_physics").frames(2, 2).posed(|cue| match cue.frame {
            0 => leaf(6.0).roll(-PI / 4.0),
            _ => Puppet::default().decal(Vec3::ZERO, SNOWFLAKE),
        }),
        centred("medal", 18, 18).frames(4, 2).posed(medal),
        centred("cursor", 20, 12).frames(6, 4).posed(|cue| {
            Puppet::default().decal(Vec3::X * (cue.phase().sin() * 1.6).round(), HAND)
        }),
    ]
}

/// Lies along x, `length` each way from the origin.
pub fn leaf(length: f32) -> Puppet {
    let side = |at: i8| {
        let along = f32::from(at % 8) / 8.0;
        vec2(along * 2.0 - 1.0, (along * PI).sin() * 0.55) * length * SIDES[usize::from(at >= 8)]
    };
    let stalk = limb(Vec3::X * -length * 0.6, Vec3::X * -length * 1.15, 0.7, 0.7).of(LEAF);
    gem(Vec3::ZERO, (0..16).map(side), 0.6).of(LEAF).and(stalk)
}

/// The better the medal the more marks it has, so that colour is not the only clue.
fn medal(cue: Cue) -> Puppet {
    let ranks = [
        (BRONZE, LEAF, "nn nn nn nn"),
        (STEEL, BLUE, "k..k k..k k..k k..k"),
        (GOLD, RED, "..nn.. nnnnnn .nnnn. .n..n."),
    ];
    let Some(&(metal, ribbon, mark)) = ranks.get(cue.frame) else {
        let cut =
            [(-4.0, -5.0), (4.0, -5.0), (7.4, -1.0), (0.0, 7.4), (-7.4, -1.0)].map(Vec2::from);
        return gem(Vec3::ZERO, cut, 0.7).of(ICE).decal(vec3(-2.5, -2.5, 9.0), ".w. www .w.");
    };
    let band = |side: f32| {
        block(vec3(side * 3.0, 4.0, -4.0), vec3(1.8, 3.2, 1.0), 0.0).rolled(side * -0.4).of(ribbon)
    };
    let coin = egg(Vec3::Y * -2.0, vec3(5.4, 5.4, 1.5))
        .of(metal)
        .with(ring(Vec3::Y * -2.0, 4.8, 1.0), 0.0);
    coin.and_all(SIDES.map(band)).decal(vec3(0.0, -2.0, 3.0), mark)
}
