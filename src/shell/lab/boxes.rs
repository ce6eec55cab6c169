//! Hit boxes.

use bevy::prelude::*;

use super::keep_nearest;
use crate::{
    rules::{Area, Pixel},
    sim::{
        Body, Game, GameCamera, STEP_HEIGHT, Spikes, Tally,
        chase::Chase,
        foes::Foe,
        hero::{harm::hurtbox, ride::Ride},
        pickups::touch_area,
        shots::{
            bullet::{self, Bullet},
            pip::{self, Pip},
        },
    },
    view::{Colour, Layer, Painter},
};

/// Only this many, the nearest, have their boxes drawn.
const MOST_BULLETS: usize = 200;
const BODY: Colour = Colour::hex(0x5CE1FF);
const HARM: Colour = Colour::hex(0xFF4A4A);
const GAIN: Colour = Colour::hex(0xFFE66B).alpha(140);
const PARRY: Colour = Colour::hex(0xFFE66B);

pub(super) fn paint(game: Res<Game>, mut painter: ResMut<Painter>) {
    let (level, view) = (game.level(), game.get::<GameCamera>().view());
    let (hero, body) = game.hero();
    let mut outline = |area, colour| painter.outline(Layer::Marks, area, colour);
    let dot = |at: Pixel, radius| Area::new(at, Pixel::new(1, 1)).grown(radius);

    Spikes::touching(&level.grid, view).for_each(|spikes| outline(spikes.area(), HARM));
    if let Some(front) = game.get::<Chase>().threat() {
        outline(front.behind(view.grown(1)), HARM);
    }
    if hero.ride.is_some() {
        outline(Ride::area(body), BODY);
    }
    let untaken =
        level.things.within(view).filter(|&(id, _)| !game.get::<Tally>().taken.contains(id));
    untaken.filter_map(|(_, placed)| touch_area(placed)).for_each(|area| outline(area, GAIN));
    for (body, foe) in game.all::<(&Body, Option<&Foe>)>() {
        outline(body.area(), if foe.is_some_and(|foe| foe.contact.bites) { HARM } else { BODY });
    }
    let mut bullets = game.all::<&Bullet>();
    keep_nearest(&mut bullets, MOST_BULLETS, body, |shot| shot.at.pixel());
    for shot in bullets {
        outline(dot(shot.at.pixel(), bullet::RADIUS), HARM);
    }
    for shot in game.all::<&Pip>() {
        outline(dot(shot.at.pixel(), pip::RADIUS), BODY);
    }
    outline(hurtbox(body), Colour::WHITE.alpha(if hero.can_be_hurt() { 255 } else { 90 }));
    hero.parry_area(body).into_iter().for_each(|area| outline(area, PARRY));

    let (area, knee) = (body.area(), (body.at.y - STEP_HEIGHT).pixel());
    painter.dotted(
        Layer::Marks,
        Pixel::new(area.min.x, knee),
        Pixel::new(area.max.x - 1, knee),
        2,
        BODY,
    );
    painter.fill(Layer::Marks, dot(body.feet(), 1), Colour::WHITE);
}
