//! The widget kit of the menus and the editor.
//!
//! A screen lays out its [`Widgets`] afresh for each picture, and the [`Pointer`] is tested against
//! that list, so what can be clicked is always what was last seen.

pub mod colours;
mod pointer;

use bevy::prelude::*;

use self::colours::*;
pub use self::pointer::{NOTCH, Pointer, PointerEvent};
use crate::{
    rules::{Area, Pixel},
    view::{Align, Colour, Layer, Painter, Pen},
};

pub const BUTTON_HEIGHT: i32 = 13;
const PADDING: i32 = 4;
const KEY_GAP: i32 = 5;
pub const PEN: Pen = Pen::new(TEXT);

/// What is on the screen, back to front. `A` is what a click asks for.
#[derive(Resource, Deref, DerefMut)]
pub struct Widgets<A: Send + Sync + 'static>(pub Vec<Widget<A>>);

impl<A: Copy + Send + Sync> Widgets<A> {
    /// The topmost widget at a pixel.
    pub fn under(&self, pointer: Option<Pixel>) -> Option<&Widget<A>> {
        self.iter().rfind(|widget| pointer.is_some_and(|at| widget.area.contains(at)))
    }

    pub fn action_at(&self, pointer: Option<Pixel>) -> Option<A> {
        self.under(pointer)?.action
    }

    /// Draws them all, with the one under the pointer lit.
    pub fn draw(&self, painter: &mut Painter, pointer: Option<Pixel>) {
        let hovered = self.under(pointer);
        for widget in self.iter() {
            widget.draw(painter, hovered.is_some_and(|it| std::ptr::eq(it, widget)));
        }
    }
}

pub struct Widget<A> {
    pub area: Area,
    pub action: Option<A>,
    pub face: Face,
    /// A heading, which may be empty, and a sentence.
    pub tip: Option<(String, String)>,
}

pub enum Face {
    Fill(Colour),
    /// Lies over something that the screen has drawn itself, and glows under the pointer.
    Hotspot,
    Panel,
    /// Its area is only where it is drawn from: the mouse goes through it.
    Text(String, Pen),
    Button {
        label: String,
        key: &'static str,
        look: Look,
    },
    Slot {
        picture: Box<Painter>,
        glyph: Option<char>,
        look: Look,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Chosen,
    /// There is nothing for it to do just now.
    Idle,
    Coloured(Colour),
}

impl Look {
    pub fn chosen_if(is_chosen: bool) -> Self {
        if is_chosen { Self::Chosen } else { Self::Plain }
    }

    pub fn idle_unless(has_work: bool) -> Self {
        if has_work { Self::Plain } else { Self::Idle }
    }
}

impl<A> Widget<A> {
    pub fn new(area: Area, face: Face) -> Self {
        Self { area, action: None, face, tip: None }
    }

    pub fn on_click(self, action: A) -> Self {
        Self { action: Some(action), ..self }
    }

    pub fn text(at: Pixel, text: impl Into<String>, pen: Pen) -> Self {
        Self::new(Area::new(at, Pixel::default()), Face::Text(text.into(), pen))
    }

    /// A button as wide as its label and key, to be put in place by [`line_up`].
    pub fn button(action: A, label: &str, key: &'static str, look: Look) -> Self {
        let gap = if key.is_empty() || label.is_empty() { 0 } else { KEY_GAP };
        let size = Pixel::new(
            PEN.measure(label).x + gap + PEN.measure(key).x + 2 * PADDING,
            BUTTON_HEIGHT,
        );
        let face = Face::Button { label: label.to_owned(), key, look };
        Self::new(Area::new(Pixel::default(), size), face).on_click(action)
    }

    fn draw(&self, painter: &mut Painter, is_hovered: bool) {
        let ground = |look| match look {
            Look::Chosen => ACCENT,
            _ if is_hovered => HOVERED,
            Look::Idle => BACK.mix(RAISED, 128),
            _ => RAISED,
        };
        match &self.face {
            Face::Fill(colour) => painter.fill(Layer::Menu, self.area, *colour),
            Face::Hotspot if is_hovered => rounded(painter, Layer::Menu, self.area, TEXT.alpha(36)),
            Face::Hotspot => {}
            Face::Panel => plate(painter, Layer::Menu, self.area, FAINT),
            Face::Text(text, pen) => painter.text(Layer::Menu, self.area.min, text, *pen),
            Face::Button { label, key, look } => {
                rounded(painter, Layer::Menu, self.area, ground(*look));
                let (word, cap) = match *look {
                    Look::Plain => (TEXT, QUIET),
                    Look::Chosen => (Colour::INK, Colour::INK.mix(ACCENT, 90)),
                    Look::Idle => (FAINT, FAINT),
                    Look::Coloured(colour) => (colour, QUIET),
                };
                let at = self.area.min + Pixel::new(PADDING, 2);
                painter.text(Layer::Menu, at, label, Pen::new(word));
                let end = Pixel::new(self.area.max.x - PADDING, at.y);
                painter.text(Layer::Menu, end, key, Pen::new(cap).align(Align::Right));
            }
            Face::Slot { picture, glyph, look } => {
                rounded(painter, Layer::Menu, self.area, ground(*look));
                if *look == Look::Chosen {
                    painter.fill(Layer::Menu, self.area.grown(-1), HOVERED.mix(ACCENT, 60));
                }
                let tint = Colour::WHITE.alpha(if *look == Look::Idle { 110 } else { u8::MAX });
                painter.inset(Layer::Menu, picture, default(), (1, 1), tint);
                if let Some(glyph) = glyph {
                    let corner = self.area.max - Pixel::new(2, Pen::LINE - 1);
                    painter.text(
                        Layer::Menu,
                        corner,
                        &glyph.to_string(),
                        PEN.outline().align(Align::Right),
                    );
                }
            }
        }
    }
}

/// Puts buttons side by side from `at`. A `None` is a wider gap.
pub fn line_up<A>(
    at: Pixel,
    align: Align,
    buttons: impl IntoIterator<Item = Option<Widget<A>>>,
) -> Vec<Widget<A>> {
    const GAPS: (i32, i32) = (2, 5);
    let (mut row, mut x) = (Vec::new(), 0);
    for button in buttons {
        let Some(mut button) = button else {
            x += GAPS.1;
            continue;
        };
        button.area = Area::new(Pixel::new(x, 0), button.area.size());
        x = button.area.max.x + GAPS.0;
        row.push(button);
    }
    let back = match align {
        Align::Left => 0,
        Align::Centre => (x - GAPS.0) / 2,
        Align::Right => x - GAPS.0,
    };
    for button in &mut row {
        button.area = Area::new(button.area.min + at - Pixel::new(back, 0), button.area.size());
    }
    row
}

/// Fills a box, less its four corner pixels.
pub fn rounded(painter: &mut Painter, layer: Layer, Area { min, max }: Area, colour: Colour) {
    painter.fill(layer, Area { min: min + Pixel::new(1, 0), max: max - Pixel::new(1, 0) }, colour);
    for x in [min.x, max.x - 1] {
        let side = Area { min: Pixel::new(x, min.y + 1), max: Pixel::new(x + 1, max.y - 1) };
        painter.fill(layer, side, colour);
    }
}

/// What dialogs, tips and messages are written on.
pub fn plate(painter: &mut Painter, layer: Layer, area: Area, rim: Colour) {
    painter.fill(
        layer,
        Area::new(area.min + Pixel::new(2, 2), area.size()),
        Colour::INK.alpha(110),
    );
    rounded(painter, layer, area, rim);
    painter.fill(layer, area.grown(-1), BACK);
}
