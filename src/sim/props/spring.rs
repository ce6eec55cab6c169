//! A spring throws a hero who lands on it, and higher if Jump is held.

use bevy::ecs::prelude::*;

use crate::{
    level::Cell,
    rules::{Button, Pixel, Speed, Ticks},
    sim::{
        Body, Happening, Happenings, Pad, Terrain,
        hero::{Hero, State},
    },
};

const LOW: Speed = Speed(-0x0600);
const HIGH: Speed = Speed(-0x0A00);
const SIZE: Pixel = Pixel::new(16, 10);
const WOBBLE: Ticks = Ticks(24);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spring {
    /// The time since it threw the hero, while it is still wobbling.
    pub sprung: Option<Ticks>,
}

pub(in crate::sim) fn bundle(cell: Cell) -> impl Bundle {
    (Spring { sprung: None }, Body::standing(cell.feet(), SIZE))
}

pub(in crate::sim) fn bounce(
    mut springs: Populated<(&mut Spring, &Body), Without<Hero>>,
    hero: Single<(&mut Hero, &mut Body)>,
    (pad, terrain): (Res<Pad>, Res<Terrain>),
    mut log: ResMut<Happenings>,
) {
    let (mut hero, mut body) = hero.into_inner();
    let falling = body.at.y > body.was.y
        && matches!(hero.state, State::Free | State::Coasting | State::Rolling(_));
    let (area, feet_were) = (body.area(), body.was.pixel().y);
    let mut thrown = false;
    for (mut spring, coil) in &mut springs {
        spring.sprung = spring.sprung.map(|since| since + Ticks(1)).filter(|&since| since < WOBBLE);
        if falling && feet_were <= coil.area().min.y && area.overlaps(coil.area()) {
            spring.sprung = Some(Ticks::ZERO);
            thrown = true;
            log.tell(Happening::Sprang, coil.centre());
        }
    }
    if thrown && hero.uncurl(State::Free, &mut body, &terrain.space()) {
        hero.bounce(&mut body, if pad.held.has(Button::Jump) { HIGH } else { LOW });
    }
}
