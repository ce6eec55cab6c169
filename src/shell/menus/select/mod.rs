//! The map: a page for each world, one for the boss rush, one for each pack, and a list of everything else.

mod baron;
mod card;
mod list;
mod locks;
mod node;
mod pack_page;
mod rush_page;
mod tabs;
mod walker;
mod world_map;
mod world_page;

use bevy::prelude::*;

use self::{
    walker::Walker,
    world_map::{Page, WorldMap},
};
use super::{
    OpenedPack, add_screen,
    backdrop::{Backdrop, Ground},
    catalogue,
    clock::Clock,
    go, launch_of, menu,
    mouse::{Click, Mouse},
    physics_sound, sound, start, transition,
    ui::{Key, Ui},
};
use crate::{
    level::{Mood, Theme, catalogue::Entry},
    rules::Ticks,
    shell::{
        Screen, ToEdit,
        input::Intent,
        play::{self, Launch, Purpose, Session},
        trials,
    },
    store::{Progress, Rival, Settings},
    view::{Layer, Sound, sounds},
};

const RESCAN_EVERY: Ticks = Ticks(30);

pub(super) fn plugin(app: &mut App) {
    let on_the_list = |map: Res<WorldMap>| map.page_at(map.cursor) == Page::Extras;
    let due = |clock: Res<Clock>| clock.age.0.is_multiple_of(RESCAN_EVERY.0);
    let survey = |map: Res<WorldMap>| map.survey();
    app.init_resource::<WorldMap>()
        .init_resource::<Walker>()
        .add_systems(OnEnter(Screen::Select), open);
    add_screen(
        app,
        Screen::Select,
        (refresh.run_if(due), obey, survey, set_backdrop, walker::walk).chain(),
        (
            baron::paint,
            world_page::paint,
            pack_page::paint,
            walker::paint,
            rush_page::paint,
            list::paint.run_if(on_the_list),
            pack_page::paint_error,
            tabs::paint,
            paint_hints,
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
    let usual = match is_new {
        true => in_opened_pack(world).unwrap_or_else(|| map.frontier(world.resource())),
        false => map.cursor,
    };
    let cursor = played.and_then(|id| map.find(&id)).unwrap_or(usual);
    world.resource_mut::<WorldMap>().cursor = cursor;
    world.insert_resource(Walker::default());
    set_backdrop(world);
    transition::open(world, Layer::Menu);
}

/// The first level that is still to be cleared in the pack that was asked for, or else its first.
fn in_opened_pack(world: &World) -> Option<usize> {
    let folder = &world.get_resource::<OpenedPack>()?.0;
    let (catalogue, progress) = (catalogue(world), world.resource::<Progress>());
    // The campaign's side branches may be shut.
    let lateness =
        |entry: &&Entry| (progress.level(&entry.id).is_cleared(), !entry.group.is_on_road());
    world.resource::<WorldMap>().find(&catalogue.in_folder(folder).min_by_key(lateness)?.id)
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
        Page::Pack(_) => (Ground::Valley, own.unwrap_or((Theme::Jungle, Mood::Day))),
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

fn paint_hints(mut ui: Ui, map: Res<WorldMap>) {
    // An error may need their room.
    if map.selected().is_some_and(|node| node.level().is_none()) {
        return;
    }
    let current = map.page_at(map.cursor);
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
