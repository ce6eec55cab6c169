//! The map: a page for each world, one for the boss rush, and a list of everything else.

mod baron;
mod card;
mod list;
mod locks;
mod rush_page;
mod walker;
mod world_map;
mod world_page;

use bevy::prelude::*;

use self::{
    locks::ALL_STARS,
    walker::Walker,
    world_map::{Page, WorldMap},
};
use super::{
    add_screen,
    backdrop::{Backdrop, Ground},
    catalogue,
    clock::Clock,
    go, launch_of, menu,
    mouse::{Click, Mouse},
    physics_sound, sound, start, transition,
    ui::{FAINT, GOLD, HIGHLIGHT, Key, SHADE, TEXT, Ui, WIDTH, area, at},
};
use crate::{
    level::{Mood, Theme},
    rules::Ticks,
    shell::{
        Screen, ToEdit,
        input::Intent,
        play::{self, Launch, Purpose, Session},
        trials,
    },
    store::{Progress, Rival, Settings},
    view::{Layer, Sound, sheets, sounds},
};

const RESCAN_EVERY: Ticks = Ticks(30);

pub(super) fn plugin(app: &mut App) {
    let on_the_list = |map: Res<WorldMap>| map.page_at(map.cursor) == Page::Extras;
    let due = |clock: Res<Clock>| clock.age.0.is_multiple_of(RESCAN_EVERY.0);
    app.init_resource::<WorldMap>()
        .init_resource::<Walker>()
        .add_systems(OnEnter(Screen::Select), open);
    add_screen(
        app,
        Screen::Select,
        (refresh.run_if(due), obey, set_backdrop, walker::walk).chain(),
        (
            baron::paint,
            world_page::paint,
            walker::paint,
            rush_page::paint,
            list::paint.run_if(on_the_list),
            paint,
            card::paint,
        )
            .chain(),
    );
}

/// Has the map open next time at the first level that is still to be cleared.
pub(super) fn forget(world: &mut World) {
    world.insert_resource(WorldMap::default());
}

fn open(world: &mut World) {
    let played = world.get_resource::<Session>().filter(|it| it.launch.purpose != Purpose::Attract);
    let played = played.and_then(|session| Some(session.launch.entry.as_ref()?.id.clone()));
    play::end(world);
    let is_new = world.resource::<WorldMap>().nodes.is_empty();
    rescan(world);
    world.resource_mut::<WorldMap>().refresh();
    let map = world.resource::<WorldMap>();
    let usual = if is_new { map.frontier(world.resource()) } else { map.cursor };
    let cursor = played.and_then(|id| map.find(&id)).unwrap_or(usual);
    world.resource_mut::<WorldMap>().cursor = cursor;
    world.insert_resource(Walker::default());
    set_backdrop(world);
    transition::open(world, Layer::Menu);
}

fn rescan(world: &mut World) {
    let catalogue = catalogue(world);
    let mut progress = world.resource_mut();
    catalogue.entries().iter().for_each(|entry| trials::inherit(&mut progress, entry));
    world.resource_mut::<WorldMap>().rescan(&catalogue);
}

/// Keeps up with the disk, at a cost only for what has changed or is shown.
fn refresh(world: &mut World) {
    if world.resource::<WorldMap>().is_stale() {
        rescan(world);
    }
    world.resource_mut::<WorldMap>().refresh();
}

/// Shows the selected level's own sky and ground.
fn set_backdrop(world: &mut World) {
    let map = world.resource::<WorldMap>();
    let node = map.selected();
    let own = node.and_then(|node| node.level()).map(|level| (level.theme, level.mood));
    let (ground, look) = match map.page_at(map.cursor) {
        Page::World(theme) => (Ground::Hills, (theme, own.map_or(Mood::Day, |(_, mood)| mood))),
        Page::BossRush => (Ground::Terrace, (Theme::Works, Mood::Dusk)),
        Page::Extras => (Ground::Lawn, own.unwrap_or((Theme::Jungle, Mood::Day))),
    };
    let physics = node.map(|node| node.physics()).unwrap_or_default();
    if Backdrop::set(world, ground, look, physics) {
        transition::open(world, Layer::Hud);
    }
}

