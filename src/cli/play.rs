//! `play`: opens the window, at the title or straight into one level.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::{App, World};
use clap::{Args, ValueEnum, builder::PossibleValue};

use super::{
    Failure, Outcome,
    level_arg::{LevelArg, files_in},
    output::Format,
};
use crate::{
    level::{Cell, Level, Place, Thing},
    link::Link,
    shell::{
        self, ForcedRate,
        play::{self, Launch, RecordTo},
    },
    store::FrameRate,
};

/// Play a level, a link or a pack's folder. Saving a level's file changes it on the screen at once
#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    level: LevelArg,
    /// Watch a replay, and take over when it ends
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Keep the run as a replay. Only a win replaces a win
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Frames a second. The game ticks 60 times either way
    #[arg(long)]
    fps: Option<FrameRate>,
    /// Start at this checkpoint, counting from 1 at the left
    #[arg(long, value_name = "N", conflicts_with_all = ["at", "replay"])]
    checkpoint: Option<usize>,
    /// Start at the cell that is at this place in the level's file
    #[arg(long, value_name = "LINE:COLUMN", value_parser = place, conflicts_with = "replay")]
    at: Option<Place>,
}

impl ValueEnum for FrameRate {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Thirty, Self::Sixty]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.figure()))
    }
}

fn place(text: &str) -> Result<Place, &'static str> {
    let place = |(line, column): (&str, &str)| {
        Some(Place { line: line.parse().ok()?, column: column.parse().ok()? })
    };
    text.split_once(':').and_then(place).ok_or("give a line and a column, such as 12:40")
}

impl Play {
    pub fn run(self) -> Outcome {
        if let Some(link) = self.level.link()? {
            return self.play_link(&link);
        }
        if let Some(folder) = self.level.folder().map(Path::to_owned) {
            return self.play_pack(folder);
        }
        let level = Arc::new(self.level.load_as_written()?);
        let launch = Launch {
            physics: self.level.physics,
            start: self.start(&level)?,
            replay: self
                .replay
                .as_deref()
                .map(|path| self.level.replay(path, &level))
                .transpose()?,
            ..Launch::new(level.clone(), Some(self.level.entry()?))
        };
        self.open(|world| play::begin(world, launch))
    }

    fn play_link(self, link: &Link) -> Outcome {
        if self.replay.is_some() || self.checkpoint.is_some() || self.at.is_some() {
            let why = "a link plays from its start: leave out --replay, --checkpoint and --at";
            return Err(Failure::Message(why.into()));
        }
        self.open(|world| shell::share::open(world, link).expect("its level has been read"))
    }

    fn open(self, begin: impl FnOnce(&mut World)) -> Outcome {
        if let Some(path) = &self.record {
            self.claim_for_recording(path)?;
        }

        open_window(|app| {
            if let Some(path) = self.record {
                app.insert_resource(RecordTo(path));
            }
            if let Some(rate) = self.fps {
                app.insert_resource(ForcedRate(rate));
            }
            begin(app.world_mut());
        })
    }

    fn play_pack(self, folder: PathBuf) -> Outcome {
        let files = self.replay.is_some() || self.record.is_some();
        if files || self.level.physics.is_some() || self.checkpoint.is_some() || self.at.is_some() {
            let why = "is a pack, which takes only --fps: name one of its levels";
            return Err(Failure::Message(format!("{} {why}", folder.display())));
        }
        files_in(&folder)?;
        self.open(|world| shell::open_pack(world, folder))
    }

    fn claim_for_recording(&self, path: &Path) -> Outcome {
        Format::Replay.claim(path)?;
        // Leaving early would cut the replay short.
        let watched = self.replay.as_ref().and_then(|replay| replay.canonicalize().ok());
        match watched.is_some() && watched == path.canonicalize().ok() {
            true => Err(Failure::writing(path, "it is the replay that is to be played")),
            false => Ok(()),
        }
    }

    fn start(&self, level: &Level) -> Outcome<Option<Cell>> {
        if let Some(number) = self.checkpoint {
            let count = level.things.all(Thing::Checkpoint).count();
            let missing = format!("there is no checkpoint {number}: the level has {count}");
            return level.checkpoint(number).map(Some).ok_or(Failure::Message(missing));
        }
        let Some(place) = self.at else { return Ok(None) };
        let refuse = |why| {
            Failure::Message(format!(
                "can't start at line {}, column {}: {why}",
                place.line, place.column
            ))
        };
        let cell = level.origin.cell_at(place).filter(|&cell| level.grid.contains(cell));
        let cell = cell.ok_or_else(|| refuse("that is outside the map"))?;
        if level.can_start_in(cell) { Ok(Some(cell)) } else { Err(refuse("that is inside rock")) }
    }
}

/// Runs the game until its window is closed. It opens at the title, unless `prepare` picks a screen.
pub(super) fn open_window(prepare: impl FnOnce(&mut App)) -> Outcome {
    let mut app = shell::app().map_err(|error| Failure::Message(error.to_string()))?;
    prepare(app.add_plugins(crate::editor::plugin));
    match app.run().is_success() {
        true => Ok(()),
        false => {
            Err(Failure::Message("the game stopped after a fault in the graphics driver".into()))
        }
    }
}
