//! `new`: writes a level to start from.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

use super::{Failure, Outcome, failure::tell, output::Format};
use crate::level::{self, catalogue::is_ron, reading::printable};

/// Write a commented starter level
#[derive(Args)]
pub(super) struct New {
    /// The file to create. An existing file is never replaced
    file: PathBuf,
}

impl New {
    pub fn run(self) -> Outcome {
        let path = &self.file;
        Format::Level.check_name(path)?;
        let failed = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists => Failure::writing(path, "it already exists"),
            _ => Failure::writing(path, error),
        };
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(|error| Failure::writing(path, error))?;
        }
        let mut file = File::create_new(path).map_err(failed)?;
        if let Err(error) = file.write_all(level::starter(path).as_bytes()) {
            // Half a file would only be in the way of the next try.
            let _ = fs::remove_file(path);
            return Err(failed(error));
        }
        let name = printable(&path.display().to_string());
        tell(format_args!("Wrote {name}. To play it: arctangutan play {}", for_a_shell(&name)));
        if !is_ron(path) {
            tell("Only files that end in .ron are found in a folder, by the game or by `check`.");
        }
        Ok(())
    }
}

/// `word` as it must be typed to reach a command unchanged.
fn for_a_shell(word: &str) -> String {
    match word.chars().all(|it| it.is_alphanumeric() || "-_./".contains(it)) {
        true => word.into(),
        false if cfg!(windows) => format!("\"{word}\""),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
