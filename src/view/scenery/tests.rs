//! The scenery's rules, checked against the baked sheets.

use std::sync::Arc;

use image::RgbaImage;

use super::{
    autotile::{Appearance, Coat},
    *,
};
use crate::{
    level::{self, Cell, TILE, Tile},
    rules::{Coord, SCREEN},
    sim::{Pointing, Spikes},
    view::{Layer, composite},
};

fn level(map: &str) -> Level {
    level::parse("test.ron", &format!("Level(map: r\"\n{map}\n\")")).level.unwrap()
}

fn scene(level: Level) -> Scene {
    Scene { level: Some(Arc::new(level)), ..default() }
}

/// One of the scenery's parts on a clear canvas.
fn picture(scene: &Scene, size: Pixel, paint: impl Fn(Vista, &mut Painter)) -> RgbaImage {
    let (mut painter, mut image) =
        (Painter::default(), RgbaImage::new(size.x as u32, size.y as u32));
    paint(Vista::of(scene, size).unwrap(), &mut painter);
    composite(&painter, scene, .., &mut image);
    image
}

/// The rows of a coat's tiles along one row of a map.
fn rows<const N: usize>(map: &str, coat: Coat, y: i32) -> [Option<u32>; N] {
    let level = level(map);
    std::array::from_fn(|x| {
        coat.pick(Appearance::disguised(&level), Cell::new(x as i32, y)).map(|pick| pick.row)
    })
}

#[test]
fn only_sides_that_are_open_to_the_air_are_trimmed() {
    let (left, right, under) = (1, 2, 4);
    let expected =
        [None, Some(left + under), Some(under), Some(right + under), None, Some(left + right)];
    assert_eq!(rows("@......\n.###.#.\n.....#.", Coat::Trim, 1), expected);
}

#[test]
fn a_ramp_hides_the_wall_at_its_top_but_not_the_one_at_its_foot() {
    assert_eq!(rows("@...\n#//#\n####", Coat::Trim, 1), [Some(2), None, None, None]);
}

#[test]
fn the_borders_of_the_map_show_no_edges() {
    assert_eq!(rows("@..\n###", Coat::Trim, 1), [None; 3]);
}

#[test]
fn rock_under_a_ramp_has_no_fringe() {
    assert_eq!(rows("@/.\n###", Coat::Fringe, 1), [Some(0), None, Some(0)]);
}

#[test]
fn relics_lie_here_and_there_in_buried_rock_and_never_at_its_surface() {
    let map = format!("@\n{0}\n{0}\n{0}", "#".repeat(200));
    let relics = |y| rows::<200>(&map, Coat::Rock, y).map(|row| row == Some(plan::RELIC));
    assert_eq!(relics(1), [false; 200]);
    assert!((3..20).contains(&relics(2).into_iter().filter(|&relic| relic).count()));
}

#[test]
fn spikes_are_drawn_with_their_red_points_where_they_hurt_from() {
    let level = level(
        "@.......#####.\n..^.^#^...^.#.\n..#.......#.#.\n.#^#..#...#^#.\n.###.#^.^#....\n......#.......",
    );
    let (grid, size) = (level.grid.clone(), level.grid.area().size());
    let image = picture(&scene(level), size, |vista, painter| vista.paint_terrain(painter));
    let is_red = |at: Pixel| {
        let [red, green, _, alpha] = image[(at.x as u32, at.y as u32)].0;
        alpha == 255 && red > 150 && green < red / 2
    };
    let all: Vec<_> = Spikes::touching(&grid, grid.area()).collect();
    for spikes in &all {
        let Area { min, max } = spikes.area();
        // The edge of the harm that faces the hero, two pixels to either side.
        let (min, max) = match spikes.pointing {
            Pointing::Up => (Pixel { y: min.y - 2, ..min }, Pixel { y: min.y + 2, ..max }),
            Pointing::Down => (Pixel { y: max.y - 3, ..min }, Pixel { y: max.y + 2, ..max }),
            Pointing::Left => (Pixel { x: min.x - 2, ..min }, Pixel { x: min.x + 2, ..max }),
            Pointing::Right => (Pixel { x: max.x - 2, ..min }, Pixel { x: max.x + 2, ..max }),
        };
        let edge = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| Pixel::new(x, y)));
        assert!(edge.filter(|&at| is_red(at)).count() >= 2, "{spikes:?}");
    }
    assert_eq!(all.len(), 8);
}

