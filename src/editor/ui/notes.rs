//! Words that float over everything: tips, the message, and the problem that was stepped to.

use bevy::prelude::*;

use super::{ACCENT, ERROR, FAINT, TEXT, Widget, Widgets, free_pointer, marks::colour_of};
use crate::{
    editor::{
        Problems, Status, dialog::OpenDialog, gesture::ActiveGesture, rating_job::RatingJob,
        target::MapView,
    },
    rules::{Area, Pixel},
    shell::{
        play::paint_problem,
        widgets::{PEN, plate},
    },
    view::{Colour, Layer, Painter, Pen},
};

const PADDING: Pixel = Pixel::new(5, 4);
const TIP_WIDTH: i32 = 200;
const MARGIN: i32 = 4;

/// Paragraphs on a plate.
struct Note(Vec<(String, Pen)>);

impl Note {
    fn new(width: i32, paragraphs: impl IntoIterator<Item = (String, Colour)>) -> Self {
        let written = paragraphs.into_iter().filter(|(text, _)| !text.is_empty());
        Self(written.map(|(text, colour)| (text, Pen::new(colour).wrap(width))).collect())
    }

    fn size(&self) -> Pixel {
        let sizes = self.0.iter().map(|(text, pen)| pen.measure(text));
        let text =
            sizes.fold(Pixel::default(), |all, size| Pixel::new(all.x.max(size.x), all.y + size.y));
        text + PADDING + PADDING - Pixel::new(0, 2)
    }

    fn draw(&self, painter: &mut Painter, corner: Pixel, rim: Colour) {
        plate(painter, Layer::Menu, Area::new(corner, self.size()), rim);
        let mut at = corner + PADDING;
        for (text, pen) in &self.0 {
            painter.text(Layer::Menu, at, text, *pen);
            at.y += pen.measure(text).y;
        }
    }

    /// Under `subject` or else over it, and no farther left than `room`, so that the palette shows.
    fn draw_beside(&self, painter: &mut Painter, subject: Area, room: Area) {
        let size = self.size();
        let below =
            if subject.max.x <= room.min.x { subject.min.y } else { subject.max.y + MARGIN };
        let y = if below + size.y <= room.max.y { below } else { subject.min.y - MARGIN - size.y };
        let x = subject.min.x.min(room.max.x - size.x - MARGIN).max(room.min.x + MARGIN);
        self.draw(painter, Pixel::new(x, y.max(room.min.y + 2)), FAINT);
    }
}

pub(super) fn draw(
    view: MapView,
    (status, problems): (Res<Status>, Res<Problems>),
    (dialog, gesture): (Res<OpenDialog>, Res<ActiveGesture>),
    (widgets, rating): (Res<Widgets>, Res<RatingJob>),
    mut painter: ResMut<Painter>,
) {
    let (painter, hovered) = (&mut *painter, widgets.under(free_pointer(&view.held, &gesture)));
    let room = view.camera.room;
    if let Some(message) = status.0.as_ref().filter(|it| it.is_error || dialog.0.is_none()) {
        let note = Note::new(room.size().x - 8 * MARGIN, [(message.text.clone(), TEXT)]);
        let corner =
            Pixel::new(room.centre().x - note.size().x / 2, room.max.y - note.size().y - MARGIN);
        note.draw(painter, corner, if message.is_error { ERROR } else { FAINT });
    }
    if dialog.0.is_some() {
        return;
    }
    let shown = problems.shown.and_then(|place| problems.all.get(place));
    if let Some(problem) = shown {
        paint_problem(painter, Layer::Menu, room.grown(-MARGIN), &problem.clone().into());
    }
    let cursor = view.cursor().filter(|_| gesture.0.is_none() && shown.is_none());
    if let Some(Widget { tip: Some((heading, text)), area, .. }) = hovered {
        let heading = PEN.clipped(heading, 3 * TIP_WIDTH);
        Note::new(TIP_WIDTH, [(heading, ACCENT), (text.clone(), TEXT)])
            .draw_beside(painter, *area, room);
    } else if let Some(cell) = cursor
        && let Some(problem) = problems.all.iter().find(|it| it.cell == cursor)
    {
        let paragraphs = [
            (problem.message.clone(), colour_of(problem)),
            (problem.help.clone().unwrap_or_default(), TEXT),
        ];
        Note::new(TIP_WIDTH, paragraphs).draw_beside(
            painter,
            view.camera.on_canvas(cell.area()),
            room,
        );
    } else if let Some((cell, marks)) = cursor.zip(rating.marks.as_ref()) {
        let near = marks.remarks.iter().filter(|it| it.cell.area().grown(1).overlaps(cell.area()));
        let note = Note::new(TIP_WIDTH, near.map(|it| (it.description.clone(), it.colour)));
        if !note.0.is_empty() {
            note.draw_beside(painter, view.camera.on_canvas(cell.area()), room);
        }
    }
}
