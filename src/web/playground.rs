//! What the page's text pane needs. It writes a stored file, which the game reloads as any other.

use std::{path::Path, sync::Arc};

use wasm_bindgen::prelude::*;

use super::{folders, page::later};
use crate::{
    editor::document::{Document, LevelFile, Setting},
    level::{self, Catalogue, Schema, Severity, Source, reading},
    link::Link,
    rules::Physics,
    shell::play::{self, Launch, Session},
    sim::Game,
};

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Problem {
    #[wasm_bindgen(js_name = isError)]
    pub is_error: bool,
    pub message: String,
    pub help: Option<String>,
    /// These count from 1. A problem with the whole file has neither.
    pub line: Option<usize>,
    pub column: Option<usize>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Checked {
    pub problems: Vec<Problem>,
    /// How many more there are than are listed.
    pub omitted: usize,
    /// Absent if too little of the text can be read.
    #[wasm_bindgen(js_name = isIce)]
    pub is_ice: Option<bool>,
}

#[wasm_bindgen]
pub fn check(path: &str, text: &str) -> Checked {
    let level::Loaded { level, draft, diagnostics, .. } = level::parse(path, text);
    let problems = diagnostics.iter().map(|it| Problem {
        is_error: it.severity == Severity::Error,
        message: it.message.clone(),
        help: it.help.clone(),
        line: it.place().map(|place| place.line),
        column: it.place().map(|place| place.column),
    });
    let is_ice = level.or(draft).map(|level| level.physics == Physics::Ice);
    Checked { problems: problems.collect(), omitted: diagnostics.omitted(), is_ice }
}

/// The text with its `physics` set, and all else as it was.
#[wasm_bindgen(js_name = withPhysics)]
pub fn with_physics(path: &str, text: &str, is_ice: bool) -> Result<String, JsError> {
    let physics = if is_ice { Physics::Ice } else { Physics::Normal };
    let mut document = Document::new(path, text)?;
    document.step(|draft| draft.choose(Setting::Physics, &physics.value()))?;
    Ok(document.text())
}

#[wasm_bindgen]
pub fn starter(path: &str) -> String {
    level::starter(Path::new(path))
}

/// The text of a file that the player has picked, however it was saved.
#[wasm_bindgen]
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, JsError> {
    Ok(reading::decode(name, bytes)?)
}

/// A link to a level. It throws the level's errors.
#[wasm_bindgen(js_name = linkTo)]
pub fn link_to(path: &str, text: &str, site: &str) -> Result<String, JsError> {
    let level = Source { file_name: path.into(), text: text.into() };
    level.parse().into_result()?;
    Ok(Link { level, run: None }.to_url(site)?)
}

/// Plays a stored level, unless it is broken or being played, or the editor is open.
#[wasm_bindgen]
pub fn play(path: String) {
    later(move |world| {
        let path = Path::new(&path);
        let played =
            world.get_resource::<Session>().and_then(|it| it.launch.entry.as_ref()?.path());
        let is_playing = played == Some(path) && !world.resource::<Game>().is_won();
        if is_playing || world.contains_resource::<LevelFile>() {
            return;
        }
        let entry = Catalogue::find(Some(&folders().levels())).at_path(path);
        if let Some(level) = entry.load().level {
            play::begin(world, Launch::new(Arc::new(level), Some(entry)));
        }
    });
}
