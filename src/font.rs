//! Which characters the pixel font has, and how wide each is. `view` draws them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// A line for each page: its name, its characters, and a hexadecimal digit for each one's width.
const INDEX: &str = include_str!("../assets/font/index.txt");
/// Stands in for a character that the font lacks.
const BOX: char = '□';
const SPACE_WIDTH: u8 = 3;
const WIDE_SPACE_WIDTH: u8 = 9;

static GLYPHS: LazyLock<FxHashMap<char, Glyph>> = LazyLock::new(|| {
    let mut glyphs = FxHashMap::default();
    for (page, line) in (0..).zip(INDEX.lines()) {
        let (characters, widths) = (line.split_once(' ').and_then(|(_, it)| it.split_once(' ')))
            .expect("the baker writes three columns");
        let widths = widths.chars().filter_map(|digit| digit.to_digit(16));
        for ((cell, character), width) in (0..).zip(characters.chars()).zip(widths) {
            glyphs.insert(character, Glyph { cell: Some((page, cell)), width: width as u8 });
        }
    }
    glyphs
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// Its page, and its cell along that page's rows. A space has none.
    pub cell: Option<(u8, u16)>,
    /// In pixels.
    pub width: u8,
}

/// What `text` is drawn with. An accent that the font lacks is left off its letter.
pub fn glyphs(text: &str) -> impl Iterator<Item = Glyph> {
    visible(text).filter_map(|character| {
        glyph(character).or_else(|| (!is_combining_mark(character)).then(|| GLYPHS[&BOX]))
    })
}

/// The characters of `text` that the font lacks.
pub fn missing(text: &str) -> impl Iterator<Item = char> {
    visible(text).filter(|&character| !character.is_ascii_graphic() && glyph(character).is_none())
}

/// The characters that take up room, with accents and Hangul's parts joined to their letters.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.nfc().filter(|character| {
        // Joiners, marks of direction, and selectors of a character's style.
        !matches!(
            character,
            '\u{200B}'..='\u{200F}'
                | '\u{2060}'
                | '\u{FE00}'..='\u{FE0F}'
                | '\u{FEFF}'
                | '\u{E0100}'..='\u{E01EF}'
        )
    })
}

fn glyph(character: char) -> Option<Glyph> {
    match character {
        '\u{3000}' => Some(Glyph { cell: None, width: WIDE_SPACE_WIDTH }),
        _ if character.is_whitespace() => Some(Glyph { cell: None, width: SPACE_WIDTH }),
        _ => GLYPHS.get(&character).copied(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_alphabets_are_there() {
        let latin = [' '..='~', '\u{A0}'..='ſ', 'Ơ'..='ơ', 'Ư'..='ư', 'Ș'..='ț', 'Ạ'..='ỹ'];
        let others =
            ['Έ'..='Ί', 'Ύ'..='Ρ', 'Σ'..='ώ', 'Ѐ'..='џ', 'ぁ'..='ん', 'ァ'..='ー', '가'..='힣'];
        let mut text: String = latin.into_iter().chain(others).flatten().collect();
        text += "ΆΌҐґ、。「」！？日本語漢字猿跳高森氷工場";
        assert_eq!(String::from_iter(missing(&text)), "");
    }

    #[test]
    fn decomposed_text_has_the_same_glyphs() {
        let text = "Żółć Tiếng Việt Πήδα Прыгай ジャンプ 높이";
        assert!(glyphs(&String::from_iter(text.nfd())).eq(glyphs(text)));
    }

    #[test]
    fn what_the_font_lacks_is_a_box_but_an_accent_is_left_off() {
        let text = "א\u{1B}я\u{301}♥\u{FE0F}";
        assert!(glyphs(text).eq(glyphs("□□я♥")));
        assert_eq!(String::from_iter(missing(text)), "א\u{1B}\u{301}");
    }
}
