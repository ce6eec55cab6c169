//! Keys and pads, turned into what one step sees.
//!
//! Events are gathered on every update, and each press is kept until a step has had it.

mod devices;
mod intent;
mod latch;

use std::collections::VecDeque;

use bevy::{input::InputSystems, prelude::*};

pub use intent::Intent;
pub(super) use latch::overlay;

use self::{intent::Repeat, latch::Latch};
use super::{Step, StepSystems};
use crate::{
    rules::Buttons,
    store::{Action, Binding, Bindings, Device},
    view::Prompts,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_message::<Interrupted>()
        .add_observer(devices::lighten_triggers)
        .add_systems(
            PreUpdate,
            (devices::read_keys, devices::read_pads).chain().after(InputSystems),
        )
        .add_systems(Step, (advance, name_device).in_set(StepSystems::Input));
}

/// The player's hands have left the game, so it should pause. Sent in [`StepSystems::Input`].
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupted {
    FocusLost,
    PadUnplugged,
}

/// What the player is doing on this step.
#[derive(Resource, Default)]
pub struct Controls {
    buttons: Buttons,
    device: Device,
    /// The news that this step has, and the news that is waiting for the next.
    current: News,
    waiting: News,
    /// What a menu is asked on this step, and by each press that is still to have its own step.
    intents: Vec<Intent>,
    queued: VecDeque<Vec<Intent>>,
    held: Vec<Held>,
    latch: Latch,
    repeat: Repeat,
}

#[derive(Default)]
struct News {
    pressed: Vec<Binding>,
    interruptions: Vec<Interrupted>,
}

/// Something that can be held down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Key(KeyCode),
    Button(Entity, GamepadButton),
    /// A pad's left stick, pushed in one of the four directions.
    Stick(Entity, Action),
    /// A button on the page.
    Touch(Action),
}

/// A source that is down, and what it meant when it went down.
struct Held {
    source: Source,
    buttons: Buttons,
    intent: Option<Intent>,
}

impl Controls {
    /// The game's buttons. Every press is down for at least one step, and up for one before it.
    /// Of two opposite directions, only the one that was pressed later is down.
    pub fn buttons(&self) -> Buttons {
        self.buttons
    }

    /// Whether a menu is being asked for this. Escape asks for both `Back` and `Pause`.
    ///
    /// Presses that come together are handed out in order, one a step, so a slow picture loses none.
    pub fn wants(&self, intent: Intent) -> bool {
        self.intents.contains(&intent)
    }

    /// The keys and pad buttons that went down, whatever they are bound to.
    pub fn pressed(&self) -> &[Binding] {
        &self.current.pressed
    }

    /// Whether a key went down.
    pub fn key_pressed(&self, key: KeyCode) -> bool {
        self.pressed().contains(&Binding::Key(key))
    }

    /// What the player used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Uses up this step's presses, so that the key that closes a menu does nothing else.
    ///
    /// A direction that is held stays held.
    pub fn swallow(&mut self) {
        self.current = News::default();
        self.intents.clear();
        self.held.retain(|held| !matches!(held.intent, Some(Intent::Confirm | Intent::Back)));
        self.latch = Latch::default();
        self.buttons = self.held_buttons();
    }

    /// Uses up the presses that are waiting for later steps too, for a screen that has read them.
    pub fn swallow_all(&mut self) {
        self.swallow();
        self.queued.clear();
    }

    /// Takes in which of the touch buttons are down now, if any.
    pub fn touch(&mut self, down: &[Action], bindings: &Bindings) {
        self.device = Device::Touch;
        for action in Action::ALL {
            self.set(Source::Touch(action), down.contains(&action), bindings);
        }
    }

    fn held_buttons(&self) -> Buttons {
        self.held.iter().fold(Buttons::NONE, |buttons, held| overlay(buttons, held.buttons))
    }

    fn is_held(&self, source: Source) -> bool {
        self.held.iter().any(|held| held.source == source)
    }

    fn set(&mut self, source: Source, down: bool, bindings: &Bindings) {
        if !down {
            self.held.retain(|held| held.source != source);
        } else if !self.is_held(source) {
            self.press(source, bindings);
        }
    }

    fn press(&mut self, source: Source, bindings: &Bindings) {
        let bound = |binding| (Some(binding), bindings.action(binding));
        let (binding, action) = match source {
            Source::Key(key) => bound(Binding::Key(key)),
            Source::Button(_, button) => bound(Binding::Pad(button)),
            Source::Stick(_, action) | Source::Touch(action) => (None, Some(action)),
        };
        let buttons = action.map_or(Buttons::NONE, Action::buttons);
        let (fixed, chosen) = (binding.and_then(Intent::fixed), action.and_then(Intent::of_action));
        let intent = fixed.or(chosen);

        self.device = match source {
            Source::Key(_) => Device::Keyboard,
            Source::Button(..) | Source::Stick(..) => Device::Pad,
            Source::Touch(_) => Device::Touch,
        };
        self.latch.press(buttons - self.held_buttons());
        self.repeat.restart();
        self.waiting.pressed.extend(binding);
        let also = chosen.filter(|it| matches!(it, Intent::Pause | Intent::Retry));
        self.queued.extend(intent.map(|intent| [intent].into_iter().chain(also).collect()));
        self.held.push(Held { source, buttons, intent });
    }

    fn interrupt(&mut self, cause: Interrupted, is_gone: impl Fn(Source) -> bool) {
        self.held.retain(|held| !is_gone(held.source));
        self.waiting.interruptions.push(cause);
    }
}

fn advance(controls: ResMut<Controls>, mut interruptions: MessageWriter<Interrupted>) {
    let controls = controls.into_inner();
    controls.current = std::mem::take(&mut controls.waiting);
    controls.buttons = controls.latch.step(controls.held_buttons());
    let direction = controls.held.iter().rev().find_map(|held| held.intent?.direction());
    controls.intents = controls.queued.pop_front().unwrap_or_default();
    controls.intents.extend(controls.repeat.step(direction));
    interruptions.write_batch(controls.current.interruptions.drain(..));
}

fn name_device(controls: Res<Controls>, mut prompts: ResMut<Prompts>) {
    prompts.device = controls.device;
}
