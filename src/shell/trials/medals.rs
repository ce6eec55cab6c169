//! Medal times, worked out from the routes that the solver found at a human pace.

use include_dir::{Dir, include_dir};

use crate::{
    level::Level,
    replay::Replay,
    rules::{Physics, Ticks},
    solver::RouteSpec,
};

static ROUTES: Dir = include_dir!("$CARGO_MANIFEST_DIR/routes");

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
    route: Ticks,
}

impl Medals {
    pub fn of(id: &str, level: &Level, physics: Physics) -> Option<Self> {
        route(id, level, physics).map(|route| Self { route: route.length() })
    }

    /// The longest time that earns `medal`. All but the solver's own are whole seconds.
    pub fn time(self, medal: Medal) -> Ticks {
        let percent = match medal {
            Medal::Diamond => return self.route,
            Medal::Gold => 120,
            Medal::Silver => 160,
            Medal::Bronze => 240,
        };
        Ticks((self.route.0 * percent / 100).next_multiple_of(Ticks::SECOND.0))
    }

    /// The least medal that `best` has not earned, and the time that would.
    pub fn next(self, best: Option<Ticks>) -> Option<(Medal, Ticks)> {
        let ladder = Medal::ALL.map(|medal| (medal, self.time(medal)));
        ladder.into_iter().find(|&(_, time)| best.is_none_or(|best| best > time))
    }

    /// The best medal that `time` earns.
    pub fn for_time(self, time: Ticks) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| time <= self.time(medal))
    }
}
