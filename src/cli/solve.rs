//! `solve`: searches for replays that win.

use std::{
    collections::HashMap,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use clap::{Args, ValueEnum, value_parser};
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{
    Failure, Outcome,
    failure::tell,
    level_arg,
    output::{self, Format},
};
use crate::{
    level::{
        Level, Place, Thing,
        catalogue::{Entry, Group},
        reading::printable,
    },
    replay::{Mismatch, Replay},
    rules::{Button, Physics},
    shell::trials::Par,
    sim::Tally,
    solver::{self, NoRoute, Pace, Reason, RouteSpec},
};

/// Search for a replay that wins
///
/// It plays the real game, with every foe live. Finding no route doesn't prove that there is none.
#[derive(Args)]
pub(super) struct Solve {
    /// Levels' files, folders of them, or shipped levels' names or numbers
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Write the replay from the start of the level to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give up on a search after this long
    #[arg(long, value_name = "N", default_value = "30", value_parser = seconds)]
    seconds: Duration,
    /// Use this physics in place of the level's own
    #[arg(long, ignore_case = true)]
    physics: Option<Physics>,
    /// Keep to a human pace: no quick changes of button, hits, mid-air roll jumps or tight jumps
    #[arg(long)]
    human: bool,
    /// Collect every star on the way
    #[arg(long)]
    stars: bool,
    /// Never press this button
    #[arg(long, value_name = "BUTTON", ignore_case = true)]
    without: Vec<Verb>,
    /// Also search from each checkpoint
    #[arg(long)]
    checkpoints: bool,
    /// Write each level's routes into this folder, under both physics: at a human pace from the
    /// start and from each checkpoint, and with every star. Its medal times go there too
    #[arg(long, value_name = "DIR", conflicts_with_all = ["output", "human", "stars", "checkpoints", "without"])]
    routes: Option<PathBuf>,
    /// How many simulated players of each skill the medal times come from
    #[arg(long, value_name = "N", requires = "routes", default_value_t = Par::PLAYERS as u16, value_parser = value_parser!(u16).range(1..=10_000))]
    players: u16,
}

#[derive(Clone, Copy, ValueEnum)]
enum Verb {
    Shoot,
    Roll,
}

impl Verb {
    fn button(self) -> Button {
        match self {
            Self::Shoot => Button::Shoot,
            Self::Roll => Button::Roll,
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0")
}

/// One search.
struct Job {
    /// The level's file, as messages name it.
    file: String,
    level: Arc<Level>,
    route_spec: RouteSpec,
    output: Option<PathBuf>,
    /// Where the medal times that go with its route are written.
    par: Option<PathBuf>,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let entries = level_arg::entries(&self.levels)?;
        if self.output.is_some() && entries.len() > 1 {
            return Err(Failure::Message("-o takes one level; for several, use --routes".into()));
        }
        if let Some(path) = &self.output {
            Format::Replay.claim(path)?;
        }
        let mut jobs = Vec::new();
        for entry in &entries {
            jobs.extend(self.jobs(entry, entries.len() > 1)?);
        }
        if let Some(folder) = &self.routes {
            claim_routes(folder, &jobs)?;
        }
        let bars = MultiProgress::new();
        let run = |job: &Job| self.search(job, jobs.len() == 1, &bars);
        let found: Vec<bool> = jobs.iter().par_bridge().map(run).collect::<Outcome<_>>()?;
        // These come after the searches, which would otherwise lose their time to them.
        for job in &jobs {
            self.write_par(job)?;
        }
        match found.iter().filter(|&&found| !found).count() {
            0 => Ok(()),
            _ if found.len() == 1 => Err(Failure::Message("no route found".into())),
            lost => Err(Failure::Message(format!(
                "no route found in {lost} of {} searches",
                found.len()
            ))),
        }
    }

    fn jobs(&self, entry: &Entry, is_one_of_many: bool) -> Outcome<Vec<Job>> {
        let loaded = entry.load();
        let Some(level) = loaded.level.map(Arc::new) else { return Err(loaded.diagnostics.into()) };
        let file = entry.address();
        let is_playground = entry.group == Group::Playground && self.routes.is_some();
        if is_one_of_many && (is_playground || level.things.all(Thing::Goal).next().is_none()) {
            tell(format_args!("{file}: skipped, as it isn't a level to be won"));
            return Ok(Vec::new());
        }
        loaded.diagnostics.print();
        let job = |route_spec, output| Job {
            file: file.clone(),
            level: level.clone(),
            route_spec,
            output,
            par: None,
        };

        if let Some(folder) = &self.routes {
            let id = entry.route_name();
            let asked =
                RouteSpec::proofs(&level).filter(|it| self.physics.is_none_or(|p| p == it.physics));
            let filed = |spec: RouteSpec| Job {
                par: (spec == RouteSpec::main(spec.physics))
                    .then(|| folder.join(Par::file(id, spec.physics))),
                ..job(spec, Some(folder.join(spec.file(id))))
            };
            return Ok(asked.map(filed).collect());
        }
        let pace = if self.human { Pace::Human } else { Pace::Any };
        let physics = self.physics.unwrap_or(level.physics);
        let whole = RouteSpec { physics, pace, stars: self.stars, checkpoint: None };
        let later = whole.for_each_checkpoint(&level).filter(|_| self.checkpoints);
        Ok([job(whole, self.output.clone())]
            .into_iter()
            .chain(later.map(|it| job(it, None)))
            .collect())
    }

    fn write_par(&self, Job { file, level, route_spec, par, .. }: &Job) -> Outcome {
        let Some(path) = par else { return Ok(()) };
        let (physics, never) = (route_spec.physics, AtomicBool::new(false));
        let bar =
            ProgressBar::new_spinner().with_message(format!("{file} ({physics}): medal times"));
        bar.enable_steady_tick(Duration::from_millis(100));
        let par = Par::measure(level, physics, self.players.into(), true, &never);
        bar.finish_and_clear();
        // A level with no goal has been reported by its search.
        par.map_or(Ok(()), |par| output::write(path, par.to_ron().as_bytes()))
    }

    /// Runs a search, reports on it, and says whether it found a route.
    fn search(&self, job: &Job, is_alone: bool, bars: &MultiProgress) -> Outcome<bool> {
        let Job { file, level, route_spec, output, .. } = job;
        let style = ProgressStyle::with_template("{prefix} {bar:24} {percent}% {msg}")
            .expect("the template is well formed");
        let bar =
            ProgressBar::new(100).with_style(style).with_prefix(format!("{file} ({route_spec})"));
        let bar = bars.add(bar);
        let options = solver::Options {
            time_limit: self.seconds,
            parallel: is_alone,
            banned: self.without.iter().map(|verb| verb.button()).collect(),
            ..route_spec.options(level)
        };
        let began = Instant::now();
        let outcome = solver::solve(level, &options, &AtomicBool::new(false), &|progress| {
            bar.set_position(bar.position().max(progress.percent.into()));
            bar.set_message(format!("{} states", progress.states));
        });
        bar.finish_and_clear();
        let effort = format!("{} states in {:.2} s", outcome.states, began.elapsed().as_secs_f64());

        let replay = match outcome.route {
            Ok(replay) => replay,
            Err(NoRoute { reason: reason @ Reason::NoGoal, .. }) => {
                bars.suspend(|| tell(format_args!("{file}: no route found: {reason}")));
                return Ok(false);
            }
            Err(NoRoute { nearest, objective, reason }) => {
                let place = level.place_of(nearest);
                let (line, column) = (place.line, place.column);
                let unmet =
                    objective.map(|id| &level.things[id]).filter(|it| it.thing != Thing::Star);
                let unmet = unmet.map(|it| {
                    let (kind, Place { line, column }) = (it.thing.kind(), level.place_of(it.cell));
                    let thing =
                        format!("the {} at line {line}, column {column}", kind.name.to_lowercase());
                    match kind.bars_goal {
                        true => format!("; the goal stays shut until {thing} is beaten"),
                        false => format!("; it was held up by {thing}"),
                    }
                });
                bars.suspend(|| {
                    tell(format_args!(
                        "{file}:{line}:{column}: no route found ({route_spec}): {reason} after {effort}; \
                         the nearest that it got is line {line}, column {column}{}",
                        unmet.unwrap_or_default()
                    ));
                });
                return Ok(false);
            }
        };
        if let Some(path) = output {
            let old = path.is_file().then(|| Replay::load(path).ok()?.mismatch(level)).flatten();
            output::write(path, replay.to_ron().as_bytes())?;
            if let Some(why @ (Mismatch::OtherLevel(_) | Mismatch::LevelChanged)) = old {
                let note = printable(&format!("replaced the route in {}: {why}", path.display()));
                bars.suspend(|| tell(note));
            }
        }
        let (game, time) = (replay.run(level), replay.length());
        let Tally { tangerines, stars, hits, .. } = game.get();
        let haul = format!("tangerines {tangerines}, stars {stars}, hits {hits}");
        let said = bars.suspend(|| {
            writeln!(io::stdout(), "{file} ({route_spec}): won in {time}; {haul}; {effort}")
        });
        // A reader that has gone is no reason to leave the other routes unwritten.
        said.or_else(
            |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
        )?;
        Ok(true)
    }
}

/// Makes sure, before any search, that each route has a file of its own which may be written.
fn claim_routes(folder: &Path, jobs: &[Job]) -> Outcome {
    if folder.exists() && !folder.is_dir() {
        return Err(Failure::writing(folder, "it isn't a folder"));
    }
    let mut writers = HashMap::new();
    for (path, file) in jobs.iter().filter_map(|job| Some((job.output.as_ref()?, &job.file))) {
        // Many file systems take no notice of case.
        if let Some(other) = writers.insert(path.to_string_lossy().to_lowercase(), file) {
            let why = format!(
                "the routes of both {other} and {file} would go there; \
                 rename one, or give each its own --routes folder"
            );
            return Err(Failure::writing(path, why));
        }
        if path.exists() {
            Format::Replay.claim(path)?;
        }
    }
    let pars = jobs.iter().filter_map(|job| job.par.as_ref());
    pars.filter(|path| path.exists()).try_for_each(|path| Format::Par.claim(path))
}
