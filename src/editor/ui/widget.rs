//! The pieces that the bars, the palette and the dialogs are made of.

use super::{ACCENT, BACK, FAINT, HOVERED, QUIET, RAISED, TEXT, icons::Icons};
use crate::{
    editor::{Editor, command::Command, ink::Ink},
    rules::{Area, Pixel},
    view::{Align, Colour, Layer, Painter, Pen},
};

pub(super) const BUTTON_HEIGHT: i32 = 13;
const PADDING: i32 = 4;
const KEY_GAP: i32 = 5;
pub(super) const PEN: Pen = Pen::new(TEXT);

pub(in crate::editor) struct Widget {
    pub area: Area,
    pub command: Option<Command>,
    pub(super) face: Face,
    /// A heading, which may be empty, and a sentence.
    pub(super) tip: Option<(String, String)>,
}

pub(super) enum Face {
    Fill(Colour),
    Panel,
    /// Its area is only where it is drawn from: the mouse goes through it.
    Text(String, Pen),
    Button {
        label: String,
        key: &'static str,
        look: Look,
    },
    Slot {
        ink: Ink,
        look: Look,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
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

/// The place of the topmost widget under the mouse.
pub(super) fn under(widgets: &[Widget], pointer: Option<Pixel>) -> Option<usize> {
    widgets.iter().rposition(|widget| pointer.is_some_and(|at| widget.area.contains(at)))
}

impl Widget {
    pub(super) fn new(area: Area, face: Face) -> Self {
        Self { area, command: None, face, tip: None }
    }

    pub(super) fn text(at: Pixel, text: impl Into<String>, pen: Pen) -> Self {
        Self::new(Area::new(at, Pixel::default()), Face::Text(text.into(), pen))
    }

    /// A button as wide as its label and key, to be put in place by [`line_up`].
    pub(super) fn button(command: Command, label: &str, key: &'static str, look: Look) -> Self {
        let gap = if key.is_empty() || label.is_empty() { 0 } else { KEY_GAP };
        let size = Pixel::new(
            PEN.measure(label).x + gap + PEN.measure(key).x + 2 * PADDING,
            BUTTON_HEIGHT,
        );
        let face = Face::Button { label: label.to_owned(), key, look };
        Self { command: Some(command), ..Self::new(Area::new(Pixel::default(), size), face) }
    }

    /// A command's button, with the key and the tip from its table, and that label if none is given.
    pub(super) fn of(command: Command, label: Option<&str>, look: Look) -> Self {
        let entry = command.entry().expect("every command with a button is in the table");
        let key = entry.keys.first().copied().unwrap_or_default();
        let keys: Vec<_> = entry.keys.iter().map(|key| key.replace('^', "Ctrl+")).collect();
        let tip = Some((keys.join(" or "), entry.tip.to_owned()));
        Self { tip, ..Self::button(command, label.unwrap_or(entry.label), key, look) }
    }

    pub(super) fn draw(
        &self,
        painter: &mut Painter,
        is_hovered: bool,
        (editor, icons): (&Editor, &Icons),
    ) {
        let ground = |look| match look {
            Look::Chosen => ACCENT,
            _ if is_hovered => HOVERED,
            Look::Idle => BACK.mix(RAISED, 128),
            _ => RAISED,
        };
        match &self.face {
            Face::Fill(colour) => painter.fill(Layer::Menu, self.area, *colour),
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
            Face::Slot { ink, look } => {
                rounded(painter, Layer::Menu, self.area, ground(*look));
                if *look == Look::Chosen {
                    painter.fill(Layer::Menu, self.area.grown(-1), HOVERED.mix(ACCENT, 60));
                }
                let legend = editor.document().legend();
                icons.draw_in(
                    painter,
                    ink,
                    legend,
                    self.area,
                    if *look == Look::Idle { 110 } else { u8::MAX },
                );
                if let Some(glyph) = ink.glyph(legend) {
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
pub(super) fn line_up(
    at: Pixel,
    align: Align,
    buttons: impl IntoIterator<Item = Option<Widget>>,
) -> Vec<Widget> {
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
pub(super) fn rounded(
    painter: &mut Painter,
    layer: Layer,
    Area { min, max }: Area,
    colour: Colour,
) {
    for inset in [Pixel::new(1, 0), Pixel::new(0, 1)] {
        painter.fill(layer, Area { min: min + inset, max: max - inset }, colour);
    }
}

/// What dialogs, tips and messages are written on.
pub(super) fn plate(painter: &mut Painter, layer: Layer, area: Area, rim: Colour) {
    painter.fill(
        layer,
        Area::new(area.min + Pixel::new(2, 2), area.size()),
        Colour::INK.alpha(110),
    );
    rounded(painter, layer, area, rim);
    painter.fill(layer, area.grown(-1), BACK);
}
