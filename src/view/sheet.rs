//! Sprite sheets: their names, how they are cut, and how they are animated.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ptr,
};

use image::RgbaImage;

use super::assets;
use crate::rules::{Area, Pixel, Ticks};

/// A constant for each sheet in `assets/`, written by `build.rs`. To add one, bake it.
pub mod sheets {
    use super::{Entry, Layout, Sheet};

    include!(concat!(env!("OUT_DIR"), "/sheets.rs"));
}

/// How a sheet is cut: `frames` cells across and `rows` down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// A cell's width and height.
    pub cell: (i32, i32),
    /// The point of a cell that is put at a stamp's position.
    pub origin: (i32, i32),
    pub frames: u32,
    pub rows: u32,
    /// How many ticks each frame is shown for.
    pub ticks: u32,
}

impl Layout {
    /// A cell's width and height.
    pub const fn size(self) -> Pixel {
        Pixel::new(self.cell.0, self.cell.1)
    }

    /// The top left corner of a cell in the sheet. Frames and rows wrap round.
    pub const fn corner(self, frame: u32, row: u32) -> Pixel {
        let (frame, row) = (frame % self.frames, row % self.rows);
        Pixel::new(frame as i32 * self.cell.0, row as i32 * self.cell.1)
    }
}

/// A PNG file that is a grid of pictures. Each is a constant in [`sheets`].
#[derive(Clone, Copy)]
pub struct Sheet(pub(super) &'static Entry);

/// What the baker recorded about a sheet.
pub(super) struct Entry {
    pub folder: &'static str,
    pub name: &'static str,
    pub layout: Layout,
    /// Each cell's [trimmed](Sheet::trimmed) left, top, right and bottom, as little-endian `u16`s.
    pub trim: &'static [u8],
}

impl Sheet {
    /// The sprite or piece of scenery with this name, if there is one.
    pub fn named(name: &str) -> Option<Self> {
        sheets::ALL.iter().copied().find(|sheet| sheet.name() == name)
    }

    /// The file's name, less its `.png`.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// Where the file is, under `assets/`.
    pub fn path(self) -> String {
        format!("{}/{}.png", self.0.folder, self.0.name)
    }

    /// How the sheet is cut.
    pub const fn layout(self) -> Layout {
        self.0.layout
    }

    /// Decodes the whole sheet, for use outside the renderer.
    pub fn decode(self) -> RgbaImage {
        let file = assets::file(&self.path()).expect("a test reads every sheet");
        image::load_from_memory(file).expect("a test decodes every sheet").into_rgba8()
    }

    /// How long it takes to show every frame once.
    pub fn duration(self) -> Ticks {
        let Layout { frames, ticks, .. } = self.layout();
        Ticks(frames * ticks)
    }

    /// The frame that shows at `time`, going round and round.
    pub fn looping(self, time: Ticks) -> u32 {
        let Layout { frames, ticks, .. } = self.layout();
        time.0.checked_div(ticks).map_or(0, |frame| frame % frames)
    }

    /// The frame that shows at `time`, stopping on the last.
    pub fn once(self, time: Ticks) -> u32 {
        let Layout { frames, ticks, .. } = self.layout();
        time.0.checked_div(ticks).map_or(0, |frame| frame.min(frames - 1))
    }

    /// The smallest box in a cell that holds all that is not clear. Only that much is drawn.
    pub(super) fn trimmed(self, frame: u32, row: u32) -> Area {
        let Layout { frames, rows, .. } = self.layout();
        let cell = (row % rows * frames + frame % frames) as usize;
        let (numbers, _) = self.0.trim.as_chunks();
        let edge = |side: usize| i32::from(u16::from_le_bytes(numbers[4 * cell + side]));
        Area { min: Pixel::new(edge(0), edge(1)), max: Pixel::new(edge(2), edge(3)) }
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Eq for Sheet {}

impl Hash for Sheet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.0, state);
    }
}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sheet_has_the_size_and_the_trim_that_were_recorded_for_it() {
        for &sheet in sheets::ALL.iter().chain(sheets::FONT_PAGES) {
            let (image, layout) = (sheet.decode(), sheet.layout());
            let Layout { cell: (width, height), frames, rows, .. } = layout;
            let size = (width as u32 * frames, height as u32 * rows);
            assert_eq!(image.dimensions(), size, "{sheet:?}");
            let mut drawn = vec![None::<Area>; (frames * rows) as usize];
            for (x, y, _) in image.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0) {
                let (x, y) = (x as i32, y as i32);
                let dot = Area::new(Pixel::new(x % width, y % height), Pixel::new(1, 1));
                let cell = &mut drawn[(y / height * frames as i32 + x / width) as usize];
                *cell = Some(cell.map_or(dot, |area| area.union(dot)));
            }
            for (cell, area) in (0..).zip(drawn) {
                let trimmed = sheet.trimmed(cell, cell / frames);
                assert_eq!(trimmed, area.unwrap_or_default(), "cell {cell} of {sheet:?}");
            }
        }
    }

    #[test]
    fn an_animation_loops_or_stops_on_its_last_frame() {
        let sheet = sheets::BEETLE_WALK;
        let (end, last) = (sheet.duration(), sheet.layout().frames - 1);
        assert_eq!((sheet.looping(Ticks(end.0 - 1)), sheet.looping(end)), (last, 0));
        assert_eq!((sheet.once(Ticks::ZERO), sheet.once(end)), (0, last));
    }
}
