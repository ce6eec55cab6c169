//! Things to stand on. A sheet's rows are the jungle's, the glacier's and the works'.

use crate::sprites::studio::*;

#[derive(Clone, Copy)]
enum Theme {
    Jungle,
    Glacier,
    Works,
}

const THEMES: [Theme; 3] = [Theme::Jungle, Theme::Glacier, Theme::Works];

pub fn sprites() -> Vec<Sprite> {
    let tile = |name, height, origin| {
        centred(name, 16, height).origin(8, origin).rows(THEMES.len()).bleeding()
    };
    vec![
        // Each frame is a window on to one lift three tiles long, so the pieces join.
        tile("lift", 14, 0)
            .frames(3, 2)
            .posed(|cue| lift(THEMES[cue.row]).at(Vec3::X * 16.0 * (1.0 - cue.frame as f32))),
        tile("crumble", 12, 0).frames(3, 8).posed(crumble),
        tile("crate", 16, 16).posed(|cue| crate_of(THEMES[cue.row]).at(Vec3::Y * -8.0)),
    ]
}

fn lift(theme: Theme) -> Puppet {
    let deck = |material, bevel| block(Vec3::Y * 5.0, vec3(23.0, 4.0, 5.0), bevel).of(material);
    let each_tile = |part: Puppet| [-16.0, 0.0, 16.0].map(|x| part.clone().at(Vec3::X * x));
    match theme {
        Theme::Jungle => {
            let rope = |x: f32| block(vec3(x, 5.0, 0.0), vec3(1.0, 4.6, 6.0), 1.0).of(BAMBOO);
            deck(WOOD, 3.0).and_all(each_tile(rope(-1.0).and(rope(1.0))))
        }
        Theme::Glacier => {
            let icicle =
                |x: f32, tip: f32| limb(vec3(x, 8.0, 2.0), vec3(x, tip, 2.0), 1.8, 0.5).of(ICE);
            let drift = |x: f32| egg(vec3(x, 2.8, 4.0), vec3(4.0, 1.9, 3.0)).of(SNOW);
            let trim = icicle(-3.5, 12.5).and(icicle(2.5, 11.0)).and_all([-3.5, 3.5].map(drift));
            deck(ICE, 2.0).paint(beyond(Vec3::Y * 3.0, Vec3::NEG_Y), SNOW).and_all(each_tile(trim))
        }
        Theme::Works => {
            let band = block(vec3(0.0, 6.0, 5.0), vec3(21.0, 2.0, 1.0), 0.0).of(YELLOW);
            let stripe = |at: i8| {
                block(vec3(f32::from(at) * 8.0, 6.0, 5.0), vec3(1.4, 6.0, 4.0), 0.0)
                    .rolled(PI / 4.0)
            };
            let band = (-3..=3).fold(band, |band, at| band.paint(stripe(at), SOOT));
            deck(STEEL, 1.5)
                .and(band)
                .and_all(each_tile(egg(Vec3::Y * 9.0, vec3(3.0, 2.4, 3.0)).of(NEON).into()))
        }
    }
}

/// Loose chunks that sag further apart with each frame.
fn crumble(cue: Cue) -> Puppet {
    // A pale course over a dark one shows against any backdrop, light or dark.
    let [top, under] = [[SANDSTONE, SANDSTONE], [SNOW, BLUE], [IVORY, RUST]][cue.row];
    let decay = cue.frame as f32;
    let chunks =
        [(-4.0, 3.0, 3.2), (3.5, 3.0, 3.7), (-5.0, 7.0, 2.0), (0.0, 7.2, 2.6), (5.0, 6.6, 2.0)];
    let chunk = |(seed, (x, y, half)): (u32, (f32, f32, f32))| {
        let slip = scatter(seed + 4) - 0.5;
        let centre = vec3(x, y + decay * y * 0.12, (seed % 3) as f32 * 1.5 - y * 0.3);
        block(centre, vec3(half, 2.2, 3.0) - decay * 0.3, 1.2)
            .rolled(slip * (0.15 + decay * 0.45))
            .of(if y < 5.0 { top } else { under })
    };
    (0..).zip(chunks).map(chunk).collect()
}

fn crate_of(theme: Theme) -> Puppet {
    let (frame, boards) = match theme {
        Theme::Jungle => (SANDSTONE, WOOD),
        Theme::Glacier => (ICE, BLUE),
        Theme::Works => (STEEL, RUST),
    };
    let rim = block(Vec3::ZERO, vec3(7.2, 7.2, 4.0), 1.0).of(frame).cut(block(
        Vec3::ZERO,
        vec3(5.0, 5.0, 9.0),
        0.0,
    ));
    let brace = |side: f32| {
        block(Vec3::Z * (2.0 + side * 0.4), vec3(8.0, 1.3, 1.0), 0.6)
            .rolled(side * PI / 4.0)
            .of(frame)
    };
    block(Vec3::ZERO, vec3(6.0, 6.0, 1.0), 0.0)
        .of(boards)
        .and(rim)
        .and_all(SIDES.map(brace))
        .and_all(
            around(4).map(|angle| ball(polar(angle + PI / 4.0, 7.8).with_z(4.0), 0.7).of(IRON)),
        )
}
