//! Where a jump would go, found by playing it in a second game.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    rules::{Area, Button, Buttons, Pixel, Point, Ticks},
    shell::{input::Controls, play::Session},
    sim::{Game, Pad, foes::Foe, shots::Serial},
    view::{Colour, Layer, Painter},
};

const FURTHEST: Ticks = Ticks(120);
/// With more foes and shots about than this, a jump is played without them.
const CROWD: usize = 200;
const HELD: Colour = Colour::hex(0x8CF58A);
const TAPPED: Colour = Colour::hex(0xFFB347);

/// A spare game to try futures in.
#[derive(Default)]
pub struct Oracle(Option<Game>);

impl Oracle {
    /// The hero's feet on each tick from now until they land, with `buttons` held throughout and
    /// Jump for the first `jump` ticks.
    pub fn arc(&mut self, game: &mut Game, buttons: Buttons, jump: Ticks) -> Vec<Point> {
        self.0.take_if(|spare| !Arc::ptr_eq(spare.level(), game.level()));
        let spare = self.0.get_or_insert_with(|| Game::new(game.level().clone(), game.setup()));
        spare.restore(&game.snapshot());
        clear_a_crowd(spare);
        let buttons = buttons.without(Button::Jump);
        // A jump needs a new press, so a Jump that is still held from the last one is let go first.
        if game.hero().1.is_grounded() && game.get::<Pad>().held.has(Button::Jump) {
            spare.tick(buttons);
        }

        let mut arc = Vec::new();
        for tick in (0..FURTHEST.0).map(Ticks) {
            spare.tick(if tick < jump { buttons.with(Button::Jump) } else { buttons });
            let (hero, body) = spare.hero();
            arc.push(body.at);
            if body.is_grounded() || !hero.is_in_play() {
                break;
            }
        }
        arc
    }
}

/// Two arcs are up to 240 ticks for each picture, which is too many of a crowd's.
fn clear_a_crowd(spare: &mut Game) {
    if spare.all::<&Foe>().len() + spare.all::<&Serial>().len() > CROWD {
        spare.despawn::<Or<(With<Foe>, With<Serial>)>>();
    }
}

pub(super) fn paint(
    mut oracle: Local<Oracle>,
    mut game: ResMut<Game>,
    (session, controls): (Res<Session>, Res<Controls>),
    mut painter: ResMut<Painter>,
) {
    // While time is stopped, the keys that are down now show what the next tick would do.
    let live = !session.is_playback() && controls.buttons() != Buttons::NONE;
    let buttons = if live { controls.buttons() } else { game.get::<Pad>().held };
    // In the air a tap is already over, and the choice is whether to let go.
    let tap = Ticks(game.hero().1.is_grounded().into());
    for (jump, colour) in [(FURTHEST, HELD), (tap, TAPPED)] {
        let arc = oracle.arc(&mut game, buttons, jump);
        for point in arc.iter().rev().step_by(2) {
            let dot = Area::around(point.pixel(), Pixel::new(2, 2));
            painter.fill(Layer::Marks, dot.grown(1), Colour::INK.alpha(150));
            painter.fill(Layer::Marks, dot, colour);
        }
        if let Some(end) = arc.last() {
            painter.fill(Layer::Marks, Area::around(end.pixel(), Pixel::new(14, 2)), colour);
        }
    }
}
