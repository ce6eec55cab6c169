//! The integration tests, in one binary so that Bevy is linked once.

mod aim;
mod cli;
mod input;
mod level_errors;
mod level_files;
mod level_guide;
mod properties;
mod replay_files;
mod store;
