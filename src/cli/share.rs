//! `share`: prints a link that holds a level.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;

use super::{Outcome, level_arg::LevelArg};
use crate::{
    level::{Diagnostic, Diagnostics, Level, Severity},
    link::{Challenge, Link},
    replay::Replay,
};

/// Print a link that holds a level, to open in a browser or with `play`
#[derive(Args)]
pub(super) struct Share {
    #[command(flatten)]
    level: LevelArg,
    /// Put this run in the link, as a ghost to beat
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Where the browser's build of the game is served
    #[arg(long, value_name = "URL", env = "ARCTANGUTAN_SITE")]
    site: String,
}

impl Share {
    pub fn run(self) -> Outcome {
        let level = Arc::new(self.level.load_as_written()?);
        let mut link = Link::alone(&level, self.level.physics.unwrap_or(level.physics));
        if let Some(path) = &self.replay {
            link.run = Some(self.ghost(path, &level)?);
        }
        Ok(writeln!(io::stdout(), "{}", link.to_url(&self.site)?)?)
    }

    fn ghost(&self, path: &Path, level: &Arc<Level>) -> Result<Replay, Diagnostics> {
        let about = |message: String| Diagnostic::about(&path.display().to_string(), message);
        let refuse = |why: String| about(format!("this run can't be a ghost: {why}"));
        let mut run = Replay::load(path)?;
        if let (Some(own), Some(asked)) = (run.physics, self.level.physics)
            && own != asked
        {
            return Err(refuse(format!("it was recorded under {own} physics")).into());
        }
        run.physics = run.physics.or(self.level.physics);
        let challenge = Challenge::new(&run, level).map_err(|why| refuse(why.to_string()))?;
        if challenge.time.is_none() {
            let warning = about("this run doesn't win, so its ghost has no time to beat".into());
            Diagnostics::from(Diagnostic { severity: Severity::Warning, ..warning }).print();
        }
        Ok(challenge.run)
    }
}
