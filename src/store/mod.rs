//! What is kept on disk: settings, bindings and progress, as RON files with a version.
//!
//! Nothing of the player's is ever lost. A file is replaced in one step or not at all, and one that
//! cannot be read is moved aside, never written over.

mod atomic;
mod bindings;
mod bounded;
mod file;
mod folders;
mod key_caps;
mod litter;
mod progress;
mod settings;

pub use atomic::{check_writable, write_atomically};
pub use bindings::{Action, Binding, Bindings, Device};
pub use bounded::Bounded;
pub use file::{StoreError, Stored, first_free, keep_aside, load, save};
pub use folders::Folders;
pub use key_caps::KeyCaps;
pub use litter::sweep;
pub use progress::{Edition, LevelProgress, Progress, Record, Stars};
pub use settings::{PictureRate, Rival, Settings, Volume};
