//! Time trials: records, medals, and a ghost to race.

mod ghost;
mod medals;
mod runs;

use std::path::PathBuf;

use bevy::prelude::*;
pub use ghost::Split;
pub use medals::{Medal, Medals, route};
pub use runs::best_run;

use super::{
    Notices,
    play::{Began, Finished, Purpose, Session, Spoiler},
};
use crate::{
    rules::Ticks,
    sim::{Game, Rules, Tally},
    store::{Edition, Folders, Progress, Stars},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Began, |mut commands: Commands| commands.remove_resource::<Outcome>())
        .add_systems(Finished, judge)
        .add_plugins(ghost::plugin);
}

/// How a run that has been won went, for the results.
#[derive(Resource, Clone, Debug)]
pub struct Outcome {
    pub time: Ticks,
    /// The record that stood before it.
    pub best: Option<Ticks>,
    pub spoiler: Option<Spoiler>,
    pub medals: Option<Medals>,
    /// The stars that this run collected.
    pub stars: Stars,
    /// Where the run was written.
    pub file: Option<PathBuf>,
}

impl Outcome {
    pub fn is_record(&self) -> bool {
        self.spoiler.is_none() && self.best.is_none_or(|best| self.time < best)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.medals.filter(|_| self.spoiler.is_none())?.for_time(self.time)
    }
}

/// Keeps what a win has earned, and the run itself.
fn judge(
    mut commands: Commands,
    (session, game, folders): (Res<Session>, Res<Game>, Res<Folders>),
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
) {
    let (level, tally, physics) = (game.level(), game.get::<Tally>(), game.get::<Rules>().physics);
    let id = session.launch.entry.as_ref().map(|entry| entry.id.as_str());
    let edition = Edition::of(level);
    // The run outlasts a change to the level that is then undone, and the figure a lost file.
    let standing_best = |id| {
        let run = best_run(&folders, id, level, physics);
        let replayed = run.and_then(|run| run.run(level).get::<Tally>().time);
        replayed.into_iter().chain(progress.level(id).record(physics).time_on(edition)).min()
    };
    let mut outcome = Outcome {
        time: game.time(),
        best: id.and_then(standing_best),
        spoiler: session.spoiler(),
        medals: id.and_then(|id| Medals::of(id, level, physics)),
        stars: Stars::taken(level, tally),
        file: None,
    };

    let counts =
        session.launch.purpose == Purpose::Play && outcome.spoiler != Some(Spoiler::Replay);
    if let Some(id) = id.filter(|_| counts) {
        let best = if outcome.is_record() { Some(outcome.time) } else { outcome.best };
        let done = progress.level_mut(id);
        done.renew(physics, edition);
        done.win(physics, outcome.stars, tally.tangerines, best);

        let record = outcome.is_record().then(|| runs::best_file(&folders, id, level, physics));
        let run = session.recording(&game);
        for file in [runs::last_file(&folders, id)].into_iter().chain(record) {
            match runs::keep(&run, &file) {
                Ok(()) => outcome.file = Some(file),
                Err(error) => notices.tell(format!(
                    "This run was not kept: can't write {}: {error}.",
                    file.display()
                )),
            }
        }
    }
    commands.insert_resource(outcome);
}