fn obey(world: &mut World) {
    follow_mouse(world);
    let answer = match menu::asked(world) {
        Some(Intent::Confirm | Intent::Pause) => choose(world),
        Some(Intent::Back) => {
            go(world, Screen::Title);
            transition::open(world, Layer::Menu);
            sounds::MENU_BACK
        }
        Some(Intent::Retry) => {
            let rival = &mut world.resource_mut::<Settings>().into_inner().rival;
            *rival = match rival {
                Rival::Best => Rival::Solver,
                Rival::Solver => Rival::Nobody,
                Rival::Nobody => Rival::Best,
            };
            sounds::MENU_MOVE
        }
        Some(Intent::Switch) => flip(&mut world.resource_mut()),
        Some(direction) => {
            let mut map = world.resource_mut::<WorldMap>();
            map.cursor = moved(&map, direction);
            sounds::MENU_MOVE
        }
        None if menu::pressed(world, KeyCode::F2) => edit(world),
        None => return,
    };
    sound(world, answer);
}

fn follow_mouse(world: &mut World) {
    let Some(click) = world.resource::<Mouse>().click else { return };
    let mut map = world.resource_mut::<WorldMap>();
    let place = match click {
        Click::Scroll(by) => map.cursor.saturating_add_signed(by as isize),
        _ => click.item().unwrap_or(map.cursor),
    };
    let place = place.min(map.places() - 1);
    if std::mem::replace(&mut map.cursor, place) != place {
        sound(world, sounds::MENU_MOVE);
    }
}

/// One pair of directions goes along a page, and the other from page to page.
fn moved(map: &WorldMap, direction: Intent) -> usize {
    let (here, places) = (map.cursor, map.places());
    let (page, is_list) = (map.page_round(here), map.page_at(here) == Page::Extras);
    let before = |place| (place + places - 1) % places;
    let page_before = map.page_round(before(page.start)).start;
    match (direction, is_list) {
        (Intent::Right, false) | (Intent::Down, true) => (here + 1) % places,
        (Intent::Left, false) if here == 0 => page_before,
        (Intent::Left, false) | (Intent::Up, true) => before(here),
        (Intent::Down, false) | (Intent::Right, true) => page.end % places,
        _ => page_before,
    }
}

fn flip(map: &mut WorldMap) -> Sound {
    let Some(node) = map.nodes.get_mut(map.cursor) else { return sounds::MENU_DENIED };
    node.flipped ^= true;
    physics_sound(node.physics())
}

fn choose(world: &mut World) -> Sound {
    refresh(world);
    let map = world.resource::<WorldMap>();
    let is_open = map.lock(map.cursor, world.resource()).is_none();
    match map.selected().map(|node| (launch_of(&node.entry), node.flipped.then(|| node.physics())))
    {
        None | Some((None, _)) => return edit(world),
        Some((Some(launch), physics)) if is_open => start(world, Launch { physics, ..launch }),
        Some(_) => return sounds::MENU_DENIED,
    }
    sounds::MENU_CONFIRM
}

/// Opens the editor on the selected level, or on a new one.
fn edit(world: &mut World) -> Sound {
    let map = world.resource::<WorldMap>();
    if let Some(node) = map.selected() {
        if node.level().is_some() && map.lock(map.cursor, world.resource()).is_some() {
            return sounds::MENU_DENIED;
        }
        world.insert_resource(ToEdit(node.entry.clone()));
    }
    go(world, Screen::Editor);
    sounds::MENU_CONFIRM
}

/// The tabs along the top, and the hints.
fn paint(mut ui: Ui, map: Res<WorldMap>, progress: Res<Progress>) {
    ui.fill(area(0, 0, WIDTH, 18), SHADE);
    let (current, mut x) = (map.page_at(map.cursor), 6);
    for first in (0..=map.campaign().len()).filter(|&it| map.page_round(it).start == it) {
        let page = map.page_at(first);
        let width = TEXT.measure(&page.name()).x + 14;
        if page == current {
            ui.pill(area(x, 2, width, 14), HIGHLIGHT);
        }
        ui.text(at(x + 7, 5), &page.name(), if page == current { GOLD } else { FAINT });
        ui.button(area(x, 2, width, 14), Click::Select(first));
        x += width + 2;
    }
    let stars = format!("{}/{ALL_STARS}", map.stars(&progress));
    ui.figure(at(WIDTH - 22 - TEXT.measure(&stars).x, 5), sheets::HUD_STAR, 0, &stars, TEXT);

    // An error may need the hints' room.
    if let Some(node) = map.selected().filter(|node| node.level().is_none()) {
        if node.entry.loaded().draft.is_some() {
            ui.hint(at(x + 8, 5), Key::Confirm, "Mend");
        }
        return;
    }
    let (along, across) =
        if current == Page::Extras { ("↑↓", "←→") } else { ("←→", "↑↓") };
    ui.hints(&[
        (Key::Named(along), "Level"),
        (Key::Named(across), "World"),
        (Key::Confirm, if map.selected().is_some() { "Play" } else { "Build" }),
        (Key::Function(KeyCode::F2), "Edit"),
        (Key::Back, "Title"),
    ]);
}
