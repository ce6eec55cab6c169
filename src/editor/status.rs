//! The message that the editor shows the user.

use bevy::prelude::*;

use super::{EditorSystems, document::Refusal, init_per_level};
use crate::{
    level::reading::printable,
    rules::Ticks,
    shell::Step,
    view::{Sound, sounds},
};

/// How long a message stays up, with a little more for each of its characters.
const SHOWN: Ticks = Ticks(120);
const READING_TIME: u32 = 4;

pub(super) fn plugin(app: &mut App) {
    init_per_level::<Status>(app)
        .add_observer(show)
        .add_systems(Step, expire.in_set(EditorSystems::Jobs));
}

/// What the editor is telling the user, if anything.
#[derive(Resource, Default)]
pub struct Status(pub(super) Option<Say>);

/// Puts up a message.
#[derive(Event, Clone)]
pub(super) struct Say {
    pub text: String,
    pub is_error: bool,
    left: Ticks,
}

impl Status {
    pub fn message(&self) -> Option<&str> {
        self.0.as_ref().map(|message| message.text.as_str())
    }
}

impl Say {
    pub fn info(text: impl ToString) -> Self {
        let text = printable(&text.to_string());
        Self { left: SHOWN + Ticks(READING_TIME * text.len() as u32), text, is_error: false }
    }

    pub fn error(text: impl ToString) -> Self {
        Self { is_error: true, ..Self::info(text) }
    }
}

/// Tells the user why the system that is piped into it was refused.
pub(super) fn report(In(outcome): In<Result<(), Refusal>>, mut commands: Commands) {
    if let Err(refusal) = outcome {
        commands.trigger(Say::error(refusal));
    }
}

fn show(say: On<Say>, mut status: ResMut<Status>, mut sounds: MessageWriter<Sound>) {
    if say.is_error && status.message() != Some(&say.text) {
        sounds.write(sounds::MENU_DENIED);
    }
    status.0 = Some(say.clone());
}

fn expire(mut status: ResMut<Status>) {
    status.0.take_if(|message| {
        message.left.count_down();
        message.left.is_zero()
    });
}
