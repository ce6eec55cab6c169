//! The Sextant: the Baron's flying instrument.
//!
//! It starts as a sextant, unfolds wings of mirrors, and ends with its arc snapped and an orrery whirling round it.

use super::{DENTED, WHOLE, WRECKED};
use crate::sprites::{metal::rotor, story::baron, studio::*};

/// Where the frame's struts meet, and the centre of the arc.
const PIVOT: Vec3 = vec3(0.0, -26.0, 0.0);
const ARC_RADIUS: f32 = 51.0;
/// How far the arc runs each way from straight down.
const SWEEP: f32 = 0.66;
const CABIN_RADIUS: f32 = 15.5;

pub fn flying(cue: Cue, open: bool) -> Puppet {
    let extras = match cue.row {
        WHOLE => Puppet::default(),
        DENTED => SIDES.map(|side| wing(cue).sided(side)).into_iter().collect(),
        _ => planets(cue),
    };
    let mast = rod(PIVOT, PIVOT - Vec3::Y * 11.0, 1.6).of(STEEL);
    let blades = rotor(cue.phase() * 1.5 + 0.3, 22.0, 2, IVORY).at(PIVOT - Vec3::Y * 12.0);
    (extras.and(mast).and(blades))
        .and_all(SIDES.map(|side| half_frame(cue).sided(side)))
        .and(index_arm(cue))
        .and(telescope(cue).at(PIVOT + Vec3::Z * 6.0))
        .and(cabin(cue, open).at(Vec3::Z * 6.0))
}

/// The right strut and its half of the graduated arc.
fn half_frame(cue: Cue) -> Puppet {
    let down = |angle: f32, radius: f32| polar(FRAC_PI_2 - angle, radius);
    let marks = (0..).zip(spaced(9, 0.0, SWEEP - 0.04)).map(|(index, angle): (u32, f32)| {
        let length = if index % 2 == 0 { 4.2 } else { 2.2 };
        block(down(angle, ARC_RADIUS + 3.0), vec3(0.55, length, 9.0), 0.0).rolled(-angle)
    });
    let arc = disc(Vec3::ZERO, ARC_RADIUS + 4.5, 2.0)
        .of(GOLD)
        .cut(disc(Vec3::ZERO, ARC_RADIUS - 4.5, 9.0))
        .cut(beyond(Vec3::X * -0.3, Vec3::NEG_X))
        .cut(beyond(Vec3::ZERO, polar(-SWEEP, 1.0)))
        .paint(ring(Vec3::Z * 2.0, ARC_RADIUS, 2.9), IVORY)
        .paint_all(marks, SOOT);
    let end = down(SWEEP, ARC_RADIUS);
    let frame = limb(Vec3::ZERO, end, 2.4, 2.6)
        .of(GOLD)
        .and(limb(down(SWEEP, 38.0), down(0.2, 47.0), 1.3, 1.3).of(BRONZE))
        .and(ball(end + Vec3::Z * 2.0, 4.6).of(GOLD).join(ball(end + Vec3::Z * 5.0, 2.6), RED, 0.0))
        .and(arc);
    if cue.row != WRECKED {
        return frame.at(PIVOT);
    }
    let flame = down(0.0, ARC_RADIUS) + vec3(-5.0 - (cue.phase() * 3.0).sin() * 2.0, 1.0, 0.0);
    let torn = limb(down(0.0, ARC_RADIUS), flame, 4.2, 0.8).of(FIRE);
    frame.and(torn).roll(-0.3 - 0.05 * cue.phase().sin()).at(PIVOT)
}

fn index_arm(cue: Cue) -> Puppet {
    let vernier = [(-5.0, -5.0), (5.0, -5.0), (5.0, 1.0), (0.0, 8.0), (-5.0, 1.0)].map(Vec2::from);
    limb(Vec3::Z * 3.0, vec3(0.0, 46.0, 3.0), 2.0, 2.0)
        .of(BRONZE)
        .and(gem(vec3(0.0, 48.0, 4.0), vernier, 0.7).of(VIOLET))
        .roll(cue.phase().sin() * [0.4, 0.4, 0.12][cue.row])
        .at(PIVOT)
}

