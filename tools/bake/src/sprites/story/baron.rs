//! Baron Vernier: a magpie surveyor with a monocle and a top hat.

use crate::sprites::studio::*;

const NECK: Vec3 = vec3(2.0, -20.0, 3.0);

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 60, 58).origin(30, 50);
    vec![
        plan("baron_gloat").frames(8, 4).posed(|cue| {
            let laugh = (cue.phase() * 2.0).sin().max(0.0);
            let head = head(laugh).and(hat().at(Vec3::Y * -laugh)).roll(-0.1 - laugh * 0.2);
            let staff = rod(vec3(12.0, 0.0, 0.0), vec3(12.0, -13.0, 0.0), 1.1)
                .of(SNOW)
                .paint_all([-2.0, -8.0].map(|y| ball(vec3(12.0, y, 0.0), 2.0)), RED)
                .join(ball(vec3(12.0, -13.0, 0.0), 2.0), GOLD, 0.0);
            let grip = limb(vec3(3.0, -14.0, -1.0), vec3(10.0, -11.5, 1.0), 2.2, 1.5).of(MAGPIE);
            (trunk(0.2 + laugh * 0.15).and(wing(2.1 + laugh * 0.25, 1.0, 11.0)).and(head.at(NECK)))
                .at(Vec3::Y * -laugh.round())
                .and(legs(0.0))
                .and(staff)
                .and(grip)
        }),
        plan("baron_fly").frames(6, 4).posed(|cue| {
            let beat = 2.5 + 1.1 * cue.phase().sin();
            let body = trunk(-0.5).and(legs(0.7)).and(wing(beat, 1.0, 18.0)).and(wing(
                beat + 0.35,
                -1.0,
                18.0,
            ));
            let body = body.at(-NECK).roll(0.6).at(NECK);
            body.and(head(0.0).and(hat()).at(NECK)).at(vec3(5.0, cue.phase().sin().round(), 0.0))
        }),
        plan("baron_fall").frames(4, 4).posed(|cue| {
            let flail = cue.phase().sin();
            let hat = hat().roll(0.5 + flail * 0.3).at(vec3(-1.0, -6.0 - cue.phase().cos(), 0.0));
            let wings = wing(3.8 + flail * 0.4, 1.0, 17.0).and(wing(0.1 + flail * 0.4, -1.0, 18.0));
            let head = head(1.3).roll(-0.35).and(hat).at(NECK);
            trunk(0.4)
                .and(legs(-0.8 + flail * 0.5))
                .and(wings)
                .and(head)
                .at(-NECK)
                .roll(-0.25)
                .at(NECK)
        }),
    ]
}

/// His head and shoulders, about the middle of his head. `laugh` opens his beak.
pub fn bust(laugh: f32) -> Puppet {
    let shoulders = egg(Vec3::Y * 9.0, vec3(7.0, 5.0, 4.0))
        .of(MAGPIE)
        .paint(ball(vec3(2.0, 10.0, 3.0), 4.0), SNOW);
    shoulders.and(head(laugh)).and(hat())
}

fn head(laugh: f32) -> Puppet {
    let bill = |side: f32| {
        let bill = limb(vec3(0.0, side * 0.6, 0.0), Vec3::X * (7.5 - side), 1.9 - side * 0.4, 0.5);
        bill.of(YELLOW).roll(0.1 + side * laugh * 0.33).at(vec3(4.0, 1.2, 1.5))
    };
    let tuft = |y: f32| limb(vec3(-3.0, y, 0.0), vec3(-7.5, y * 1.6, 0.0), 1.8, 0.5).of(MAGPIE);
    ball(Vec3::ZERO, 5.4)
        .of(MAGPIE)
        .and_all([0.0, 2.0].map(tuft))
        .and_all(SIDES.map(bill))
        .decal(
            vec3(0.5, 1.0, 7.0),
            "..yyy.. .ykwwy. ywwkkwy ywwkkwy .ywwwy. .oyyy.. .o..... ..o....",
        )
        .decal(vec3(2.5, 6.0, 7.0), "rr.rr rrprr rr.rr")
}

fn hat() -> Puppet {
    rod(Vec3::Y * -4.0, Vec3::Y * -12.0, 4.2)
        .of(VIOLET)
        .with(rod(Vec3::Y * -10.5, Vec3::Y * -12.5, 4.8), 1.0)
        .with(egg(Vec3::Y * -4.2, vec3(7.6, 1.2, 6.6)), 0.0)
        .paint(block(Vec3::Y * -6.5, vec3(9.0, 1.0, 9.0), 0.0), GOLD)
        .roll(-0.14)
}

/// `cock` is how far his tail is raised.
fn trunk(cock: f32) -> Puppet {
    let plume = |(angle, length, material): (f32, f32, Material)| {
        limb(Vec3::ZERO, polar(PI + cock + angle, length), 1.3, 2.0).of(material).at(vec3(
            -4.0,
            -7.5,
            angle * 6.0,
        ))
    };
    egg(Vec3::Y * -10.5, vec3(6.0, 7.0, 5.0))
        .rolled(0.3)
        .of(MAGPIE)
        .paint(ball(vec3(3.0, -8.5, 2.0), 6.0), SNOW)
        .and_all([(0.12, 14.0, TEAL), (-0.14, 11.5, BLUE)].map(plume))
}

/// Points along `angle`. `side` is 1 for the near wing and -1 for the far one.
fn wing(angle: f32, side: f32, span: f32) -> Puppet {
    let feather = |spread: f32| {
        let tip = polar(spread, span - spread.abs() * 5.0);
        limb(Vec3::X * 3.0, tip, 2.4, 1.5)
            .of(BLUE)
            .paint(ball(tip, 2.6), SNOW)
            .at(Vec3::Z * spread * 4.0)
    };
    egg(vec3(2.5, 0.0, 1.5), vec3(4.2, 3.0, 1.6))
        .of(MAGPIE)
        .and_all([-0.3, 0.0, 0.3].map(feather))
        .roll(angle)
        .at(vec3(-0.5, -14.5, side * 5.5))
}

fn legs(swing: f32) -> Puppet {
    let leg = |side: f32| {
        let leg = strand(&[Vec3::ZERO, Vec3::Y * 4.0, vec3(3.2, 4.2, 0.0)], 0.9, 0.9, YELLOW);
        leg.roll(swing * (1.0 + side * 0.3)).at(vec3(side * 2.6 - 0.5, -5.0, -side))
    };
    SIDES.map(leg).into_iter().collect()
}
