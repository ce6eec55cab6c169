//! Finds what reads correctly but can't be meant.

use super::{
    Cell, Layout, Level, Placed, Severity, TILE, Thing, Tile,
    reach::Reach,
    reading::{Problem, Report},
};
use crate::rules::{Area, Pixel, SCREEN};

/// The width of a boss's arena, in tiles.
const ARENA_WIDTH: i32 = SCREEN.x / TILE;

struct Lint<'a> {
    level: &'a Level,
    layout: &'a Layout,
    text: &'a str,
    report: &'a mut Report,
}

pub(super) fn check(level: &Level, layout: &Layout, text: &str, report: &mut Report) {
    let mut lint = Lint { level, layout, text, report };
    let reach = Reach::from_start(level);
    lint.goal();
    lint.footing(level.start, "start");
    for (_, Placed { cell, thing }) in level.things.iter() {
        match thing {
            Thing::Checkpoint => lint.footing(*cell, "checkpoint"),
            Thing::Boss(_) if !reach.has(*cell) => lint.about(
                *cell,
                thing,
                "is sealed off from the start, and the goal is shut until it is beaten",
            ),
            _ if lint.is_buried(*cell) => lint.about(*cell, thing, "is buried in rock"),
            Thing::Goal | Thing::Tangerine | Thing::Star | Thing::Heart if !reach.has(*cell) => {
                lint.about(*cell, thing, "is sealed off from the start");
            }
            Thing::Guard(_) if lint.lacks_headroom(*cell) => {
                let help = "a guard is two tiles tall: clear the cell above";
                lint.say(Severity::Error, *cell, "this guard's head is inside rock", help);
            }
            Thing::Boss(_) => lint.arena(*cell),
            _ => {}
        }
    }
}

impl Lint<'_> {
    fn say(&mut self, severity: Severity, cell: Cell, message: &str, help: &str) {
        self.report.add_with(severity, || {
            let span = self.layout.map.span_of(self.text, cell).unwrap_or_default();
            Problem::new(severity, span, message).help(help).in_cell(cell)
        });
    }

    fn about(&mut self, cell: Cell, thing: &Thing, fault: &str) {
        let message = format!("this {} {fault}", thing.kind().name.to_lowercase());
        let help = "open a way to it; a crate, `X`, makes a wall that can be broken";
        self.say(Severity::Warning, cell, &message, help);
    }

    fn goal(&mut self) {
        if self.level.things.all(Thing::Goal).next().is_none()
            && let Some(map) = self.layout.field("map")
        {
            let problem = Problem::warning(map.key.clone(), "the map has no goal");
            self.report.add(problem.help("put a `G` where the level ends"));
        }
    }

    fn is_buried(&self, cell: Cell) -> bool {
        let is_rock = |&(x, y): &(i32, i32)| self.level.grid.tile(cell.offset(x, y)) == Tile::Rock;
        [(0, -1), (1, 0), (0, 1), (-1, 0)].iter().all(is_rock)
    }

    fn lacks_headroom(&self, cell: Cell) -> bool {
        self.level.grid.tile(cell.offset(0, -1)).is_solid()
    }

    /// Checks a cell in which the hero appears.
    fn footing(&mut self, cell: Cell, what: &str) {
        let grid = &self.level.grid;
        if self.lacks_headroom(cell) {
            let message = format!("this {what} puts the hero's head inside rock");
            let help = "the hero is two tiles tall: clear the cell above";
            return self.say(Severity::Error, cell, &message, help);
        }
        let below = (cell.y..grid.height()).map(|y| Cell::new(cell.x, y));
        // Neither of these holds a player who touches nothing.
        let gives_way = |tile| matches!(tile, Tile::Air | Tile::Crumble | Tile::Vine);
        let floor = below.clone().find(|&cell| !gives_way(grid.tile(cell)));
        let danger = match floor.map(|floor| grid.tile(floor)) {
            None => "a pit",
            Some(Tile::Spikes) => "spikes",
            Some(_) => return,
        };
        let bottom = floor.map_or(grid.height(), |floor| floor.y);
        if !self.is_caught(cell, bottom) {
            let mut fall = below.take_while(|cell| cell.y < bottom);
            let crumbles = fall.any(|cell| grid.tile(cell) == Tile::Crumble);
            let ledge = if crumbles { "on a crumbling ledge " } else { "" };
            let message = format!("this {what} is {ledge}over {danger}");
            self.say(Severity::Warning, cell, &message, "put rock or a ledge under it");
        }
    }

    /// Whether something breaks a fall from `cell` to the row `bottom`.
    fn is_caught(&self, cell: Cell, bottom: i32) -> bool {
        const HALF_THE_WIDEST_LIFT: i32 = 4;
        let corner = cell.offset(-HALF_THE_WIDEST_LIFT, 0).area().min;
        let size = Pixel::new((2 * HALF_THE_WIDEST_LIFT + 1) * TILE, (bottom - cell.y) * TILE);
        self.level.things.within(Area::new(corner, size)).any(|(_, other)| match other.thing {
            Thing::Lift(lift) => {
                // About where it is as the hero appears: half a trip takes it to its far end.
                let out = lift.right * i32::from(lift.phase.min(lift.phase.wrapping_neg())) / 128;
                (other.cell.x + out - cell.x).abs() <= lift.width / 2
            }
            Thing::Spring | Thing::Cannon(_) => other.cell.x == cell.x,
            _ => false,
        })
    }

    fn arena(&mut self, cell: Cell) {
        let room = cell.x.min(self.level.grid.width() - cell.x);
        if room < ARENA_WIDTH / 2 {
            let help = format!("it is {ARENA_WIDTH} tiles wide, with the boss in the middle");
            self.say(Severity::Warning, cell, "this boss's arena doesn't fit on the map", &help);
        }
    }
}
