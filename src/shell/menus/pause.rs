//! The pause menu.

use bevy::prelude::*;

use super::{
    add_screen, go,
    menu::{self, Menu, Request, Row, Value},
    physics_sound, settings, sound, start,
    ui::{self, Key, MIDDLE, TEXT, Ui, area, at},
};
use crate::view::sounds;
use crate::{
    rules::Area,
    shell::{
        Screen, lab,
        play::{self, Session},
    },
    sim::{Game, ReplayEvent, Rules},
};

const ITEMS: [Item; 7] = {
    use Item::*;
    [Resume, Checkpoint, Restart, Physics, Edit, Settings, Map]
};
const PANEL: Area = area(MIDDLE - 84, 62, 168, menu::height(ITEMS.len()) + NAME_HEIGHT);
/// The room above the menu for the level's name.
const NAME_HEIGHT: i32 = 16;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Menu::new(ITEMS))
        .add_systems(OnTransition { exited: Screen::Play, entered: Screen::Pause }, open);
    add_screen(app, Screen::Pause, obey, paint);
}

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Checkpoint,
    Restart,
    Physics,
    Edit,
    Settings,
    Map,
}

impl Item {
    /// The label, and the explanation.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Resume => ("Resume", "Carry on from here."),
            Self::Checkpoint => ("Last checkpoint", "Back to the last flag. The clock runs on."),
            Self::Restart => ("Restart", "From the start, with a fresh clock."),
            Self::Physics => ("Physics", "A run that changes its physics sets no record."),
            Self::Edit => ("Edit this level", "Paint it with the mouse, and play it as you go."),
            Self::Settings => ("Settings", "Sound, picture, controls and assists."),
            Self::Map => ("Quit to the map", "This run is not kept."),
        }
    }
}

fn open(world: &mut World) {
    world.insert_resource(Menu::new(ITEMS));
    sound(world, sounds::PAUSE);
}

fn obey(world: &mut World) {
    let item = match Menu::work(world) {
        Some(Request::Choose(item) | Request::Adjust(item @ Item::Physics, _)) => item,
        Some(Request::Back) => Item::Resume,
        _ if menu::pressed(world, KeyCode::F2) => Item::Edit,
        _ if menu::pressed(world, KeyCode::F1) => {
            lab::open(world);
            Item::Resume
        }
        Some(Request::Adjust(..)) | None => return,
    };
    match item {
        Item::Resume => go(world, Screen::Play),
        Item::Checkpoint => {
            play::apply(world, ReplayEvent::Retry);
            go(world, Screen::Play);
        }
        Item::Restart => start(world, world.resource::<Session>().launch.clone()),
        Item::Physics => {
            let physics = world.resource::<Game>().get::<Rules>().physics.flipped();
            play::apply(world, ReplayEvent::Physics(physics));
            return sound(world, physics_sound(physics));
        }
        Item::Edit => go(world, Screen::Editor),
        Item::Settings => settings::open(world),
        Item::Map => go(world, Screen::Select),
    }
    sound(world, sounds::MENU_CONFIRM);
}

fn paint(mut ui: Ui, menu: Res<Menu<Item>>, game: If<Res<Game>>) {
    let panel = ui.dialog("Paused", PANEL);
    let name = TEXT.clipped(&game.level().name, panel.size().x - 20);
    ui.text(at(MIDDLE, panel.min.y + 9), &name, TEXT.centred());
    ui.fill(area(panel.min.x + 10, panel.min.y + 20, panel.size().x - 20, 1), ui::HIGHLIGHT);
    let rows = Area { min: panel.min + at(0, NAME_HEIGHT), ..panel };
    menu.paint(&mut ui, rows, |item| match item {
        Item::Physics => {
            Row::with(item.words().0, Value::Choice(game.get::<Rules>().physics.to_string()))
        }
        _ => Row::new(item.words().0),
    });
    ui.explain(menu.selected().words().1);
    ui.hints(&[
        (Key::Confirm, "Choose"),
        (Key::Back, "Resume"),
        (Key::Function(KeyCode::F1), "Lab"),
        (Key::Function(KeyCode::F2), "Editor"),
    ]);
}
