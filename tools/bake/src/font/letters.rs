//! Our own letters, cut from the text art in `fonts/letters.txt`.
//!
//! That file is bands of glyphs: a line of characters, then their pictures side by side, from the
//! top of a capital down.

use std::collections::BTreeMap;

use super::glyph::{CAP_TOP, Glyph};

/// Characters that have no art of their own, and those that they look like.
const TWINS: [(&str, &str); 4] = [
    ("АВЕКМНОРСТХІЈЅҮӘӨаеорсухіјѕһәћ", "ABEKMHOPCTXIJSYƏΘaeopcyxijshəħ"),
    ("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧγκμνο", "ABГEZHIKMNOПPTYФXүкµvo"),
    ("Đʻʼ", "Ð‘’"),
    ("\u{AD}‐‑−", "----"),
];

pub fn letters() -> BTreeMap<char, Glyph> {
    let art = include_str!("../../fonts/letters.txt");
    let mut glyphs: BTreeMap<_, _> = art.split("\n\n").flat_map(band).collect();
    for (twin, original) in TWINS.iter().flat_map(|(twins, of)| twins.chars().zip(of.chars())) {
        glyphs.insert(twin, glyphs[&original].clone());
    }
    glyphs
}

fn band(text: &str) -> Vec<(char, Glyph)> {
    let mut lines = text.lines();
    let names = lines.next().unwrap_or_default().chars().filter(|&name| name != ' ');
    let mut glyphs: Vec<_> = names.map(|name| (name, Glyph::default())).collect();
    for (y, line) in (CAP_TOP..).zip(lines) {
        for ((_, glyph), art) in glyphs.iter_mut().zip(line.split(' ')) {
            glyph.0.extend(art.match_indices('#').map(|(x, _)| (x as i32, y)));
        }
    }
    glyphs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_has_ink_in_its_first_column() {
        for (name, glyph) in letters() {
            assert!(glyph.pixels().any(|(x, _)| x == 0) && glyph.fits(), "{name:?}");
        }
    }

    #[test]
    fn digits_are_equally_wide_so_that_a_clock_does_not_jitter() {
        let letters = letters();
        assert!(('0'..='9').all(|digit| letters[&digit].width() == 5));
    }
}
