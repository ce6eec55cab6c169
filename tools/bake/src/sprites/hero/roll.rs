//! The hero's roll.

use super::head::{Face, sculpt};
use crate::sprites::studio::*;

/// Curled into a ball, with the scarf wrapped round him as a streak.
pub fn roll(cue: Cue) -> Puppet {
    let tufts = around(9).map(|angle| limb(polar(angle, 5.5), polar(angle - 0.55, 9.4), 2.4, 0.4));
    let body =
        tufts.fold(ball(Vec3::ZERO, 7.8).of(PALE_FUR), |body, tuft| body.join(tuft, FUR, 0.5));
    let streak = (0..8).map(|link| {
        let point =
            |link: f32| polar(-1.5 - link * 0.36, 2.0 + link.sqrt() * 2.8).with_z(8.0 - link * 0.5);
        limb(
            point(link as f32),
            point(link as f32 + 1.0),
            1.7 - link as f32 * 0.1,
            1.6 - link as f32 * 0.1,
        )
    });
    let scarf =
        streak.fold(ball(vec3(0.0, -2.0, 8.0), 1.6).of(TEAL), |scarf, link| scarf.with(link, 0.0));
    let arm = limb(vec3(-2.0, -1.0, 6.0), vec3(-1.5, 4.0, 5.5), 2.3, 2.0).of(PALE_FUR).join(
        ball(vec3(1.5, 5.0, 7.0), 2.0),
        SKIN,
        0.4,
    );
    let face =
        sculpt(Face::Keen, Vec2::ZERO).yaw(0.7).scaled(0.62).roll(0.5).at(vec3(3.2, -1.0, 6.0));
    let curled = body.and(scarf).and(arm).and(face).decal(vec3(4.6, -1.6, 11.0), "www wkw wkw");
    curled.roll(cue.phase()).at(Vec3::Y * -9.0)
}
