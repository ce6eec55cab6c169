//! What the fuzz targets share.

use std::{fmt::Debug, sync::Arc};

use arctangutan::{
    level::Level,
    replay::{Playback, Replay},
    rules::Ticks,
    sim::Game,
    store::{self, Stored},
};

/// Long enough for every gun to fire, and for a death and a return.
const PLAYED: Ticks = Ticks(200);

/// Plays the start of a replay.
pub fn play(level: &Arc<Level>, replay: Replay) -> Game {
    let mut game = Game::new(level.clone(), replay.setup(level));
    let mut playback = Playback::new(replay);
    while game.time() < PLAYED && playback.tick(&mut game) {}
    game
}

/// Whatever is made of a stored file must be saved as one that reads back the same, with no flaw.
pub fn round_trip<T: Stored + PartialEq + Debug>(text: &str) -> T {
    let (contents, flaw) = store::parse::<T>(text);
    flaw.inspect(|flaw| assert!(!flaw.to_string().contains(char::is_control)));
    let fields = ron::to_string(&contents).expect("what was read can be written");
    let (again, flaw) =
        store::parse::<T>(&format!("(version: {}, contents: {fields})", T::VERSION));
    assert!(flaw.is_none(), "{flaw:?}");
    assert_eq!(again, contents);
    contents
}
