//! Turns the pointer, on the widgets that a screen has laid out, into requests to that screen.

use std::collections::VecDeque;

use bevy::{input::InputSystems, prelude::*, window::WindowEvent};

use super::{PaintScreen, transition};
use crate::{
    shell::{
        Screen, Step, StepSystems,
        input::Intent,
        widgets::{Pointer, PointerEvent, Widgets},
    },
    view::{Canvas, Paint, PaintSystems, Painter},
};

pub(super) fn plugin(app: &mut App) {
    let clear = |mut widgets: ResMut<Widgets<Click>>| widgets.clear();
    let advance = |mut mouse: ResMut<Mouse>| mouse.click = mouse.waiting.pop_front();
    app.init_resource::<Mouse>()
        .insert_resource(Widgets::<Click>(Vec::new()))
        .add_systems(
            PreUpdate,
            (forget.run_if(state_changed::<Screen>), gather).chain().after(InputSystems),
        )
        .add_systems(Step, advance.in_set(StepSystems::Input))
        .add_systems(Paint, clear.in_set(PaintSystems::Frame))
        .add_systems(Paint, glow.after(PaintScreen).before(transition::paint));
}

/// What the pointer asks of a screen. A `usize` is the place of one of the screen's items.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Click {
    Select(usize),
    Choose(usize),
    /// Moves the item's value by this many notches.
    Adjust(usize, i32),
    /// Moves this many items on.
    Scroll(i32),
    Intent(Intent),
    Key(KeyCode),
}

#[derive(Resource, Default)]
pub(super) struct Mouse {
    /// What it asks for on this step.
    pub click: Option<Click>,
    /// The item that it last moved onto.
    pub hovered: Option<usize>,
    waiting: VecDeque<Click>,
    pointer: Pointer,
}

impl Click {
    /// The item that it selects.
    pub fn item(self) -> Option<usize> {
        match self {
            Self::Select(item) | Self::Choose(item) | Self::Adjust(item, _) => Some(item),
            _ => None,
        }
    }
}

/// A click that was meant for one screen does nothing on the next.
fn forget(mut mouse: ResMut<Mouse>) {
    mouse.waiting.clear();
    mouse.hovered = None;
}

fn gather(
    mut events: MessageReader<WindowEvent>,
    mut mouse: ResMut<Mouse>,
    widgets: Res<Widgets<Click>>,
    canvas: Res<Canvas>,
    window: Option<Single<&Window>>,
) {
    mouse.pointer.fit(&canvas, window.as_deref().copied());
    for event in events.read() {
        let Some(event) = mouse.pointer.note(event).filter(|_| !widgets.is_empty()) else {
            continue;
        };
        let click = match (event, widgets.action_at(mouse.pointer.position())) {
            (PointerEvent::Moved, Some(Click::Choose(item) | Click::Adjust(item, _))) => {
                (mouse.hovered.replace(item) != Some(item)).then_some(Click::Select(item))
            }
            (PointerEvent::Pressed(MouseButton::Left), click) => click,
            (PointerEvent::Pressed(MouseButton::Right | MouseButton::Back), _) => {
                Some(Click::Intent(Intent::Back))
            }
            (PointerEvent::Scrolled { notches: 0, .. }, _) => None,
            (PointerEvent::Scrolled { notches, .. }, Some(Click::Adjust(item, _))) => {
                Some(Click::Adjust(item, notches))
            }
            (PointerEvent::Scrolled { notches, .. }, _) => Some(Click::Scroll(-notches)),
            _ => None,
        };
        mouse.waiting.extend(click);
    }
}

fn glow(widgets: Res<Widgets<Click>>, mouse: Res<Mouse>, mut painter: ResMut<Painter>) {
    widgets.draw(&mut painter, mouse.pointer.position());
}
