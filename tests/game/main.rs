//! The integration tests, in one binary so that Bevy is linked once.

mod aim;
mod bosses;
mod camera;
mod cli;
mod combat;
mod desk;
mod guns;
mod input;
mod level_errors;
mod level_files;
mod level_guide;
mod menus;
mod movement;
mod properties;
mod props;
mod reloads;
mod replay_files;
mod replays;
mod sessions;
mod store;
mod support;
mod terrain;
mod view;
mod window;
