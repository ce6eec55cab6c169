//! Time trials: records, medals, and a ghost to race.

mod ghost;
mod medals;
mod par;
pub mod par_job;
mod runs;

use std::path::PathBuf;

use bevy::prelude::*;
pub use ghost::Split;
pub use medals::{Medal, Medals, route};
pub use par::{Par, Pars};
pub use runs::best_run;

use super::{
    Writes,
    play::{Began, Finished, Purpose, Session, UnrankedReason},
};
use crate::{
    level::{Level, Thing, catalogue::Entry},
    rules::Ticks,
    sim::{Game, Rules, Tally, pickups::tangerines_in},
    store::{Edition, Folders, Progress, Record, Stars},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pars>()
        .add_systems(Began, begin)
        .add_systems(Finished, judge)
        .add_plugins(ghost::plugin);
}

fn begin(mut commands: Commands, session: Res<Session>, progress: ResMut<Progress>) {
    commands.remove_resource::<Outcome>();
    let mut progress = progress.into();
    session.launch.entry.iter().for_each(|entry| inherit(&mut progress, entry));
}

/// Gives a level with no records those that were kept for the same map under an earlier id.
pub fn inherit(progress: &mut Mut<Progress>, entry: &Entry) {
    for earlier in entry.earlier_ids() {
        if progress.level(earlier).is_cleared()
            && !progress.level(&entry.id).is_cleared()
            && let Some(level) = &entry.loaded().level
        {
            progress.inherit(&entry.id, earlier, Edition::of(level));
        }
    }
}

/// How much there is to find in a level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub stars: u32,
    pub tangerines: u32,
}

impl Totals {
    pub fn of(level: &Level) -> Self {
        Self {
            stars: level.things.all(Thing::Star).count() as u32,
            tangerines: tangerines_in(level),
        }
    }
}

/// How a run that has been won went, for the results.
#[derive(Resource, Clone, Debug)]
pub struct Outcome {
    pub time: Ticks,
    /// The record that stood before it.
    pub best: Option<Ticks>,
    /// The time of the ghost that came with the level.
    pub to_beat: Option<Ticks>,
    pub unranked: Option<UnrankedReason>,
    pub medals: Option<Medals>,
    /// The stars that this run collected.
    pub stars: Stars,
    pub totals: Totals,
    /// Where the run is kept.
    pub file: Option<PathBuf>,
}

impl Outcome {
    pub fn is_record(&self) -> bool {
        self.unranked.is_none() && self.best.is_none_or(|best| self.time < best)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.medals.filter(|_| self.unranked.is_none())?.for_time(self.time)
    }
}

/// Keeps what a win has earned, and the run itself.
fn judge(
    mut commands: Commands,
    (session, game, folders): (Res<Session>, Res<Game>, Res<Folders>),
    (mut progress, mut writes): (ResMut<Progress>, ResMut<Writes>),
    pars: Res<Pars>,
) {
    let (level, tally, physics) = (game.level(), game.get::<Tally>(), game.get::<Rules>().physics);
    let id = session.launch.entry.as_ref().map(|entry| entry.id.as_str());
    let edition = Edition::of(level);
    // The run and the figure each outlast the loss of the other's file.
    let standing_best = |id| {
        let run = best_run(&folders, id, level, physics);
        let replayed = run.and_then(|run| run.run(level).get::<Tally>().time);
        replayed.into_iter().chain(progress.level(id).best_time(edition, physics)).min()
    };
    let mut outcome = Outcome {
        time: game.time(),
        best: id.and_then(standing_best),
        to_beat: session.challenge(&game).and_then(|it| it.time),
        unranked: session.unranked(),
        medals: Medals::of_run(&session, &game, &pars),
        stars: Stars::taken(level, tally),
        totals: Totals::of(level),
        file: None,
    };

    let counts =
        session.launch.purpose == Purpose::Play && outcome.unranked != Some(UnrankedReason::Replay);
    if let Some(id) = id.filter(|_| counts) {
        let time = if outcome.is_record() { Some(outcome.time) } else { outcome.best };
        let record = Record { tangerines: tally.tangerines, time };
        progress.level_mut(id).win(edition, physics, outcome.stars.clone(), record);

        let best = outcome.is_record().then(|| runs::best_file(&folders, id, edition, physics));
        for file in [runs::last_file(&folders, id)].into_iter().chain(best) {
            runs::keep(&mut writes, session.recording(&game), file.clone());
            outcome.file = Some(file);
        }
    }
    commands.insert_resource(outcome);
}
