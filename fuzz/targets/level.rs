//! Any text is either a level that can be played and drawn, or has an error that can be shown.

#![no_main]

use std::sync::Arc;

use arctangutan::{
    level,
    replay::Replay,
    rules::{Buttons, Ticks},
    sim::GameCamera,
    view::{Painter, draw_things},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let loaded = level::parse("fuzz.ron", text);
    assert_eq!(loaded.level.is_none(), loaded.diagnostics.errors() > 0);
    assert!(!loaded.diagnostics.to_string().contains('\x1b'), "text stays text in a terminal");
    let Some(level) = loaded.level.map(Arc::new) else { return };

    let buttons = level.fingerprint().to_le_bytes().map(|byte| (Ticks(25), Buttons(byte.into())));
    let game =
        arctangutan_fuzz::play(&level, Replay { inputs: buttons.into(), ..Replay::default() });
    let view = game.get::<GameCamera>().view();
    draw_things(&mut Painter::default(), &game, view, game.time(), true);
});
