//! The three weapons: their shots, their pickups and their icons.

use super::studio::*;

/// The pickup's rim and face for each row: Fan, Coconut, Seeker.
const BADGES: [(Material, Material); 3] = [(LEAF, SOOT), (RED, SNOW), (BLUE, SOOT)];

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("shot_fan", 14, 14).frames(16, 2).posed(|cue| seed().roll(cue.phase())),
        centred("shot_coconut", 14, 14).frames(8, 2).posed(|cue| coconut().roll(cue.phase())),
        centred("shot_seeker", 18, 18).frames(16, 2).posed(|cue| firefly().roll(cue.phase())),
        centred("weapon", 38, 26).frames(8, 4).rows(BADGES.len()).posed(pickup),
        centred("hud_weapon", 16, 16).rows(BADGES.len()).posed(emblem),
    ]
}

fn seed() -> Piece {
    limb(Vec3::X * 1.6, Vec3::X * -3.2, 2.5, 0.8).of(LIME)
}

fn coconut() -> Puppet {
    let pores = around(3).map(|angle| disc(polar(angle, 1.7) + vec3(1.2, 0.0, 4.0), 0.9, 4.0));
    egg(Vec3::ZERO, vec3(5.2, 4.7, 4.7))
        .of(DARK_WOOD)
        .paint(ball(vec3(1.5, 0.0, 4.0), 3.4), WOOD)
        .paint_all(pores, SOOT)
        .into()
}

fn firefly() -> Puppet {
    let wing =
        |side: f32| limb(vec3(1.5, side, 1.0), vec3(-2.0, side * 4.4, 1.0), 0.9, 1.3).of(SNOW);
    limb(Vec3::X * 1.5, Vec3::X * 6.2, 2.2, 0.5)
        .of(NEON)
        .join(limb(vec3(-2.0, 0.0, 1.0), Vec3::X * -5.0, 2.5, 1.3), FIRE, 0.0)
        .and_all(SIDES.map(wing))
}

fn emblem(cue: Cue) -> Puppet {
    let splayed = |angle: f32| {
        limb(Vec3::X * 3.5, Vec3::X * 8.8, 0.6, 1.9).of(LIME).roll(angle).at(Vec3::X * -5.5)
    };
    match cue.row {
        0 => [-0.56, 0.0, 0.56].map(splayed).into_iter().collect::<Puppet>().roll(-FRAC_PI_2),
        1 => coconut().roll(-0.6).scaled(1.1),
        _ => firefly().roll(-PI / 4.0).scaled(1.1),
    }
}

/// A winged badge, so that it is never taken for a shot or a fruit.
fn pickup(cue: Cue) -> Puppet {
    let (rim, face) = BADGES[cue.row];
    let feather =
        |(angle, length): (f32, f32)| limb(Vec3::ZERO, polar(angle, length), 1.8, 1.0).of(SNOW);
    let wing = |side: f32| {
        let wing = Puppet::from_iter([(-0.5, 8.5), (0.0, 7.0), (0.55, 5.0)].map(feather));
        wing.roll(0.45 * cue.phase().sin()).at(vec3(7.5, -1.0, -4.0)).sided(side)
    };
    disc(Vec3::ZERO, 8.0, 1.0)
        .of(face)
        .join(ring(Vec3::ZERO, 8.2, 1.3), rim, 0.0)
        .and(emblem(cue).scaled(0.92).at(Vec3::Z * 2.0))
        .and_all(SIDES.map(wing))
}
