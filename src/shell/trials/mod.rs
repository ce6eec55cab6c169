//! Time trials: records, medals, and a ghost to race.

mod ghost;
mod medals;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
pub use ghost::Split;
pub use medals::{Medal, Medals, route};

use super::{
    Notices,
    play::{Began, Finished, Purpose, Session, Spoiler},
};
use crate::{
    level::{Level, Thing},
    replay::Replay,
    rules::{Physics, Ticks},
    sim::{Game, RULES_VERSION, Rules, Tally},
    store::{Folders, Progress, Stars, write_atomically},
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

/// The file of the best run. Its name holds the versions of the level and of the rules, so a run
/// from before either changed is never raced, and never written over.
pub fn best_run_file(folders: &Folders, id: &str, level: &Level, physics: Physics) -> PathBuf {
    let (physics, fingerprint) = (physics.to_string().to_lowercase(), level.fingerprint() >> 32);
    folders.runs().join(format!("{id}.{physics}.{fingerprint:08x}-{RULES_VERSION}.ron"))
}

/// The player's best run of a level as it is now.
pub fn best_run(folders: &Folders, id: &str, level: &Level, physics: Physics) -> Option<Replay> {
    let replay = Replay::load(&best_run_file(folders, id, level, physics)).ok()?;
    replay.mismatch(level).is_none().then_some(replay)
}

/// The time that a replay wins in, if it wins.
fn winning_time(replay: &Replay, level: &Arc<Level>) -> Option<Ticks> {
    replay.run(level).get::<Tally>().time
}

/// Keeps what a win has earned, and the run itself.
fn judge(
    mut commands: Commands,
    (session, game, folders): (Res<Session>, Res<Game>, Res<Folders>),
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
) {
    let (level, tally, physics) = (game.level(), game.get::<Tally>(), game.get::<Rules>().physics);
    let found = level
        .things
        .all(Thing::Star)
        .zip(0..u64::BITS)
        .filter(|((id, _), _)| tally.taken.contains(*id));
    let id = session.launch.entry.as_ref().map(|entry| entry.id.as_str());
    let mut outcome = Outcome {
        time: game.time(),
        best: id.and_then(|id| winning_time(&best_run(&folders, id, level, physics)?, level)),
        spoiler: session.spoiler(),
        medals: id.and_then(|id| Medals::of(id, level, physics)),
        stars: Stars(found.map(|(_, number)| 1 << number).sum()),
        file: None,
    };

    let counts =
        session.launch.purpose == Purpose::Play && outcome.spoiler != Some(Spoiler::Replay);
    if let Some(id) = id.filter(|_| counts) {
        let best = if outcome.is_record() { Some(outcome.time) } else { outcome.best };
        progress.level_mut(id).win(physics, outcome.stars, tally.tangerines, best);

        let last = folders.runs().join(format!("{id}.last.ron"));
        let record = outcome.is_record().then(|| best_run_file(&folders, id, level, physics));
        let text = session.recording(&game).to_ron();
        for file in [last].into_iter().chain(record) {
            match write_atomically(&file, text.as_bytes()) {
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
