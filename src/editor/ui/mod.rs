//! Lays out and draws the editor.
//!
//! Each part adds its widgets to one list, which is drawn over the map and then clicked on.

mod bars;
mod dialogs;
mod guides;
mod help;
mod icons;
mod marks;
mod notes;
mod palette;
mod rating;
mod status_line;

use bevy::prelude::*;

use self::icons::Icons;
use super::{
    command::{CONTROL, Command},
    gesture::{ActiveGesture, Gesture},
    input::Held,
    is_editing,
    target::MapView,
};
use crate::{
    rules::{Area, Pixel, Ticks},
    shell::widgets::{self, Look, colours::*},
    sim::{Game, Setup},
    view::{Canvas, Colour, Layer, Paint, PaintSystems, Painter, Scene, Stamp, Vista, sheets},
};

/// The canvas is at least this large: half as fine again as the game's.
pub(super) const SMALLEST: Pixel = Pixel::new(576, 324);
/// The height of each of the two bars at the top, and of the status line.
const BAR: i32 = 16;
const SCROLL_BAR: i32 = 6;

const HAZE: Colour = BACK.alpha(80);

type Widget = widgets::Widget<Command>;
type Widgets = widgets::Widgets<Command>;

pub(super) fn plugin(app: &mut App) {
    let clear = |mut widgets: ResMut<Widgets>| widgets.clear();
    let bars = (bars::file_bar, bars::tool_bar, status_line::lay_out, status_line::scroll_marks);
    let lay_out = (clear, icons::follow_style, palette::lay_out, bars.chain(), dialogs::lay_out);
    let marks = (marks::draw_grid, marks::draw_edges, guides::draw_guides, guides::draw_paths);
    let cursor = (marks::draw_problems, marks::draw_gesture, marks::draw_cursor);
    let draw = (
        draw_secrets,
        draw_things,
        marks.chain(),
        cursor.chain(),
        rating::draw,
        draw_widgets,
        notes::draw,
    );
    app.insert_resource::<Widgets>(widgets::Widgets(Vec::new()))
        .init_resource::<Icons>()
        .add_plugins(palette::plugin)
        .add_systems(Paint, frame.in_set(PaintSystems::Frame).run_if(is_editing))
        .add_systems(
            Paint,
            (lay_out.chain(), draw.chain()).chain().in_set(PaintSystems::Draw).run_if(is_editing),
        );
}

/// The part of the canvas that the bars and the palette leave for the map.
pub(super) fn map_room(canvas: Area) -> Area {
    Area {
        min: Pixel::new(palette::WIDTH, 2 * BAR + 1),
        max: canvas.max - Pixel::new(0, BAR + SCROLL_BAR),
    }
}

pub(super) fn scroll_bar(room: Area) -> Area {
    Area::new(Pixel::new(room.min.x, room.max.y), Pixel::new(room.size().x, SCROLL_BAR))
}

/// A command's button, with the key and the tip from its table, and that label if none is given.
fn command_button(command: Command, label: Option<&str>, look: Look) -> Option<Widget> {
    let entry = command.entry().expect("every command with a button is in the table");
    let key = entry.keys.first().copied().unwrap_or_default();
    let keys: Vec<_> =
        entry.keys.iter().map(|key| key.replace('^', &format!("{CONTROL}+"))).collect();
    let tip = Some((keys.join(" or "), entry.tip.replace("Ctrl", CONTROL)));
    Some(Widget { tip, ..Widget::button(command, label.unwrap_or(entry.label), key, look) })
}

/// Where the mouse is, unless a drag has it.
fn free_pointer(held: &Held, gesture: &ActiveGesture) -> Option<Pixel> {
    held.pointer.filter(|_| matches!(gesture.0, None | Some(Gesture::Paste { .. })))
}

/// The clock stands still, so the renderer sleeps for as long as the user does.
fn frame(view: MapView, mut scene: ResMut<Scene>, mut painter: ResMut<Painter>) {
    let level = view.document().level();
    *scene = Scene { level: Some(level.clone()), physics: level.physics, ..view.camera.scene() };
    // This is the first thing in its layer, so it dims only the backdrop.
    painter.fill(Layer::Decor, view.camera.seen().grown(1), HAZE);
}

fn draw_secrets(scene: Res<Scene>, canvas: Res<Canvas>, mut painter: ResMut<Painter>) {
    if let Some(vista) = Vista::of(&scene, canvas.size()) {
        vista.expose_secrets(&mut painter);
    }
}

/// Things are drawn from a game that has been set up but never runs, so they look as they will.
fn draw_things(view: MapView, mut painter: ResMut<Painter>, mut posed: Local<Option<Game>>) {
    let level = view.document().level();
    posed.take_if(|game| !std::sync::Arc::ptr_eq(game.level(), level));
    let game = posed.get_or_insert_with(|| Game::posed(level.clone(), Setup::of(level)));
    crate::view::draw_things(&mut painter, game, view.camera.seen(), Ticks::ZERO, false);
    if view.document().draft().glyph(level.start) == crate::level::START {
        painter.stamp(Layer::Hero, Stamp::new(sheets::HERO_IDLE, level.start.feet()));
    }
}

fn draw_widgets(
    widgets: Res<Widgets>,
    held: Res<Held>,
    gesture: Res<ActiveGesture>,
    mut painter: ResMut<Painter>,
) {
    widgets.draw(&mut painter, free_pointer(&held, &gesture));
}
