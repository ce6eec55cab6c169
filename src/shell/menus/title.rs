//! The title: the logo, over the solver's routes played one after another.

use bevy::prelude::*;

use super::{
    add_screen,
    backdrop::{Backdrop, Ground},
    catalogue, go, launch_of,
    menu::{self, Menu, Request, Row},
    opening, select, settings, sound, transition,
    ui::{Key, MIDDLE, Ui, area, at, wave},
};
use crate::{
    level::{Mood, Theme, catalogue::Group},
    platform::IS_BROWSER,
    rules::{Physics, Pixel, Ticks},
    shell::{
        Screen,
        play::{self, Launch, Purpose, Session},
        trials,
    },
    sim::Game,
    store::Progress,
    view::{Layer, Stamp, sheets, sounds},
};

/// The longest that one level is shown for.
const TURN: Ticks = Ticks(20 * 60);
const LOGO_BOB: Ticks = Ticks(240);
/// The menu is in a corner, since the camera keeps the hero near the middle.
const PANEL_END: Pixel = at(376, 194);
const PANEL_WIDTH: i32 = 94;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Menu::new([Item::Play]))
        .init_resource::<Shown>()
        .add_systems(OnEnter(Screen::Title), open)
        .add_systems(OnExit(Screen::Title), stop_attracting);
    add_screen(app, Screen::Title, (attract, obey).chain(), paint);
}

#[derive(Clone, Copy, Debug)]
enum Item {
    Play,
    Settings,
    Opening,
    Ending,
    Quit,
}

/// How far through the campaign the attract mode has got.
#[derive(Resource, Default)]
struct Shown {
    levels: usize,
    none_left: bool,
}

fn open(world: &mut World) {
    world.resource_mut::<Shown>().none_left = false;
    let ending = has_won(world).then_some(Item::Ending);
    let items = [Item::Play, Item::Settings, Item::Opening].into_iter().chain(ending);
    world.resource_mut::<Menu<Item>>().items =
        items.chain((!IS_BROWSER).then_some(Item::Quit)).collect();
}

/// Whether the player has earned the ending, which in version 0.1.0 came after the last boss.
fn has_won(world: &World) -> bool {
    const LAST_BOSS: Group = Group::Campaign { world: 3, number: Group::BOSS };
    let progress = world.resource::<Progress>();
    catalogue(world).entries().iter().any(|entry| match entry.group {
        Group::LAST => progress.level(&entry.id).is_cleared(),
        LAST_BOSS => progress.level(&entry.id).was_cleared_before_escapes(),
        _ => false,
    })
}

fn attract(world: &mut World) {
    let running = world.get_resource::<Session>().is_some_and(|session| {
        let game = world.resource::<Game>();
        session.is_playback() && !game.is_won() && game.time() < TURN
    });
    if running || world.resource::<Shown>().none_left {
        return;
    }
    if world.contains_resource::<Session>() {
        transition::open(world, Layer::Hud);
    }
    match next_route(world) {
        Some(launch) => play::begin(world, launch),
        None => {
            world.resource_mut::<Shown>().none_left = true;
            stop_attracting(world);
        }
    }
}

/// The worlds take turns, and no boss is given away. Only the level that is picked gets read.
fn next_route(world: &mut World) -> Option<Launch> {
    let catalogue = catalogue(world);
    let mut levels: Vec<_> = (catalogue.entries().iter())
        .filter_map(|entry| match entry.group {
            Group::Campaign { world, number } if number < Group::BOSS => {
                Some(((number, world), entry))
            }
            _ => None,
        })
        .collect();
    levels.sort_by_key(|&(turn, _)| turn);
    let mut shown = world.resource_mut::<Shown>();
    (0..levels.len()).find_map(|_| {
        let (_, entry) = levels[shown.levels % levels.len()];
        shown.levels += 1;
        let launch = launch_of(entry)?;
        let replay = Some(trials::route(&entry.id, &launch.level, launch.level.physics)?);
        Some(Launch { purpose: Purpose::Attract, replay, ..launch })
    })
}

fn stop_attracting(world: &mut World) {
    if world.get_resource::<Session>().is_some_and(|it| it.launch.purpose == Purpose::Attract) {
        play::end(world);
    }
    Backdrop::set(world, Ground::Lawn, (Theme::Jungle, Mood::Dusk), Physics::Normal);
}

fn obey(world: &mut World) {
    match Menu::work(world) {
        Some(Request::Choose(item)) => {
            sound(world, sounds::MENU_CONFIRM);
            match item {
                Item::Play => {
                    select::forget(world);
                    match world.resource::<Progress>().is_new_game() {
                        true => opening::open(world, opening::Then::FirstLevel),
                        false => go(world, Screen::Select),
                    }
                }
                Item::Opening => opening::open(world, opening::Then::Title),
                Item::Ending => go(world, Screen::Ending),
                Item::Settings => settings::open(world),
                Item::Quit => _ = world.write_message(AppExit::Success),
            }
        }
        Some(Request::Back | Request::Adjust(..)) | None => {}
    }
}

fn paint(mut ui: Ui, menu: Res<Menu<Item>>) {
    let bob = wave(ui.clock.age, LOGO_BOB, 2);
    ui.stamp(Stamp::new(sheets::LOGO, at(MIDDLE, 46 + bob)));
    let height = menu::height(menu.items.len());
    let panel = area(PANEL_END.x - PANEL_WIDTH, PANEL_END.y - height, PANEL_WIDTH, height);
    ui.panel(panel);
    menu.paint(&mut ui, panel, |item| Row::new(&format!("{item:?}")));
    ui.hints(&[(Key::Named("↑↓"), "Move"), (Key::Confirm, "Choose")]);
}
