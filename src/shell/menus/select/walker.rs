//! Where each level of a world stands on the map, and the hero's run from one to another.

use bevy::prelude::*;

use super::{
    pack_page,
    world_map::{Page, WorldMap},
};
use crate::{
    level::catalogue::Group,
    rules::Pixel,
    shell::menus::{
        backdrop::{Backdrop, ISLAND},
        ui::{Ui, at},
    },
    store::Progress,
    view::{Stamp, sheets},
};

/// The column of each level on the road, by its number. The boss needs the most room.
const ROAD: [i32; Group::ESCAPE as usize] = [42, 96, 150, 266, 348];
/// How far the hero runs on to a page.
const ENTRANCE: i32 = 48;
/// The least that the hero moves in a tick, in pixels. A long way is run faster.
const PACE: i32 = 4;

/// The hero on the map, who goes no farther than the levels that are open.
#[derive(Resource, Default)]
pub(super) struct Walker {
    /// The page, and the first level that it shows.
    view: Option<(Page, usize)>,
    /// His column, and his height above the ground.
    place: Option<Pixel>,
    stride: Pixel,
}

/// The ground under a level's landmark.
pub(super) fn spot(map: &WorldMap, backdrop: &Backdrop, place: usize) -> Pixel {
    let group = map.nodes[place].entry.group;
    if group.is_pack() {
        return backdrop.feet(pack_page::column(map, place));
    }
    let Some(number) = group.number().filter(|_| group.is_on_road()) else { return ISLAND };
    let road = map.page_round(place).filter(|&it| map.nodes[it].entry.group.is_on_road());
    let (count, before) = (road.clone().count(), road.take_while(|&it| it < place).count());
    // Files in `levels/` may share a number, and crowd the road.
    let [first, .., last] = ROAD;
    backdrop.feet(match count > ROAD.len() {
        true => first + (last - first) * before as i32 / (count as i32 - 1),
        false => ROAD[usize::from(number) - 1],
    })
}

pub(super) fn walk(
    mut walker: ResMut<Walker>,
    (map, backdrop, progress): (Res<WorldMap>, Res<Backdrop>, Res<Progress>),
) {
    let page = map.page_at(map.cursor);
    let goal = (map.page_round(map.cursor).start..=map.cursor)
        .rfind(|&place| {
            matches!(page, Page::World(_) | Page::Pack(_)) && map.lock(place, &progress).is_none()
        })
        .map(|place| {
            let (spot, number) =
                (spot(&map, &backdrop, place), map.nodes[place].entry.group.number());
            match number {
                Some(Group::BRANCH) => at(spot.x - 14, backdrop.feet(spot.x - 14).y - spot.y),
                Some(Group::BOSS) => at(spot.x - 54, 0),
                Some(Group::ESCAPE) => at(spot.x - 30, 0),
                _ => at(spot.x - 21, 0),
            }
        });
    let first =
        if let Page::Pack(_) = page { pack_page::stretch(&map, map.cursor).start } else { 0 };
    if walker.view.replace((page, first)) != Some((page, first)) {
        walker.place = None;
    }
    let Some(goal) = goal else { return walker.place = None };
    let from = walker.place.unwrap_or(at(goal.x - ENTRANCE, 0));
    let step = |gap: i32| gap.signum() * gap.abs().min(PACE.max(gap.abs() / 16));
    // He drops before he runs, and runs before he leaps.
    walker.stride = match goal - from {
        gap if gap.y < 0 || gap.x == 0 => at(0, step(gap.y)),
        gap => at(step(gap.x), 0),
    };
    walker.place = Some(from + walker.stride);
}

pub(super) fn paint(mut ui: Ui, walker: Res<Walker>, backdrop: Res<Backdrop>) {
    let Some(place) = walker.place else { return };
    let sheet = match (walker.stride.x, walker.stride.y) {
        (0, 0) => sheets::HERO_IDLE,
        (_, 0) => sheets::HERO_RUN,
        (_, 1..) => sheets::HERO_RISE,
        _ => sheets::HERO_FALL,
    };
    let feet = at(place.x, backdrop.feet(place.x.max(0)).y - place.y);
    let frame = sheet.looping(ui.clock.lively);
    ui.stamp(Stamp::new(sheet, feet).frame(frame).flip_x(walker.stride.x < 0));
}
