//! A cart waits until the hero touches it. From then on it is the hero's [`Ride`].

use crate::{
    level::{TILE, Thing},
    rules::{GROUND_SPEED, Pixel, Speed},
    sim::{
        foes::Foe,
        hero::{STANDING, ride::Ride},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    let board = board.after(super::spring::bounce).after(super::cannon::load_and_fire);
    let bowl = bowl.after(super::crates::smash);
    app.add_kind(spawn, (board.in_set(TickSystems::Props), bowl.in_set(TickSystems::Smashing)));
}

pub const BOARDED: GameEvent = GameEvent::Cue("boarded");

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cart(pub Ride);

fn spawn(at: SpawnPoint) -> Option<(Cart, Body)> {
    let Thing::Cart(spec) = at.thing else { return None };
    let cart = Cart(Ride { side: spec.facing, pace: spec.speed });
    Some((cart, Body::standing(at.cell.feet(), Pixel::new(TILE, TILE))))
}

/// A rider changes carts too, so a track can change its pace or turn round.
fn board(
    mut commands: Commands,
    carts: Populated<(Entity, &SpawnId, &Cart, &Body), Without<Hero>>,
    hero: Single<(&mut Hero, &mut Body)>,
    (mut terrain, arena, mut events): (ResMut<Terrain>, Res<Arena>, ResMut<GameEvents>),
) {
    let (mut hero, mut body) = hero.into_inner();
    let space = terrain.within(arena.walls());
    let touched = carts
        .iter()
        .filter(|(.., cart)| hero.is_exposed() && cart.area().overlaps(body.area()))
        .filter(|(.., cart)| space.fits(cart.at, STANDING.y))
        .min_by_key(|(_, id, ..)| **id);
    let Some((entity, id, &Cart(ride), cart)) = touched else { return };

    let is_changing = hero.ride.replace(ride).is_some();
    if !is_changing {
        hero.state = State::Free;
        *body = Body { at: cart.at, size: STANDING, ground: None, ..*body };
        body.velocity.y = GROUND_SPEED;
        body.sink(&space, Speed::ZERO);
    }
    body.velocity.x = (body.velocity.x * ride.side).max(ride.pace / 2) * ride.side;
    events.send_from(id.0, BOARDED, cart.centre());
    terrain.gone.insert(id.0);
    commands.entity(entity).despawn();
}

/// Fells whatever the cart is about to run into, spikes, shield and all, unless it is a boss.
fn bowl(
    mut foes: Populated<(&SpawnId, &Body, &mut Foe)>,
    hero: Single<(&Hero, &Body)>,
    mut events: ResMut<GameEvents>,
) {
    let (hero, body) = *hero;
    if hero.ride.is_none() {
        return;
    }
    let swept = Ride::area(body).union(Ride::area(&Body { at: body.at + body.velocity, ..*body }));
    for (id, foe_body, mut foe) in &mut foes {
        if foe.is_open() && !foe.contact.heavy && foe_body.area().overlaps(swept) {
            foe.health = 0;
            events.send_from(id.0, GameEvent::Bowled, foe_body.centre());
        }
    }
}
