//! The scenery behind the screens that have no game: small levels, drawn with the real terrain.

use std::sync::Arc;

use bevy::prelude::*;

use super::clock::Clock;
use crate::{
    level::{self, Cell, Level, Mood, Theme, Tile},
    rules::{Coord, Physics, Pixel},
    shell::{Screen, play::Session},
    view::{Paint, PaintSystems, Scene, Zoom},
};

/// The maps are half a tile taller than the canvas, whose bottom edge they share.
const CAMERA: Pixel = Pixel::new(0, 8);
const ROWS: usize = 14;
const COLUMNS: usize = 24;
const LAWN_COLUMNS: usize = 128;
/// The middle of the top of the island.
pub(super) const ISLAND: Pixel = Pixel::new(192, 56);
const ISLAND_ROW: &str = "..........####";
const VALLEY_ROW: &str = r"#\\\................///#";
/// How far down the canvas the lawn is.
pub(super) const LAWN: i32 = 184;

pub(super) fn plugin(app: &mut App) {
    let showing = |screen: Res<State<Screen>>, session: Option<Res<Session>>| {
        session.is_none() && *screen.get() != Screen::Editor
    };
    app.add_systems(Paint, frame.in_set(PaintSystems::Frame).run_if(showing));
}

/// The lie of the land.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    /// High enough to show above the map's card, and different for each world. An island floats over it.
    Hills,
    /// As high, but level.
    Terrace,
    /// As high, with a bank at each side.
    Valley,
    /// Low and level, and long enough for a chase.
    Lawn,
}

#[derive(Resource)]
pub(super) struct Backdrop {
    ground: Ground,
    level: Arc<Level>,
    physics: Physics,
    /// How far the camera has gone to the right.
    pub pan: i32,
}

impl Backdrop {
    /// Puts up a backdrop, and says whether it has another backdrop than the one before.
    pub fn set(world: &mut World, ground: Ground, look: (Theme, Mood), physics: Physics) -> bool {
        let is_same = |backdrop: &Mut<Self>| {
            (backdrop.ground, (backdrop.level.theme, backdrop.level.mood)) == (ground, look)
        };
        if let Some(mut backdrop) = world.get_resource_mut::<Self>().filter(is_same) {
            (backdrop.physics, backdrop.pan) = (physics, 0);
            return false;
        }
        world.insert_resource(Self {
            ground,
            level: Arc::new(build(ground, look)),
            physics,
            pan: 0,
        });
        true
    }

    /// The point of the canvas where the ground is, in the column `x`.
    pub fn feet(&self, x: i32) -> Pixel {
        let (grid, column) = (&self.level.grid, Cell::of(Pixel::new(x, 0)).x);
        let under_island = Cell::of(ISLAND + CAMERA).y + 1;
        let surface =
            (under_island..grid.height()).map(|y| Cell::new(column, y)).find_map(|cell| match grid
                .tile(cell)
            {
                Tile::Rock => Some(cell.area().min.y),
                Tile::Ramp(ramp) => Some(ramp.surface(cell, Coord::at(x)).pixel()),
                _ => None,
            });
        Pixel::new(x, surface.unwrap_or_default()) - CAMERA
    }
}

fn build(ground: Ground, (theme, mood): (Theme, Mood)) -> Level {
    let (sky, depth, columns) = match ground {
        Ground::Lawn => (vec![], 2, LAWN_COLUMNS),
        Ground::Terrace => (vec![], 6, COLUMNS),
        Ground::Valley => (vec![VALLEY_ROW], 6, COLUMNS),
        Ground::Hills => (vec![ISLAND_ROW, ".", ".", hills(theme)], 6, COLUMNS),
    };
    let rock = "#".repeat(columns);
    let air = ["."].repeat(ROWS - depth - sky.len() - 1);
    let map = [&["@"][..], &air, &sky, &[&*rock].repeat(depth)].concat().join("\n");
    let level = level::parse("backdrop", &format!("Level(map: r\"\n{map}\n\")")).level;
    Level { theme, mood, ..level.expect("a test puts up every backdrop") }
}

/// The ground stays low under the island, the boss and the Baron.
fn hills(theme: Theme) -> &'static str {
    match theme {
        Theme::Jungle => r"...//###\\",
        Theme::Glacier => r"#######\\\",
        Theme::Works => r"..../######\",
    }
}

fn frame(backdrop: If<Res<Backdrop>>, clock: Res<Clock>, mut scene: ResMut<Scene>) {
    *scene = Scene {
        level: Some(backdrop.level.clone()),
        physics: backdrop.physics,
        camera: CAMERA + Pixel::new(backdrop.pan, 0),
        clock: clock.lively,
        zoom: Zoom::Full,
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::SCREEN;

    #[test]
    fn every_stage_has_ground_without_a_step_all_the_way_across() {
        for (ground, theme) in Theme::ALL
            .map(|it| (Ground::Hills, it))
            .into_iter()
            .chain([(Ground::Lawn, Theme::Jungle), (Ground::Valley, Theme::Jungle)])
        {
            let level = Arc::new(build(ground, (theme, Mood::Day)));
            let backdrop = Backdrop { ground, level, physics: Physics::Normal, pan: 0 };
            let heights: Vec<_> = (0..SCREEN.x).map(|x| backdrop.feet(x).y).collect();
            assert!(heights.iter().all(|y| (0..SCREEN.y).contains(y)));
            assert!(heights.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1));
        }
    }
}
