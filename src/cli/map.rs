//! `map`: draws a whole level.

use std::{
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use clap::Args;

use super::{
    Outcome,
    failure::tell,
    level_arg::LevelArg,
    output::{self, Format},
};
use crate::{
    level::Level,
    solver::{self, NoRoute, Options},
    view::{MapImage, Zoom},
};

/// Draw a whole level as a picture, with the game's own art
///
/// Dots show where each lift and wasp goes. A huge level is scaled down.
#[derive(Args)]
pub(super) struct Map {
    #[command(flatten)]
    level: LevelArg,
    /// The PNG file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Draw the route of this replay, and where it is hit
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Search for a route as `solve` does, and shade the ground that the search reached
    #[arg(long)]
    reached: bool,
}

impl Map {
    pub fn run(self) -> Outcome {
        let level = self.level.load()?;
        Format::Png.claim(&self.output)?;
        let replay = self.replay.map(|path| self.level.replay(&path, &level)).transpose()?;
        let physics = replay.as_ref().and_then(|replay| replay.physics).unwrap_or(level.physics);
        let level = Arc::new(Level { physics, ..level });

        let mut image = MapImage::new(level.clone());
        if let Some(replay) = replay {
            image.trace(replay);
        }
        if self.reached {
            let search =
                solver::solve(&level, &Options::of(&level), &AtomicBool::new(false), &|_| {});
            image.shade(search.reached);
            if let Err(NoRoute { nearest, reason, .. }) = search.route {
                tell(format_args!("no route found: {reason}; the nearest that it got is ringed"));
                image.note(nearest.centre(), "nearest");
            }
        }
        if image.zoom() != Zoom::Full {
            tell(format_args!(
                "the level is huge, so it is drawn at 1/{} of its size",
                image.zoom().factor()
            ));
        }
        output::write_png(&self.output, image.draw())
    }
}
