//! The settings screen: four pages of one menu. Each change takes effect, and is saved, at once.

mod items;
mod rebind;
mod table;

use bevy::prelude::*;

use self::{
    items::{Item, Page},
    rebind::Listening,
    table::SETTINGS,
};
use super::{
    add_screen, go,
    menu::{self, Menu, Request, Row, Value},
    mouse::Click,
    sound,
    ui::{GOOD, Key, MIDDLE, Ui, area},
};
use crate::{
    rules::{Area, SCREEN},
    shell::{Screen, input::Intent},
    store::Settings,
    view::{Sound, sounds},
};

const PANEL_WIDTH: i32 = 232;
/// The height that a page's panel is centred on.
const PANEL_MIDDLE: i32 = 106;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OpenPage { from: Screen::Title, page: Page::Main })
        .insert_resource(Menu::new(Page::Main.items()));
    add_screen(app, Screen::Settings, obey, paint);
}

#[derive(Resource)]
struct OpenPage {
    /// The screen to go back to.
    from: Screen,
    page: Page,
}

pub(super) fn open(world: &mut World) {
    world.resource_mut::<OpenPage>().from = Screen::of(world);
    turn_to(world, Page::Main);
    go(world, Screen::Settings);
}

/// Coming back from a page, the hand is on the item that opened it.
fn turn_to(world: &mut World, page: Page) {
    let left = std::mem::replace(&mut world.resource_mut::<OpenPage>().page, page);
    let items = page.items();
    let cursor = items.iter().position(|&item| item == Item::Open(left)).unwrap_or(0);
    world.insert_resource(Menu { items, cursor });
}

fn obey(world: &mut World) {
    if world.contains_resource::<Listening>() {
        return rebind::listen(world);
    }
    let Some(request) = Menu::work(world) else { return };
    let &OpenPage { from, page } = world.resource();
    let answer = match request {
        Request::Back if page == Page::Main => {
            go(world, from);
            sounds::MENU_BACK
        }
        Request::Back => {
            turn_to(world, Page::Main);
            sounds::MENU_BACK
        }
        Request::Choose(Item::Open(page)) => {
            turn_to(world, page);
            sounds::MENU_CONFIRM
        }
        Request::Choose(Item::Bind(action, device)) => {
            world.insert_resource(Listening::new(action, device));
            sounds::MENU_CONFIRM
        }
        Request::Choose(Item::Reset(device)) => {
            world.resource_mut::<Settings>().bindings.reset(device);
            sounds::MENU_CONFIRM
        }
        Request::Choose(Item::Setting(row)) => adjust(world, row, 1),
        Request::Adjust(Item::Setting(row), change) if change != 0 => adjust(world, row, change),
        Request::Adjust(..) => return,
    };
    sound(world, answer);
}

/// Changes a setting, and gives the sound of how that went.
fn adjust(world: &mut World, row: usize, change: i32) -> Sound {
    let mut settings = world.resource_mut::<Settings>();
    let mut changed = settings.clone();
    (SETTINGS[row].adjust)(&mut changed, change);
    if settings.set_if_neq(changed) { sounds::MENU_MOVE } else { sounds::MENU_DENIED }
}

fn paint(
    mut ui: Ui,
    open: Res<OpenPage>,
    menu: Res<Menu<Item>>,
    listening: Option<Res<Listening>>,
) {
    let height = menu::height(menu.items.len());
    let place = area(MIDDLE - PANEL_WIDTH / 2, PANEL_MIDDLE - height / 2, PANEL_WIDTH, height);
    let panel = ui.dialog(open.page.name(), place);
    let (settings, selected) = (Res::clone(&ui.settings), menu.selected());
    menu.paint(&mut ui, panel, |item| match listening.as_ref().filter(|_| item == selected) {
        Some(listening) => Row::with(&item.label(), Value::Note(listening.prompt(), GOOD)),
        None => Row::with(&item.label(), item.value(&settings)),
    });
    if let Some(listening) = listening {
        ui.explain(listening.way_out());
        ui.target(Area::new(default(), SCREEN), Click::Intent(Intent::Back));
        return ui.hints(&[]);
    }
    ui.explain(selected.explanation());
    let verb = match selected {
        Item::Open(_) | Item::Reset(_) => (Key::Confirm, "Choose"),
        Item::Bind(..) => (Key::Confirm, "Rebind"),
        _ => (Key::Named("←→"), "Change"),
    };
    ui.hints(&[(Key::Named("↑↓"), "Move"), verb, (Key::Back, "Back")]);
}
