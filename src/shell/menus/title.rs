//! The title: the logo, over the solver's routes played one after another.

use bevy::prelude::*;

use super::{
    add_screen,
    backdrop::{Backdrop, Ground},
    catalogue, go, launch_of,
    menu::{self, Menu, Request, Row},
    select, settings, sound, transition,
    ui::{Key, MIDDLE, Ui, area, at, wave},
};
use crate::{
    level::{Mood, Theme, catalogue::Group},
    rules::{Area, Physics, Ticks},
    shell::{
        Screen,
        play::{self, Launch, Purpose, Session},
        trials,
    },
    sim::Game,
    view::{Layer, Stamp, sheets, sounds},
};

/// The longest that one level is shown for.
const TURN: Ticks = Ticks(20 * 60);
const LOGO_BOB: Ticks = Ticks(240);
/// In a corner, since the camera keeps the hero near the middle.
const PANEL: Area = area(282, 142, 94, menu::height(3));

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Menu::new([Item::Play, Item::Settings, Item::Quit]))
        .init_resource::<Shown>()
        .add_systems(OnEnter(Screen::Title), |mut shown: ResMut<Shown>| shown.none_left = false)
        .add_systems(OnExit(Screen::Title), stop_attracting);
    add_screen(app, Screen::Title, (attract, obey).chain(), paint);
}

#[derive(Clone, Copy, Debug)]
enum Item {
    Play,
    Settings,
    Quit,
}

/// How far through the campaign the attract mode has got.
#[derive(Resource, Default)]
struct Shown {
    levels: usize,
    none_left: bool,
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
            Group::Campaign { world, number } if number < select::BOSS => {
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
                    go(world, Screen::Select);
                }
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
    ui.panel(PANEL);
    menu.paint(&mut ui, PANEL, |item| Row::new(&format!("{item:?}")));
    ui.hints(&[(Key::Named("↑↓"), "Move"), (Key::Confirm, "Choose")]);
}
