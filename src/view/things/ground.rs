//! The palette's pictures of ground. On the map it is drawn as terrain.

use super::prelude::*;
use crate::{level::Patch, view::scenery::plan::GRIT};

const ROCK: [Sheet; 3] = [sheets::JUNGLE_ROCK, sheets::GLACIER_ROCK, sheets::WORKS_ROCK];

pub(super) struct View(pub Patch);

impl KindView for View {
    fn icon(&self, theme: Theme) -> Vec<Stamp> {
        let tile = |sheet| Stamp::new(sheet, Pixel::new(-TILE / 2, -TILE / 2));
        let patch =
            |row| [sheets::PATCH_BLOCK, sheets::PATCH_FRINGE].map(|it| tile(it).row(row)).into();
        match self.0 {
            Patch::Ice => patch(0),
            Patch::Grit => patch(GRIT),
            Patch::FalseWall => {
                let (rock, half) = (tile(ROCK[theme as usize]), Pixel::new(TILE / 2, TILE));
                vec![rock.alpha(90), rock.crop(Area::new(Pixel::default(), half))]
            }
        }
    }
}
