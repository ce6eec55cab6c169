//! Cyclone: a spiked spinning top.
//!
//! It starts crowned with ice, sheds that and unfolds its blades, and ends split apart round its core.

use super::{DENTED, WHOLE, WRECKED};
use crate::sprites::studio::*;

/// The point that it spins on.
const POINT: Vec3 = vec3(0.0, 30.0, 0.0);
/// It looks the same after this much of a turn.
const SECTOR: f32 = TAU / 6.0;
/// It is seen a little from above, so that its turning shows.
const TIP: f32 = 0.2;

pub fn skating(cue: Cue) -> Puppet {
    top(cue, cue.time * SECTOR * 2.0, 0.0).at(-POINT).roll(0.06 * cue.phase().sin()).at(POINT)
}

pub fn whirling(cue: Cue) -> Puppet {
    let gust = |(y, radius, lag): (f32, f32, f32)| {
        let along = |angle: f32| {
            let (sin, cos) = (angle - cue.phase() + lag).sin_cos();
            vec3(cos * radius, y + sin * radius * TIP, sin * radius)
        };
        strand(&Vec::from_iter(spaced(12, 0.0, 3.4).map(along)), 1.3, 0.4, SNOW)
    };
    let gusts = [(-27.0, 27.0, 0.0), (6.0, 33.0, 2.0), (15.0, 24.0, 4.5), (23.0, 15.0, 1.0)];
    let top = top(cue, cue.time * SECTOR, 5.0).at(-POINT).stretched(0.95).roll(0.08).at(POINT);
    top.and_all(gusts.map(gust))
}

/// `flare` is how much further than usual its spikes are flung out.
fn top(cue: Cue, turn: f32, flare: f32) -> Puppet {
    let split = if cue.row == WRECKED { 7.0 + cue.phase().sin() } else { 0.0 };
    let turned = |part: Puppet, y: f32| part.yaw(turn).pitch(TIP).at(Vec3::Y * y);
    let core = limb(Vec3::Y * (-12.0 - split * 2.0), Vec3::Y * 8.0, 7.0, 9.0)
        .of(if cue.row == WRECKED { PLASMA } else { IRON });
    core.and(turned(cone(cue), 1.0))
        .and(turned(belt(cue, flare), -split * 0.8))
        .and(face(cue).at(Vec3::Y * (-12.0 - split * 0.8)))
        .and(turned(crown(cue), -19.0 - split * 1.9))
}

/// Six copies of `part` round the spindle.
fn sixfold(part: impl Into<Puppet>) -> Puppet {
    let part = part.into();
    around(6).map(|angle| part.clone().yaw(angle)).collect()
}

fn cone(cue: Cue) -> Puppet {
    let tier = |(y, radius): (f32, f32)| {
        let stripes = around(6).map(|angle| {
            let (sin, cos) = (angle + y * 0.07).sin_cos();
            egg(vec3(cos * radius, y, sin * radius), vec3(0.3 * radius, 12.0, 0.3 * radius))
        });
        egg(Vec3::Y * y, vec3(radius, 6.5, radius))
            .of(SNOW)
            .cut(beyond(Vec3::Y * (y - 1.0), Vec3::NEG_Y))
            .paint_all(stripes, RED)
    };
    let tiers = [(2.0, 20.0), (8.0, 15.0), (13.5, 10.0)].into_iter().skip(cue.row / WRECKED);
    limb(Vec3::Y * 14.0, Vec3::Y * 29.0, 6.0, 0.8).of(GOLD).and_all(tiers.map(tier))
}

fn belt(cue: Cue, flare: f32) -> Puppet {
    let weapon = match cue.row {
        WHOLE => limb(Vec3::X * 21.0, Vec3::X * (31.0 + flare), 3.8, 0.5)
            .of(ICE)
            .paint(beyond(Vec3::X * 26.0, Vec3::X), SNOW)
            .into(),
        DENTED => {
            let edge =
                [(-7.0, -3.0), (3.0, -3.0), (10.0, -10.0), (8.0, 1.0), (1.0, 4.0), (-7.0, 3.0)];
            gem(Vec3::ZERO, edge.map(Vec2::from), 0.7)
                .of(SNOW)
                .paint(beyond(Vec3::X * 5.0, Vec3::X), RED)
                .at(Vec3::X * (26.0 + flare))
        }
        _ => {
            let end = vec3(31.0 + flare, 6.0 - flare, 0.0);
            let spike = |angle: f32| limb(end, end + polar(angle, 7.0), 2.4, 0.4).of(SNOW);
            limb(Vec3::X * 20.0, end, 1.2, 1.2)
                .of(GOLD)
                .and(ball(end, 4.2).of(RED))
                .and_all(around(5).map(spike))
        }
    };
    ring(Vec3::ZERO, 20.5, 3.0).facing(Vec3::Y).of(GOLD).and(sixfold(weapon)).at(Vec3::Y * -2.0)
}

/// The one part that does not turn.
fn face(cue: Cue) -> Puppet {
    let lamp = [FIRE, FIRE, PLASMA][cue.row];
    let eye = |side: f32| {
        let slant = [(-6.0, 0.5), (6.0, -5.0), (5.5, 1.5), (2.0, 4.0), (-4.0, 3.5)].map(Vec2::from);
        let eye = gem(vec3(8.5, 1.5, 21.0), slant, 0.5)
            .of(lamp)
            .paint(egg(vec3(7.5 + side, 2.2, 22.0), vec3(1.3, 2.4, 6.0)), SOOT);
        eye.and(limb(vec3(1.5, 0.8, 23.0), vec3(16.0, -5.5, 20.0), 1.3, 1.9).of(STEEL)).sided(side)
    };
    let grille = |x: f32| limb(vec3(x, 8.0, 21.0), vec3(x, 11.0, 22.0), 1.5, 0.5).of(SNOW);
    rod(Vec3::Y * -7.0, Vec3::Y * 9.0, 19.5)
        .of(SLATE)
        .pitch(TIP)
        .and_all(SIDES.map(eye).map(|eye| eye.at(Vec3::Y)))
        .and_all(spaced(5, -7.0, 7.0).map(grille))
}

fn crown(cue: Cue) -> Puppet {
    let rim = ring(Vec3::ZERO, 18.5, 2.0).facing(Vec3::Y).of(STEEL);
    let lid = |material| {
        egg(Vec3::ZERO, vec3(18.0, 7.0, 18.0)).of(material).cut(beyond(Vec3::Y, Vec3::Y))
    };
    let handle =
        rod(Vec3::ZERO, Vec3::Y * -12.0, 2.6).of(GOLD).join(ball(Vec3::Y * -13.0, 4.2), RED, 0.0);
    match cue.row {
        WHOLE => {
            let shard = |root: f32, tip: Vec3| {
                limb(Vec3::X * root, tip, 4.6, 0.5).of(ICE).paint(ball(tip, 6.0), SNOW)
            };
            let spire = shard(0.0, Vec3::Y * -24.0);
            rim.and(lid(ICE)).and(sixfold(shard(13.0, vec3(20.0, -15.0, 0.0)))).and(spire)
        }
        DENTED => {
            rim.and(lid(STEEL)).and(handle).and(sixfold(ball(vec3(13.0, -4.5, 0.0), 2.2).of(RED)))
        }
        _ => rim
            .and(lid(RED))
            .and(handle)
            .and(sixfold(limb(Vec3::X * 17.0, vec3(25.0, -6.0, 0.0), 2.6, 0.4).of(STEEL))),
    }
}
