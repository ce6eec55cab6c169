//! The results of a run, and the way on to the next level.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{
    add_screen, catalogue,
    clock::Clock,
    go, launch_of,
    menu::{self, Menu, Request, Row},
    sound, start,
    ui::{self, BAD, FAINT, GOLD, GOOD, HIGHLIGHT, Key, TEXT, Ui, area, at, right},
};
use crate::{
    level::catalogue::Group,
    platform::IS_BROWSER,
    rules::{Area, Pixel, Ticks},
    shell::{
        Screen,
        input::Intent,
        play::{Launch, Session},
        share,
        trials::{Medal, Outcome},
    },
    sim::{Game, Rules, Tally},
    store::Action,
    view::{Pen, Sheet, Stamp, sheets, sounds},
};

const PANEL: Area = area(30, 32, 324, 150);
/// How long the figures take to count up. The verdict comes when they have.
const COUNTING: Ticks = Ticks(48);
const CLICK_EVERY: u32 = 4;
/// The width of the left column, which is about time.
const COLUMN: i32 = 200;
const MEDAL_PITCH: i32 = 46;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Results), open);
    add_screen(app, Screen::Results, (announce, obey).chain(), paint);
}

#[derive(Clone, Copy)]
enum Item {
    Next,
    Ending,
    Retry,
    Map,
    Share,
}

/// The level that [`Item::Next`] plays.
#[derive(Resource)]
struct Next(Launch);

fn open(world: &mut World) {
    let played = world.resource::<Session>().launch.entry.clone();
    // The road leads on along the road, a side branch nowhere, and other groups through their own.
    let next = played.as_ref().and_then(|played| {
        let catalogue = catalogue(world);
        let played = catalogue.get(&played.id)?;
        let later = catalogue.entries().iter().skip_while(|entry| entry.id != played.id).skip(1);
        let is_onward = |group: Group| match played.group {
            Group::Campaign { .. } => played.group.is_on_road() && group.is_on_road(),
            other => group == other,
        };
        later.filter(|entry| is_onward(entry.group)).find_map(launch_of)
    });
    let onward = match next {
        _ if played.is_some_and(|played| played.group == Group::LAST) => Some(Item::Ending),
        Some(launch) => {
            world.insert_resource(Next(launch));
            Some(Item::Next)
        }
        None => None,
    };
    world.insert_resource(Menu::new(onward.into_iter().chain([
        Item::Retry,
        Item::Map,
        Item::Share,
    ])));
}

fn announce(world: &mut World) {
    let (age, outcome) = (world.resource::<Clock>().age, world.resource::<Outcome>());
    if age < COUNTING && age.0.is_multiple_of(CLICK_EVERY) {
        sound(world, sounds::MENU_MOVE);
    } else if age == COUNTING && outcome.is_record() {
        world.write_message(sounds::RECORD.jingle());
    } else if age == COUNTING && outcome.medal().is_some() {
        sound(world, sounds::MEDAL);
    }
}

fn obey(world: &mut World) {
    let item = match Menu::work(world) {
        Some(Request::Choose(item)) => item,
        Some(Request::Back) => Item::Map,
        None if menu::asked(world) == Some(Intent::Retry) => Item::Retry,
        Some(Request::Adjust(..)) | None => return,
    };
    sound(world, sounds::MENU_CONFIRM);
    match item {
        Item::Next => start(world, world.resource::<Next>().0.clone()),
        Item::Retry => start(world, world.resource::<Session>().launch.clone()),
        Item::Ending => go(world, Screen::Ending),
        Item::Map => go(world, Screen::Select),
        Item::Share => share::offer_win(world),
    }
}

fn paint(mut ui: Ui, menu: Res<Menu<Item>>, outcome: Res<Outcome>, game: Res<Game>) {
    let panel = ui.dialog("Level clear!", PANEL);
    let (corner, physics) = (panel.min, game.get::<Rules>().physics);
    ui.text(corner + at(12, 11), &TEXT.clipped(&game.level().name, 236), GOLD);
    ui.figure(
        corner + at(258, 11),
        sheets::HUD_PHYSICS,
        physics as u32,
        &physics.to_string(),
        FAINT,
    );
    ui.fill(area(corner.x + 10, corner.y + 24, panel.size().x - 20, 1), HIGHLIGHT);
    ui.fill(area(corner.x + COLUMN + 4, corner.y + 29, 1, panel.size().y - 39), HIGHLIGHT);

    paint_time(&mut ui, corner + at(COLUMN / 2 + 5, 33), &outcome);
    paint_finds(&mut ui, corner + at(COLUMN + 14, 35), &outcome, &game);
    let rows = Area {
        min: at(corner.x + COLUMN + 2, panel.max.y - menu::height(menu.items.len()) - 2),
        ..panel
    };
    menu.paint(&mut ui, rows, |item| {
        Row::new(match item {
            Item::Next => "Next level",
            Item::Ending => "Get it back!",
            Item::Retry => "Retry",
            Item::Map => "Map",
            Item::Share => "Share",
        })
    });
    if let Item::Share = menu.selected() {
        ui.explain(match outcome.unranked {
            None => "Copy a link to this level, with your run as a ghost to beat.",
            Some(_) => "Copy a link to this level.",
        });
    } else if let Some(file) = outcome.file.as_ref().filter(|_| !IS_BROWSER) {
        ui.explain(&format!("Replay: {}", ui::path(file, 330)));
    }
    ui.hints(&[
        (Key::Confirm, "Choose"),
        (Key::Action(Action::Retry), "Retry"),
        (Key::Back, "Map"),
    ]);
}

