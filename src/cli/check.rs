//! `check`: reports every problem in files and folders.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::{Failure, Outcome, level_arg::catalogue};
use crate::{
    level::{
        self, Diagnostic, Diagnostics,
        catalogue::{Pack, is_manifest, is_ron},
        reading::read_text,
    },
    replay::Replay,
};

/// Check levels, packs and replays, and report every problem with its line and column
#[derive(Args)]
pub(super) struct Check {
    /// Files, folders to search for .ron files, or shipped levels' names
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

#[derive(Default)]
struct Counts {
    files: usize,
    errors: usize,
    warnings: usize,
}

impl Check {
    pub fn run(self) -> Outcome {
        let mut tally = Counts::default();
        for path in &self.paths {
            let files_before = tally.files;
            tally.check(path);
            if tally.files == files_before {
                tally.add(refusal(path, "there are no .ron files in this folder"));
            }
        }
        let Counts { files, errors, warnings } = tally;
        let (files, warnings) = (counted(files, "file"), counted(warnings, "warning"));
        match errors {
            0 => Ok(writeln!(io::stdout(), "checked {files}: no errors, {warnings}")?),
            _ => Err(Failure::Message(format!(
                "checked {files}: {}, {warnings}",
                counted(errors, "error")
            ))),
        }
    }
}

impl Counts {
    fn check(&mut self, path: &Path) {
        if path.is_dir() {
            match contents(path) {
                Ok(paths) => paths.iter().for_each(|path| self.check(path)),
                Err(error) => self.add(refusal(path, &format!("can't read this folder: {error}"))),
            }
        } else if path.exists() {
            self.add(check_file(path));
        } else {
            let named = catalogue().resolve(path);
            self.add(named.map_or_else(|unknown| unknown, |entry| entry.load().diagnostics));
        }
    }

    fn add(&mut self, diagnostics: Diagnostics) {
        diagnostics.print();
        self.files += 1;
        self.errors += diagnostics.errors();
        self.warnings += diagnostics.warnings();
    }
}

fn check_file(path: &Path) -> Diagnostics {
    if is_manifest(path) {
        return Pack::described_by(path).diagnostics;
    }
    let name = path.display().to_string();
    match read_text(path) {
        Ok(text) if Replay::is_meant_by(&text) => {
            Replay::parse(&name, &text).err().unwrap_or_default()
        }
        Ok(text) => level::parse(&name, &text).diagnostics,
        Err(refusal) => refusal,
    }
}

/// A folder's .ron files and subfolders, in order. Links to folders are left out: they may loop.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, hidden) = (entry.path(), entry.file_name().to_string_lossy().starts_with('.'));
        if (entry.file_type()?.is_dir() && !hidden) || (is_ron(&path) && !path.is_dir()) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

fn refusal(path: &Path, message: &str) -> Diagnostics {
    Diagnostic::about(&path.display().to_string(), message).into()
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
