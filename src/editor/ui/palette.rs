//! The palette, down the left side.

use bevy::prelude::*;

use super::{BACK, FAINT, QUIET, SCROLL_BAR, WARNING, Widget, Widgets, bars::button, icons::Icons};
use crate::{
    editor::{
        Problems,
        brush::Brush,
        command::{BRUSH_KEYS, Command},
        document::Legend,
        init_per_level,
        target::MapView,
        tools::{TakeBrush, Tools},
    },
    rules::{Area, Pixel},
    shell::widgets::{BUTTON_HEIGHT, Face, Look, line_up},
    view::{Align, Painter, Pen},
};

const COLUMNS: i32 = 5;
/// The slots that the legend's heading takes.
const HEADING: i32 = 3;
/// From one slot to the next.
const PITCH: i32 = 25;
const MARGIN: i32 = 2;
pub(super) const WIDTH: i32 = COLUMNS * PITCH + 2 * MARGIN - 1;
/// The room under the slots, for buttons.
const FOOT: i32 = BUTTON_HEIGHT + 2 * MARGIN;

pub(super) fn plugin(app: &mut App) {
    init_per_level::<Scrolled>(app).add_observer(scroll).add_observer(reveal_brush);
}

/// How many rows are out of sight above.
#[derive(Resource, Default)]
pub(super) struct Scrolled(i32);

fn rows(view: &MapView) -> i32 {
    ((view.camera.room.size().y + SCROLL_BAR - FOOT) / PITCH).max(1)
}

fn own_brushes_begin() -> i32 {
    Brush::palette(&default()).len() as i32
}

/// Which slot a place in the palette has. The legend's own brushes start on a new row.
fn slot_of(place: i32) -> i32 {
    let begin = own_brushes_begin();
    if place < begin { place } else { place + HEADING + (-begin - HEADING).rem_euclid(COLUMNS) }
}

/// How many rows don't fit.
fn overflow(view: &MapView) -> i32 {
    let last = own_brushes_begin() + view.document().legend().0.len() as i32 - 1;
    (slot_of(last) / COLUMNS + 1 - rows(view)).max(0)
}

fn scroll(command: On<Command>, view: MapView, mut scrolled: ResMut<Scrolled>) {
    if let Command::ScrollPalette(by) = *command {
        scrolled.0 = (scrolled.0 + by).clamp(0, overflow(&view));
    }
}

fn reveal_brush(take: On<TakeBrush>, view: MapView, mut scrolled: ResMut<Scrolled>) {
    let row = slot_of(take.0.place(view.document().legend()).unwrap_or(0) as i32) / COLUMNS;
    scrolled.0 = scrolled.0.clamp(row + 1 - rows(&view), row);
}

pub(super) fn lay_out(
    mut widgets: ResMut<Widgets>,
    view: MapView,
    (tools, problems): (Res<Tools>, Res<Problems>),
    (scrolled, icons): (Res<Scrolled>, Res<Icons>),
) {
    let room = view.camera.room;
    let area =
        Area { min: Pixel::new(0, room.min.y), max: Pixel::new(WIDTH, room.max.y + SCROLL_BAR) };
    let (legend, rows, overflow) = (view.document().legend(), rows(&view), overflow(&view));
    let (chosen, scroll) = (tools.brush.place(legend), scrolled.0.min(overflow));
    let corner_of = |slot: i32| {
        let row = slot / COLUMNS - scroll;
        let corner = area.min + Pixel::new(MARGIN + slot % COLUMNS * PITCH, row * PITCH);
        (0..rows).contains(&row).then_some(corner)
    };
    widgets.push(Widget::new(area, Face::Fill(BACK)));
    for (place, brush) in Brush::palette(legend).into_iter().enumerate() {
        if let Some(corner) = corner_of(slot_of(place as i32)) {
            let is_unused = matches!(brush, Brush::Glyph(it) if problems.unused.contains(&it));
            // A brush with fields of its own shows in its kind's slot.
            let (brush, look) = match Some(place) == chosen {
                true => (&tools.brush, Look::Chosen),
                false => (&brush, Look::idle_unless(!is_unused)),
            };
            widgets.push(slot(corner, place, brush, look, legend, &icons));
        }
    }
    if let Some(corner) =
        corner_of(slot_of(own_brushes_begin()) - 1).filter(|_| !legend.0.is_empty())
    {
        let at = Pixel::new(WIDTH - 2 * MARGIN, corner.y + PITCH - Pen::LINE - 1);
        widgets.push(Widget::text(at, "the legend ↓", Pen::new(QUIET).align(Align::Right)));
    }
    if overflow > 0 {
        let (shown, all) = (rows * PITCH, rows + overflow);
        let size = Pixel::new(1, shown * rows / all);
        let corner = Pixel::new(WIDTH - 1, area.min.y + shown * scroll / all);
        widgets.push(Widget::new(Area::new(corner, size), Face::Fill(FAINT)));
    }

    let fields = button(Command::Fields, Look::idle_unless(tools.brush.has_fields(legend)));
    let tidy =
        button(Command::Tidy, Look::Coloured(WARNING)).filter(|_| !problems.unused.is_empty());
    widgets.extend(line_up(
        Pixel::new(MARGIN, area.max.y - FOOT + MARGIN),
        Align::Left,
        [fields, tidy],
    ));
}

fn slot(
    corner: Pixel,
    place: usize,
    brush: &Brush,
    look: Look,
    legend: &Legend,
    icons: &Icons,
) -> Widget {
    let (name, help) = brush.describe(legend);
    let mut help = help[..1].to_uppercase() + &help[1..] + ".";
    if let Some(key) = place.checked_sub(1).and_then(|place| BRUSH_KEYS.chars().nth(place)) {
        help += &format!(" Key {key}.");
    }
    if brush.has_fields(legend) {
        help += " Right-click for its fields.";
    }
    let area = Area::new(corner, Pixel::new(PITCH - 1, PITCH - 1));
    let mut picture = Box::<Painter>::default();
    icons.draw_in(&mut picture, brush, legend, area);
    let face = Face::Slot { picture, glyph: brush.glyph(legend), look };
    Widget { area, action: Some(Command::Brush(place)), face, tip: Some((name, help)) }
}
