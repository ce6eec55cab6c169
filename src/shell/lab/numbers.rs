//! The hero's numbers in 8.8, this tick's formula, and a plot of speed against its target.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{DIM, GLASS, KEYS_HEIGHT};
use crate::{
    rules::{
        Area, Button, Coord, HEAVY_GRAVITY, LIGHT_GRAVITY, Pixel, RUN, Speed, Ticks, approach,
    },
    shell::play::{Began, Ticked},
    sim::{Game, Pad, hero::moves::Pull},
    view::{Canvas, Colour, Layer, Painter, Pen},
};

const PLOT: Pixel = Pixel::new(96, 35);
/// The speed at the top edge of the plot.
const PLOT_TOP: Speed = Speed(0x0480);
/// How far back the plot can be rewound.
const KEPT: usize = 3600;
const SPEED: Colour = Colour::hex(0x5CE1FF);
const TARGET: Colour = Colour::hex(0xFFB347);
const DRAG: Colour = Colour::hex(0xD9A8FF);
const PLAIN: Colour = Colour::WHITE;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(Began, |mut history: ResMut<History>| history.0.clear())
        .add_systems(Ticked, remember);
}

#[derive(Resource, Default)]
pub(super) struct History(VecDeque<Sample>);

struct Sample {
    time: Ticks,
    speed: Speed,
    target: Option<Speed>,
}

fn remember(mut history: ResMut<History>, game: Res<Game>) {
    let (time, (hero, body)) = (game.time(), game.hero());
    let before_now = history.0.partition_point(|sample| sample.time < time);
    history.0.truncate(before_now);
    if history.0.len() == KEPT {
        history.0.pop_front();
    }
    let target = hero.pull.map(|pull| pull.target + pull.drag);
    history.0.push_back(Sample { time, speed: body.velocity.x, target });
}

type Line = Vec<(String, Colour)>;

fn line<const N: usize>(pieces: [(&dyn ToString, Colour); N]) -> Line {
    pieces.map(|(text, colour)| (text.to_string(), colour)).into()
}

fn hex(place: Coord) -> String {
    format!("{:04X}.{:02X}", place.pixel() as u16, place.0 as u8)
}

/// The sum that gave this tick's speed along x, with its numbers filled in.
fn formula(Pull { from, target, drag, grip }: Pull) -> [Line; 2] {
    let (step, result) =
        ((target + drag - from) >> grip.inertia(), approach(from, target + drag, grip));
    let shift = format!(") >> {} = ", grip.inertia());
    let sum = line([
        (&"step = (", DIM),
        (&target, TARGET),
        (&" + ", DIM),
        (&drag, DRAG),
        (&" - ", DIM),
        (&from, SPEED),
        (&shift, DIM),
        (&step, PLAIN),
    ]);
    let how = if step == Speed::ZERO { "vx = target = " } else { "vx += step = " };
    [sum, line([(&how, DIM), (&result, SPEED)])]
}

pub(super) fn paint(
    game: Res<Game>,
    history: Res<History>,
    canvas: Res<Canvas>,
    mut painter: ResMut<Painter>,
) {
    let (hero, body) = game.hero();
    let [sum, mut speeds] = hero.pull.map_or_else(
        || {
            [
                line([(&"no shift formula in this state", DIM)]),
                line([(&"vx = ", DIM), (&body.velocity.x, SPEED)]),
            ]
        },
        formula,
    );
    speeds.extend(line([(&"   vy ", DIM), (&body.velocity.y, PLAIN)]));
    if hero.pull.is_some() && !body.is_grounded() {
        let gravity =
            if game.get::<Pad>().held.has(Button::Jump) { LIGHT_GRAVITY } else { HEAVY_GRAVITY };
        speeds.extend(line([(&"  += ", DIM), (&gravity, PLAIN)]));
    }
    let place = line([
        (&"x ", DIM),
        (&hex(body.at.x), PLAIN),
        (&"  y ", DIM),
        (&hex(body.at.y), PLAIN),
        (&"  tick ", DIM),
        (&game.time().0, PLAIN),
        (
            &format!(
                "  {}, {}",
                hero.state.word(),
                if body.is_grounded() { "ground" } else { "air" }
            ),
            DIM,
        ),
    ]);

    let size = canvas.size();
    let panel =
        Area::new(Pixel::new(0, size.y - KEYS_HEIGHT - PLOT.y - 2), Pixel::new(size.x, PLOT.y + 2));
    painter.fill(Layer::Hud, panel, GLASS);
    for (pieces, row) in [place, sum, speeds].into_iter().zip(0..) {
        let mut at = panel.min + Pixel::new(4, 2 + row * Pen::LINE);
        for (text, colour) in pieces {
            painter.text(Layer::Hud, at, &text, Pen::new(colour));
            // A pen doesn't measure the spaces at the end of a line.
            at.x +=
                Pen::new(colour).measure(&format!("{text}.")).x - Pen::new(colour).measure(".").x;
        }
    }
    plot(&mut painter, Area::new(panel.max - PLOT - Pixel::new(2, 1), PLOT), &history, game.time());
}

fn plot(painter: &mut Painter, area: Area, history: &History, now: Ticks) {
    let height = |speed: Speed| {
        area.centre().y - speed.clamp(-PLOT_TOP, PLOT_TOP).0 * (PLOT.y / 2) / PLOT_TOP.0
    };
    painter.fill(Layer::Hud, area, Colour::BLACK.alpha(160));
    for (speed, every) in [(RUN, 4), (Speed::ZERO, 2), (-RUN, 4)] {
        let y = height(speed);
        painter.dotted(
            Layer::Hud,
            Pixel::new(area.min.x, y),
            Pixel::new(area.max.x - 1, y),
            every,
            DIM.alpha(150),
        );
    }
    let recent = history.0.iter().rev().skip_while(|sample| sample.time > now);
    for (sample, x) in recent.zip((area.min.x..area.max.x).rev()) {
        for (speed, colour) in
            sample.target.map(|it| (it, TARGET)).into_iter().chain([(sample.speed, SPEED)])
        {
            painter.fill(
                Layer::Hud,
                Area::new(Pixel::new(x, height(speed)), Pixel::new(1, 1)),
                colour,
            );
        }
    }
}
