//! `trace`: runs the real game without a window, and prints each tick.

use std::{
    io::{self, BufWriter},
    path::PathBuf,
    sync::Arc,
};

use clap::Args;

use super::{Outcome, level_arg::LevelArg};

/// Play a replay without a window, and print the hero's state after each tick as CSV
///
/// Positions and speeds are in 256ths of a pixel. Row 0 is the start. It ends with the inputs, or
/// on the row whose state is `won`.
#[derive(Args)]
pub(super) struct Trace {
    #[command(flatten)]
    level: LevelArg,
    /// The replay to take the buttons from
    #[arg(long, value_name = "FILE")]
    inputs: PathBuf,
    /// Print a row for each live enemy bullet instead
    #[arg(long)]
    bullets: bool,
}

impl Trace {
    pub fn run(self) -> Outcome {
        let level = Arc::new(self.level.load()?);
        let replay = self.level.replay(&self.inputs, &level)?;
        Ok(replay.trace(&level, self.bullets, &mut BufWriter::new(io::stdout().lock()))?)
    }
}
