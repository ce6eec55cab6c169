//! A platformer and shooter with 8.8 fixed-point movement and table-aimed bullets.
//!
//! Each module uses only those above it:
//!
//! | Module | Its job |
//! |---|---|
//! | [`rules`] | the arithmetic of moving and aiming, as pure functions with no Bevy in them |
//! | [`platform`] | files and background work, on a desktop and in a browser |
//! | `font` | which characters can be drawn, and how wide each is |
//! | [`level`] | RON text to a checked [`level::Level`], or to diagnostics |
//! | [`sim`] | the 60 Hz tick: components and systems, a module for each kind of thing |
//! | [`replay`] | inputs over time |
//! | [`link`] | a level and a run, as the fragment of a URL |
//! | [`solver`] | searches `sim` for a replay that wins |
//! | [`rating`] | simulated players, who show how hard a level is |
//! | [`store`] | what is kept on disk |
//! | [`view`] | shows and sounds what `sim` did |
//! | [`shell`] | the window, pacing, input and screens |
//! | [`editor`] | the level editor |
//! | [`cli`] | on a desktop, a file for each command |
//! | `web` | in a browser, what the page calls |

#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod editor;
mod font;
pub mod level;
pub mod link;
pub mod platform;
pub mod rating;
pub mod replay;
pub mod rules;
pub mod shell;
pub mod sim;
pub mod solver;
pub mod store;
pub mod view;
#[cfg(target_family = "wasm")]
pub mod web;
