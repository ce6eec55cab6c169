//! The last rating, over the map, with its summary in a corner.

use bevy::prelude::*;

use super::{FAINT, WARNING};
use crate::{
    editor::{rating_job::RatingJob, target::MapView},
    rules::{Area, Pixel},
    shell::widgets::plate,
    view::{Layer, Painter, Pen},
};

const PADDING: i32 = 5;

pub(super) fn draw(view: MapView, job: Res<RatingJob>, mut painter: ResMut<Painter>) {
    let Some(marks) = &job.marks else { return };
    let room = view.camera.room;
    marks.draw(&mut painter, &view.camera.scene(), room.max);

    let is_stale = job.revision != view.document().revision();
    let size = marks.key_size() + Pixel::new(0, if is_stale { Pen::LINE } else { 0 });
    let corner = Pixel::new(room.max.x - size.x - 2 * PADDING, room.min.y + 2 * PADDING);
    plate(&mut painter, Layer::Hud, Area::new(corner, size).grown(PADDING), FAINT);
    marks.draw_key(&mut painter, corner);
    if is_stale {
        let under = corner + Pixel::new(0, marks.key_size().y + 3);
        painter.text(Layer::Hud, under, "Edited since. F7 rates it again.", Pen::new(WARNING));
    }
}
