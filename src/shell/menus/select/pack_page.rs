//! A pack's page: its name and its tally, over a road that is shown a stretch at a time.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    node::MapNode,
    walker::spot,
    world_map::{Page, WorldMap},
    world_page::{DOT_PITCH, paint_dot, paint_stop},
};
use crate::{
    level::{Severity, Theme, catalogue::Pack},
    rules::{Area, Physics},
    shell::{
        input::Intent,
        menus::{
            backdrop::Backdrop,
            cutscene::looped,
            mouse::Click,
            ui::{BAD, GOLD, GOOD, ICON_DROP, MIDDLE, SHADE, TEXT, Ui, WIDTH, area, at},
        },
        trials::{Medal, Pars},
    },
    store::Progress,
    view::{Colour, sheets},
};

/// How many levels are shown at once.
const STRETCH: usize = 5;
/// How far apart they stand, and the most that fewer spread out.
const PITCH: i32 = 62;
const WIDEST_PITCH: i32 = 84;
const NAME_WIDTH: i32 = 260;
const CREDIT_WIDTH: i32 = 150;
const TALLY_TOP: i32 = 46;

/// The places that are shown along with `place`.
pub(super) fn stretch(map: &WorldMap, place: usize) -> Range<usize> {
    let page = map.page_round(place);
    let start = place - (place - page.start) % STRETCH;
    start..page.end.min(start + STRETCH)
}

/// Where a level stands, across the canvas.
pub(super) fn column(map: &WorldMap, place: usize) -> i32 {
    let shown = stretch(map, place);
    let pitch = if shown.len() == STRETCH { PITCH } else { WIDEST_PITCH };
    MIDDLE + pitch * (2 * (place - shown.start) as i32 + 1 - shown.len() as i32) / 2
}

/// The stars that have been found in a pack, and how many it has.
pub(super) fn stars(nodes: &[MapNode], progress: &Progress) -> (u32, u32) {
    let count = |(found, all), node: &MapNode| {
        let stars = node.totals().stars;
        (found + progress.level(&node.entry.id).most_stars().min(stars), all + stars)
    };
    nodes.iter().filter(|node| node.is_surveyed()).fold((0, 0), count)
}

pub(super) fn paint(
    mut ui: Ui,
    (map, backdrop): (Res<WorldMap>, Res<Backdrop>),
    (progress, pars): (Res<Progress>, Res<Pars>),
) {
    let Some(node) = map.selected().filter(|node| node.entry.group.is_pack()) else { return };
    let Some(pack) = node.entry.pack() else { return };
    let (page, shown) = (map.page_round(map.cursor), stretch(&map, map.cursor));
    let theme = node.level().map_or(Theme::Jungle, |level| level.theme);
    paint_name(&mut ui, &pack.name, theme);
    paint_tally(&mut ui, pack, &map.nodes[page.clone()], &progress, &pars);

    let (has_earlier, has_later) = (page.start < shown.start, shown.end < page.end);
    let from = if has_earlier { 0 } else { column(&map, shown.start) };
    let to = if has_later { WIDTH } else { column(&map, shown.end - 1) };
    for x in (from..to).step_by(DOT_PITCH) {
        paint_dot(&mut ui, backdrop.feet(x) + at(0, 6), true);
    }
    if has_earlier {
        paint_arrow(&mut ui, (12, 84), "←", Click::Select(shown.start - 1));
    }
    if has_later {
        paint_arrow(&mut ui, (WIDTH - 12, 84), "→", Click::Select(shown.end));
    }
    if page != map.packs() {
        paint_arrow(&mut ui, (WIDTH - 12, 30), "↑", Click::Intent(Intent::Up));
        paint_arrow(&mut ui, (WIDTH - 12, 48), "↓", Click::Intent(Intent::Down));
    }
    for place in shown {
        let feet = spot(&map, &backdrop, place);
        paint_stop(&mut ui, &map, place, (feet, theme), (&progress, &pars));
    }
}

