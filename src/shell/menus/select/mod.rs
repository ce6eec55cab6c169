//! The map: a trail of four stops for each world, and a list of everything else.

mod atlas;
mod card;
mod list;
mod trail;

use bevy::prelude::*;

use self::{
    atlas::{Atlas, Page},
    trail::Walker,
};
use super::{
    add_screen, catalogue,
    clock::Clock,
    curtain, go, launch_of, menu, physics_sound, sound,
    stage::{Ground, Stage},
    start,
    ui::{FAINT, GOLD, HIGHLIGHT, Key, SHADE, TEXT, Ui, WIDTH, area, at},
};
use crate::{
    level::{Mood, Theme},
    rules::Ticks,
    shell::{
        Screen, ToEdit,
        input::{Controls, Intent},
        play::{self, Launch, Purpose, Session},
        trials,
    },
    store::{Progress, Rival, Settings},
    view::{Layer, Sound, sheets, sounds},
};

/// The number of each world's last level.
pub(super) const BOSS: u8 = 4;
const RESCAN_EVERY: Ticks = Ticks(30);

pub(super) fn plugin(app: &mut App) {
    let on_a_trail = |atlas: Res<Atlas>| atlas.page_at(atlas.cursor) != Page::Extras;
    let due = |clock: Res<Clock>| clock.age.0.is_multiple_of(RESCAN_EVERY.0);
    app.init_resource::<Atlas>()
        .init_resource::<Walker>()
        .add_systems(OnEnter(Screen::Select), open);
    add_screen(
        app,
        Screen::Select,
        (refresh.run_if(due), obey, dress, trail::walk).chain(),
        (trail::paint.run_if(on_a_trail), list::paint.run_if(not(on_a_trail)), paint, card::paint)
            .chain(),
    );
}

/// Has the map open next time at the first level that is still to be cleared.
pub(super) fn forget(world: &mut World) {
    world.insert_resource(Atlas::default());
}

fn open(world: &mut World) {
    let played = world.get_resource::<Session>().filter(|it| it.launch.purpose != Purpose::Attract);
    let played = played.and_then(|session| Some(session.launch.entry.as_ref()?.id.clone()));
    play::end(world);
    let is_new = world.resource::<Atlas>().stops.is_empty();
    rescan(world);
    world.resource_mut::<Atlas>().refresh();
    let atlas = world.resource::<Atlas>();
    let usual = if is_new { atlas.frontier(world.resource()) } else { atlas.cursor };
    let cursor = played.and_then(|id| atlas.find(&id)).unwrap_or(usual);
    world.resource_mut::<Atlas>().cursor = cursor;
    world.insert_resource(Walker::default());
    dress(world);
    curtain::open(world, Layer::Menu);
}

fn rescan(world: &mut World) {
    let catalogue = catalogue(world);
    let mut progress = world.resource_mut();
    catalogue.entries().iter().for_each(|entry| trials::inherit(&mut progress, entry));
    world.resource_mut::<Atlas>().rescan(&catalogue);
}

/// Keeps up with the disk, at a cost only for what has changed or is shown.
fn refresh(world: &mut World) {
    if world.resource::<Atlas>().is_stale() {
        rescan(world);
    }
    world.resource_mut::<Atlas>().refresh();
}

/// Shows the selected level's own sky and ground.
fn dress(world: &mut World) {
    let atlas = world.resource::<Atlas>();
    let stop = atlas.selected();
    let own = stop.and_then(|stop| stop.level()).map(|level| (level.theme, level.mood));
    let (ground, look) = match atlas.page_at(atlas.cursor) {
        Page::World(theme) => (Ground::Trail, (theme, own.map_or(Mood::Day, |(_, mood)| mood))),
        Page::Extras => (Ground::Lawn, own.unwrap_or((Theme::Jungle, Mood::Day))),
    };
    let physics = stop.map(|stop| stop.physics()).unwrap_or_default();
    if Stage::set(world, ground, look, physics) {
        curtain::open(world, Layer::Hud);
    }
}

