//! The Baron's Works, the fire that ends it, and the way out of each world as the map shows it.

use crate::sprites::studio::*;

pub fn sprites() -> Vec<Sprite> {
    vec![
        standing("works_hall", 156, 132).posed(|_| hall()),
        standing("flame", 32, 44).frames(8, 4).posed(flame),
        // A row for each world.
        standing("map_escape", 56, 48).rows(3).posed(|cue| match cue.row {
            0 => temple(),
            1 => peak(),
            _ => hall().scaled(0.31),
        }),
    ]
}

/// A box that stands on the height `floor`.
fn storey(x: f32, floor: f32, size: Vec3) -> Shape {
    block(vec3(x, floor - size.y / 2.0, 0.0), size / 2.0, 1.0)
}

fn hall() -> Puppet {
    let chimney = |(x, height): (f32, f32)| {
        let at = |y: f32| vec3(x, y, -14.0);
        let band = |y: f32| block(at(y - height), vec3(12.0, 3.0, 12.0), 0.0);
        rod(at(-40.0), at(-height), 7.5).of(RUST).paint_all([12.0, 24.0].map(band), IVORY).join(
            rod(at(4.0 - height), at(-height), 9.5),
            IRON,
            0.0,
        )
    };
    let tooth = |x: f32| {
        let outline = [vec2(-14.0, 8.0), vec2(14.0, -10.0), vec2(14.0, 8.0)];
        gem(vec3(x, -62.0, 0.0), outline, 0.3).of(VIOLET)
    };
    let window = |(x, y): (f32, f32)| {
        let pane = vec3(x, y, 13.0);
        egg(pane, vec3(6.0, 7.5, 4.0))
            .of(FIRE)
            .join(block(pane, vec3(0.6, 7.5, 5.0), 0.0), IRON, 0.0)
            .join(block(pane + Vec3::Y * 7.5, vec3(7.0, 1.2, 5.0), 0.3), IRON, 0.0)
    };
    let windows = [-58.0, -40.0, -22.0, -4.0].into_iter().flat_map(|x| [(x, -40.0), (x, -18.0)]);
    let badge = vec3(42.0, -68.0, 18.0);
    let crest = [vec3(-6.0, -6.0, 2.0), vec3(0.0, 7.0, 2.0), vec3(6.0, -6.0, 2.0)];
    let axis = |y: f32| vec3(42.0, y, -12.0);
    let hoop = |y: f32| rod(axis(y), axis(y - 3.0), 29.0).of(BRONZE);
    let door = egg(vec3(42.0, -8.0, 16.0), vec3(14.0, 30.0, 12.0))
        .of(FIRE)
        .cut(beyond(Vec3::ZERO, Vec3::Y));
    storey(-28.0, 0.0, vec3(86.0, 54.0, 26.0))
        .of(RUST)
        .join(storey(-28.0, -52.0, vec3(90.0, 4.0, 30.0)), IRON, 0.0)
        .join(storey(-28.0, 0.0, vec3(90.0, 6.0, 30.0)), IRON, 0.0)
        .and(rod(axis(0.0), axis(-88.0), 28.0).of(IRON))
        .and_all([-2.0, -46.0].map(hoop))
        .and(rod(axis(-86.0), axis(-91.0), 31.0).of(GOLD))
        .and(egg(axis(-90.0), vec3(24.0, 18.0, 24.0)).of(VIOLET))
        .and(limb(vec3(42.0, -106.0, 0.0), vec3(42.0, -118.0, 0.0), 3.0, 0.8).of(GOLD))
        .and(door)
        .and_all([(-52.0, 124.0), (-18.0, 106.0)].map(chimney))
        .and_all([-56.0, -28.0, 0.0].map(tooth))
        .and_all(windows.map(window))
        .and(disc(badge, 12.0, 1.0).of(SLATE).join(ring(badge, 12.0, 1.8), GOLD, 0.0))
        .and(strand(&crest.map(|at| at + badge), 2.0, 2.0, GOLD))
}

fn flame(cue: Cue) -> Puppet {
    let tongue = |(x, height, lag): (f32, f32, f32)| {
        let (sway, leap) = (cue.phase() + lag).sin_cos();
        let height = height + 4.0 * leap;
        let spine = [(x * 0.5, -7.0), (x - sway * 2.0, -height * 0.55), (x + sway * 3.0, -height)];
        strand(&spine.map(|(x, y)| vec3(x, y, -x.abs())), 7.0, 0.6, FIRE)
    };
    Puppet::default().and_all([(0.0, 34.0, 0.0), (-7.0, 22.0, 2.1), (7.0, 24.0, 4.2)].map(tongue))
}

/// A stepped temple, with the flood pouring from its door.
fn temple() -> Puppet {
    let step = |tier: f32| storey(0.0, -8.0 * tier, vec3(46.0 - 9.0 * tier, 8.0, 12.0));
    let turf = |x: f32| egg(vec3(x, x.abs() * 1.6 - 43.0, 5.0), vec3(4.0, 2.0, 3.0)).of(MOSS);
    let fall = [vec3(0.0, -27.0, 9.0), vec3(0.0, -16.0, 10.0), vec3(0.0, -5.0, 10.0)];
    Puppet::default()
        .and_all([0.0, 1.0, 2.0].map(|tier| step(tier).of(SANDSTONE)))
        .and(storey(0.0, -24.0, vec3(19.0, 13.0, 12.0)).of(SANDSTONE))
        .and(storey(0.0, -36.0, vec3(24.0, 4.0, 14.0)).of(SANDSTONE))
        .and(storey(0.0, -24.0, vec3(9.0, 10.0, 14.0)).of(SOOT))
        .and_all([-17.0, 12.0, 20.0].map(turf))
        .and(strand(&fall, 3.0, 4.5, BLUE))
        .and_all([-7.0, 0.0, 7.0].map(|x| ball(vec3(x, -3.5, 14.0), 3.8).of(SNOW)))
}

/// A mountain, with its snow on the way down.
fn peak() -> Puppet {
    let summit = |x: f32, height: f32, z: f32| {
        let outline = [vec2(-0.5, 0.3), vec2(0.0, -0.7), vec2(0.5, 0.3)].map(|at| at * height);
        gem(vec3(x, -0.3 * height, z), outline, 0.7)
            .of(ICE)
            .paint(ball(vec3(x, -height, z), height * 0.52), SNOW)
    };
    let billow = |(x, y, radius): (f32, f32, f32)| ball(vec3(x, y, 14.0), radius).of(SNOW);
    summit(-2.0, 42.0, 0.0).and(summit(-11.0, 26.0, 8.0)).and_all(
        [(6.0, -19.0, 3.5), (11.0, -13.0, 5.0), (16.0, -6.5, 7.0), (7.0, -4.0, 4.5)].map(billow),
    )
}
