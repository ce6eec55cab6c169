//! The three bosses. A sheet's rows are whole, dented and wrecked.

mod jaw;
mod orrery;
mod top;

use super::studio::*;

const WHOLE: usize = 0;
const DENTED: usize = 1;
const WRECKED: usize = 2;

pub fn sprites() -> Vec<Sprite> {
    let big = |name, frames, ticks| centred(name, 128, 112).frames(frames, ticks).rows(WRECKED + 1);
    vec![
        big("boss_jaw", 8, 6).posed(jaw::stomping),
        big("boss_jaw_crouch", 2, 4).posed(jaw::crouching),
        big("boss_jaw_leap", 2, 4).posed(jaw::leaping),
        big("boss_top", 12, 2).posed(top::skating),
        big("boss_top_spin", 4, 2).posed(top::whirling),
        big("boss_orrery", 12, 4).posed(|cue| orrery::flying(cue, false)),
        big("boss_orrery_open", 12, 4).posed(|cue| orrery::flying(cue, true)),
        centred("boss_shield", 92, 92).frames(8, 2).painted(shield),
    ]
}

/// Knocks a scorched dent into `hull` at each place, and opens them to the fire once it is wrecked.
fn battered(hull: Piece, places: [Vec3; 3], cue: Cue) -> Piece {
    let count = [0, 2, 3][cue.row];
    (0..).zip(&places[..count]).fold(hull, |hull, (seed, &place)| {
        let outward = place.normalize();
        let size = 3.0 + cue.row as f32 * 1.3;
        let crack = |angle: f32| {
            let way = polar(angle + scatter(seed) * TAU, size * 2.2);
            block(place + way / 2.0, vec3(size * 1.1, 0.55, 9.0), 0.0).rolled(way.y.atan2(way.x))
        };
        let cracked = around(3).fold(hull, |hull, angle| hull.paint(crack(angle), SOOT));
        let dented = cracked.cut(ball(place + outward, size)).paint(ball(place, size + 0.4), IRON);
        let blaze = 2.8 + (cue.phase() * 4.0 + seed as f32 * 2.0).cos() * 0.6;
        match cue.row {
            WRECKED => dented.join(ball(place - outward * 2.5, blaze), FIRE, 0.0),
            _ => dented,
        }
    })
}

/// A glaring eye that faces the viewer. `scowl` is how far its lid is down, from 0 to 1.
fn eye(radius: f32, iris: Material, lid: Material, scowl: f32, slant: f32) -> Puppet {
    let gaze = vec3(0.18, 0.08, 1.0).normalize() * radius;
    let eyeball = ball(Vec3::ZERO, radius)
        .of(SNOW)
        .paint(ball(gaze, radius * 0.64), SOOT)
        .paint(ball(gaze, radius * 0.55), iris)
        .paint(egg(gaze, vec3(0.2, 0.34, 0.5) * radius), SOOT)
        .paint(ball(gaze - vec3(0.25, 0.1, 0.0) * radius, radius * 0.14), SNOW);
    let edge = Vec3::Y * radius * (scowl - 1.0);
    let lid = (ball(Vec3::ZERO, radius + 1.0).of(lid))
        .cut(beyond(edge, Vec3::Y))
        .paint(beyond(edge - Vec3::Y, Vec3::Y), SOOT);
    eyeball.and(lid.roll(slant))
}

/// A ring of light with a honeycomb that fades inward, so that the boss shows through.
fn shield(cue: Cue, point: Vec2) -> Option<Colour> {
    const RADIUS: f32 = 42.0;
    let shimmer = (point.to_angle() * 3.0 - cue.phase()).sin();
    let on_mesh = around(3).any(|angle| point.dot(Vec2::from_angle(angle)).rem_euclid(7.0) < 1.0);
    match RADIUS - point.length() {
        ..-2.0 => None,
        ..-1.0 => Some(NEON.ramp[0]),
        depth if depth < 0.4 + shimmer => Some(WHITE),
        depth if depth < 1.8 + shimmer => Some(NEON.ramp[2]),
        depth if depth < 2.8 + shimmer => Some(NEON.ramp[1]),
        depth => (on_mesh && depth < 6.0 + shimmer * 4.0).then_some(NEON.ramp[2]),
    }
}
