//! Runs the solver in the background, and keeps the trails that it and the player leave.

use std::{
    collections::BTreeSet,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU8, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use super::Editor;
use crate::{
    level::{Cell, Level},
    replay::{Playback, Replay},
    rules::{Pixel, Ticks},
    sim::Game,
    solver::{self, NoRoute, Options, Outcome, Reason},
    view::sounds,
};

/// Of a play, only this much of the end leaves a trail.
const LONGEST_TRAIL: Ticks = Ticks(900);

#[derive(Default)]
pub(super) struct Survey {
    search: Option<Search>,
    /// What the solver found, and in which revision of the document.
    pub finding: Option<(Finding, u64)>,
    /// Where the hero was on each tick of the last play.
    pub trail: Vec<Pixel>,
}

pub(super) enum Finding {
    /// Where the hero is on each tick.
    Route(Vec<Pixel>),
    Stuck {
        reached: BTreeSet<Cell>,
        nearest: Cell,
    },
}

struct Search {
    thread: Option<JoinHandle<Outcome>>,
    level: Arc<Level>,
    revision: u64,
    cancel: Arc<AtomicBool>,
    percent: Arc<AtomicU8>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel.store(true, Relaxed);
    }
}

impl Survey {
    /// How much of the way the solver has found, while it runs.
    pub fn progress(&self) -> Option<u8> {
        self.search.as_ref().map(|search| search.percent.load(Relaxed))
    }

    pub fn note_play(&mut self, level: &Arc<Level>, replay: Replay) {
        self.trail = trace(level, replay);
        self.trail.drain(..self.trail.len().saturating_sub(LONGEST_TRAIL.0 as usize));
    }
}

fn trace(level: &Arc<Level>, replay: Replay) -> Vec<Pixel> {
    let mut game = Game::new(level.clone(), replay.setup(level));
    let mut playback = Playback::new(replay);
    std::iter::from_fn(|| playback.tick(&mut game).then(|| game.hero().1.centre())).collect()
}

impl Editor {
    /// Starts the solver; or stops it, or hides what it found if that is still true.
    pub(super) fn toggle_solver(&mut self) {
        let revision = self.document().revision();
        self.survey.trail.clear();
        if let Some(search) = &self.survey.search {
            return search.cancel.store(true, Relaxed);
        }
        if self.survey.finding.take().is_some_and(|(_, found_in)| found_in == revision) {
            return;
        }
        let Some(level) = self.playable().map(Arc::new) else { return };
        self.say("Searching, while you work. F6 stops it, and shows how far the hero has got.");
        let (cancel, percent) = (Arc::<AtomicBool>::default(), Arc::<AtomicU8>::default());
        let shared = (level.clone(), cancel.clone(), percent.clone());
        let thread = thread::spawn(move || {
            let (level, cancel, percent) = shared;
            // One core, so that the editor keeps the other.
            let options = Options { parallel: false, ..Options::of(&level) };
            solver::solve(&level, &options, &cancel, &|now| {
                _ = percent.fetch_max(now.percent, Relaxed)
            })
        });
        self.survey.search =
            Some(Search { thread: Some(thread), level, revision, cancel, percent });
    }

    pub(super) fn follow_survey(&mut self) {
        let is_over =
            |search: &mut Search| search.thread.as_ref().is_some_and(JoinHandle::is_finished);
        let Some(mut search) = self.survey.search.take_if(is_over) else { return };
        let Some(Ok(Outcome { route, reached, .. })) = search.thread.take().map(JoinHandle::join)
        else {
            return;
        };
        let finding = match route {
            Ok(replay) => {
                let seconds = f64::from(replay.length().0) / f64::from(Ticks::SECOND.0);
                self.say(format!("It can be won: this route takes {seconds:.1} seconds."));
                self.sounds.push(sounds::CHECKPOINT);
                Finding::Route(trace(&search.level, replay))
            }
            Err(NoRoute { reason: Reason::NoGoal, .. }) => {
                return self.refuse("Paint a goal first: press 8.");
            }
            Err(NoRoute { nearest, reason, .. }) => {
                let place = search.level.place_of(nearest);
                self.refuse(format!("No route: {reason}. The hero reached the shaded cells, and got nearest at {place}."));
                if self.gesture.is_none() {
                    self.view.reveal(nearest);
                }
                Finding::Stuck { reached, nearest }
            }
        };
        self.survey.finding = Some((finding, search.revision));
    }
}