fn obey(world: &mut World) {
    let answer = match menu::asked(world) {
        Some(Intent::Confirm | Intent::Pause) => choose(world),
        Some(Intent::Back) => {
            go(world, Screen::Title);
            curtain::open(world, Layer::Menu);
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
            let mut atlas = world.resource_mut::<Atlas>();
            atlas.cursor = moved(&atlas, direction);
            sounds::MENU_MOVE
        }
        None if world.resource::<Controls>().key_pressed(KeyCode::F2) => edit(world),
        None => return,
    };
    sound(world, answer);
}

/// One pair of directions goes along a page, and the other from page to page.
fn moved(atlas: &Atlas, direction: Intent) -> usize {
    let (here, places) = (atlas.cursor, atlas.places());
    let (page, is_list) = (atlas.page_round(here), atlas.page_at(here) == Page::Extras);
    let before = |place| (place + places - 1) % places;
    let page_before = atlas.page_round(before(page.start)).start;
    match (direction, is_list) {
        (Intent::Right, false) | (Intent::Down, true) => (here + 1) % places,
        (Intent::Left, false) if here == 0 => page_before,
        (Intent::Left, false) | (Intent::Up, true) => before(here),
        (Intent::Down, false) | (Intent::Right, true) => page.end % places,
        _ => page_before,
    }
}

fn flip(atlas: &mut Atlas) -> Sound {
    let Some(stop) = atlas.stops.get_mut(atlas.cursor) else { return sounds::MENU_DENIED };
    stop.flipped ^= true;
    physics_sound(stop.physics())
}

fn choose(world: &mut World) -> Sound {
    refresh(world);
    let atlas = world.resource::<Atlas>();
    let is_open = atlas.gate(atlas.cursor, world.resource()).is_none();
    match atlas
        .selected()
        .map(|stop| (launch_of(&stop.entry), stop.flipped.then(|| stop.physics())))
    {
        None | Some((None, _)) => return edit(world),
        Some((Some(launch), physics)) if is_open => start(world, Launch { physics, ..launch }),
        Some(_) => return sounds::MENU_DENIED,
    }
    sounds::MENU_CONFIRM
}

/// Opens the editor on the selected level, or on a new one.
fn edit(world: &mut World) -> Sound {
    let atlas = world.resource::<Atlas>();
    if let Some(stop) = atlas.selected() {
        if stop.level().is_some() && atlas.gate(atlas.cursor, world.resource()).is_some() {
            return sounds::MENU_DENIED;
        }
        world.insert_resource(ToEdit(stop.entry.clone()));
    }
    go(world, Screen::Editor);
    sounds::MENU_CONFIRM
}

/// The tabs along the top, and the hints.
fn paint(mut ui: Ui, atlas: Res<Atlas>, progress: Res<Progress>) {
    ui.fill(area(0, 0, WIDTH, 18), SHADE);
    let (current, mut x) = (atlas.page_at(atlas.cursor), 6);
    for first in (0..=atlas.campaign().len()).filter(|&it| atlas.page_round(it).start == it) {
        let page = atlas.page_at(first);
        let width = TEXT.measure(&page.name()).x + 14;
        if page == current {
            ui.pill(area(x, 2, width, 14), HIGHLIGHT);
        }
        ui.text(at(x + 7, 5), &page.name(), if page == current { GOLD } else { FAINT });
        x += width + 2;
    }
    let campaign = atlas.campaign().iter();
    let stars: u32 = campaign.map(|stop| progress.level(&stop.entry.id).most_stars()).sum();
    ui.figure(at(WIDTH - 40, 5), sheets::HUD_STAR, 0, &stars.to_string(), TEXT);

    // An error may need the hints' room.
    if let Some(stop) = atlas.selected().filter(|stop| stop.level().is_none()) {
        if stop.entry.loaded().draft.is_some() {
            ui.hint(at(x + 8, 5), Key::Confirm, "Mend");
        }
        return;
    }
    let (along, across) =
        if current == Page::Extras { ("↑↓", "←→") } else { ("←→", "↑↓") };
    ui.hints(&[
        (Key::Named(along), "Level"),
        (Key::Named(across), "World"),
        (Key::Confirm, if atlas.selected().is_some() { "Play" } else { "Build" }),
        (Key::Named("F2"), "Edit"),
        (Key::Back, "Title"),
    ]);
}
