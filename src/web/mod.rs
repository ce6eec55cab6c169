//! The game in a browser: what the page in `web/site` calls, and what the game asks of it.

mod assets;
mod page;
mod playground;
mod saves;
mod window;
mod worker;

use std::{panic, path::Path};

use bevy::{
    log::{Level, LogPlugin},
    platform::time::Instant,
    prelude::*,
};
use wasm_bindgen::prelude::*;

use self::page::{Host, Page, later};
use crate::{
    editor,
    link::Link,
    shell::{
        input::Controls,
        share::{self, Site},
        start, stats,
    },
    store::{Action, Folders, Settings},
};

/// This warns of 3D features that WebGL2 lacks.
const HUSHED: &str = "bevy_core_pipeline=error";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn log(line: &str);
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: JsValue);
}

/// Makes a panic an `error` event, of the page or of the worker.
pub fn report_panics() {
    panic::set_hook(Box::new(|panic| report_error(JsError::new(&panic.to_string()).into())));
}

fn folders() -> Folders {
    Folders::under(Path::new("/"))
}

/// Starts the game. Its links lead to `site`. With `has_stats`, it logs its pacing.
#[wasm_bindgen]
pub fn run(page: Page, site: String, has_stats: bool) {
    let launched = Instant::now();
    let mut app = App::new();
    app.add_plugins((
        LogPlugin { level: Level::WARN, filter: HUSHED.into(), ..default() },
        assets::source,
        start::engine(window::primary()).disable::<bevy::app::PanicHandlerPlugin>(),
    ));
    start::assemble(&mut app, folders());
    app.insert_resource(Host(page)).insert_resource(Site(site)).add_plugins((
        editor::plugin,
        assets::plugin,
        page::plugin,
        window::plugin,
    ));
    if has_stats {
        app.add_plugins(stats::plugin(launched, log));
    }
    app.run();
}

/// Holds down the actions with these names, and lets go of the others.
#[wasm_bindgen]
pub fn touch(names: Vec<String>) {
    let down: Vec<Action> = names.iter().filter_map(|name| ron::from_str(name).ok()).collect();
    later(move |world| {
        let bindings = world.resource::<Settings>().bindings.clone();
        world.resource_mut::<Controls>().touch(&down, &bindings);
    });
}

/// Plays the level in the fragment of the page's address, if there is one. It throws why a link is refused.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(fragment: &str) -> Result<(), JsError> {
    if Link::is_meant_by(fragment) {
        let link = Link::parse(fragment)?;
        later(move |world| {
            if let Err(problems) = share::open(world, &link) {
                world.resource::<Host>().refuse_link(&problems.to_string());
            }
        });
    }
    Ok(())
}
