//! The last page: the playgrounds and the player's own levels, as a list that scrolls.

use bevy::prelude::*;

use super::atlas::Atlas;
use crate::{
    level::catalogue::Group,
    rules::Area,
    shell::menus::{
        menu::{self, Menu, Row, Value},
        ui::{BAD, FAINT, GOOD, MIDDLE, Ui, area},
    },
    store::Progress,
};

const PANEL: Area = area(MIDDLE - 130, 26, 260, menu::height(7));
const FILE_WIDTH: i32 = 112;

pub(super) fn paint(mut ui: Ui, atlas: Res<Atlas>, progress: Res<Progress>) {
    let places = atlas.page_round(atlas.cursor);
    let menu = Menu { cursor: atlas.cursor - places.start, items: places.collect() };
    ui.panel(PANEL);
    menu.paint(&mut ui, PANEL, |place| {
        let Some(stop) = atlas.stops.get(place) else { return Row::new("+ New level") };
        let is_cleared = progress.level(&stop.entry.id).is_cleared();
        // Two levels may have one name, and their files tell them apart.
        let file = FAINT.clipped(&stop.entry.label(), FILE_WIDTH);
        let (note, pen) = match stop.entry.group {
            _ if stop.level().is_none() => ("has an error".into(), BAD),
            Group::Playground if is_cleared => ("cleared ✓".into(), GOOD),
            Group::Playground => ("playground".into(), FAINT),
            _ if is_cleared => (format!("{file} ✓"), GOOD),
            _ => (file, FAINT),
        };
        Row::with(stop.entry.name(), Value::Note(note, pen))
    });
}
