//! The penguin waddles until it sees the hero, and then toboggans, helmet first.

use super::{Contact, Foe, Shield, patrol::patrol};
use crate::{
    level::Thing,
    rules::{Physics, Pixel, Side, Speed, Ticks},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, toboggan.in_set(TickSystems::Foes));
}

pub const SQUAWKED: GameEvent = GameEvent::Cue("squawked");

/// Both are of one height, so that it has room to stand up wherever a slide ends.
const STANDING: Pixel = Pixel::new(14, 15);
const SLIDING: Pixel = Pixel::new(22, STANDING.y);
const HEALTH: u16 = 5;
const PACE: Speed = Speed(0x0070);
/// How far along and how far above or below it sees, in pixels.
const SIGHT: Pixel = Pixel::new(190, 56);
const BRACE: Ticks = Ticks(26);
/// It slows from this by the hero's formula for ice, whatever it is on.
const LAUNCH: Speed = Speed(0x0400);
const GLIDE: Speed = Speed(0x0180);
const SLIDE: Ticks = Ticks(96);
/// How long after a slide it takes no notice of the hero.
const BREATHER: Ticks = Ticks(70);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Penguin {
    pub facing: Side,
    pub gait: Gait,
    /// Until the next gait.
    left: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Waddling,
    Bracing,
    Sliding,
}

fn spawn(at: SpawnPoint) -> Option<(Penguin, Body, Foe)> {
    let Thing::Penguin(spec) = at.thing else { return None };
    let penguin = Penguin { facing: spec.facing, gait: Gait::Waddling, left: Ticks::ZERO };
    Some((penguin, Body::standing(at.cell.feet(), STANDING), Foe::new(HEALTH, Contact::PLAIN)))
}

fn toboggan(
    mut penguins: Populated<(&SpawnId, &mut Penguin, &mut Body, &mut Foe), Without<Hero>>,
    hero: Single<&Body, With<Hero>>,
    (rules, terrain, camera): (Res<Rules>, Res<Terrain>, Res<GameCamera>),
    mut events: ResMut<GameEvents>,
) {
    for (id, penguin, mut body, mut foe) in &mut penguins {
        let Penguin { facing, gait, left } = penguin.into_inner();
        let offset = hero.centre() - body.centre();
        let sees = offset.x.abs() < SIGHT.x
            && offset.y.abs() < SIGHT.y
            && camera.view().contains(body.centre());
        left.count_down();
        match *gait {
            _ if !left.is_zero() => {}
            Gait::Waddling if sees && terrain.is_clear(body.centre(), hero.centre()) => {
                (*gait, *left, *facing) =
                    (Gait::Bracing, BRACE, Side::of(offset.x).unwrap_or(*facing));
                events.send_from(id.0, SQUAWKED, body.centre());
            }
            Gait::Waddling => {}
            Gait::Bracing => {
                (*gait, *left, body.velocity.x) = (Gait::Sliding, SLIDE, LAUNCH * *facing)
            }
            Gait::Sliding => (*gait, *left) = (Gait::Waddling, BREATHER),
        }
        let (pace, grip) = match gait {
            Gait::Waddling => (PACE, rules.physics),
            Gait::Bracing => (Speed::ZERO, Physics::Normal),
            Gait::Sliding => (GLIDE, Physics::Ice),
        };
        body.size = if *gait == Gait::Sliding { SLIDING } else { STANDING };
        foe.shield = if *gait == Gait::Waddling { Shield::None } else { Shield::On(*facing) };
        patrol(&mut body, facing, pace, grip, &terrain);
    }
}
