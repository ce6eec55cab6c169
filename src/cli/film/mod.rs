//! `film`: turns a replay into an animated GIF or a contact sheet.

mod animation;
mod palette;

use std::{path::PathBuf, sync::Arc};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};

use super::{
    Failure, Outcome,
    level_arg::LevelArg,
    output::{self, Format},
};
use crate::{level::Level, replay::Replay, rules::Ticks, view};

const MINUTE: u32 = 60 * Ticks::SECOND.0;
const LONGEST_GIF: Ticks = Ticks(5 * MINUTE);
/// Every tick before a picture has to be played, so a replay is followed no farther than this.
const LONGEST_RUN: Ticks = Ticks(60 * MINUTE);
/// How long the film goes on after a win.
const CELEBRATION: Ticks = Ticks(90);
/// A run opens from black, which would waste the first picture of a contact sheet.
const OPENING: Ticks = Ticks(30);

/// Turn a replay into an animated GIF or a contact sheet, with no window or GPU
///
/// It shows what the window would. A GIF lasts at most 5 minutes, from the first hour of a run.
#[derive(Args)]
pub(super) struct Film {
    #[command(flatten)]
    level: LevelArg,
    /// The replay to film
    #[arg(long, value_name = "FILE")]
    replay: PathBuf,
    /// The file to write: a .gif, or a .png for a contact sheet
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Begin at this time, such as `12.5` or `1:07`
    #[arg(long, value_name = "TIME", default_value = "0", value_parser = time)]
    from: Ticks,
    /// End at this time, if the run lasts so long
    #[arg(long, value_name = "TIME", value_parser = time)]
    to: Option<Ticks>,
    /// How many pictures a GIF has in a second
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=50))]
    fps: u32,
    /// How many pictures a contact sheet has
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = value_parser!(u32).range(1..=100))]
    pictures: u32,
}

fn time(text: &str) -> Result<Ticks, &'static str> {
    let (minutes, seconds, most) = match text.split_once(':') {
        Some((minutes, seconds)) => (minutes, seconds, 60.0),
        None => ("0", text, f64::INFINITY),
    };
    match (minutes.parse::<u32>(), seconds.parse::<f64>()) {
        (Ok(minutes), Ok(seconds)) if (0.0..most).contains(&seconds) => {
            let seconds = 60.0 * f64::from(minutes) + seconds;
            Ok(Ticks((seconds * f64::from(Ticks::SECOND.0)).round() as u32))
        }
        _ => Err("it must be a time such as 12.5 or 1:07"),
    }
}

impl Film {
    pub fn run(self) -> Outcome {
        let level = Arc::new(self.level.load()?);
        let is_sheet = self.output.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
        if is_sheet { Format::Png } else { Format::Gif }.claim(&self.output)?;
        let replay = self.level.replay(&self.replay, &level)?;
        let end = self.end(&level, replay.clone())?;
        let from = if is_sheet && self.from.is_zero() { OPENING.min(end) } else { self.from };
        let length = end - from;
        let mut film = view::Film::new(level, replay);
        if is_sheet {
            let gaps = (self.pictures - 1).min(length.0);
            let times = (0..=gaps).map(|nth| from + Ticks(length.0 * nth / gaps.max(1)));
            return output::write_png(&self.output, film.contact_sheet(&Vec::from_iter(times)));
        }
        if length > LONGEST_GIF {
            return Err(Failure::Message(format!(
                "a GIF lasts at most {LONGEST_GIF}, and this would last {length}; \
                 cut it with --from and --to"
            )));
        }
        let count = (length.0 * self.fps).div_ceil(Ticks::SECOND.0).max(1);
        let style = ProgressStyle::with_template("{bar:24} {pos} of {len} pictures");
        let bar =
            ProgressBar::new(count.into()).with_style(style.expect("the template is well formed"));
        let times = (0..count).map(|nth| from + Ticks(nth * Ticks::SECOND.0 / self.fps));
        let mut pictures = times.progress_with(bar).map(|time| film.picture_at(time));
        output::stream(&self.output, |file| animation::write(file, &mut pictures, self.fps))
    }

    /// When the film ends, which is never before it begins.
    fn end(&self, level: &Arc<Level>, mut replay: Replay) -> Outcome<Ticks> {
        let (from, to) = (self.from, self.to.unwrap_or(Ticks(u32::MAX)));
        if to < from {
            return Err(Failure::Message(format!("--to {to} is before --from {from}")));
        }
        replay.cut(to.min(LONGEST_RUN + Ticks(1)));
        let game = replay.run(level);
        let end = to.min(game.time() + if game.is_won() { CELEBRATION } else { Ticks::ZERO });
        let why = if game.time() > LONGEST_RUN {
            format!("only the first {LONGEST_RUN} of a run can be filmed; cut it with --to")
        } else if end < from {
            format!("--from {from} is after the end of the run, at {end}")
        } else {
            return Ok(end);
        };
        Err(Failure::Message(why))
    }
}
