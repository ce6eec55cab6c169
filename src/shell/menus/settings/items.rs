//! The pages of the settings, and the items on them.

use super::table::SETTINGS;
use crate::{
    shell::menus::{menu::Value, ui::FAINT},
    store::{Action, Device, Settings},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Main,
    Assists,
    Controls(Device),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    /// A row of [`SETTINGS`].
    Setting(usize),
    Open(Page),
    Bind(Action, Device),
    Reset(Device),
}

impl Page {
    pub fn name(self) -> &'static str {
        match self {
            Self::Main => "Settings",
            Self::Assists => "Assists",
            Self::Controls(Device::Keyboard) => "Keyboard",
            Self::Controls(_) => "Pad",
        }
    }

    pub fn items(self) -> Vec<Item> {
        use Item::*;
        let settings = (0..SETTINGS.len()).filter(|&row| SETTINGS[row].page == self).map(Setting);
        let pages = [Self::Assists, Self::Controls(Device::Keyboard), Self::Controls(Device::Pad)];
        match self {
            Self::Main => settings.chain(pages.map(Open)).collect(),
            Self::Assists => settings.collect(),
            Self::Controls(device) => {
                Action::ALL.into_iter().map(|it| Bind(it, device)).chain([Reset(device)]).collect()
            }
        }
    }
}

impl Item {
    pub fn label(self) -> String {
        let label = match self {
            Self::Setting(row) => SETTINGS[row].label,
            Self::Open(page) => page.name(),
            Self::Bind(action, _) => &format!("{action:?}"),
            Self::Reset(_) => "Reset all",
        };
        label.into()
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Setting(row) => SETTINGS[row].help,
            Self::Open(Page::Controls(Device::Keyboard)) => "Choose your own keys.",
            Self::Open(Page::Controls(Device::Pad)) => "Choose your own buttons.",
            Self::Open(_) => "Make the game gentler, or stricter.",
            Self::Bind(Action::Left | Action::Right, _) => "Walk, and aim.",
            Self::Bind(Action::Up, _) => "Climb a vine, and aim up.",
            Self::Bind(Action::Down, _) => "Climb down. With Jump, drop through a ledge.",
            Self::Bind(Action::Jump, _) => "Hold it to jump higher.",
            Self::Bind(Action::Shoot, _) => "Spit pips. Holding it runs, too.",
            Self::Bind(Action::Run, _) => "Run without shooting.",
            Self::Bind(Action::Aim, _) => "Stand still and shoot in any direction.",
            Self::Bind(Action::Roll, _) => "Roll through foes, and send bullets back.",
            Self::Bind(Action::Pause, _) => "Open the pause menu.",
            Self::Bind(Action::Retry, _) => "Go back to the last checkpoint.",
            Self::Reset(_) => "Put this page back as it was at first.",
        }
    }

    pub fn value(self, settings: &Settings) -> Value {
        match self {
            Self::Setting(row) => (SETTINGS[row].show)(settings),
            Self::Open(_) => Value::Note("▶".into(), FAINT),
            Self::Bind(action, device) => {
                let bindings = settings.bindings.of(action, device);
                Value::Caps(bindings.map(|binding| settings.key_caps.name(binding)).collect())
            }
            Self::Reset(_) => Value::Note(String::new(), FAINT),
        }
    }
}
