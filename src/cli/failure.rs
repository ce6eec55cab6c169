//! Why a command stopped, and how the user is told.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::builder::styling::AnsiColor;

use crate::{
    level::{Diagnostics, reading::printable},
    link::LinkError,
};

pub(super) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// A bad level or replay.
    #[error(transparent)]
    BadFile(#[from] Diagnostics),
    #[error(transparent)]
    BadLink(#[from] LinkError),
    /// Anything else, in a sentence.
    #[error("{0}")]
    Message(String),
    /// Writing to standard output failed. For a file, use [`Failure::writing`].
    #[error("can't write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn writing(path: &Path, cause: impl Display) -> Self {
        Self::Message(format!("can't write {}: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        match self {
            // The reader, such as `head`, has all that it wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::BadFile(diagnostics) => diagnostics.print(),
            _ => {
                let red = AnsiColor::BrightRed.on_default().bold();
                tell(format_args!("{red}error{red:#}: {}", printable(&self.to_string())));
            }
        }
        ExitCode::FAILURE
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it doesn't panic if that is closed.
pub(super) fn tell(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
