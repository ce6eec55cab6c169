//! How each kind of thing looks and sounds: a file with its [`KindView`], and a row in the table here.
//!
//! They read the game and keep no state, apart from the hero's.

mod ambush;
mod arena;
mod beetle;
mod boss;
mod cannon;
mod cart;
mod chase;
mod context;
mod crates;
mod crumble;
mod door;
mod drone;
mod frog;
mod ground;
mod guard;
mod gun;
mod hero;
mod icicle;
mod kind;
mod lift;
mod openers;
mod penguin;
mod pickups;
mod porcupine;
mod saw;
mod shots;
pub(super) mod sign;
mod spitter;
mod spring;
mod turret;
mod walrus;
mod wasp;
mod weapon;

use bevy::ecs::prelude::*;

pub use self::hero::{Footwork, HeroLook};
use self::prelude::*;
pub(super) use self::{
    context::{along, share},
    gun::BARREL_LENGTH,
    hero::blowpipe,
    kind::KindView,
};
use super::{Canvas, Painter, Scene, Vista};
use crate::{
    level::{Level, Patch, Placed, Thing, thing::LONGEST_TRIP},
    sim::{Game, Tally, Terrain},
    store::Settings,
};

/// What the kinds' files have in common.
mod prelude {
    pub(super) use super::{
        context::{DrawContext, MIDDLE, along, share, turned},
        kind::{Fixture, KindView},
    };
    pub(super) use crate::{
        level::{Cell, TILE, Theme, thing},
        rules::{Aim, Angle, Area, Pixel, Side, Speed, Ticks},
        sim::{GameEvent, SpawnId, foes::Foe},
        view::{
            Colour, Layer, Sheet, Stamp,
            effects::{Debris, Effects, Remains},
            guide::{Guide, GuideRole, GuideShape},
            sheets, sounds,
        },
    };
}

// Within a layer, each covers those before it, and all cover the fixtures.
kind::kind_views! {
    Ice => ground::View(Patch::Ice),
    Grit => ground::View(Patch::Grit),
    FalseWall => ground::View(Patch::FalseWall),
    Chase(spec) => chase::View(spec),
    Cart(spec) => cart::View(spec),
    Goal => pickups::GoalView,
    Checkpoint => pickups::CheckpointView,
    Tangerine => pickups::TangerineView,
    Star => pickups::StarView,
    Heart => pickups::HeartView,
    Key(_) => openers::KeyView,
    Switch(_) => openers::SwitchView,
    Door => door::View,
    Ambush(_) => ambush::View,
    Sign(_) => sign::View,
    Crate(spec) => crates::View(spec),
    Lift(spec) => lift::View(spec),
    Crumble => crumble::View,
    Spring => spring::View,
    Cannon(spec) => cannon::View(spec),
    Boss(spec) => boss::View(spec),
    Turret(gun) => turret::View(gun),
    Guard(gun) => guard::View(gun),
    Beetle(spec) => beetle::View(spec),
    Frog(_) => frog::View,
    Wasp(spec) => wasp::View(spec),
    Porcupine(spec) => porcupine::View(spec),
    Spitter(gun) => spitter::View(gun),
    Penguin(spec) => penguin::View(spec),
    Walrus(gun) => walrus::View(gun),
    Icicle(_) => icicle::View,
    Drone(gun) => drone::View(gun),
    Saw(_) => saw::View,
    Weapon(spec) => weapon::View(spec),
}

/// Each column's fixtures are this many ticks behind the last's.
const RIPPLE: u32 = 7;

pub(super) fn draw(
    (game, hero): (Res<Game>, Res<HeroLook>),
    (scene, canvas, settings): (Res<Scene>, Res<Canvas>, Res<Settings>),
    mut painter: ResMut<Painter>,
) {
    draw_things(&mut painter, &game, scene.view(canvas.size()), scene.clock, settings.flashes);
    let light = Vista::of(&scene, canvas.size())
        .map_or(Colour::WHITE, |it| it.light_at(game.hero().1.centre()));
    hero.draw_as_player(&mut painter, &game, light, settings.flashes);
}

/// Draws everything in a part of the map but the scenery and the hero.
pub fn draw_things(painter: &mut Painter, game: &Game, view: Area, clock: Ticks, flashes: bool) {
    let ctx = &mut DrawContext { painter, game, view, clock, flashes, long_lines: 0 };
    let (tally, terrain) = (game.get::<Tally>(), game.get::<Terrain>());
    let near = terrain.level.things.within(ctx.near());
    for (id, &Placed { cell, ref thing, .. }) in near.filter(|&(id, _)| !terrain.gone.contains(id))
    {
        let time = clock + Ticks(cell.x.unsigned_abs() * RIPPLE);
        view_of(thing).draw_fixture(ctx, Fixture { cell, taken: tally.taken.contains(id), time });
    }
    arena::draw(ctx);
    draw_kinds(ctx);
    shots::draw(ctx);
}

/// The guides of each thing that has any which may reach into a part of the map.
pub fn guides_near(level: &Level, view: Area) -> Vec<(Cell, Vec<Guide>)> {
    let reach = view.grown((LONGEST_TRIP + 1) * TILE);
    let near = level
        .things
        .iter()
        .filter(|(_, it)| it.thing.kind().goes_far || reach.overlaps(it.cell.area()));
    let guides = near.map(|(id, it)| {
        let mut guides = view_of(&it.thing).guides(it.cell);
        guides.extend(openers::wire(&level.things, it));
        guides.extend(ambush::wave_numbers(&level.things, id));
        (it.cell, guides)
    });
    guides.filter(|(_, guides)| !guides.is_empty()).collect()
}

/// Draws a thing at rest, at its full size, with its middle at `centre`.
pub fn draw_icon(painter: &mut Painter, layer: Layer, thing: &Thing, theme: Theme, centre: Pixel) {
    for stamp in view_of(thing).icon(theme) {
        painter.stamp(layer, stamp.moved(centre));
    }
}
