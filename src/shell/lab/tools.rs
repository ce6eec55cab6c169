//! The lab's keys: what each does, and the line that names them.

use bevy::prelude::*;

use super::{DIM, KEY, KEYS_HEIGHT, Lab, Part};
use crate::{
    rules::{Area, Pixel, Ticks},
    shell::{
        input::Controls,
        play::{self, Pace, Session},
    },
    store::{Binding, Settings},
    view::{Canvas, Colour, Layer, Painter, Pen, sounds},
};

const STEP_REPEATS_AFTER: Ticks = Ticks(20);
const STEP_REPEATS_EVERY: Ticks = Ticks(3);
const REWIND_REPEATS_AFTER: Ticks = Ticks(10);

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

struct InUse {
    /// Their keys went down on this step.
    pressed: Vec<Tool>,
    held: Vec<Tool>,
}

/// A key that the player has bound to something else is theirs.
fn in_use(world: &mut World) -> InUse {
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
    InUse { pressed, held }
}

pub(super) fn work(world: &mut World) {
    if !world.resource::<Lab>().open && world.resource::<Controls>().pressed().is_empty() {
        return;
    }
    let InUse { mut pressed, held } = in_use(world);
    // A slow frame can bring the key that opens the lab and the next one together.
    pressed.sort_by_key(|&tool| tool != Tool::Door);
    for tool in pressed {
        if tool == Tool::Door || world.resource::<Lab>().open {
            press(world, tool);
        }
    }

    // A tap moves one tick either way. Holding runs forward slowly, or back at full speed.
    let is_frozen = world.resource::<Session>().pace == Pace::FROZEN;
    let mut lab = world.resource_mut::<Lab>();
    let (is_stopped, since) = (lab.open && is_frozen, lab.stepping);
    lab.stepping.count_up();
    let rewinds = since.is_zero() || since >= REWIND_REPEATS_AFTER;
    let steps = since.is_zero()
        || (since >= STEP_REPEATS_AFTER && since.0.is_multiple_of(STEP_REPEATS_EVERY.0));
    if is_stopped && rewinds && held.contains(&Tool::Rewind) {
        play::rewind(world);
    } else if is_stopped && steps && held.contains(&Tool::Step) {
        play::tick(world, world.resource::<Controls>().buttons());
    }
}

fn press(world: &mut World, tool: Tool) {
    let mut pace = world.resource::<Session>().pace;
    let mut lab = world.resource_mut::<Lab>();
    let toggled = |pace, special| if pace == special { Pace::FULL } else { special };
    match tool {
        Tool::Door => (lab.open, pace) = (!lab.open, Pace::FULL),
        Tool::Show(part) if lab.hidden.contains(&part) => lab.hidden.retain(|&it| it != part),
        Tool::Show(part) => lab.hidden.push(part),
        Tool::Freeze => pace = toggled(pace, Pace::FROZEN),
        Tool::Slow => pace = toggled(pace, Pace::SLOW),
        Tool::Step | Tool::Rewind => (lab.stepping, pace) = (Ticks::ZERO, Pace::FROZEN),
    }
    world.resource_mut::<Session>().pace = pace;
    world.write_message(sounds::MENU_MOVE);
}

pub(super) fn paint(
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
            Tool::Freeze => session.pace == Pace::FROZEN,
            Tool::Slow => session.pace == Pace::SLOW,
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
