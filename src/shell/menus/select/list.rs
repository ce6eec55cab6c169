//! The last page: the playgrounds and the player's own levels, as a list that scrolls.

use bevy::prelude::*;

use super::world_map::WorldMap;
use crate::{
    level::catalogue::Group,
    rules::Area,
    shell::menus::{
        menu::{self, Row, Value},
        mouse::Mouse,
        ui::{BAD, FAINT, GILT, GOOD, MIDDLE, UNLIT, Ui, area},
    },
    store::Progress,
};

const ROWS: usize = 7;
const PANEL: Area = area(MIDDLE - 130, 26, 260, menu::height(ROWS));
const FILE_WIDTH: i32 = 112;

pub(super) fn paint(
    mut ui: Ui,
    map: Res<WorldMap>,
    progress: Res<Progress>,
    mouse: Res<Mouse>,
    mut first: Local<usize>,
) {
    let places = map.page_round(map.cursor);
    // The hand stays in the middle, unless that would pull the row from under the mouse.
    if mouse.hovered != Some(map.cursor) || !(*first..*first + ROWS).contains(&map.cursor) {
        *first = map.cursor.saturating_sub(ROWS / 2);
    }
    *first = (*first).min(places.end.saturating_sub(ROWS)).max(places.start);
    ui.panel(PANEL);
    if places.len() > ROWS {
        let room = PANEL.grown(-menu::PADDING);
        let along = |rows: usize| room.size().y * rows as i32 / places.len() as i32;
        let top = room.min.y + along(*first - places.start);
        ui.fill(area(room.max.x, room.min.y, 2, room.size().y), UNLIT);
        ui.fill(area(room.max.x, top, 2, along(ROWS).max(2)), GILT);
    }
    menu::paint_rows(&mut ui, PANEL, *first..places.end.min(*first + ROWS), map.cursor, |place| {
        let Some(node) = map.nodes.get(place) else { return Row::new("+ New level") };
        let is_cleared = progress.level(&node.entry.id).is_cleared();
        // Two levels may have one name, and their files tell them apart.
        let file = FAINT.clipped(&node.entry.label(), FILE_WIDTH);
        let (note, pen) = match node.entry.group {
            _ if node.level().is_none() => ("has an error".into(), BAD),
            Group::Playground if is_cleared => ("cleared ✓".into(), GOOD),
            Group::Playground => ("playground".into(), FAINT),
            _ if is_cleared => (format!("{file} ✓"), GOOD),
            _ => (file, FAINT),
        };
        Row::with(node.entry.name(), Value::Note(note, pen))
    });
}
