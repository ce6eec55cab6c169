//! What a route is asked to do, and the set of routes that shows a level to be fair.

use std::{fmt, path::PathBuf};

use super::{Options, Pace};
use crate::{
    level::{Level, Thing},
    rules::Physics,
    sim::Setup,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteSpec {
    pub physics: Physics,
    pub pace: Pace,
    pub stars: bool,
    /// Which checkpoint it starts from, counting from 1 at the left of the map.
    pub checkpoint: Option<usize>,
}

impl RouteSpec {
    /// From the start at a human pace: the route of ghosts and medal times.
    pub fn main(physics: Physics) -> Self {
        Self { physics, pace: Pace::Human, stars: false, checkpoint: None }
    }

    /// Under each physics: the main route, one from each checkpoint, and one with every star. That
    /// last may use the roll jump, which is what stars are for.
    pub fn proofs(level: &Level) -> impl Iterator<Item = Self> {
        Physics::ALL.into_iter().map(Self::main).flat_map(|main| {
            let starry = Self { pace: Pace::Any, stars: true, ..main };
            let starry = level.things.all(Thing::Star).next().map(|_| starry);
            [main].into_iter().chain(starry).chain(main.for_each_checkpoint(level))
        })
    }

    /// The same from each checkpoint, without the stars, since some may lie behind it.
    pub fn for_each_checkpoint(self, level: &Level) -> impl Iterator<Item = Self> + use<> {
        let numbers = 1..=level.things.all(Thing::Checkpoint).count();
        numbers.map(move |number| Self { stars: false, checkpoint: Some(number), ..self })
    }

    pub fn options(self, level: &Level) -> Options {
        let start = self.checkpoint.and_then(|it| level.checkpoint(it)).unwrap_or(level.start);
        let setup = Setup { physics: self.physics, start, ..Setup::of(level) };
        Options { setup, pace: self.pace, stars: self.stars, ..Options::of(level) }
    }

    /// Where in a folder of routes its own is kept, for the level with this id.
    pub fn file(self, id: &str) -> PathBuf {
        let physics = self.physics.word();
        match self.checkpoint {
            Some(number) => format!("checkpoints/{id}.{number}.{physics}.ron"),
            None if self.stars => format!("stars/{id}.{physics}.ron"),
            None => format!("{id}.{physics}.ron"),
        }
        .into()
    }
}

impl fmt::Display for RouteSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.physics)?;
        if self.pace == Pace::Human {
            f.write_str(", human pace")?;
        }
        if self.stars {
            f.write_str(", every star")?;
        }
        self.checkpoint.map_or(Ok(()), |number| write!(f, ", from checkpoint {number}"))
    }
}
