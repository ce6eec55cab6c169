//! Text in the pixel font: measured, wrapped and drawn.

use std::sync::LazyLock;

use image::{Rgba, RgbaImage};

use super::{Colour, Layer, Layout, Painter, Sheet, Stamp, assets::Art};
use crate::rules::Pixel;

static FONT: LazyLock<&Art> = LazyLock::new(|| Sheet("font").art());
/// The font with each glyph a pixel fatter all round, to go behind outlined text.
static HALO: LazyLock<Art> = LazyLock::new(|| {
    let (width, height) = FONT.layout.cell;
    let layout = Layout { cell: (width + 2, height + 2), origin: (1, 1), ..FONT.layout };
    Art::new("font halo", layout, move || fatten(&FONT, layout))
});

/// The font's last row. Those before it are ASCII and Latin-1.
const SYMBOLS: &str = "←→↑↓★♥…–—‘’“”•✓▶";
const COLUMNS: u32 = 16;
const SPACE_WIDTH: i32 = 3;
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

    /// Gives every character the same room, so that columns line up.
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
        let (line, fits) = (text.replace('\n', " "), |text: &str| self.measure(text).x <= width);
        if fits(&line) {
            return line;
        }
        let starts = line.char_indices().map(|(end, _)| format!("{}…", &line[..end]));
        starts.take_while(|start| fits(start)).last().unwrap_or_default()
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

    /// Where to break a line that is too wide: at a space, or else in the middle of a word.
    fn line_break(self, line: &str) -> Option<usize> {
        let mut x = -self.gap();
        let (overflow, _) = line.char_indices().find(|&(index, character)| {
            x += self.advance(character);
            x > self.width && index > 0 && character != ' '
        })?;
        Some(line[..overflow].rfind(' ').filter(|&space| space > 0).unwrap_or(overflow))
    }

    fn line_width(self, line: &str) -> i32 {
        (line.chars().map(|character| self.advance(character)).sum::<i32>() - self.gap()).max(0)
    }

    fn gap(self) -> i32 {
        if self.fixed { 0 } else { LETTER_GAP * self.scale }
    }

    fn advance(self, character: char) -> i32 {
        let width = if self.fixed { Self::PITCH } else { Glyph::of(character).width() };
        width * self.scale + self.gap()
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
            for character in line.chars() {
                let glyph = Glyph::of(character);
                let margin = if self.fixed { (Self::PITCH - glyph.width()) / 2 } else { 0 };
                placed.push((glyph, Pixel::new(x + margin * self.scale, y)));
                x += self.advance(character);
            }
        }
        placed
    }
}

impl Painter {
    /// Writes `text` with the top of its first line at `at`. A `\n` starts a new line.
    pub fn text(&mut self, layer: Layer, at: Pixel, text: &str, pen: Pen) {
        let placed = pen.place(text, at);
        let mut pass = |art: &'static Art, shift: i32, colour: Colour| {
            for &(Glyph(cell), corner) in &placed {
                let stamp = Stamp::of(art, corner + Pixel::new(shift, shift));
                let stamp = stamp.frame(cell % COLUMNS).row(cell / COLUMNS);
                self.stamp(layer, stamp.scale(pen.scale).tint(colour));
            }
        };
        let ink = Colour::INK.alpha(pen.colour.opacity());
        match pen.backing {
            Backing::None => {}
            Backing::Shadow => pass(&FONT, pen.scale, ink),
            Backing::Outline => pass(&HALO, 0, ink),
        }
        pass(&FONT, 0, pen.colour);
    }
}

/// A cell of the font, counted along its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Glyph(u32);

impl Glyph {
    const UNKNOWN: Self = Self(6 * COLUMNS - 1);

    fn of(character: char) -> Self {
        match character {
            '\t' => Self::of(' '),
            ' '..='~' => Self(character as u32 - ' ' as u32),
            '\u{A0}'..='ÿ' => Self(6 * COLUMNS + character as u32 - 0xA0),
            _ => (12 * COLUMNS..)
                .zip(SYMBOLS.chars())
                .find(|&(_, symbol)| symbol == character)
                .map_or(Self::UNKNOWN, |(cell, _)| Self(cell)),
        }
    }

    fn width(self) -> i32 {
        match FONT.ink(self.0 % COLUMNS, self.0 / COLUMNS).max.x {
            0 => SPACE_WIDTH,
            width => width,
        }
    }
}

/// Redraws `font` in the larger cells of `layout`, with each pixel grown to three by three.
fn fatten(font: &Art, layout: Layout) -> RgbaImage {
    let (width, height) = (font.layout.cell.0 as u32, font.layout.cell.1 as u32);
    let mut fat = RgbaImage::new((width + 2) * layout.frames, (height + 2) * layout.rows);
    for (x, y, _) in font.image().enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
        let (left, top) = (x + x / width * 2, y + y / height * 2);
        for around in 0..9 {
            fat.put_pixel(left + around % 3, top + around / 3, Rgba([u8::MAX; 4]));
        }
    }
    fat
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
        let (text, pen) = ("Hé, ★ ill", PEN.scale(2));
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
    fn a_character_that_the_font_lacks_is_a_box() {
        assert_eq!(['猿', '\u{1B}', '\u{7F}'].map(Glyph::of), [Glyph::UNKNOWN; 3]);
        assert_eq!(['ÿ', '←', '▶'].map(Glyph::of), [Glyph(191), Glyph(192), Glyph(207)]);
    }
}
