//! Sheets of equal cells, and the index that tells the game how to cut them up.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use image::{
    RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
    imageops,
};
use rayon::prelude::*;
use serde::Serialize;

/// How a sheet is cut: `frames` cells across and `rows` down.
#[derive(Clone, Copy, Serialize)]
pub struct Layout {
    /// A cell's width and height.
    pub cell: (u32, u32),
    /// The point of a cell that the game puts at the thing's position.
    pub origin: (i32, i32),
    pub frames: u32,
    pub rows: u32,
    /// How many ticks each frame is shown for.
    pub ticks: u32,
}

/// One PNG file, not yet drawn.
pub struct Sheet {
    name: String,
    layout: Layout,
    draw: Box<dyn Fn(u32, u32) -> RgbaImage + Sync>,
}

impl Sheet {
    /// `draw` is given a frame and a row, and returns that cell.
    pub fn new(
        name: impl Into<String>,
        layout: Layout,
        draw: impl Fn(u32, u32) -> RgbaImage + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), layout, draw: Box::new(draw) }
    }

    fn render(&self) -> RgbaImage {
        let Layout { cell: (width, height), frames, rows, .. } = self.layout;
        let cells: Vec<_> = (0..frames * rows)
            .into_par_iter()
            .map(|index| (index % frames, index / frames))
            .map(|(frame, row)| (frame * width, row * height, (self.draw)(frame, row)))
            .collect();
        let mut image = RgbaImage::new(width * frames, height * rows);
        for (x, y, cell) in cells {
            imageops::replace(&mut image, &cell, x.into(), y.into());
        }
        image
    }
}

/// Writes the sheets whose names start with `prefix`, and an `index.ron` of them all.
pub fn write(sheets: &[Sheet], folder: &Path, prefix: &str) -> Result<()> {
    for sheet in sheets.iter().filter(|sheet| sheet.name.starts_with(prefix)) {
        let mut file = Vec::new();
        // The sheets are built into the game, so their size matters more than the time to pack them.
        let encoder =
            PngEncoder::new_with_quality(&mut file, CompressionType::Best, FilterType::NoFilter);
        sheet.render().write_with_encoder(encoder)?;
        fs::write(folder.join(format!("{}.png", sheet.name)), file)?;
    }
    let index: BTreeMap<_, _> = sheets.iter().map(|sheet| (&sheet.name, sheet.layout)).collect();
    let one_line_each = ron::ser::PrettyConfig::new().depth_limit(1);
    let text = ron::ser::to_string_pretty(&index, one_line_each)?;
    fs::write(folder.join("index.ron"), text + "\n")?;
    write_trim(folder, index.into_iter().map(|(name, layout)| (name.clone(), layout.cell)))
}

/// Writes a `trim.txt` for the folder's sheets, given their names and the sizes of their cells.
///
/// A sheet's line has, for each cell, the left, top, right and bottom of all that is not clear.
pub fn write_trim(folder: &Path, sheets: impl Iterator<Item = (String, (u32, u32))>) -> Result<()> {
    let mut text = String::new();
    for (name, (width, height)) in sheets {
        let image = image::open(folder.join(format!("{name}.png")))?.into_rgba8();
        let frames = image.width() / width;
        let mut cells = vec![None; (frames * image.height() / height) as usize];
        for (x, y, _) in image.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0) {
            let cell = &mut cells[(y / height * frames + x / width) as usize];
            let (x, y) = (x % width, y % height);
            let [left, top, right, _] = cell.unwrap_or([x, y, x, y]);
            *cell = Some([left.min(x), top, right.max(x + 1), y + 1]);
        }
        text += &name;
        for [left, top, right, bottom] in cells.into_iter().map(Option::unwrap_or_default) {
            text += &format!(" {left},{top},{right},{bottom}");
        }
        text += "\n";
    }
    Ok(fs::write(folder.join("trim.txt"), text)?)
}
