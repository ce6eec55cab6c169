//! Mice, trackpads and fingers, in the canvas's terms.

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use crate::{rules::Pixel, view::Canvas};

/// How far one notch of a wheel scrolls, in pixels of the canvas.
pub const NOTCH: i32 = 48;
/// A swipe of this many pixels of the canvas counts as a notch.
const SWIPE_A_NOTCH: f32 = 24.0;
/// How much of a pinch makes one step of zoom.
const PINCH_A_STEP: f32 = 0.3;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerEvent {
    Moved,
    Pressed(MouseButton),
    Released,
    /// Notches count away from the user. A trackpad or a tilted wheel also says how far it swiped.
    Scrolled {
        notches: i32,
        swipe: Option<Pixel>,
    },
    /// Steps of zoom, inward.
    Pinched(i32),
}

#[derive(Default)]
pub struct Pointer {
    /// In the window's logical pixels, since the canvas may change under a mouse that is still.
    position: Option<Vec2>,
    canvas: Canvas,
    scale_factor: f32,
    /// A trackpad sends fractions, which are kept until they add up.
    turned: f32,
    swiped: Vec2,
    pinched: f32,
    /// The finger that came down first, which stands for the mouse.
    finger: Option<u64>,
}

/// Adds to a remainder, and takes out the whole units.
fn carry(remainder: &mut f32, amount: f32) -> i32 {
    let sum = *remainder + amount;
    *remainder = sum.fract();
    sum as i32
}

impl Pointer {
    /// Takes in how the canvas sits in the window.
    pub fn fit(&mut self, canvas: &Canvas, window: Option<&Window>) {
        (self.canvas, self.scale_factor) = (*canvas, window.map_or(1.0, Window::scale_factor));
    }

    /// The pixel of the canvas that it is on.
    pub fn position(&self) -> Option<Pixel> {
        self.position.map(|position| self.canvas.locate(position * self.scale_factor))
    }

    pub fn note(&mut self, event: &WindowEvent) -> Option<PointerEvent> {
        Some(match event {
            WindowEvent::CursorMoved(moved) => {
                self.position = Some(moved.position);
                PointerEvent::Moved
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                PointerEvent::Pressed(click.button)
            }
            WindowEvent::MouseButtonInput(_) => PointerEvent::Released,
            WindowEvent::MouseWheel(wheel) if wheel.unit == MouseScrollUnit::Pixel => {
                self.swipe(Vec2::new(wheel.x, wheel.y) / self.canvas.scale() as f32)
            }
            WindowEvent::MouseWheel(wheel) if wheel.x != 0.0 => {
                self.swipe(Vec2::X * wheel.x * NOTCH as f32)
            }
            WindowEvent::MouseWheel(wheel) => {
                PointerEvent::Scrolled { notches: carry(&mut self.turned, wheel.y), swipe: None }
            }
            WindowEvent::PinchGesture(pinch) => {
                PointerEvent::Pinched(carry(&mut self.pinched, pinch.0 / PINCH_A_STEP))
            }
            WindowEvent::TouchInput(touch) => return self.touch(touch),
            _ => return None,
        })
    }

    fn touch(&mut self, touch: &TouchInput) -> Option<PointerEvent> {
        let event = match (touch.phase, self.finger) {
            (TouchPhase::Started, None) => PointerEvent::Pressed(MouseButton::Left),
            (_, finger) if finger != Some(touch.id) => return None,
            (TouchPhase::Ended | TouchPhase::Canceled, _) => PointerEvent::Released,
            _ => PointerEvent::Moved,
        };
        self.finger = (event != PointerEvent::Released).then_some(touch.id);
        self.position = Some(touch.position);
        Some(event)
    }

    fn swipe(&mut self, by: Vec2) -> PointerEvent {
        PointerEvent::Scrolled {
            notches: carry(&mut self.turned, by.y / SWIPE_A_NOTCH),
            swipe: Some(Pixel::new(
                carry(&mut self.swiped.x, by.x),
                carry(&mut self.swiped.y, by.y),
            )),
        }
    }
}
