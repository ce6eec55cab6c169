//! Text in the pixel font: measured, wrapped and drawn.

use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::{Colour, Layer, Painter, Stamp, sheets};
use crate::{
    font::{self, Glyph},
    rules::Pixel,
};

const LETTER_GAP: i32 = 1;

/// Which part of each line is at the position given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Backing {
    None,
    Shadow,
    Outline,
}

/// A way of writing.
///
/// ```
/// # use arctangutan::{rules::Pixel, view::{Colour, Layer, Painter, Pen}};
/// # let mut painter = Painter::default();
/// const HEADING: Pen = Pen::new(Colour::hex(0xFFC040)).outline().centred().scale(2);
/// painter.text(Layer::Menu, Pixel::new(192, 40), "Paused", HEADING);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Pen {
    colour: Colour,
    backing: Backing,
    align: Align,
    scale: i32,
    width: i32,
    fixed: bool,
}

impl Pen {
    /// From the top of one line to the top of the next, at scale 1.
    pub const LINE: i32 = 11;
    /// From one character to the next with a [fixed](Self::fixed) pen, at scale 1.
    pub const PITCH: i32 = 7;

    /// Plain text, flush left.
    pub const fn new(colour: Colour) -> Self {
        let (backing, align) = (Backing::None, Align::Left);
        Self { colour, backing, align, scale: 1, width: i32::MAX, fixed: false }
    }

    /// Changes the colour. Its alpha fades the shadow or outline too.
    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// Adds a dark shadow, below and to the right.
    pub const fn shadow(self) -> Self {
        Self { backing: Backing::Shadow, ..self }
    }

    /// Adds a dark outline, so that the text reads on anything.
    pub const fn outline(self) -> Self {
        Self { backing: Backing::Outline, ..self }
    }

    /// Lines up each line's left end, middle or right end with the position.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Short for `align(Align::Centre)`.
    pub const fn centred(self) -> Self {
        self.align(Align::Centre)
    }

    /// Enlarges the text.
    pub const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// Breaks lines between words, so that none is wider than `width` pixels.
    pub const fn wrap(self, width: i32) -> Self {
        Self { width, ..self }
    }

    /// Gives every character the same room, or a wide one twice that, so that columns line up.
    pub const fn fixed(self) -> Self {
        Self { fixed: true, ..self }
    }

    /// The width and height that `text` takes, less any shadow or outline.
    pub fn measure(self, text: &str) -> Pixel {
        let lines = self.lines(text);
        let width = lines.iter().map(|line| self.line_width(line)).max().unwrap_or(0);
        Pixel::new(width, lines.len() as i32 * Self::LINE * self.scale)
    }

    /// As much of `text` as fits on one line of `width` pixels.
    pub fn clipped(self, text: &str, width: i32) -> String {
        let pen = self.wrap(width - self.advance("…"));
        match (self.wrap(width).overflow(text), pen.overflow(text)) {
            (Some(_), Some(end)) => text[..end].replace('\n', " ") + "…",
            _ => text.replace('\n', " "),
        }
    }

    /// The lines that `text` is drawn as.
    pub fn lines(self, text: &str) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(end) = self.line_break(rest) {
                lines.push(rest[..end].trim_end_matches(' '));
                rest = rest[end..].trim_start_matches(' ');
            }
            lines.push(rest);
        }
        lines
    }

    /// Where to break a line that is too wide: where Unicode allows, or else inside a word.
    fn line_break(self, line: &str) -> Option<usize> {
        let overflow = self.overflow(line)?.max(line.graphemes(true).next()?.len());
        let overflow = line.len() - line[overflow..].trim_start_matches(' ').len();
        // Whether a line may break before a character depends on that character.
        let next = line[overflow..].chars().next()?;
        let breaks = linebreaks(&line[..overflow + next.len_utf8()]).map(|(at, _)| at);
        let indent = line.len() - line.trim_start_matches(' ').len();
        Some(breaks.filter(|&at| indent < at && at <= overflow).last().unwrap_or(overflow))
    }

    /// Where the first character that is past the pen's width starts.
    fn overflow(self, line: &str) -> Option<usize> {
        if self.width == i32::MAX {
            return None;
        }
        let mut x = -self.gap();
        let (index, _) = line.grapheme_indices(true).find(|(_, character)| {
            x += self.advance(character);
            x > self.width
        })?;
        Some(index)
    }

    fn line_width(self, line: &str) -> i32 {
        (self.advance(line) - self.gap()).max(0)
    }

    fn gap(self) -> i32 {
        if self.fixed { 0 } else { LETTER_GAP * self.scale }
    }

    fn advance(self, text: &str) -> i32 {
        font::glyphs(text).map(|glyph| self.room(glyph) * self.scale + self.gap()).sum()
    }

    /// The width that a glyph is given, at scale 1.
    fn room(self, glyph: Glyph) -> i32 {
        match i32::from(glyph.width) {
            width if !self.fixed => width,
            ..=Self::PITCH => Self::PITCH,
            _ => 2 * Self::PITCH,
        }
    }

    /// Each glyph of `text`, and where its top left corner goes.
    fn place(self, text: &str, at: Pixel) -> Vec<(Glyph, Pixel)> {
        let mut placed = Vec::with_capacity(text.len());
        for (number, line) in (0..).zip(self.lines(text)) {
            let y = at.y + number * Self::LINE * self.scale;
            let mut x = match self.align {
                Align::Left => at.x,
                Align::Centre => at.x - self.line_width(line) / 2,
                Align::Right => at.x - self.line_width(line),
            };
            for glyph in font::glyphs(line) {
                let margin = (self.room(glyph) - i32::from(glyph.width)) / 2;
                placed.push((glyph, Pixel::new(x + margin * self.scale, y)));
                x += self.room(glyph) * self.scale + self.gap();
            }
        }
        placed
    }
}

