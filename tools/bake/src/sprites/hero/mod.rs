//! The orangutan.

mod body;
mod head;
mod moves;
mod reactions;
mod roll;
mod scenes;
mod shooting;

use self::{
    body::Pose,
    shooting::{AIMS, aiming, hanging},
};
use super::studio::*;

/// Both runs share their timing, so that the game can swap them mid-stride.
const RUN_FRAMES: u32 = 12;
/// His face at a size too small to sculpt.
const BADGE: &str = "
    ...y.yy.o...
    ..oyyyoooo..
    .oyoooooooo.
    .nnwwnnwwnn.
    ndwwkwwkwwnn
    ndwwkwwkwwnn
    nnnwsssswnnn
    nnssdssdssnn
    nnsmssssmsnn
    .nssmmmmssn.
    .ccdssssdcc.
    ..cccooccc..";

pub fn sprites() -> Vec<Sprite> {
    let plan = |name, frames, ticks| standing(name, 56, 56).origin(28, 50).frames(frames, ticks);
    let moving = |name, frames, ticks, pose: fn(Cue) -> Pose| {
        plan(name, frames, ticks).posed(move |cue| pose(cue).puppet())
    };
    let firing = |name, pose: fn(Cue) -> Pose| {
        let draw = move |cue| aiming(pose(cue), cue, cue.frame as f32).puppet();
        plan(name, 2, 4).rows(AIMS.len()).posed(draw)
    };
    vec![
        moving("hero_idle", 24, 6, moves::idle),
        moving("hero_walk", 12, 2, moves::walk),
        moving("hero_run", RUN_FRAMES, 2, moves::run),
        moving("hero_skid", 4, 2, moves::skid),
        moving("hero_slide", 12, 4, moves::slide),
        moving("hero_rise", 4, 4, moves::rise),
        moving("hero_apex", 4, 4, moves::apex),
        moving("hero_fall", 4, 4, moves::fall),
        moving("hero_climb", 8, 4, moves::climb),
        moving("hero_hurt", 4, 4, reactions::hurt),
        moving("hero_look_up", 6, 8, moves::look_up),
        moving("hero_crouch", 6, 8, moves::crouch),
        moving("hero_cart", 6, 2, scenes::riding),
        plan("hero_dizzy", 8, 4).posed(reactions::dizzy),
        plan("hero_sleep", 12, 10).posed(scenes::sleeping),
        plan("hero_startled", 4, 4).posed(scenes::startled),
        plan("hero_land", 3, 2).posed(moves::land),
        plan("hero_roll", 8, 2).posed(roll::roll),
        plan("hero_die", 6, 4).posed(reactions::die),
        plan("hero_win", 12, 4).posed(reactions::win),
        firing("hero_shoot_stand", |cue| Pose { flutter: cue.phase() / 2.0, ..Pose::STANDING }),
        firing("hero_shoot_air", |cue| Pose { hands: [vec2(-17.0, -12.0); 2], ..moves::apex(cue) }),
        firing("hero_shoot_climb", |cue| hanging(moves::climb(Cue { time: 0.0, ..cue }))),
        plan("hero_shoot_run", RUN_FRAMES, 2)
            .rows(AIMS.len())
            .posed(|cue| aiming(moves::jog(cue), cue, 0.0).puppet()),
        centred("hero_head", 16, 16).posed(|_| Puppet::default().decal(Vec3::ZERO, BADGE)),
        centred("icon", 64, 64).posed(|_| {
            let scarf = ring(vec3(0.0, 5.6, -1.0), 4.8, 1.7).facing(vec3(0.0, 1.0, -0.2)).of(TEAL);
            head::portrait().and(scarf).yaw(0.15).roll(-0.06).scaled(3.1).at(Vec3::Y * 4.0)
        }),
    ]
}