fn paint_arrow(ui: &mut Ui, (x, y): (i32, i32), arrow: &str, click: Click) {
    let button = Area::around(at(x, y), at(18, 16));
    ui.pill(button, SHADE);
    ui.text(at(x, y - ICON_DROP), arrow, GOLD.centred());
    ui.button(button, click);
}

/// Between ornaments, in large letters if those fit.
fn paint_name(ui: &mut Ui, name: &str, theme: Theme) {
    let name = TEXT.clipped(name, NAME_WIDTH);
    let mut width = TEXT.measure(&name).x;
    if 2 * width <= NAME_WIDTH {
        ui.heading(24, &name);
        width *= 2;
    } else {
        ui.pill(Area::around(at(MIDDLE, 32), at(width + 24, 15)), SHADE);
        ui.text(at(MIDDLE, 28), &name, GOLD.centred());
    }
    for side in [-1, 1] {
        let centre = at(MIDDLE + side * (width / 2 + 18), 32);
        ui.stamp(
            looped(sheets::ORNAMENT, centre, ui.clock.lively).row(theme as u32).flip_x(side < 0),
        );
    }
}

/// Its author, how many of its levels are cleared, and how many have each medal as their best.
fn paint_tally(ui: &mut Ui, pack: &Pack, nodes: &[MapNode], progress: &Progress, pars: &Pars) {
    const GAP: i32 = 10;
    const MEDAL_WIDTH: i32 = 17;
    let cleared: Vec<_> = nodes.iter().filter(|node| node.is_cleared(progress)).collect();
    let best = |node: &&MapNode| {
        Physics::ALL.map(|it| node.medal(it, progress, pars)).into_iter().max()?
    };
    let medals: Vec<_> = cleared.iter().filter(|it| it.is_surveyed()).filter_map(best).collect();

    let credit = pack.author.iter().map(|it| TEXT.clipped(&format!("by {it}"), CREDIT_WIDTH));
    let mut parts: Vec<_> = credit.map(|credit| (None, credit, TEXT)).collect();
    let pen = if cleared.len() == nodes.len() { GOOD } else { TEXT };
    parts.push((None, format!("{}/{} cleared", cleared.len(), nodes.len()), pen));
    for medal in [Medal::Gold, Medal::Silver, Medal::Bronze] {
        let count = medals.iter().filter(|&&it| it == medal).count();
        parts.push((Some((medal, count > 0)), count.to_string(), TEXT));
    }
    let width = |has_medal: bool, text: &str| {
        i32::from(has_medal) * MEDAL_WIDTH + TEXT.measure(text).x + if has_medal { 4 } else { GAP }
    };
    let whole: i32 = parts.iter().map(|(medal, text, _)| width(medal.is_some(), text)).sum();
    let mut x = MIDDLE - whole / 2;
    ui.pill(area(x - 6, TALLY_TOP - 4, whole + 10, 16), SHADE);
    for (medal, text, pen) in parts {
        if let Some((medal, is_earned)) = medal {
            ui.medal(at(x + 7, TALLY_TOP + ICON_DROP), medal, is_earned);
        }
        ui.text(at(x + medal.map_or(0, |_| MEDAL_WIDTH), TALLY_TOP), &text, pen);
        x += width(medal.is_some(), &text);
    }
}

/// The first error in the `pack.ron` of the selected level, on any page. Its levels still play.
pub(super) fn paint_error(mut ui: Ui, map: Res<WorldMap>) {
    let problem = map.selected().and_then(|node| node.entry.pack()?.diagnostics.first());
    let Some(problem) = problem.filter(|it| it.severity == Severity::Error) else { return };
    let line = problem.place().map(|it| format!(", line {}", it.line)).unwrap_or_default();
    let text = TEXT.clipped(&format!("pack.ron{line}: {}", problem.message), WIDTH - 12);
    let top = if let Page::Pack(_) = map.page_at(map.cursor) { TALLY_TOP + 14 } else { 18 };
    ui.fill(area(0, top, WIDTH, 13), Colour::INK.alpha(230));
    ui.text(at(MIDDLE, top + 3), &text, BAD.centred());
}
