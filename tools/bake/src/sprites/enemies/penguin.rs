//! A tobogganing penguin in a crash helmet.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    let plan = |name| standing(name, 40, 30);
    vec![
        plan("penguin_walk").frames(8, 4).posed(|cue| {
            let (sway, step) = cue.phase().sin_cos();
            let feet = SIDES.map(|side| {
                foot().at(vec3(side * (step * 2.0 + 1.0), (sway * side).min(0.0) * 1.8, side * 4.0))
            });
            let upright = trunk(0.45 + 0.3 * step).and(head().at(vec3(1.0, -15.0, 2.0)));
            upright.roll(sway * 0.1).and_all(feet)
        }),
        plan("penguin_brace").frames(4, 2).posed(|cue| {
            let scrabble = cue.phase().sin();
            let feet =
                SIDES.map(|side| foot().at(vec3(side * scrabble * 2.5 - 3.0, 0.0, side * 5.0)));
            let leaning = trunk(1.5 + 0.3 * scrabble).roll(0.55).at(vec3(-4.0, -1.0, 0.0));
            leaning.and(head().at(vec3(4.5, -12.0, 3.0))).and_all(feet)
        }),
        plan("penguin_slide").frames(4, 2).posed(|cue| {
            let flap = cue.phase().sin();
            let feet = SIDES.map(|side| {
                foot().roll(-2.4 + side * flap * 0.4).at(vec3(-9.0, -5.0 + side, side * 3.0))
            });
            let prone = trunk(0.5 + 0.2 * flap).roll(FRAC_PI_2).at(vec3(-10.5, -5.2, 0.0));
            prone.and(head().at(vec3(5.5, -6.0, 3.0))).and_all(feet)
        }),
    ]
}

/// `flap` is how far the flipper is swung back.
fn trunk(flap: f32) -> Puppet {
    let flipper = egg(Vec3::Y * 3.6, vec3(1.8, 4.6, 1.0)).of(DUSK).roll(flap);
    egg(Vec3::Y * -7.2, vec3(5.8, 6.6, 5.0))
        .of(DUSK)
        .with(limb(vec3(-3.0, -4.0, 0.0), vec3(-6.5, -2.0, 0.0), 2.0, 0.7), 0.8)
        .paint(egg(vec3(2.8, -6.5, 2.0), vec3(5.0, 5.8, 6.0)), SNOW)
        .paint(egg(vec3(3.2, -11.0, 2.0), vec3(4.0, 2.6, 6.0)), YELLOW)
        .and(flipper.at(vec3(-2.0, -10.5, 5.5)))
}

fn head() -> Puppet {
    let helmet = ball(vec3(-0.4, -0.6, 0.0), 5.3)
        .of(RED)
        .cut(block(vec3(4.0, 3.0, 0.0), vec3(5.6, 4.8, 9.0), 1.5))
        .paint(block(vec3(0.0, -3.6, 0.0), vec3(9.0, 0.55, 9.0), 0.0), YELLOW);
    ball(Vec3::ZERO, 4.2)
        .of(DUSK)
        .and(helmet)
        .and(limb(vec3(3.2, 1.6, 2.5), vec3(6.6, 2.2, 2.5), 1.7, 0.4).of(PEEL))
        .decal(vec3(1.5, 0.0, 5.0), "wwkk wwkw .ww.")
}

fn foot() -> Piece {
    egg(vec3(1.2, -1.0, 0.0), vec3(3.2, 1.3, 2.0)).of(PEEL)
}
