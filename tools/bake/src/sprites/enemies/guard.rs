//! A robot soldier.

use crate::sprites::{metal::Metal, studio::*};

const GUN_PIVOT: Vec3 = vec3(0.0, -16.0, 9.0);

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 36, 40).rows(Metal::ALL.len());
    vec![
        plan("guard_walk").frames(8, 4).posed(|cue| {
            let metal = Metal::of_row(cue);
            let foot = |lag: f32| {
                let (sin, cos) = (cue.phase() + lag).sin_cos();
                vec2(cos * 4.0, sin.min(0.0) * 3.0)
            };
            let bob = Vec3::Y * ((cue.phase() * 2.0).cos() * 0.6).round();
            let gun = gun(metal).roll(0.6 + 0.1 * cue.phase().sin()).at(GUN_PIVOT);
            trunk(metal).and(gun).at(bob).and(legs(metal, [foot(0.0), foot(PI)]))
        }),
        plan("guard_stand").frames(2, 20).posed(|cue| {
            let metal = Metal::of_row(cue);
            let armed = trunk(metal).and(gun(metal).roll(0.6).at(GUN_PIVOT));
            armed.at(Vec3::Y * cue.frame as f32).and(legs(metal, [Vec2::X * -2.0, Vec2::X * 2.0]))
        }),
        plan("guard_aim").posed(|cue| {
            let metal = Metal::of_row(cue);
            trunk(metal).and(legs(metal, [Vec2::X * -4.0, Vec2::X * 4.0]))
        }),
        centred("guard_gun", 32, 32)
            .frames(32, 2)
            .rows(Metal::ALL.len())
            .posed(|cue| gun(Metal::of_row(cue)).roll(cue.phase())),
    ]
}

fn gun(metal: Metal) -> Puppet {
    metal.barrel(1.0, 13.0, 1.6).and(ball(Vec3::Z, 2.8).of(IRON))
}

fn trunk(metal: Metal) -> Puppet {
    let chest = block(vec3(0.0, -13.5, 0.0), vec3(5.2, 5.0, 4.2), 3.0)
        .of(metal.plate())
        .paint(beyond(Vec3::Y * -10.5, Vec3::Y), IRON)
        .join(ball(vec3(1.0, -10.0, 3.6), 1.3), metal.lamp(), 0.0);
    let pack = block(vec3(-6.0, -14.5, -1.0), vec3(2.2, 4.0, 3.0), 1.4).of(IRON);
    chest.and(pack).and(helmet(metal).at(vec3(0.5, -23.0, 1.0)))
}

/// A bucket with a stovepipe, a dome with an aerial, or a plumed helm.
fn helmet(metal: Metal) -> Puppet {
    let visor = block(vec3(3.0, 0.5, 4.0), vec3(4.5, 1.9, 4.0), 1.0);
    let (shell, eyes) = match metal {
        Metal::Rusty => (
            (rod(Vec3::Y * -4.5, Vec3::Y * 4.0, 5.2).of(RUST))
                .with(rod(Vec3::Y * -2.8, Vec3::Y * -1.4, 6.8), 0.0)
                .join(rod(vec3(-2.0, -4.0, 0.0), vec3(-2.0, -8.0, 0.0), 1.5), IRON, 0.0),
            "yw.yw yy.yy",
        ),
        Metal::Steel => (
            (egg(Vec3::ZERO, vec3(6.0, 5.2, 5.0)).of(STEEL))
                .with(limb(vec3(-3.0, -3.0, 0.0), vec3(-4.5, -8.0, 0.0), 0.7, 0.6), 0.0)
                .join(ball(vec3(-4.5, -8.5, 0.0), 1.5), NEON, 0.0),
            "ccwwc .ccc.",
        ),
        Metal::Gold => (
            (ball(Vec3::ZERO, 5.4).of(GOLD))
                .with(rod(Vec3::Y * 2.0, Vec3::Y * 4.5, 5.6), 0.5)
                .join(egg(vec3(-1.5, -6.0, 0.0), vec3(5.0, 2.8, 1.5)).rolled(-0.3), RED, 0.0)
                .with(limb(vec3(-5.0, -5.0, 0.0), vec3(-8.0, 0.0, 0.0), 2.0, 0.6), 0.5),
            "ww.ww rr.rr",
        ),
    };
    shell.paint(visor, SOOT).decal(vec3(2.0, 0.6, 7.0), eyes)
}

fn legs(metal: Metal, feet: [Vec2; 2]) -> Puppet {
    let leg = |(foot, side): (Vec2, f32)| {
        let (hip, ankle) =
            (vec3(-side, -9.0, side * 2.5), (foot - vec2(side, 2.5)).extend(side * 2.5));
        let knee = hip.midpoint(ankle) + Vec3::X * (1.0 - foot.y * 0.6);
        limb(hip, knee, 1.7, 1.5).of(IRON).with(limb(knee, ankle, 1.5, 1.3), 0.0).join(
            block(ankle + vec3(1.0, 0.6, 0.0), vec3(3.2, 1.9, 2.0), 1.4),
            metal.plate(),
            0.0,
        )
    };
    feet.into_iter().zip([1.0, -1.0]).map(leg).collect()
}
