//! The lab: the game's arithmetic drawn over it, and control of time.

mod arcs;
mod boxes;
mod guns;
mod numbers;

pub use arcs::Oracle;
use bevy::prelude::*;

use super::{
    Screen, Step, StepSystems,
    input::Controls,
    play::{self, Pace, Session},
};
use crate::{
    rules::{Area, Pixel},
    store::{Binding, Settings},
    view::{Canvas, Colour, Hud, Layer, Paint, PaintSystems, Painter, Pen, Scene, Sound},
};

const SLOW: Pace = Pace(25);
const FROZEN: Pace = Pace(0);
/// A held step key repeats after this many steps, on every third.
const STEP_REPEAT: u32 = 20;

const KEY: Colour = Colour::hex(0xFFD866);
const DIM: Colour = Colour::hex(0x8F9BB8);
const GLASS: Colour = Colour::INK.alpha(215);
/// The height of the line of keys along the bottom.
const KEYS_HEIGHT: i32 = 12;

pub(super) fn plugin(app: &mut App) {
    let in_play = || {
        resource_exists::<Session>.and_then(in_state(Screen::Play).or_else(in_state(Screen::Away)))
    };
    let shows = |part| move |lab: Res<Lab>| !lab.hidden.contains(&part);
    app.init_resource::<Lab>()
        .add_plugins(numbers::plugin)
        .add_systems(Paint, make_room.in_set(PaintSystems::Frame).run_if(in_play()))
        .add_systems(
            Step,
            work.after(StepSystems::Input).before(StepSystems::Logic).run_if(in_play()),
        )
        .add_systems(
            Paint,
            (
                dim,
                boxes::paint.run_if(shows(Part::Boxes)),
                arcs::paint.run_if(shows(Part::Arcs)),
                guns::paint.run_if(shows(Part::Guns)),
                numbers::paint.run_if(shows(Part::Numbers)),
                paint_keys,
            )
                .chain()
                .in_set(PaintSystems::Draw)
                .run_if(in_play().and_then(|lab: Res<Lab>| lab.open)),
        );
}

/// Has the lab up when play goes on.
pub(super) fn open(world: &mut World) {
    world.resource_mut::<Lab>().open = true;
}

#[derive(Resource, Default)]
struct Lab {
    open: bool,
    hidden: Vec<Part>,
    /// For how many steps the step key has been down.
    stepping: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Boxes,
    Arcs,
    Guns,
    Numbers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Door,
    Show(Part),
    Freeze,
    Step,
    Rewind,
    Slow,
}

/// Each tool, its key, its pad button, and its name in the line of keys.
const TOOLS: [(Tool, KeyCode, Option<GamepadButton>, &str); 9] = [
    (Tool::Show(Part::Boxes), KeyCode::Digit1, None, "boxes"),
    (Tool::Show(Part::Arcs), KeyCode::Digit2, None, "arcs"),
    (Tool::Show(Part::Guns), KeyCode::Digit3, None, "guns"),
    (Tool::Show(Part::Numbers), KeyCode::Digit4, None, "sums"),
    (Tool::Freeze, KeyCode::KeyP, Some(GamepadButton::LeftThumb), "pause"),
    (Tool::Step, KeyCode::KeyN, Some(GamepadButton::RightThumb), "step"),
    (Tool::Rewind, KeyCode::KeyB, Some(GamepadButton::LeftTrigger), "back"),
    (Tool::Slow, KeyCode::KeyM, Some(GamepadButton::LeftTrigger2), "slow"),
    (Tool::Door, KeyCode::F1, Some(GamepadButton::North), "close"),
];

