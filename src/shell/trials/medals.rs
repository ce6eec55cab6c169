//! Medal times, worked out from the times of simulated players and of the solver.

use super::{Par, Pars};
use crate::{
    level::{Level, catalogue::ROUTES},
    replay::Replay,
    rules::{Physics, Ticks},
    shell::play::Session,
    sim::{Game, Rules},
    solver::RouteSpec,
    store::Edition,
};

/// Where no player of a skill won, its medal allows this percentage of the next better one's time.
const ALLOWANCE: u32 = 130;

/// The solver's route through a shipped level, unless the level has been changed.
pub fn route(id: &str, level: &Level, physics: Physics) -> Option<Replay> {
    let file = ROUTES.get_file(RouteSpec::main(physics).file(id))?;
    let route = Replay::parse(id, file.contents_utf8()?).ok()?;
    route.mismatch(level).is_none().then_some(route)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    /// For beating the solver.
    Diamond,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals {
    /// By [`Medal`]. Each is less than the one before.
    times: [Option<Ticks>; 4],
}

impl Medals {
    /// A skill's medal has its median time, rounded up to a second, and raised if need be to keep
    /// the order. `route` is the solver's time. A level that nobody won has no medals.
    pub fn new(par: Par, route: Option<Ticks>) -> Option<Self> {
        let quickest = par.times.into_iter().flatten().min();
        let (mut times, mut better) = ([None, None, None, route], route);
        for (place, median) in par.times.into_iter().enumerate().rev() {
            let allowed = better.map(|time| Ticks(time.0 * ALLOWANCE / 100));
            let time = median.or(allowed).or(quickest)?.max(better.unwrap_or_default() + Ticks(1));
            better = Some(Ticks(time.0.next_multiple_of(Ticks::SECOND.0)));
            times[place] = better;
        }
        Some(Self { times })
    }

    pub fn of(id: &str, level: &Level, physics: Physics, pars: &Pars) -> Option<Self> {
        let par = pars.get(Edition::of(level), physics)?;
        Self::new(par, route(id, level, physics).map(|route| route.length()))
    }

    pub(super) fn of_run(session: &Session, game: &Game, pars: &Pars) -> Option<Self> {
        Self::of(
            &session.launch.entry.as_ref()?.id,
            game.level(),
            game.get::<Rules>().physics,
            pars,
        )
    }

    /// The longest time that earns `medal`. Only a level with a route has a diamond.
    pub fn time(self, medal: Medal) -> Option<Ticks> {
        self.times[medal as usize]
    }

    /// Each that there is and its time, from the least.
    pub fn ladder(self) -> impl Iterator<Item = (Medal, Ticks)> {
        Medal::ALL.into_iter().filter_map(move |medal| Some((medal, self.time(medal)?)))
    }

    /// The least medal that `best` has not earned, and the time that would.
    pub fn next(self, best: Option<Ticks>) -> Option<(Medal, Ticks)> {
        self.ladder().find(|&(_, time)| best.is_none_or(|best| best > time))
    }

    /// The best medal that `time` earns.
    pub fn for_time(self, time: Ticks) -> Option<Medal> {
        self.ladder().filter(|&(_, most)| time <= most).map(|(medal, _)| medal).max()
    }
}
