//! The real binary in a real window, worked by real key presses.
//!
//! These need `Xvfb`, `xdotool` and ImageMagick, so they are ignored unless asked for:
//! `cargo test window -- --ignored`.

mod colours;
mod desktop;
mod editor;
pub mod picture;
mod playing;
