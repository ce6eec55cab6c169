//! Things that both backdrops and decoration are made of, at whatever size is asked for.

pub mod land;
pub mod machines;
pub mod plants;
pub mod ruins;