/// The tools whose keys went down on this step, and those whose keys are down. A key that the
/// player has bound to something else is theirs.
fn tools_in_use(world: &mut World) -> (Vec<Tool>, Vec<Tool>) {
    let mut pads = world.query::<&Gamepad>();
    let (controls, keys) = (world.resource::<Controls>(), world.resource::<ButtonInput<KeyCode>>());
    let (mut pressed, mut held) = (Vec::new(), Vec::new());
    for (tool, key, button, _) in TOOLS {
        for binding in [Some(Binding::Key(key)), button.map(Binding::Pad)].into_iter().flatten() {
            if world.resource::<Settings>().bindings.action(binding).is_some() {
                continue;
            }
            let is_new = controls.pressed().contains(&binding);
            let is_down = match binding {
                Binding::Key(key) => keys.pressed(key),
                Binding::Pad(button) => pads.iter(world).any(|pad| pad.pressed(button)),
            };
            pressed.extend(is_new.then_some(tool));
            held.extend((is_new || is_down).then_some(tool));
        }
    }
    (pressed, held)
}

fn work(world: &mut World) {
    if !world.resource::<Lab>().open && world.resource::<Controls>().pressed().is_empty() {
        return;
    }
    let (pressed, held) = tools_in_use(world);
    let mut pace = world.resource::<Session>().pace;
    let mut lab = world.resource_mut::<Lab>();
    let toggled = |pace, special| if pace == special { Pace::default() } else { special };
    let mut clicked = false;
    for &tool in &pressed {
        match tool {
            Tool::Door => (lab.open, pace) = (!lab.open, Pace::default()),
            _ if !lab.open => continue,
            Tool::Show(part) if lab.hidden.contains(&part) => lab.hidden.retain(|&it| it != part),
            Tool::Show(part) => lab.hidden.push(part),
            Tool::Freeze => pace = toggled(pace, FROZEN),
            Tool::Slow => pace = toggled(pace, SLOW),
            Tool::Step | Tool::Rewind => (lab.stepping, pace) = (0, FROZEN),
        }
        clicked = true;
    }

    // A tap moves one tick either way. Holding runs forward slowly, or back at full speed.
    let (open, stepping) = (lab.open, lab.stepping);
    let repeats = stepping >= STEP_REPEAT;
    lab.stepping = stepping.saturating_add(1);
    world.resource_mut::<Session>().pace = pace;
    if open && held.contains(&Tool::Rewind) && (stepping == 0 || stepping >= STEP_REPEAT / 2) {
        play::rewind(world);
    } else if open
        && held.contains(&Tool::Step)
        && (stepping == 0 || (repeats && stepping.is_multiple_of(3)))
    {
        play::tick(world, world.resource::<Controls>().buttons());
    }
    if clicked {
        world.write_message(Sound::new("menu_move"));
    }
}

/// The HUD and the signs would cover the lines.
fn make_room(lab: Res<Lab>, mut hud: ResMut<Hud>) {
    hud.shown = !lab.open;
}

/// Dims the backdrop, so that thin lines read against it.
fn dim(scene: Res<Scene>, canvas: Res<Canvas>, mut painter: ResMut<Painter>) {
    painter.fill(Layer::Decor, scene.view(canvas.size()), Colour::INK.alpha(150));
}

fn paint_keys(
    lab: Res<Lab>,
    session: Res<Session>,
    settings: Res<Settings>,
    canvas: Res<Canvas>,
    mut painter: ResMut<Painter>,
) {
    let size = canvas.size();
    let strip = Area::new(Pixel::new(0, size.y - KEYS_HEIGHT), Pixel::new(size.x, KEYS_HEIGHT));
    painter.fill(Layer::Hud, strip, Colour::INK);
    let mut at = strip.min + Pixel::new(4, 1);
    for (tool, key, _, name) in TOOLS {
        let lit = match tool {
            Tool::Show(part) => !lab.hidden.contains(&part),
            Tool::Freeze => session.pace == FROZEN,
            Tool::Slow => session.pace == SLOW,
            Tool::Door | Tool::Step | Tool::Rewind => false,
        };
        let cap = settings.key_caps.name(Binding::Key(key));
        for (text, colour, gap) in
            [(cap.as_str(), KEY, 3), (name, if lit { Colour::WHITE } else { DIM }, 8)]
        {
            painter.text(Layer::Hud, at, text, Pen::new(colour));
            at.x += Pen::new(colour).measure(text).x + gap;
        }
    }
}
