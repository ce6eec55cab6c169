//! The pixel font, cut from the text art in `font.txt`.
//!
//! That file is bands of glyphs: a line of characters, then their pictures side by side, from the
//! top of a capital down.

use std::collections::HashMap;

use image::{Rgba, RgbaImage};

use crate::sheet::{Layout, Sheet};

const LAYOUT: Layout = Layout { cell: (8, 10), origin: (0, 0), frames: 16, rows: 13, ticks: 0 };
/// The row of a cell on which capitals start. Accents use the one above it too.
const CAP_TOP: u32 = 1;
const SYMBOLS: &str = "←→↑↓★♥…–—‘’“”•✓▶";
/// An accent, the letters that wear it, and the same letters bare.
const ACCENTED: [(char, &str, &str); 7] = [
    ('ˋ', "ÀÈÌÒÙàèìòù", "AEIOUaeıou"),
    ('ˊ', "ÁÉÍÓÚÝáéíóúý", "AEIOUYaeıouy"),
    ('ˆ', "ÂÊÎÔÛâêîôû", "AEIOUaeıou"),
    ('˜', "ÃÑÕãñõ", "ANOano"),
    ('˙', "ÄËÏÖÜäëïöüÿ", "AEIOUaeıouy"),
    ('˚', "Åå", "Aa"),
    (CEDILLA, "Çç", "Cc"),
];
const CEDILLA: char = '¸';

/// The column and row of each inked pixel.
type Glyph = Vec<(u32, u32)>;

pub fn sheets() -> Vec<Sheet> {
    let glyphs = glyphs();
    vec![Sheet::new("font", LAYOUT, move |frame, row| {
        let mut cell = RgbaImage::new(LAYOUT.cell.0, LAYOUT.cell.1);
        for &(x, y) in &glyphs[&character(frame, row)] {
            cell.put_pixel(x, y, Rgba([255; 4]));
        }
        cell
    })]
}

fn character(frame: u32, row: u32) -> char {
    let index = (row * LAYOUT.frames + frame) as u8;
    match row {
        0..6 => char::from(0x20 + index),
        6..12 => char::from(0x40 + index),
        _ => SYMBOLS.chars().nth(frame as usize).expect("the symbols fill a row"),
    }
}

fn glyphs() -> HashMap<char, Glyph> {
    let mut glyphs: HashMap<_, _> = include_str!("font.txt").split("\n\n").flat_map(band).collect();
    for (accent, letters, bases) in ACCENTED {
        for (letter, base) in letters.chars().zip(bases.chars()) {
            let glyph = match accent {
                CEDILLA => glyphs[&accent].iter().map(|&(x, y)| (x + 1, y)).collect(),
                _ => centred_above(&glyphs[&accent], &glyphs[&base]),
            };
            let squeeze = base.is_uppercase() && accent != CEDILLA;
            let base = if squeeze { squeezed(&glyphs[&base]) } else { glyphs[&base].clone() };
            glyphs.insert(letter, [base, glyph].concat());
        }
    }
    glyphs.extend([(' ', vec![]), ('\u{A0}', vec![])]);
    glyphs.extend([('\u{7F}', glyphs[&'□'].clone()), ('\u{AD}', glyphs[&'-'].clone())]);
    glyphs
}

fn band(text: &str) -> Vec<(char, Glyph)> {
    let mut lines = text.lines();
    let names = lines.next().unwrap_or_default().chars().filter(|&name| name != ' ');
    let mut glyphs: Vec<_> = names.map(|name| (name, Glyph::new())).collect();
    for (y, line) in (CAP_TOP..).zip(lines) {
        for ((_, glyph), art) in glyphs.iter_mut().zip(line.split(' ')) {
            glyph.extend(art.match_indices('#').map(|(x, _)| (x as u32, y)));
        }
    }
    glyphs
}

fn centred_above(accent: &Glyph, base: &Glyph) -> Glyph {
    let right = |glyph: &Glyph| glyph.iter().map(|&(x, _)| x).max().unwrap_or(0);
    let shift = right(base).saturating_sub(right(accent)).div_ceil(2);
    accent.iter().map(|&(x, y)| (x + shift, y - CAP_TOP)).collect()
}

/// Drops a capital's third and fifth rows, to make room for an accent.
fn squeezed(capital: &Glyph) -> Glyph {
    let lowered = |y| match y - CAP_TOP {
        0 | 1 => Some(y + 2),
        3 => Some(y + 1),
        2 | 4 => None,
        _ => Some(y),
    };
    capital.iter().filter_map(|&(x, y)| Some((x, lowered(y)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_but_the_spaces_has_ink_in_its_first_column() {
        let glyphs = glyphs();
        for index in 0..LAYOUT.frames * LAYOUT.rows {
            let name = character(index % LAYOUT.frames, index / LAYOUT.frames);
            let flush = glyphs[&name].iter().any(|&(x, _)| x == 0);
            assert_eq!(flush, !name.is_whitespace(), "{name:?}");
        }
    }

    #[test]
    fn digits_are_equally_wide_so_that_a_clock_does_not_jitter() {
        let glyphs = glyphs();
        for digit in '0'..='9' {
            assert_eq!(glyphs[&digit].iter().map(|&(x, _)| x).max(), Some(4), "{digit}");
        }
    }
}
