//! The files of `assets/`, built into the program, and the sheets of pictures among them.

use std::{
    collections::BTreeMap,
    fmt, ptr,
    sync::{LazyLock, OnceLock},
};

use bevy::log::warn_once;
use image::{Rgba, RgbaImage};
use include_dir::{Dir, include_dir};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use crate::rules::{Area, Pixel, Ticks};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Every sheet that an `index.ron` lists, by name.
static SHEETS: LazyLock<FxHashMap<&str, Art>> = LazyLock::new(|| listed().collect());

/// Stands in for a sheet that is not there, in a colour that nobody can overlook.
static MISSING: LazyLock<Art> = LazyLock::new(|| {
    let layout = Layout::single(16);
    Art::new("missing", layout, || RgbaImage::from_pixel(16, 16, Rgba([255, 0, 255, 255])))
});

/// One white pixel, which is stretched and tinted to make every plain shape.
pub(super) static WHITE: LazyLock<Art> = LazyLock::new(|| {
    Art::new("white", Layout::single(1), || RgbaImage::from_pixel(1, 1, Rgba([255; 4])))
});

/// The bytes of a file, by its path under `assets/`.
pub fn file(path: &str) -> Option<&'static [u8]> {
    FILES.get_file(path).map(|file| file.contents())
}

/// The sheets of each folder that has an index.
fn listed() -> impl Iterator<Item = (&'static str, Art)> {
    let indexed = |folder: &'static Dir| {
        let index = folder.get_file(folder.path().join("index.ron"))?;
        let layouts: BTreeMap<&str, Layout> =
            ron::de::from_bytes(index.contents()).expect("a test reads every index");
        let folder = folder.path().to_str()?;
        Some(layouts.into_iter().map(move |(name, layout)| (name, Art::load(folder, name, layout))))
    };
    FILES.dirs().filter_map(indexed).flatten()
}

/// How a sheet is cut: `frames` cells across and `rows` down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
    const fn single(side: i32) -> Self {
        Self { cell: (side, side), origin: (side / 2, side), frames: 1, rows: 1, ticks: 0 }
    }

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

/// The name of a PNG file in `assets/sprites` or `assets/scenery`, less its `.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet(pub &'static str);

impl Sheet {
    /// The sheet with this name, if there is one.
    pub fn named(name: &str) -> Option<Self> {
        SHEETS.get_key_value(name).map(|(&name, _)| Self(name))
    }

    /// How the sheet is cut.
    pub fn layout(self) -> Layout {
        self.art().layout
    }

    /// The whole sheet.
    pub fn image(self) -> &'static RgbaImage {
        self.art().image()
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

    pub(super) fn art(self) -> &'static Art {
        SHEETS.get(self.0).unwrap_or_else(|| {
            warn_once!("there is no sheet named `{}`", self.0);
            &MISSING
        })
    }
}

/// A sheet's pixels, which are not decoded until they are first shown.
pub(super) struct Art {
    pub name: &'static str,
    pub layout: Layout,
    image: LazyLock<RgbaImage, Box<dyn FnOnce() -> RgbaImage + Send>>,
    ink: OnceLock<Box<[OnceLock<Area>]>>,
}

impl Art {
    pub fn new(
        name: &'static str,
        layout: Layout,
        make: impl FnOnce() -> RgbaImage + Send + 'static,
    ) -> Self {
        Self { name, layout, image: LazyLock::new(Box::new(make)), ink: OnceLock::new() }
    }

    /// The PNG file of this name in a folder of `assets/`.
    pub fn load(folder: &str, name: &str, layout: Layout) -> Self {
        let file =
            FILES.get_file(format!("{folder}/{name}.png")).expect("a test loads every sheet");
        let name = file.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        Self::new(name, layout, || {
            let image = image::load_from_memory(file.contents());
            image.expect("a test decodes every sheet").into_rgba8()
        })
    }

    pub fn image(&self) -> &RgbaImage {
        &self.image
    }

    /// The smallest box in a cell that holds all that is not clear. Only that much is drawn.
    pub fn ink(&self, frame: u32, row: u32) -> Area {
        let Layout { frames, rows, cell: (width, height), .. } = self.layout;
        let ink = self.ink.get_or_init(|| (0..frames * rows).map(|_| OnceLock::new()).collect());
        *ink[(row % rows * frames + frame % frames) as usize].get_or_init(|| {
            let (image, corner) = (self.image(), self.layout.corner(frame, row));
            let line = |y| {
                let inked = |x: &i32| image[((corner.x + x) as u32, (corner.y + y) as u32)][3] > 0;
                let (first, last) = ((0..width).find(inked)?, (0..width).rfind(inked)?);
                Some(Area { min: Pixel::new(first, y), max: Pixel::new(last + 1, y + 1) })
            };
            (0..height).filter_map(line).reduce(Area::union).unwrap_or_default()
        })
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl fmt::Debug for Art {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sheet_has_a_name_of_its_own_and_the_size_that_its_index_gives() {
        assert_eq!(listed().count(), SHEETS.len(), "two sheets share a name");
        for (name, art) in SHEETS.iter() {
            let Layout { cell: (width, height), frames, rows, .. } = art.layout;
            let size = (width as u32 * frames, height as u32 * rows);
            assert_eq!(art.image().dimensions(), size, "{name}");
        }
    }

    #[test]
    fn an_animation_loops_or_stops_on_its_last_frame() {
        let animated = |art: &&Art| art.layout.frames > 1 && art.layout.ticks > 0;
        let sheet = Sheet(SHEETS.values().find(animated).unwrap().name);
        let (end, last) = (sheet.duration(), sheet.layout().frames - 1);
        assert_eq!((sheet.looping(Ticks(end.0 - 1)), sheet.looping(end)), (last, 0));
        assert_eq!((sheet.once(Ticks::ZERO), sheet.once(end)), (0, last));
    }

    #[test]
    fn an_unknown_sheet_is_shown_as_a_placeholder() {
        assert_eq!(Sheet::named("no such sheet"), None);
        assert_eq!(Sheet("no such sheet").art(), &*MISSING);
    }
}
