//! Lays out and draws the editor.
//!
//! The bars, the palette and the dialogs are a list of widgets that is made afresh when it is
//! needed. The same list is drawn and clicked on, so the two can't disagree.

mod bars;
mod dialogs;
mod guides;
mod help;
mod icons;
mod marks;
mod notes;
mod palette;
mod widget;

use bevy::prelude::*;

use self::{icons::Icons, widget::Widget};
use super::Editor;
use crate::{
    rules::{Area, Pixel, Ticks},
    shell::Screen,
    sim::{Game, Setup},
    view::{self, Canvas, Colour, Layer, Paint, PaintSystems, Painter, Scene, Stamp, sheets},
};

/// The canvas is at least this large: half as fine again as the game's.
pub(super) const SMALLEST: Pixel = Pixel::new(576, 324);
/// The height of each of the two bars at the top, and of the status line.
const BAR: i32 = 16;
const SCROLL_BAR: i32 = 6;

const BACK: Colour = Colour::hex(0x1C1830);
const HAZE: Colour = BACK.alpha(80);
const RAISED: Colour = Colour::hex(0x352F54);
const HOVERED: Colour = Colour::hex(0x504878);
const TEXT: Colour = Colour::hex(0xF2EEFF);
const QUIET: Colour = Colour::hex(0xA49CC8);
const FAINT: Colour = Colour::hex(0x686090);
const ACCENT: Colour = Colour::hex(0xFFA52C);
const GOOD: Colour = Colour::hex(0x9BE88A);
const WARNING: Colour = Colour::hex(0xFFD866);
const ERROR: Colour = Colour::hex(0xFF6A5A);
const SELECTED: Colour = Colour::hex(0x6CE0FF);

pub(super) fn plugin(app: &mut App) {
    let editing = || in_state(Screen::Editor).and_then(resource_exists::<Editor>);
    app.add_systems(Paint, frame.in_set(PaintSystems::Frame).run_if(editing()))
        .add_systems(Paint, (draw_things, draw).in_set(PaintSystems::Draw).run_if(editing()));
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

impl Editor {
    /// Back to front.
    fn widgets(&self, canvas: Area) -> Vec<Widget> {
        [self.palette(canvas), self.bars(canvas), self.scroll_marks(), self.dialog_widgets(canvas)]
            .into_iter()
            .flatten()
            .collect()
    }

    pub(super) fn widget_under_pointer(&self, canvas: Area) -> Option<Widget> {
        let mut widgets = self.widgets(canvas);
        widget::under(&widgets, self.hands.pointer).map(|place| widgets.swap_remove(place))
    }
}

/// The clock stands still, so the renderer sleeps for as long as the user does.
fn frame(editor: Res<Editor>, mut scene: ResMut<Scene>, mut painter: ResMut<Painter>) {
    let level = editor.document().level();
    *scene = Scene { level: Some(level.clone()), physics: level.physics, ..editor.view.scene() };
    // This is the first thing in its layer, so it dims only the backdrop.
    painter.fill(Layer::Decor, editor.view.seen().grown(1), HAZE);
}

/// Things are drawn from a game that has been set up but never runs, so they look as they will.
fn draw_things(editor: Res<Editor>, mut painter: ResMut<Painter>, mut posed: Local<Option<Game>>) {
    let level = editor.document().level();
    posed.take_if(|game| !std::sync::Arc::ptr_eq(game.level(), level));
    let game = posed.get_or_insert_with(|| Game::posed(level.clone(), Setup::of(level)));
    view::draw_things(&mut painter, game, editor.view.seen(), Ticks::ZERO, false);
    if editor.document().draft().glyph(level.start) == crate::level::START {
        painter.stamp(Layer::Hero, Stamp::new(sheets::HERO_IDLE, level.start.feet()));
    }
}

fn draw(
    editor: Res<Editor>,
    canvas: Res<Canvas>,
    mut painter: ResMut<Painter>,
    mut icons: Local<Icons>,
) {
    icons.follow(editor.document().level());
    let widgets = editor.widgets(canvas.area());
    let hovered = widget::under(&widgets, editor.hands.pointer).filter(|_| !editor.is_dragging());
    editor.draw_marks(&mut painter, &icons, hovered.is_none());
    for (place, widget) in widgets.iter().enumerate() {
        widget.draw(&mut painter, Some(place) == hovered, (&editor, &icons));
    }

    editor.draw_notes(&mut painter, hovered.map(|place| &widgets[place]));
}
