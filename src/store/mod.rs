//! What is kept on disk: settings, bindings and progress, as RON files with a version.
//!
//! Nothing of the player's is ever lost. A file is replaced in one step or not at all, and one that
//! cannot be read is moved aside, never written over.
//!
//! Settings, progress and runs reach the disk only through [`read`], [`write_atomically`] and
//! [`keep_aside`].

mod archive;
mod bindings;
mod bounded;
mod disk;
mod file;
mod folders;
mod key_caps;
mod progress;
mod progress_1;
mod salvage;
mod settings;
mod stars;
mod temp_files;

pub use archive::{ArchiveError, Imported, export, import};
pub use bindings::{Action, Binding, Bindings, Device};
pub use bounded::Bounded;
pub use disk::{first_free, keep_aside, read};
pub use file::{Flaw, StoreError, Stored, load, parse, save};
pub use folders::Folders;
pub use key_caps::KeyCaps;
pub use progress::{Edition, EditionProgress, LevelProgress, Progress, Record};
pub use settings::{FrameRate, Rival, Settings, Volume};
pub use stars::Stars;
pub use temp_files::sweep;

pub use crate::platform::files::write_atomically;
