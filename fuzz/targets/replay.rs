//! Any text is either a replay that can be written again and played, or has an error.

#![no_main]

use std::sync::{Arc, LazyLock};

use arctangutan::{
    level::{self, Level},
    replay::Replay,
};

static LEVEL: LazyLock<Arc<Level>> = LazyLock::new(|| {
    let text = include_str!("../../tests/fixtures/level-1.ron");
    Arc::new(level::parse("level-1.ron", text).into_result().expect("a sound level"))
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Replay::parse("fuzz.ron", text) {
        Ok(replay) => {
            assert_eq!(Replay::parse("again.ron", &replay.to_ron()).ok().as_ref(), Some(&replay));
            replay.mismatch(&LEVEL);
            arctangutan_fuzz::play(&LEVEL, replay);
        }
        Err(why) => assert!(why.errors() > 0 && !why.to_string().contains('\x1b')),
    }
});
