//! Accented letters, put together from our letters and marks as Unicode takes them apart.

use std::{collections::BTreeMap, iter};

use unicode_normalization::UnicodeNormalization;

use super::glyph::{BASELINE, CAP_TOP, Glyph};

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Above,
    Below,
    /// Joined to the letter's foot, in the middle or at the right.
    Tail,
    RightTail,
    /// Joined to its top right corner.
    Horn,
    /// Beside its top.
    Left,
    Right,
}

/// The character whose art a combining mark has on this letter, and where that goes.
fn mark(combining: char, letter: char) -> Option<(char, Place)> {
    Some(match (combining, letter) {
        ('\u{301}', 'Α'..='Ω') => ('ˈ', Place::Left),
        ('\u{30C}', 'd' | 'l' | 't' | 'L') => ('ˈ', Place::Right),
        ('\u{327}', 'g') => ('ˊ', Place::Above),
        ('\u{300}', _) => ('ˋ', Place::Above),
        ('\u{301}', _) => ('ˊ', Place::Above),
        ('\u{302}', _) => ('ˆ', Place::Above),
        ('\u{303}' | '\u{342}', _) => ('˜', Place::Above),
        ('\u{304}', _) => ('¯', Place::Above),
        ('\u{306}', _) => ('˘', Place::Above),
        ('\u{307}', _) => ('˙', Place::Above),
        ('\u{308}', _) => ('¨', Place::Above),
        ('\u{309}' | '\u{313}', _) => ('ˀ', Place::Above),
        ('\u{30A}', _) => ('˚', Place::Above),
        ('\u{30B}', _) => ('˝', Place::Above),
        ('\u{30C}', _) => ('ˇ', Place::Above),
        ('\u{314}', _) => ('˛', Place::Above),
        ('\u{31B}', _) => ('ˊ', Place::Horn),
        ('\u{323}', _) => ('˙', Place::Below),
        ('\u{326}' | '\u{345}', _) => ('ˊ', Place::Below),
        ('\u{327}', _) => ('ˏ', Place::Tail),
        ('\u{328}', _) => ('˛', Place::RightTail),
        ('\u{331}', _) => ('¯', Place::Below),
        _ => return None,
    })
}

/// The glyph of `character`, if it is one of `letters` with marks that we have.
pub fn accented(character: char, letters: &BTreeMap<char, Glyph>) -> Option<Glyph> {
    let mut parts = iter::once(character).nfd();
    let letter = parts.next()?;
    let marks: Vec<_> = parts.map(|part| mark(part, letter)).collect::<Option<_>>()?;
    let is_topped = marks.iter().any(|&(_, place)| place == Place::Above);
    let bare = match letter {
        'i' | 'і' if is_topped => letters[&'ı'].clone(),
        'j' if is_topped => letters[&'ȷ'].clone(),
        _ if is_topped && letter.is_uppercase() => squeezed(letters.get(&letter)?),
        _ => letters.get(&letter)?.clone(),
    };
    let (mut glyph, mut ceiling) = (bare.clone(), bare.top() - 1);
    for (art, place) in marks {
        let mark = letters[&art].moved(0, -letters[&art].top());
        let spare = bare.width() - mark.width();
        let middle = (spare + 1).div_euclid(2);
        let (x, y) = match place {
            Place::Above => {
                // A mark of three rows touches its letter, to keep inside the line.
                ceiling -= (mark.bottom() + 1).min(2);
                (middle, ceiling)
            }
            Place::Below => (middle, bare.bottom() + 2),
            Place::Tail => (middle, BASELINE + 1),
            Place::RightTail => (spare, BASELINE + 1),
            Place::Horn => (bare.width(), bare.top() - 1),
            Place::Left => (-2, CAP_TOP),
            Place::Right if matches!(letter, 'L' | 'l') => (2, CAP_TOP),
            Place::Right if letter == 't' => (3, CAP_TOP - 1),
            Place::Right => (bare.width() + 1, CAP_TOP),
        };
        glyph.0.extend(mark.moved(x, y).pixels());
    }
    Some(glyph.flush_left()).filter(Glyph::fits)
}

/// A capital less a row, to make room for an accent. A row that repeats is the least missed.
fn squeezed(capital: &Glyph) -> Glyph {
    let row = |row| capital.pixels().filter(move |&(_, y)| y == row).map(|(x, _)| x);
    let dropped = (CAP_TOP..BASELINE).rfind(|&y| row(y).eq(row(y + 1))).unwrap_or(CAP_TOP + 1);
    let kept = capital.pixels().filter(|&(_, y)| y != dropped);
    kept.map(|(x, y)| (x, y + i32::from(y < dropped))).collect()
}

#[cfg(test)]
mod tests {
    use super::{super::letters::letters, *};

    #[test]
    fn every_vowel_of_vietnamese_has_a_picture_of_its_own() {
        let letters = letters();
        let mut glyphs: Vec<_> =
            ('Ạ'..='ỹ').map(|vowel| accented(vowel, &letters).unwrap().0).collect();
        glyphs.sort();
        glyphs.dedup();
        assert_eq!(glyphs.len(), 90);
    }
}
