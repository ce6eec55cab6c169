//! `rate`: simulated players try levels.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use clap::{Args, ValueEnum, builder::PossibleValue, value_parser};
use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, Outcome, failure::tell, level_arg, output};
use crate::{
    level::{Level, Place, catalogue::Entry},
    rating::{self, Cohort, Finding, Options, Rating, Skill},
    rules::{Physics, Ticks},
    view::{MapImage, RatingMarks, Remark},
};

/// Have simulated players try a level, and report where they die and how it can be cheated
///
/// They play the real game, see only the screen, and press a little early or late. They are not
/// calibrated against people, so use the figures to compare places and versions.
#[derive(Args)]
pub(super) struct Rate {
    /// Levels' files, folders of them, or shipped levels' names or numbers
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Only players of this skill. It may be given more than once
    #[arg(long, ignore_case = true)]
    skill: Vec<Skill>,
    /// How many players of each skill
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u16).range(1..=10_000))]
    players: u16,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Use this physics in place of the level's own
    #[arg(long, ignore_case = true)]
    physics: Option<Physics>,
    /// Print a row of figures for each level and skill, and no more
    #[arg(long)]
    csv: bool,
    /// Leave out the search for traps, shortcuts and the like
    #[arg(long, conflicts_with = "csv")]
    quick: bool,
    /// Write each player's run into this folder, as `LEVEL.SKILL.NUMBER.ron`
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Draw the deaths, the hits and the findings on the map, in this PNG file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

impl Rate {
    pub fn run(self) -> Outcome {
        let entries = level_arg::entries(&self.levels)?;
        if let Some(path) = &self.png {
            if entries.len() > 1 {
                return Err(Failure::Message("--png takes one level".into()));
            }
            output::Format::Png.claim(path)?;
        }
        let skills =
            Skill::ALL.into_iter().filter(|it| self.skill.is_empty() || self.skill.contains(it));
        let options = Options {
            skills: skills.collect(),
            players: self.players.into(),
            seed: self.seed,
            inspects: !self.quick,
            parallel: true,
        };
        let out = &mut io::stdout();
        if self.csv {
            writeln!(
                out,
                "level,physics,skill,players,cleared,median_seconds,deaths,hits,traps,shortcuts"
            )?;
        }
        for entry in &entries {
            let level = level_arg::load(entry)?;
            let level = Arc::new(Level { physics: self.physics.unwrap_or(level.physics), ..level });
            let style = ProgressStyle::with_template("{prefix} {bar:24} {pos} of {len} players");
            let bar = ProgressBar::new((options.players * options.skills.len()) as u64)
                .with_style(style.expect("the template is well formed"))
                .with_prefix(entry.address());
            let rating = rating::rate(&level, &options, &AtomicBool::new(false), &|done| {
                bar.set_position(done as u64)
            });
            bar.finish_and_clear();
            let rating = match rating {
                Ok(rating) => rating,
                Err(why) if entries.len() == 1 => {
                    return Err(Failure::Message(format!("can't rate {}: {why}", entry.address())));
                }
                Err(why) => {
                    tell(format_args!("{}: skipped, as {why}", entry.address()));
                    continue;
                }
            };
            let marks = RatingMarks::new(&level, &rating);
            match self.csv {
                true => write_rows(out, entry, &level, &rating)?,
                false => write_report(out, entry, &level, &rating, &marks.remarks)?,
            }
            if !self.csv && options.inspects && rating.findings.is_empty() {
                let file = entry.address();
                writeln!(
                    out,
                    "{file}: no trap, shortcut, unsafe checkpoint, unseen harm or silent gun\n"
                )?;
            }
            self.save_replays(entry, &rating)?;
            if let Some(path) = &self.png {
                let mut image = MapImage::new(level);
                image.rate(marks);
                output::write_png(path, image.draw())?;
            }
        }
        Ok(())
    }

    fn save_replays(&self, entry: &Entry, rating: &Rating) -> Outcome {
        let Some(folder) = &self.replays else { return Ok(()) };
        for Cohort { skill, attempts } in &rating.groups {
            for (number, attempt) in (1..).zip(attempts) {
                let path = folder.join(format!("{}.{skill}.{number}.ron", entry.route_name()));
                if path.exists() {
                    output::Format::Replay.claim(&path)?;
                }
                output::write(&path, attempt.replay.to_ron().as_bytes())?;
            }
        }
        Ok(())
    }
}

fn write_rows(
    out: &mut impl Write,
    entry: &Entry,
    level: &Level,
    rating: &Rating,
) -> io::Result<()> {
    let count = |is: fn(&&Finding) -> bool| rating.findings.iter().filter(is).count();
    let traps = count(|it| matches!(it, Finding::Trap { .. }));
    let shortcuts = count(|it| matches!(it, Finding::Shortcut { .. }));
    let (name, physics) = (csv_text(entry.route_name()), level.physics.word());
    for group in &rating.groups {
        let seconds =
            group.median_time().map(|time| f64::from(time.0) / f64::from(Ticks::SECOND.0));
        let seconds = seconds.map(|seconds| format!("{seconds:.1}")).unwrap_or_default();
        let (skill, players, cleared) = (group.skill, group.attempts.len(), group.times().len());
        let (deaths, hits) = (group.mean_deaths(), group.mean_hits());
        writeln!(
            out,
            "{name},{physics},{skill},{players},{cleared},{seconds},{deaths:.2},{hits:.2},{traps},{shortcuts}"
        )?;
    }
    Ok(())
}

/// A field that stays one field, and that no spreadsheet takes for a formula.
fn csv_text(text: &str) -> String {
    let text = crate::level::reading::printable(text);
    let text = if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text };
    if text.contains([',', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn write_report(
    out: &mut impl Write,
    entry: &Entry,
    level: &Level,
    rating: &Rating,
    remarks: &[Remark],
) -> io::Result<()> {
    let file = entry.address();
    writeln!(out, "{file}: {} ({}), by simulated players\n", level.name, level.physics)?;
    writeln!(out, "  skill      cleared  median time  deaths   hits")?;
    for group in &rating.groups {
        let [cleared, time, deaths, hits] = group.figures();
        writeln!(out, "  {:8} {cleared:>9}  {time:>11}  {deaths:>6} {hits:>6}", group.skill)?;
    }
    writeln!(out)?;
    for remark in remarks {
        let Place { line, column } = level.place_of(remark.cell);
        writeln!(out, "{file}:{line}:{column}: {}", remark.description)?;
    }
    writeln!(out)
}

impl ValueEnum for Skill {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}