#[test]
fn shade_deepens_downward_and_matches_from_one_tile_to_the_next() {
    let level = level("@\n#\n#\n#\n#");
    let shades = [1, 2, 3, 4]
        .map(|y| Coat::Shade.pick(Appearance::disguised(&level), Cell::new(0, y)).unwrap());
    assert_eq!(shades.map(|pick| (pick.frame, pick.row)), [(0, 5), (5, 10), (10, 15), (15, 15)]);
}

#[test]
fn every_ramp_is_drawn_where_it_is_walked_on_in_every_look() {
    let level = level(
        "@......................\n./\\//\\\\///\\\\\\////\\\\\\\\..\n#######################",
    );
    for (theme, physics) in
        Theme::ALL.into_iter().flat_map(|t| [(t, Physics::Normal), (t, Physics::Ice)])
    {
        let scene = Scene { physics, ..scene(Level { theme, ..level.clone() }) };
        let image = picture(&scene, level.grid.area().size(), |vista, painter| {
            vista.paint_terrain(painter)
        });
        for x in TILE..21 * TILE {
            let cell = Cell::new(x / TILE, 1);
            let Tile::Ramp(ramp) = level.grid.tile(cell) else { panic!("no ramp at {cell:?}") };
            let surface = ramp.surface(cell, Coord::at(x)).0 / Coord::at(1).0;
            let drawn = (0..).find(|&y| image[(x as u32, y as u32)][3] > 0).unwrap();
            assert!((surface - 5..=surface + 1).contains(&drawn), "{theme:?} {physics:?} at {x}");
        }
    }
}

#[test]
fn every_backdrop_covers_any_canvas_from_anywhere_in_a_tall_level() {
    let tall = level(&format!("{}@\n#", ".\n".repeat(100)));
    let views = [(SCREEN, 1416), (SCREEN, 700), (SCREEN, -50), (Pixel::new(900, 300), 0)];
    for (theme, mood) in
        Theme::ALL.into_iter().flat_map(|theme| Mood::ALL.map(|mood| (theme, mood)))
    {
        for (size, y) in views {
            let scene = Scene {
                camera: Pixel::new(y * 3, y),
                ..scene(Level { theme, mood, ..tall.clone() })
            };
            let image = picture(&scene, size, |vista, painter| vista.paint_backdrop(painter));
            assert!(image.pixels().all(|pixel| pixel[3] == 255), "{theme:?} {mood:?} at {y}");
        }
    }
}

#[test]
fn decoration_and_weather_stay_put_when_the_camera_moves() {
    let still = scene(level(&format!("{}@\n{}", ".\n".repeat(9), "#".repeat(60))));
    let both_see = Area::new(Pixel::new(100, 0), Pixel::new(284, 216));
    let stamps = |x, layer| {
        let (scene, mut painter) =
            (Scene { camera: Pixel::new(x, 0), ..still.clone() }, Painter::default());
        let vista = Vista::of(&scene, SCREEN).unwrap();
        vista.paint_decor(&mut painter);
        vista.paint_weather(&mut painter);
        painter.contents(layer).filter(|(_, area)| area.overlaps(both_see)).collect::<Vec<_>>()
    };
    for layer in [Layer::Decor, Layer::Weather] {
        assert!(!stamps(0, layer).is_empty());
        assert_eq!(stamps(0, layer), stamps(100, layer));
    }
}
