//! Text in which a button's name in braces is drawn as the player's own key or pad button.

use bevy::prelude::*;
use unicode_linebreak::linebreaks;

use crate::{
    rules::{Area, Pixel},
    store::{Action, Device, Settings},
    view::{Colour, Layer, Painter, Pen},
};

const WORDS: Pen = Pen::new(Colour::hex(0xFFF4DC)).shadow();
const LEGEND: Pen = Pen::new(Colour::INK).centred();
const CAP: Colour = Colour::hex(0xF0ECF8);
/// The side of the smallest cap.
const CAP_SIZE: i32 = 11;
const LINE: i32 = 14;
const SPACE: i32 = 4;

/// Whose buttons the prompts show. The shell keeps it up to date.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prompts {
    pub device: Device,
}

#[derive(Debug, PartialEq, Eq)]
enum Piece {
    Word(String),
    Key(String),
    /// One of a pad's four round buttons.
    Face(String),
}

impl Piece {
    fn width(&self) -> i32 {
        match self {
            Self::Word(word) => WORDS.measure(word).x + 1,
            Self::Key(name) | Self::Face(name) => (LEGEND.measure(name).x + 6).max(CAP_SIZE) + 2,
        }
    }

    fn draw(&self, painter: &mut Painter, at: Pixel) {
        let (name, colour, bevel) = match self {
            Self::Word(word) => {
                return painter.text(Layer::Speech, at + Pixel::new(0, 1), word, WORDS);
            }
            Self::Key(name) => (name, CAP, 1),
            Self::Face(name) => (name, face_colour(name), 3),
        };
        let top = Area::new(at + Pixel::new(1, 0), Pixel::new(self.width() - 2, CAP_SIZE));
        for (drop, colour) in [(2, colour.mix(Colour::INK, 130)), (0, colour)] {
            for inset in 0..=bevel {
                let corner = Pixel::new(inset, bevel - inset);
                let size = top.size() - corner - corner;
                painter.fill(
                    Layer::Speech,
                    Area::new(top.min + corner + Pixel::new(0, drop), size),
                    colour,
                );
            }
        }
        painter.text(Layer::Speech, Pixel::new(top.centre().x, at.y + 1), name, LEGEND);
    }
}

fn face_colour(name: &str) -> Colour {
    match name {
        "A" => Colour::hex(0x78E060),
        "B" => Colour::hex(0xFF7868),
        "X" => Colour::hex(0x70B8FF),
        _ => Colour::GOLD,
    }
}

/// Each piece, and how far along the line it is.
type Line = Vec<(i32, Piece)>;

/// Lines of words and caps, each centred, cut into pages of one size.
#[derive(PartialEq)]
pub(super) struct Caption {
    lines: Vec<Line>,
    /// How many of them a page has.
    rows: usize,
    size: Pixel,
}

impl Caption {
    /// `most` is the width of a page in pixels, and its height in lines.
    pub fn new(text: &str, most: (i32, usize), settings: &Settings, device: Device) -> Self {
        let (width, rows) = most;
        let lines: Vec<_> =
            text.lines().flat_map(|paragraph| wrap(paragraph, width, settings, device)).collect();
        let width = lines.iter().map(|line| end(line)).max().unwrap_or(0);
        Self { size: Pixel::new(width, lines.len().clamp(1, rows) as i32 * LINE - 1), lines, rows }
    }

    pub fn size(&self) -> Pixel {
        self.size
    }

    pub fn pages(&self) -> usize {
        self.lines.len().div_ceil(self.rows).max(1)
    }

    fn page(&self, page: usize) -> &[Line] {
        self.lines.chunks(self.rows).nth(page).unwrap_or_default()
    }

    /// How many pixels of writing a page has, end to end.
    pub fn length(&self, page: usize) -> i32 {
        self.page(page).iter().map(|line| end(line)).sum()
    }

    pub fn draw(&self, painter: &mut Painter, corner: Pixel, page: usize) {
        for (row, line) in (0..).zip(self.page(page)) {
            let start = corner + Pixel::new((self.size.x - end(line)) / 2, row * LINE);
            line.iter().for_each(|(x, piece)| piece.draw(painter, start + Pixel::new(*x, 0)));
        }
    }
}

/// Breaks a paragraph where Unicode allows, and inside a word only if that is wider than a line.
fn wrap(paragraph: &str, width: i32, settings: &Settings, device: Device) -> Vec<Line> {
    let (mut lines, mut line, mut x, mut start) = (Vec::new(), Line::new(), 0, 0);
    for (end, _) in linebreaks(paragraph) {
        let word = &paragraph[std::mem::replace(&mut start, end)..end];
        let pieces = pieces(word.trim_end_matches(' '), width, settings, device);
        let mut needs: i32 = pieces.iter().map(Piece::width).sum();
        for piece in pieces {
            if !line.is_empty() && x + piece.width().max(needs) > width {
                lines.push(std::mem::take(&mut line));
                x = 0;
            }
            needs = 0;
            line.push((x, piece));
            x = self::end(&line);
        }
        x += if word.ends_with(' ') && !line.is_empty() { SPACE } else { 0 };
    }
    lines.push(line);
    lines
}

fn end(line: &[(i32, Piece)]) -> i32 {
    line.last().map_or(0, |(x, piece)| x + piece.width())
}

/// Cuts a word round the buttons in it, and into pieces no wider than `width`. Braces that hold no
/// button's name stay as they are.
fn pieces(word: &str, width: i32, settings: &Settings, device: Device) -> Vec<Piece> {
    let found = word.match_indices('{').find_map(|(at, _)| {
        let (name, after) = word[at + 1..].split_once('}')?;
        let is_named = |action: &Action| format!("{action:?}").eq_ignore_ascii_case(name);
        Some((&word[..at], Action::ALL.into_iter().find(is_named)?, after))
    });
    let Some((before, action, after)) = found else {
        let parts = WORDS.wrap(width - 1).lines(word).into_iter();
        return parts.map(|part| Piece::Word(part.into())).collect();
    };
    let name = settings.prompt(action, device);
    let cap = match name.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(letter) => Piece::Face(letter.into()),
        None => Piece::Key(name),
    };
    let [before, after] = [before, after].map(|part| pieces(part, width, settings, device));
    before.into_iter().chain([cap]).chain(after).collect()
}

#[cfg(test)]
mod tests {
    use super::{Piece::*, *};

    #[test]
    fn a_button_in_braces_is_the_players_own_and_other_braces_are_text() {
        let cut = |word, device| pieces(word, 100, &Settings::default(), device);
        let keys = [Key("↓".into()), Word("+".into()), Key("Z".into()), Word("!".into())];
        assert_eq!(cut("{Down}+{Jump}!", Device::Keyboard), keys);
        assert_eq!(cut("{down}+{JUMP}!", Device::Keyboard), keys);
        assert_eq!(cut("{Roll}", Device::Pad), [Face("B".into())]);
        assert_eq!(cut("{Fly}", Device::Pad), [Word("{Fly}".into())]);
    }

    #[test]
    fn a_caption_keeps_to_its_width_whatever_its_words() {
        for long in ["o", "{Jump}", "たかく{Jump}、", "e\u{301}"] {
            let text = format!("Hold {{Run}} to run, and {} too", long.repeat(60));
            let size = Caption::new(&text, (100, 99), &default(), Device::Keyboard).size();
            assert!(size.x <= 100 && size.y > 4 * LINE, "{long}: {size:?}");
        }
    }
}
