//! The falling icicle and the buzz-saw.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    vec![
        centred("icicle", 16, 20).frames(8, 6).posed(icicle),
        centred("saw", 28, 28).frames(4, 2).posed(saw),
    ]
}

/// The scenery's icicles are small and blue. This one scowls, and has a spike trap's red tip.
fn icicle(cue: Cue) -> Puppet {
    let shard = |x: f32, width: f32, tip: f32| {
        let outline =
            [(-width, -8.4), (width, -8.4), (width * 0.8, -2.0), (0.0, tip), (-width * 0.8, -2.0)];
        gem(vec3(x, 0.0, -x.abs()), outline.map(Vec2::from), 0.8)
            .of(ICE)
            .paint(beyond(Vec3::Y * (tip - 5.5), Vec3::Y), RED)
    };
    let glint = ["", "", "", "", "", "w", ".w. www .w.", "w"][cue.frame];
    shard(0.0, 4.4, 9.6)
        .paint(block(vec3(-1.4, -3.0, 0.0), vec3(1.2, 6.0, 9.0), 0.0), SNOW)
        .and_all(SIDES.map(|side| shard(side * 4.4, 2.0, 4.0 + side)))
        .decal(vec3(0.0, -4.0, 6.0), "kk....kk kykkkkyk .yr..ry.")
        .decal(vec3(0.5, 5.5, 6.0), glint)
}

fn saw(cue: Cue) -> Puppet {
    const TEETH: u32 = 8;
    let teeth = around(TEETH)
        .flat_map(|angle| [Vec2::from_angle(angle) * 11.8, Vec2::from_angle(angle + 0.06) * 7.6]);
    let blade = gem(Vec3::ZERO, teeth, 0.25)
        .of(SNOW)
        .paint(ring(Vec3::ZERO, 13.0, 3.6), RED)
        .paint(disc(Vec3::ZERO, 6.2, 9.0), STEEL)
        .roll(cue.phase() / TEETH as f32);
    let axle = vec3(0.0, 7.0, 5.0);
    let wheel =
        ring(axle, 2.2, 1.1).of(IRON).join(ball(axle + polar(cue.phase(), 2.0), 1.2), SNOW, 0.0);
    let fork = limb(vec3(0.0, 0.0, 6.0), axle + Vec3::Z, 3.6, 1.0).of(YELLOW);
    blade.at(Vec3::NEG_Y).and(wheel).and(fork).decal(vec3(0.0, -0.5, 10.0), ".kk. krwk krrk .kk.")
}
