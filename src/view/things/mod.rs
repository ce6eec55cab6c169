//! How each kind of thing is drawn, with a file for each.
//!
//! A look reads the game and keeps no state, apart from the hero's. A new kind of thing needs a
//! `draw` in [`LOOKS`] and an arm in [`icon`].

mod beetle;
mod boss;
mod cannon;
mod context;
mod crumble;
mod fixtures;
mod frog;
mod guard;
mod gun;
mod hero;
mod lift;
mod shots;
mod spring;
mod turret;
mod wasp;

use bevy::prelude::*;

use self::context::DrawContext;
pub use self::hero::{Footwork, HeroLook};
pub(super) use self::{
    context::{along, share},
    gun::barrel_length,
    hero::blowpipe,
};
use super::{Canvas, Colour, Layer, Painter, Scene, Stamp};
use crate::{
    level::{Level, TILE, Theme, Thing, thing::LONGEST_TRIP},
    rules::{Area, Pixel, Ticks},
    sim::Game,
    store::Settings,
};

/// Within a layer, each covers those before it.
const LOOKS: [fn(&mut DrawContext); 12] = [
    fixtures::draw,
    lift::draw,
    crumble::draw,
    spring::draw,
    cannon::draw,
    boss::draw,
    turret::draw,
    guard::draw,
    beetle::draw,
    frog::draw,
    wasp::draw,
    shots::draw,
];

pub(super) fn draw(
    (game, hero): (Res<Game>, Res<HeroLook>),
    (scene, canvas, settings): (Res<Scene>, Res<Canvas>, Res<Settings>),
    mut painter: ResMut<Painter>,
) {
    draw_things(&mut painter, &game, scene.view(canvas.size()), scene.clock, settings.flashes);
    hero.draw_as_player(&mut painter, &game, settings.flashes);
}

/// Draws everything in a part of the map but the scenery and the hero.
pub fn draw_things(painter: &mut Painter, game: &Game, view: Area, clock: Ticks, flashes: bool) {
    let mut ctx = DrawContext { painter, game, view, clock, flashes, long_lines: 0 };
    LOOKS.iter().for_each(|look| look(&mut ctx));
}

/// Marks where each lift and wasp goes, in a part of the map.
pub fn draw_paths(painter: &mut Painter, level: &Level, view: Area, colour: Colour) {
    for (_, placed) in level.things.within(view.grown((LONGEST_TRIP + 1) * TILE)) {
        match &placed.thing {
            Thing::Lift(spec) => lift::draw_path(painter, placed.cell, spec, colour),
            Thing::Wasp(spec) => wasp::draw_path(painter, placed.cell, spec, colour),
            _ => {}
        }
    }
}

/// Draws a thing at rest, at its full size, with its middle at `centre`.
pub fn draw_icon(painter: &mut Painter, layer: Layer, thing: &Thing, theme: Theme, centre: Pixel) {
    icon(thing, theme).into_iter().for_each(|stamp| painter.stamp(layer, stamp.moved(centre)));
}

/// A thing at rest, with its middle at (0, 0).
pub(super) fn icon(thing: &Thing, theme: Theme) -> Vec<Stamp> {
    match thing {
        Thing::Goal
        | Thing::Checkpoint
        | Thing::Tangerine
        | Thing::Star
        | Thing::Heart
        | Thing::Sign(_)
        | Thing::Crate(_) => fixtures::icon(thing, theme),
        Thing::Spring => spring::icon(),
        Thing::Cannon(spec) => cannon::icon(spec),
        Thing::Lift(_) => lift::icon(theme),
        Thing::Crumble => crumble::icon(theme),
        Thing::Beetle(spec) => beetle::icon(spec),
        Thing::Frog(_) => frog::icon(),
        Thing::Wasp(_) => wasp::icon(),
        Thing::Turret(gun) => turret::icon(gun.aim),
        Thing::Guard(gun) => guard::icon(gun.aim),
        Thing::Boss(spec) => boss::icon(spec.aim),
    }
}
