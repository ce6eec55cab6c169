//! The pixel font: pages of glyphs, the same pages as outlines, and an index of them.

mod accents;
mod galmuri;
mod glyph;
mod letters;

use std::{fs, path::Path};

use anyhow::Result;

use self::glyph::{COLUMNS, Glyph, ROWS};

/// A page's cells across and down. The game's `build.rs` has the same layout.
const PAGE: (i32, i32) = (32, 16);
/// A cell has a pixel to spare all round, for an outline.
const ORIGIN: (i32, i32) = (1 - *COLUMNS.start(), 1 - *ROWS.start());
const CELL: (i32, i32) = (ORIGIN.0 + *COLUMNS.end() + 2, ORIGIN.1 + *ROWS.end() + 2);
/// No accented letter comes after this.
const LAST_ACCENTED: char = '\u{1FFF}';

pub fn bake(folder: &Path, _prefix: &str) -> Result<()> {
    let (mut index, mut names) = (String::new(), Vec::new());
    for (number, page) in glyphs()?.chunks((PAGE.0 * PAGE.1) as usize).enumerate() {
        let name = if number == 0 { "font".to_owned() } else { format!("font_{number}") };
        let glyphs = || page.iter().map(|(_, (glyph, _))| glyph);
        fs::write(folder.join(format!("{name}.png")), png(glyphs().cloned())?)?;
        fs::write(folder.join(format!("{name}_outline.png")), png(glyphs().map(Glyph::outline))?)?;
        let characters: String = page.iter().map(|(character, _)| character).collect();
        let widths: String = page.iter().map(|(_, (_, width))| format!("{width:x}")).collect();
        index += &format!("{name} {characters} {widths}\n");
        names.extend([name.clone(), name + "_outline"]);
    }
    let cell = (CELL.0 as u32, CELL.1 as u32);
    crate::sheet::write_trim(folder, names.into_iter().map(|name| (name, cell)))?;
    Ok(fs::write(folder.join("index.txt"), index)?)
}

/// Every character with its glyph and width. Ours come first, so that most text needs one page.
fn glyphs() -> Result<Vec<(char, (Glyph, i32))>> {
    let (letters, mut fallback) = (letters::letters(), galmuri::glyphs()?);
    let accented = ('À'..=LAST_ACCENTED)
        .filter(|character| !letters.contains_key(character))
        .filter_map(|character| Some((character, accents::accented(character, &letters)?)))
        .filter(|(character, _)| character.is_alphabetic());
    let mut glyphs = Vec::new();
    for (character, glyph) in letters.clone().into_iter().chain(accented) {
        fallback.remove(&character);
        let width = glyph.width();
        glyphs.push((character, (glyph, width)));
    }
    glyphs.extend(fallback);
    Ok(glyphs)
}

/// A page, white on clear, at one bit a pixel.
fn png(glyphs: impl Iterator<Item = Glyph>) -> Result<Vec<u8>> {
    let (width, height) = (PAGE.0 * CELL.0, PAGE.1 * CELL.1);
    let mut bits = vec![0; (width * height / 8) as usize];
    for (cell, glyph) in (0..).zip(glyphs) {
        let (left, top) = (cell % PAGE.0 * CELL.0 + ORIGIN.0, cell / PAGE.0 * CELL.1 + ORIGIN.1);
        for bit in glyph.pixels().map(|(x, y)| (top + y) * width + left + x) {
            bits[bit as usize / 8] |= 0x80 >> (bit % 8);
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(&[u8::MAX; 6][..]);
    encoder.set_trns(&[0, u8::MAX][..]);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(&bits)?;
    Ok(file)
}