/// It draws out further in each phase.
fn telescope(cue: Cue) -> Puppet {
    let reach = 26.0 + cue.row as f32 * 6.0;
    let tube = |from: f32, to: f32, radius: f32| rod(Vec3::X * from, Vec3::X * to, radius);
    tube(-22.0, 0.0, 2.4)
        .of(GOLD)
        .with(tube(-24.0, -21.0, 3.6), 0.0)
        .with(tube(0.0, reach, 3.8), 0.0)
        .join(tube(-12.0, 15.0, 4.6), VIOLET, 0.0)
        .join(tube(13.0, 16.0, 5.4), GOLD, 0.0)
        .with(tube(reach - 7.0, reach, 6.2), 0.0)
        .and(egg(Vec3::X * reach, vec3(3.4, 5.2, 5.2)).of(if cue.row == WRECKED {
            FIRE
        } else {
            NEON
        }))
        .and(disc(Vec3::Z * 5.0, 4.6, 1.0).of(GOLD).join(ball(Vec3::Z * 6.0, 2.2), RED, 0.0))
        .roll(0.06 * cue.phase().cos() - 0.04)
}

fn cabin(cue: Cue, open: bool) -> Puppet {
    let bolt = |angle: f32| ball(polar(angle, CABIN_RADIUS + 0.5).with_z(4.0), 1.3).of(IVORY);
    let frame = ring(Vec3::Z * 2.0, CABIN_RADIUS, 2.4).of(BRONZE).and_all(around(8).map(bolt));
    if !open {
        let shutter = |y: f32| {
            egg(Vec3::ZERO, vec3(CABIN_RADIUS - 1.0, CABIN_RADIUS - 1.0, 8.0))
                .of(STEEL)
                .cut(beyond(Vec3::Y * (y + 2.4), Vec3::Y))
                .cut(beyond(Vec3::Y * (y - 2.4), Vec3::NEG_Y))
        };
        let crest = strand(
            &[vec3(-5.0, -5.0, 9.0), vec3(0.0, 6.0, 10.0), vec3(5.0, -5.0, 9.0)],
            1.7,
            1.7,
            GOLD,
        );
        let lining = disc(Vec3::ZERO, CABIN_RADIUS, 1.0).of(SOOT);
        return frame.and(lining).and_all(spaced(5, -11.6, 11.6).map(shutter)).and(crest);
    }
    let pull = (cue.phase() * 2.0).sin();
    let lever = |side: f32| {
        let knob = vec3(side * 8.5, 6.0 + side * pull * 1.5, 16.0);
        limb(vec3(side * 6.0, 12.0, 16.0), knob, 0.9, 0.9).of(IRON).join(ball(knob, 2.0), RED, 0.0)
    };
    let core = egg(Vec3::Z * -4.0, vec3(CABIN_RADIUS + 1.0, CABIN_RADIUS + 1.0, 7.0 + pull * 2.0))
        .of(FIRE);
    frame
        .and(core)
        .and(baron::bust(pull.max(0.0)).scaled(0.9).at(vec3(-1.5, 2.0, 8.0)))
        .and_all(SIDES.map(lever))
}

fn wing(cue: Cue) -> Puppet {
    let mirror = |(angle, length): (f32, f32)| {
        let kite = [
            vec2(-length, 0.0),
            vec2(length * 0.5, -4.6),
            vec2(length, 0.0),
            vec2(length * 0.5, 4.6),
        ];
        let glass = gem(Vec3::Z * 2.0, kite.map(|corner| corner * 0.75), 0.5).of(ICE);
        let spread = angle * (1.0 + 0.15 * cue.phase().sin());
        gem(Vec3::ZERO, kite, 0.4)
            .of(GOLD)
            .and(glass.at(Vec3::X))
            .at(vec3(length + 3.0, 0.0, angle * -3.0))
            .roll(spread)
    };
    let wing = Puppet::from_iter([(-0.45, 17.0), (0.0, 16.0), (0.42, 13.0)].map(mirror));
    wing.roll(0.12 * cue.phase().sin()).at(vec3(13.0, -4.0, -8.0))
}

fn planets(cue: Cue) -> Puppet {
    let orbit = |(radius, lean, material): (f32, f32, Material)| {
        let planet = |angle: f32| {
            let place = polar(angle + cue.phase() / 3.0 * lean.signum(), radius);
            ball(place, 5.2).of(material)
        };
        let hoop = ring(Vec3::ZERO, radius, 1.1).of(STEEL).and_all(around(3).map(planet));
        hoop.pitch(1.1).roll(lean).at(Vec3::Z * -50.0)
    };
    [(51.0, 0.5, TEAL), (51.0, -0.5, BLUE)].map(orbit).into_iter().collect()
}
