//! The seams between a desktop and a browser: where files are kept, and how work goes on in the
//! background. Each has the same names on both.

use std::{path::Path, sync::atomic::AtomicBool, time::SystemTime};

use serde::{Serialize, de::DeserializeOwned};

#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
mod this;

pub use this::*;

/// For the few menu items that make sense on only one of the two.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// What is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub kind: FileKind,
    /// In bytes.
    pub length: u64,
    pub modified: Option<SystemTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device.
    Stream,
}

/// Long work for a [`Job`]. It and its output are plain data, since a browser's threads share nothing.
pub trait Work: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// Does the work, until it finds `cancel` set. `report` takes how far it has got, in percent.
    fn run(self, cancel: &AtomicBool, report: &(dyn Fn(usize) + Sync)) -> Self::Output;
}

/// Why a [`Job`] ended with no output, which happens only in a browser.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Stopped(pub String);

pub fn is_folder(path: &Path) -> bool {
    files::info(path).is_ok_and(|it| it.kind == FileKind::Folder)
}