/// The share of `figure` that has been counted so far.
fn counted(ui: &Ui, figure: u32) -> u32 {
    (u64::from(figure) * u64::from(ui.clock.age.min(COUNTING).0) / u64::from(COUNTING.0)) as u32
}

/// The time, its verdict and the medals, centred under `top`.
fn paint_time(ui: &mut Ui, top: Pixel, outcome: &Outcome) {
    let is_counted = ui.clock.age >= COUNTING;
    let pen = if is_counted && outcome.is_record() { GOLD } else { TEXT };
    let time = Ticks(counted(ui, outcome.time.0)).to_string();
    ui.text(top, &time, pen.outline().centred().scale(3));
    if is_counted {
        let (verdict, pen) = match (outcome.unranked, outcome.best) {
            (Some(why), _) => (format!("No record: {why}."), BAD),
            (None, None) => ("Your first record!".into(), GOOD),
            (None, Some(best)) if outcome.is_record() => {
                (format!("New record, by {}!", best - outcome.time), GOOD)
            }
            (None, Some(best)) => (format!("Your record is {best}."), FAINT),
        };
        ui.text(top + at(0, 30), &verdict, pen.centred().wrap(COLUMN - 10));
        if let Some((race, pen)) = race(outcome) {
            ui.text(top + at(0, 41), &race, pen.centred());
        }
    }
    let Some(medals) = outcome.medals else {
        let hero = sheets::HERO_WIN;
        return ui.stamp(Stamp::new(hero, top + at(0, 98)).frame(hero.looping(ui.clock.lively)));
    };
    let earned = outcome.medal().filter(|_| is_counted);
    let last = medals.ladder().count() as i32 - 1;
    for (medal, time) in medals.ladder() {
        let centre = top + at((2 * medal as i32 - last) * MEDAL_PITCH / 2, 66);
        if Some(medal) == earned {
            const TWINKLE: Sheet = sheets::FX_TWINKLE;
            ui.pill(Area::around(centre + at(0, 5), at(MEDAL_PITCH, 36)), HIGHLIGHT);
            ui.stamp(
                Stamp::new(TWINKLE, centre + at(12, -5)).frame(TWINKLE.looping(ui.clock.lively)),
            );
        }
        let is_earned = Some(medal) <= earned;
        ui.medal(centre, medal, is_earned);
        ui.text(
            centre + at(0, 12),
            &time.to_string(),
            if is_earned { TEXT } else { FAINT }.centred(),
        );
    }
    if is_counted && outcome.unranked.is_none() {
        let advice = match medals.next(Some(outcome.time)) {
            Some((medal, time)) => format!("{medal:?} is {} away.", outcome.time - time),
            None if earned == Some(Medal::Diamond) => "You beat the solver!".into(),
            None => "An expert's time!".into(),
        };
        ui.text(top + at(0, 96), &advice, TEXT.centred());
    }
}

/// How the run did against the ghost that came with the level.
fn race(&Outcome { time, to_beat, unranked, .. }: &Outcome) -> Option<(String, Pen)> {
    let ghost = to_beat?;
    Some(match time.cmp(&ghost) {
        _ if unranked.is_some() => (format!("The ghost's {ghost} stands."), FAINT),
        Ordering::Less => (format!("You beat the ghost by {}!", ghost - time), GOOD),
        Ordering::Equal => ("A dead heat with the ghost!".into(), TEXT),
        Ordering::Greater => (format!("The ghost won by {}.", time - ghost), BAD),
    })
}

fn paint_finds(ui: &mut Ui, corner: Pixel, outcome: &Outcome, game: &Game) {
    const LINE: i32 = 19;
    /// With more stars than this, their count leaves no room for praise.
    const MOST_PRAISED: u32 = 999;
    let (tally, end, stars) = (game.get::<Tally>(), corner + at(96, 0), outcome.totals.stars);
    if stars == 0 {
        ui.figure(corner, sheets::HUD_STAR, 1, "No stars here", FAINT);
    } else {
        ui.stars(corner, &outcome.stars, stars);
        if outcome.stars.count() == stars && stars <= MOST_PRAISED {
            ui.text(end, "All!", right(GOOD));
        }
    }
    let tangerines = format!("{}/{}", counted(ui, tally.tangerines), outcome.totals.tangerines);
    ui.figure(corner + at(0, LINE), sheets::HUD_TANGERINE, 0, "Fruit", FAINT);
    ui.text(end + at(0, LINE), &tangerines, right(TEXT));
    ui.figure(corner + at(0, 2 * LINE), sheets::HUD_HEART, 0, "Hits", FAINT);
    let pen = if tally.hits == 0 { GOOD } else { TEXT };
    ui.text(end + at(0, 2 * LINE), &counted(ui, tally.hits).to_string(), right(pen));
}
