//! A spring throws a hero who lands on it, and higher if Jump is held.

use crate::{
    level::Thing,
    rules::{Button, Pixel, Speed, Ticks},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_kind(spawn, bounce.in_set(TickSystems::Props));
}

const LOW: Speed = Speed(-0x0600);
pub const HIGH: Speed = Speed(-0x0A00);
const SIZE: Pixel = Pixel::new(16, 10);
const WOBBLE: Ticks = Ticks(24);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spring {
    /// The time since it threw the hero, while it is still wobbling.
    pub sprung: Option<Ticks>,
}

fn spawn(at: SpawnPoint) -> Option<(Spring, Body)> {
    let Thing::Spring = at.thing else { return None };
    Some((Spring { sprung: None }, Body::standing(at.cell.feet(), SIZE)))
}

pub(super) fn bounce(
    mut springs: Populated<(&SpawnId, &mut Spring, &Body), Without<Hero>>,
    hero: Single<(&mut Hero, &mut Body)>,
    (pad, terrain): (Res<Pad>, Res<Terrain>),
    mut events: ResMut<GameEvents>,
) {
    let (mut hero, mut body) = hero.into_inner();
    let falling = body.at.y > body.was.y
        && matches!(hero.state, State::Free | State::Coasting | State::Rolling(_));
    let (area, feet_were) = (body.area(), body.was.pixel().y);
    let mut thrown = false;
    for (id, mut spring, coil) in &mut springs {
        spring.sprung = spring.sprung.map(|since| since + Ticks(1)).filter(|&since| since < WOBBLE);
        if falling && feet_were <= coil.area().min.y && area.overlaps(coil.area()) {
            spring.sprung = Some(Ticks::ZERO);
            thrown = true;
            events.send_from(id.0, GameEvent::Sprang, coil.centre());
        }
    }
    if thrown && hero.uncurl(State::Free, &mut body, &terrain.space()) {
        hero.bounce(&mut body, if pad.held.has(Button::Jump) { HIGH } else { LOW });
    }
}