impl Painter {
    /// Writes `text` with the top of its first line at `at`. A `\n` starts a new line.
    pub fn text(&mut self, layer: Layer, at: Pixel, text: &str, pen: Pen) {
        let placed = pen.place(text, at);
        let mut pass = |fat: bool, shift: i32, colour: Colour| {
            for &(glyph, corner) in &placed {
                let Some((page, cell)) = glyph.cell else { continue };
                let sheet = sheets::FONT_PAGES[2 * usize::from(page) + usize::from(fat)];
                let stamp = Stamp::new(sheet, corner + Pixel::new(shift, shift));
                let stamp = stamp.frame(cell.into()).row(u32::from(cell) / sheet.layout().frames);
                self.stamp(layer, stamp.scale(pen.scale).tint(colour));
            }
        };
        let ink = Colour::INK.alpha(pen.colour.opacity());
        match pen.backing {
            Backing::None => {}
            Backing::Shadow => pass(false, pen.scale, ink),
            Backing::Outline => pass(true, 0, ink),
        }
        pass(false, 0, pen.colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Area;

    const PEN: Pen = Pen::new(Colour::WHITE);

    fn drawn(text: &str, pen: Pen) -> Area {
        let mut painter = Painter::default();
        painter.text(Layer::Hud, Pixel::new(0, 0), text, pen);
        painter.contents(Layer::Hud).map(|(_, area)| area).reduce(Area::union).unwrap()
    }

    #[test]
    fn text_is_as_wide_as_it_measures() {
        let (text, pen) = ("Hé, 猿 ★ ił", PEN.scale(2));
        assert_eq!(drawn(text, pen).max.x, pen.measure(text).x);
        assert_eq!(drawn(text, pen.align(Align::Right)).max.x, 0);
        assert_eq!(drawn(text, pen.outline()), drawn(text, pen).grown(2));
    }

    #[test]
    fn lines_break_between_words_and_only_then_inside_them() {
        let pen = PEN.fixed().wrap(7 * Pen::PITCH);
        let lines = pen.lines("one two three\n\ntangerines");
        assert_eq!(lines, ["one two", "three", "", "tangeri", "nes"]);
        assert_eq!(PEN.wrap(0).lines("éé"), ["é", "é"]);
    }

    #[test]
    fn a_fixed_pen_lines_up_columns() {
        assert_eq!(drawn("iii^", PEN.fixed()).max.x, drawn("WWW^", PEN.fixed()).max.x);
    }

    #[test]
    fn text_with_no_spaces_wraps_but_no_line_starts_with_a_full_stop() {
        assert_eq!(PEN.wrap(30).lines("たかくとべ。はやく"), ["たかく", "とべ。", "はやく"]);
        assert_eq!(PEN.wrap(30).lines("たかく。とべ"), ["たか", "く。と", "べ"]);
    }

    #[test]
    fn a_letter_is_never_parted_from_its_accent() {
        assert_eq!(PEN.wrap(0).lines("e\u{301}z\u{307}"), ["e\u{301}", "z\u{307}"]);
        let clipped = PEN.clipped(&"e\u{301}".repeat(9), 20);
        assert_eq!(clipped, "e\u{301}".repeat(3) + "…");
    }

    #[test]
    fn letters_of_every_alphabet_stand_on_one_baseline() {
        for letter in "AżłřıếБжйΩάƐ".graphemes(true) {
            assert_eq!(drawn(letter, PEN).max.y, 8, "{letter}");
        }
    }
}
