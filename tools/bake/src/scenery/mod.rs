//! Backdrops, terrain, decoration and weather.
//!
//! Everything is sculpted in a [`relief::Relief`] from lit shapes, and then pushed through short
//! colour ramps with ordered dither.

mod backdrop;
mod colour;
mod decor;
mod motif;
mod noise;
#[path = "../../../../src/view/scenery/plan.rs"]
mod plan;
mod relief;
mod shapes;
mod terrain;
mod warning;
mod weather;

use std::path::Path;

use anyhow::Result;

use crate::sheet;

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Jungle,
    Glacier,
    Works,
}

impl Theme {
    const fn name(self) -> &'static str {
        match self {
            Self::Jungle => "jungle",
            Self::Glacier => "glacier",
            Self::Works => "works",
        }
    }
}

pub fn bake(folder: &Path, prefix: &str) -> Result<()> {
    let mut sheets = backdrop::sheets();
    for theme in [Theme::Jungle, Theme::Glacier, Theme::Works] {
        sheets.extend(terrain::sheets(theme));
        sheets.extend(decor::sheets(theme));
    }
    sheets.extend(weather::sheets());
    sheets.extend([weather::steam(), terrain::shade(), warning::sheet()]);
    sheets.extend(terrain::patches::sheets());
    sheet::write(&sheets, folder, prefix)
}
