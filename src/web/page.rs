//! The page round the game: what it is told, and when its requests are carried out.

use std::{cell::RefCell, sync::Arc};

use bevy::{ecs::world::CommandQueue, prelude::*};
use wasm_bindgen::prelude::*;

use crate::{
    editor::document::LevelFile,
    level::Level,
    shell::{
        Screen,
        play::{Purpose, Session},
        share::LinkMade,
    },
    view::render::Frame,
};

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = r#"
export interface Page {
    /** The first frame has been drawn. */
    show(): void;
    /** The canvas has this many pixels. */
    resize(width: number, height: number): void;
    setFullScreen(isOn: boolean): void;
    setEditing(isOn: boolean): void;
    /** The game is waiting for art. */
    setWaiting(isOn: boolean): void;
    /** The level that is being played, if any. It has a path if it is stored. */
    setLevel(fileName?: string, text?: string, path?: string): void;
    showLink(link: string): void;
    refuseLink(why: string): void;
    tell(title: string, detail: string): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;
    #[wasm_bindgen(method)]
    fn show(this: &Page);
    #[wasm_bindgen(method)]
    pub fn resize(this: &Page, width: i32, height: i32);
    #[wasm_bindgen(method, js_name = setFullScreen)]
    pub fn set_full_screen(this: &Page, is_on: bool);
    #[wasm_bindgen(method, js_name = setEditing)]
    fn set_editing(this: &Page, is_on: bool);
    #[wasm_bindgen(method, js_name = setWaiting)]
    fn set_waiting(this: &Page, is_on: bool);
    #[wasm_bindgen(method, js_name = setLevel)]
    fn set_level(this: &Page, file_name: Option<&str>, text: Option<&str>, path: Option<&str>);
    #[wasm_bindgen(method, js_name = showLink)]
    fn show_link(this: &Page, link: &str);
    #[wasm_bindgen(method, js_name = refuseLink)]
    pub fn refuse_link(this: &Page, why: &str);
    #[wasm_bindgen(method)]
    pub fn tell(this: &Page, title: &str, detail: &str);
}

#[derive(Resource, Deref)]
pub struct Host(pub Page);

thread_local! {
    static REQUESTS: RefCell<CommandQueue> = default();
}

pub(super) fn plugin(app: &mut App) {
    let obey = |world: &mut World| REQUESTS.take().apply(world);
    app.add_systems(First, obey)
        .add_systems(OnEnter(Screen::Editor), |page: Res<Host>| page.set_editing(true))
        .add_systems(OnExit(Screen::Editor), |page: Res<Host>| page.set_editing(false))
        .add_systems(Last, (follow_frames, follow_level, show_links));
}

/// Does something to the world at the start of the next update. Bevy has it until then.
pub(super) fn later(request: impl FnOnce(&mut World) + Send + 'static) {
    REQUESTS.with_borrow_mut(|requests| requests.push(request));
}

fn follow_frames(page: Res<Host>, frame: Res<Frame>, mut last: Local<(bool, bool)>) {
    let now = (frame.count > 0, frame.is_held_up());
    if std::mem::replace(&mut *last, now) != now {
        page.set_waiting(now.1);
        if now.0 {
            page.show();
        }
    }
}

fn follow_level(
    page: Res<Host>,
    session: Option<Res<Session>>,
    edited: Option<Res<LevelFile>>,
    mut last: Local<Option<Arc<Level>>>,
) {
    if let Some(file) = edited {
        if file.is_added() {
            let path = file.path().to_str();
            page.set_level(path, Some(&file.document.text()), path);
        }
        return;
    }
    let launch = session.as_ref().map(|it| &it.launch).filter(|it| it.purpose == Purpose::Play);
    let level = launch.map(|it| &it.level);
    if level.map(Arc::as_ptr) != last.as_ref().map(Arc::as_ptr) {
        *last = level.cloned();
        let path = launch.and_then(|it| it.entry.as_ref()?.path()?.to_str());
        let source = level.map(|it| &it.source);
        page.set_level(source.map(|it| &*it.file_name), source.map(|it| &*it.text), path);
    }
}

fn show_links(page: Res<Host>, mut links: MessageReader<LinkMade>) {
    links.read().for_each(|LinkMade(link)| page.show_link(link));
}
