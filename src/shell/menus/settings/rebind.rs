//! Waits for the key or button that an action is to have.

use bevy::prelude::*;

use crate::view::sounds;
use crate::{
    rules::Ticks,
    shell::{
        input::{Controls, Intent},
        menus::{
            mouse::{Click, Mouse},
            sound,
        },
    },
    store::{Action, Binding, Device, Settings},
};

/// Any button of a pad may be wanted, so none of them can mean "never mind". Waiting does.
const PATIENCE: Ticks = Ticks(5 * 60);
/// The lab's key and the editor's.
const RESERVED: [Binding; 2] = [Binding::Key(KeyCode::F1), Binding::Key(KeyCode::F2)];

#[derive(Resource, Clone, Copy)]
pub(super) struct Listening {
    action: Action,
    device: Device,
    left: Ticks,
}

impl Listening {
    pub fn new(action: Action, device: Device) -> Self {
        Self { action, device, left: PATIENCE }
    }

    pub fn prompt(&self) -> String {
        let thing = if self.device == Device::Pad { "button" } else { "key" };
        format!("Press a {thing}… {}", self.left.0.div_ceil(Ticks::SECOND.0))
    }

    pub fn way_out(&self) -> &'static str {
        match self.is_cancelled_by(Binding::Key(KeyCode::Escape)) {
            true => "To leave it as it is, wait, click or press Esc.",
            false => "To leave it as it is, wait or click.",
        }
    }

    fn is_cancelled_by(&self, press: Binding) -> bool {
        let escapes = press == Binding::Key(KeyCode::Escape) && self.action != Action::Pause;
        escapes || press.device() != self.device
    }
}

pub(super) fn listen(world: &mut World) {
    world.resource_mut::<Listening>().left.count_down();
    let listening = *world.resource::<Listening>();
    let backs_out = world.resource::<Mouse>().click == Some(Click::Intent(Intent::Back));
    let answer = match world.resource::<Controls>().pressed().first().copied() {
        Some(press) if listening.is_cancelled_by(press) => sounds::MENU_BACK,
        Some(press) if RESERVED.contains(&press) => return sound(world, sounds::MENU_DENIED),
        Some(press) => {
            world.resource_mut::<Settings>().bindings.rebind(listening.action, press);
            sounds::MENU_CONFIRM
        }
        None if backs_out || listening.left.is_zero() => sounds::MENU_BACK,
        None => return,
    };
    sound(world, answer);
    world.resource_mut::<Controls>().swallow();
    world.remove_resource::<Listening>();
}
