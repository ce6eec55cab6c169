//! Galmuri9, which has the characters that we don't: kana, kanji, Hangul, rare letters and symbols.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::glyph::{BASELINE, Glyph};

/// How far a square character advances, with the gap after it.
const SQUARE: i32 = 10;

/// Each glyph that fits a cell, and its width.
pub fn glyphs() -> Result<BTreeMap<char, (Glyph, i32)>> {
    let entries = include_str!("../../fonts/Galmuri9.bdf").split("STARTCHAR").skip(1);
    let read = entries.map(|entry| glyph(entry).with_context(|| format!("can't read{entry}")));
    let mut glyphs: BTreeMap<_, _> = read.collect::<Result<_>>()?;
    // The private characters are icons that mean nothing in any other font.
    let private = '\u{E000}'..='\u{F8FF}';
    glyphs.retain(|character, (glyph, _)| {
        glyph.fits() && glyph.width() > 0 && !private.contains(character)
    });
    Ok(glyphs)
}

/// Reads one entry of a BDF file.
fn glyph(entry: &str) -> Option<(char, (Glyph, i32))> {
    let numbers = |key: &str| -> Option<Vec<i32>> {
        let line = entry.lines().find_map(|line| line.strip_prefix(key))?;
        line.split_whitespace().map(|number| number.parse().ok()).collect()
    };
    let character = char::from_u32(*numbers("ENCODING")?.first()? as u32)?;
    let is_square = *numbers("DWIDTH")?.first()? >= SQUARE;
    let [width, height, left, bottom] = numbers("BBX")?.try_into().ok()?;
    // A square is two rows taller than our capitals, so it hangs one below their baseline.
    let top = BASELINE + i32::from(is_square) + 1 - bottom - height;
    let mut glyph = Glyph::default();
    let rows = entry.lines().skip_while(|&line| line != "BITMAP").skip(1);
    for (y, row) in (top..top + height).zip(rows) {
        let bits = u32::from_str_radix(row, 16).ok()? << (32 - 4 * row.len());
        glyph.0.extend((0..width).filter(|x| bits << x >> 31 == 1).map(|x| (left + x, y)));
    }
    let (glyph, least) = if is_square { (glyph, SQUARE - 1) } else { (glyph.flush_left(), 0) };
    let width = glyph.width().max(least);
    Some((character, (glyph, width)))
}
