//! Finds what reads correctly but can't be meant.

use super::{
    Cell, Layout, Level, Placed, Severity, TILE, Thing, Tile,
    reach::Reach,
    reading::{Problem, Report},
};
use crate::rules::{Area, Pixel};

/// A cell that is being checked.
pub(super) struct Site<'a> {
    pub level: &'a Level,
    pub cell: Cell,
    layout: &'a Layout,
    text: &'a str,
    report: &'a mut Report,
}

pub(super) fn check(level: &Level, layout: &Layout, text: &str, report: &mut Report) {
    if level.things.all(Thing::Goal).next().is_none()
        && let Some(map) = layout.field("map")
    {
        let problem = Problem::warning(map.key.clone(), "the map has no goal");
        report.add(problem.help("put a `G` where the level ends"));
    }
    let mut site = Site { level, cell: level.start, layout, text, report };
    site.footing("start");
    let reach = Reach::from_start(level);
    for (_, Placed { cell, thing, .. }) in level.things.iter() {
        site.cell = *cell;
        let (kind, is_sealed) = (thing.kind(), !reach.has(*cell));
        let name = kind.name.to_lowercase();
        if kind.is_spawn_point {
            site.footing(&name);
        } else if kind.bars_goal && is_sealed {
            let fault = "is sealed off from the start, and the goal is shut until it is beaten";
            site.shut_in(&name, fault);
        } else if site.is_buried() {
            site.shut_in(&name, "is buried in rock");
        } else if kind.must_be_reached && is_sealed {
            site.shut_in(&name, "is sealed off from the start");
        } else if site.lacks_headroom(kind.height) {
            let help = match kind.height {
                2 => format!("a {name} is two tiles tall: clear the cell above"),
                height => format!("a {name} is {height} tiles tall: clear the cells above"),
            };
            site.say(Severity::Error, &format!("this {name}'s head is inside rock"), &help);
        } else {
            (kind.check)(thing, &mut site);
        }
    }
    if !level.things.wiring.locks.is_empty() {
        check_order_of_locks(&mut site, &reach);
    }
}

/// Finds the locks whose every opener lies behind a door that can't be opened first.
fn check_order_of_locks(site: &mut Site, all_open: &Reach) {
    let (things, reach) = (&site.level.things, Reach::by_unlocking(site.level));
    for lock in &things.wiring.locks {
        let mut openers = lock.openers.iter().map(|&id| &things[id]);
        if !openers.clone().any(|it| reach.has(it.cell))
            && let Some(opener) = openers.find(|it| all_open.has(it.cell))
        {
            site.cell = opener.cell;
            let name = opener.thing.kind().name.to_lowercase();
            let message = format!("this {name} is shut behind a door that can't be opened first");
            let help = format!("it opens {:?}: move it to where the hero can get", lock.glyph);
            site.say(Severity::Warning, &message, &help);
        }
    }
}

impl Site<'_> {
    pub fn say(&mut self, severity: Severity, message: &str, help: &str) {
        self.report.add_with(severity, || {
            let span = self.layout.map.span_of(self.text, self.cell).unwrap_or_default();
            Problem::new(severity, span, message).help(help).in_cell(self.cell)
        });
    }

    fn shut_in(&mut self, name: &str, fault: &str) {
        let help = "open a way to it; a crate, `X`, makes a wall that can be broken";
        self.say(Severity::Warning, &format!("this {name} {fault}"), help);
    }

    fn is_buried(&self) -> bool {
        let is_rock = |(x, y)| self.level.grid.tile(self.cell.offset(x, y)) == Tile::Rock;
        [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().all(is_rock)
    }

    fn lacks_headroom(&self, height: i32) -> bool {
        (1..height).any(|up| self.level.grid.tile(self.cell.offset(0, -up)).is_solid())
    }

    /// Checks a cell in which the hero appears.
    fn footing(&mut self, what: &str) {
        let (grid, cell) = (&self.level.grid, self.cell);
        if self.lacks_headroom(2) {
            let message = format!("this {what} puts the hero's head inside rock");
            let help = "the hero is two tiles tall: clear the cell above";
            return self.say(Severity::Error, &message, help);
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
        if !self.is_caught(bottom) {
            let mut fall = below.take_while(|cell| cell.y < bottom);
            let crumbles = fall.any(|cell| grid.tile(cell) == Tile::Crumble);
            let ledge = if crumbles { "on a crumbling ledge " } else { "" };
            let message = format!("this {what} is {ledge}over {danger}");
            self.say(Severity::Warning, &message, "put rock or a ledge under it");
        }
    }

    /// Whether something breaks a fall to the row `bottom`.
    fn is_caught(&self, bottom: i32) -> bool {
        const FARTHEST_CATCH: i32 = 4;
        let corner = self.cell.offset(-FARTHEST_CATCH, 0).area().min;
        let size = Pixel::new((2 * FARTHEST_CATCH + 1) * TILE, (bottom - self.cell.y) * TILE);
        (self.level.things.within(Area::new(corner, size)))
            .any(|(_, it)| (it.thing.kind().catches_fall)(&it.thing, self.cell.x - it.cell.x))
    }
}
