//! The things that help the hero along, or get in the way, without being foes.

pub mod cannon;
pub mod crates;
pub mod crumble;
pub mod lift;
pub mod spring;
