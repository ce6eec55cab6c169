//! Finds the place on the screen where a sign's panel hides the least.

use crate::{
    level::{Cell, Grid, Tile},
    rules::{Area, Pixel, SCREEN},
    sim::{Arena, Body, Game, GameCamera, foes::Foe},
    view::things::sign,
};

/// The part of the screen under the gauges.
const ROOM: Area = Area { min: Pixel::new(3, 26), max: Pixel::new(SCREEN.x - 3, SCREEN.y - 3) };
/// How much of its bottom a boss's name and health take.
const BOSS_BAR: i32 = 24;
/// From one place that is tried to the next one down.
const STEP: usize = 8;

// What it costs to be over each of these, and how near counts as over.
const HERO: (i32, i32) = (600, 12);
const FOE: (i32, i32) = (150, 12);
const NEAR_SPIKES: (i32, i32) = (20, 16);
const THING: (i32, i32) = (20, 4);
const FOOTING: i32 = 12;
const WALL: i32 = 2;
/// The air that the hero could fall through.
const DROP: i32 = 1;
/// What it costs to be at the side of the screen. Each step from its top or bottom costs 1.
const ASIDE: i32 = 8;

/// What the player needs to see, as boxes on the screen.
pub(super) struct Obstacles {
    room: Area,
    /// No panel goes over these. They are terrain, so they can't pass in front of it.
    spikes: Vec<Area>,
    costs: Vec<(Area, i32)>,
}

impl Obstacles {
    pub fn of(game: &Game) -> Self {
        let (level, view) = (game.level(), game.get::<GameCamera>().view());
        let on_screen = |area: Area| Area::new(area.min - view.min, area.size());
        let near = |area: Area, (cost, margin)| (on_screen(area).grown(margin), cost);
        let hero = game.hero().1;

        let (mut spikes, mut costs) = (Vec::new(), vec![near(hero.area(), HERO)]);
        for cell in Cell::all_in(view) {
            if level.grid.tile(cell) == Tile::Spikes {
                spikes.push(on_screen(cell.area()));
                costs.push(near(cell.area(), NEAR_SPIKES));
            } else if let cost @ 1.. = terrain_cost(&level.grid, cell, hero.feet()) {
                costs.push((on_screen(cell.area()), cost));
            }
        }
        let things = level.things.within(view).filter(|(_, it)| sign::text(&it.thing).is_none());
        costs.extend(things.map(|(_, placed)| near(placed.cell.area(), THING)));
        for (body, foe) in game.all::<(&Body, Option<&Foe>)>() {
            costs.push(near(body.area(), if foe.is_some() { FOE } else { THING }));
        }
        let bar = if game.get::<Arena>().0.is_some() { BOSS_BAR } else { 0 };
        Self { room: Area { max: ROOM.max - Pixel::new(0, bar), ..ROOM }, spikes, costs }
    }

    /// How bad a place this is for a panel, unless it is no place for one.
    pub fn cost(&self, panel: Area) -> Option<i32> {
        let Area { min, max } = self.room;
        if panel.max.y > max.y || self.spikes.iter().any(|spikes| spikes.overlaps(panel)) {
            return None;
        }
        let hidden = self.costs.iter().filter(|(area, _)| area.overlaps(panel));
        let inward = (panel.min.y - min.y).min(max.y - panel.max.y) / STEP as i32;
        let aside = if panel.min.x == min.x || panel.max.x == max.x { ASIDE } else { 0 };
        Some(hidden.map(|(_, cost)| cost).sum::<i32>() + inward + aside)
    }

    /// The best place for a panel of this size. Of equals, the lowest wins.
    pub fn place(&self, size: Pixel) -> Option<Area> {
        let (first, last) = (self.room.min, self.room.max - size);
        let rows = (first.y..=last.y).rev().step_by(STEP).chain([first.y]);
        let corners =
            rows.flat_map(|y| [(first.x + last.x) / 2, first.x, last.x].map(|x| Pixel::new(x, y)));
        let panels = corners.map(|corner| Area::new(corner, size));
        let costed = panels.filter_map(|panel| Some((panel, self.cost(panel)?)));
        costed.min_by_key(|&(_, cost)| cost).map(|(panel, _)| panel)
    }
}

fn terrain_cost(grid: &Grid, cell: Cell, feet: Pixel) -> i32 {
    let is_rock = |x, y| grid.tile(cell.offset(x, y)) == Tile::Rock;
    match grid.tile(cell) {
        Tile::Air if cell.area().min.y >= feet.y => DROP,
        Tile::Air => 0,
        Tile::Rock if !is_rock(0, -1) => FOOTING,
        Tile::Rock if is_rock(-1, 0) && is_rock(1, 0) => 0,
        Tile::Rock => WALL,
        _ => FOOTING,
    }
}
