//! Par: how long simulated players take over a level. Medal times come from it.

use std::{
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    level::Level,
    level::catalogue::ROUTES,
    rating::{self, Options},
    rules::{Physics, Ticks},
    shell::Writes,
    solver::Reason,
    store::{self, Edition, Folders},
};

/// Inside a folder of routes.
const FOLDER: &str = "medals";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Par {
    pub edition: Edition,
    pub physics: Physics,
    /// How many of each skill tried.
    pub players: usize,
    /// The median time of the novices, of the regulars and of the experts who won.
    pub times: [Option<Ticks>; 3],
}

impl Par {
    /// Enough of each skill for a steady median.
    pub const PLAYERS: usize = 12;

    /// Has so many players of each skill play the level, on every core if it is `parallel`.
    pub fn measure(
        level: &Level,
        physics: Physics,
        players: usize,
        parallel: bool,
        cancel: &AtomicBool,
    ) -> Result<Self, Reason> {
        let played = Arc::new(Level { physics, ..level.clone() });
        let options = Options { players, parallel, inspects: false, ..default() };
        let rating = rating::rate(&played, &options, cancel, &|_| {})?;
        let times = std::array::from_fn(|skill| rating.groups[skill].median_time());
        Ok(Self { edition: Edition::of(level), physics, players, times })
    }

    /// Where in a folder of routes it is kept, for the level with this id.
    pub fn file(id: &str, physics: Physics) -> PathBuf {
        format!("{FOLDER}/{id}.{}.ron", physics.word()).into()
    }

    pub fn parse(text: &str) -> Option<Self> {
        ron::from_str(text).ok()
    }

    /// One line.
    pub fn to_ron(self) -> String {
        ron::to_string(&self).expect("it is plain data") + "\n"
    }
}

/// Those that ship with the game, and those that it has worked out.
#[derive(Resource)]
pub struct Pars {
    shipped: Vec<Par>,
    measured: Vec<Par>,
}

impl Pars {
    pub fn get(&self, edition: Edition, physics: Physics) -> Option<Par> {
        let mut all = self.shipped.iter().chain(&self.measured);
        all.find(|it| (it.edition, it.physics) == (edition, physics)).copied()
    }

    pub(super) fn keep(&mut self, par: Par, folders: &Folders, writes: &mut Writes) {
        self.measured.push(par);
        let (file, text) =
            (folders.medals(), String::from_iter(self.measured.iter().map(|it| it.to_ron())));
        writes.ask(file.clone(), move |_| {
            store::write_atomically(&file, text.as_bytes())
                .map_err(|it| format!("Medal times are not saved: can't write {file:?}: {it}."))
        });
    }
}

/// A line that can't be read is no loss, since it is worked out again.
impl FromWorld for Pars {
    fn from_world(world: &mut World) -> Self {
        let files = ROUTES.get_dir(FOLDER).into_iter().flat_map(|folder| folder.files());
        let kept = store::read(&world.resource::<Folders>().medals()).ok().flatten();
        Self {
            shipped: files.filter_map(|file| Par::parse(file.contents_utf8()?)).collect(),
            measured: kept.unwrap_or_default().lines().filter_map(Par::parse).collect(),
        }
    }
}
