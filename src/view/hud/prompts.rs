//! Text in which a button's name in braces is drawn as the player's own key or pad button.

use bevy::prelude::*;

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
                return painter.text(Layer::Hud, at + Pixel::new(0, 1), word, WORDS);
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
                    Layer::Hud,
                    Area::new(top.min + corner + Pixel::new(0, drop), size),
                    colour,
                );
            }
        }
        painter.text(Layer::Hud, Pixel::new(top.centre().x, at.y + 1), name, LEGEND);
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

/// Lines of words and caps, each centred.
pub(super) struct Caption {
    lines: Vec<Vec<(i32, Piece)>>,
}

impl Caption {
    pub fn new(text: &str, width: i32, settings: &Settings, device: Device) -> Self {
        let mut lines: Vec<Vec<(i32, Piece)>> = Vec::new();
        for paragraph in text.lines() {
            let mut line = Vec::new();
            let words = paragraph.split_whitespace().flat_map(|word| WORDS.wrap(width).lines(word));
            for word in words.map(|word| pieces(word, settings, device)) {
                let needs: i32 = word.iter().map(Piece::width).sum();
                if !line.is_empty() && end(&line) + SPACE + needs > width {
                    lines.push(std::mem::take(&mut line));
                }
                let mut x = if line.is_empty() { 0 } else { end(&line) + SPACE };
                for piece in word {
                    line.push((x, piece));
                    x = end(&line);
                }
            }
            lines.push(line);
        }
        Self { lines }
    }

    pub fn size(&self) -> Pixel {
        let width = self.lines.iter().map(|line| end(line)).max().unwrap_or(0);
        Pixel::new(width, self.lines.len() as i32 * LINE - 1)
    }

    pub fn draw(&self, painter: &mut Painter, corner: Pixel) {
        for (row, line) in (0..).zip(&self.lines) {
            let start = corner + Pixel::new((self.size().x - end(line)) / 2, row * LINE);
            line.iter().for_each(|(x, piece)| piece.draw(painter, start + Pixel::new(*x, 0)));
        }
    }
}

fn end(line: &[(i32, Piece)]) -> i32 {
    line.last().map_or(0, |(x, piece)| x + piece.width())
}

/// Cuts a word round the buttons in it. Braces that hold no button's name stay as they are.
fn pieces(word: &str, settings: &Settings, device: Device) -> Vec<Piece> {
    let found = Action::ALL.into_iter().find_map(|action| {
        word.split_once(&format!("{{{action:?}}}")).map(|parts| (action, parts))
    });
    let Some((action, (before, after))) = found else {
        return Vec::from_iter((!word.is_empty()).then(|| Piece::Word(word.into())));
    };
    let name = settings.prompt(action, device);
    let cap = match name.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(letter) => Piece::Face(letter.into()),
        None => Piece::Key(name),
    };
    let [before, after] = [before, after].map(|part| pieces(part, settings, device));
    before.into_iter().chain([cap]).chain(after).collect()
}

#[cfg(test)]
mod tests {
    use super::{Piece::*, *};

    #[test]
    fn a_button_in_braces_is_the_players_own_and_other_braces_are_text() {
        let cut = |word, device| pieces(word, &Settings::default(), device);
        let keys = [Key("↓".into()), Word("+".into()), Key("Z".into()), Word("!".into())];
        assert_eq!(cut("{Down}+{Jump}!", Device::Keyboard), keys);
        assert_eq!(cut("{Roll}", Device::Pad), [Face("B".into())]);
        assert_eq!(cut("{Fly}", Device::Pad), [Word("{Fly}".into())]);
    }

    #[test]
    fn a_caption_keeps_to_its_width_whatever_its_words() {
        let text = format!("Hold {{Run}} to run, and {} too", "o".repeat(60));
        let size = Caption::new(&text, 100, &Settings::default(), Device::Keyboard).size();
        assert!(size.x <= 101 && size.y > 4 * LINE, "{size:?}");
    }
}
