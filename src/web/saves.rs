//! Saves out of the browser, and into it.

use wasm_bindgen::prelude::*;

use super::{
    folders,
    page::{Host, later},
};
use crate::store::{self, Imported, Progress, Settings, Stored};

#[wasm_bindgen(js_name = exportSaves)]
pub fn export_saves() -> Result<String, JsError> {
    Ok(store::export(&folders())?)
}

/// Adds exported saves to those that are here. It throws why it can't.
#[wasm_bindgen(js_name = importSaves)]
pub fn import_saves(text: &str) -> Result<(), JsError> {
    let Imported { progress, settings } = store::import(&folders(), text)?;
    later(|world| {
        world.resource_mut::<Progress>().absorb(progress.unwrap_or_default());
        if let Some(settings) = settings {
            let mut ours = world.resource_mut::<Settings>();
            *ours = Settings { full_screen: ours.full_screen, ..settings };
        }
        world.resource::<Host>().tell("Saves imported", "They have been added to what was here.");
    });
    Ok(())
}
