//! Each setting: its page, its words, how it shows and how it changes.

use crate::{
    shell::menus::{menu::Value, ui::FAINT},
    store::{Action, Device, PictureRate, Settings, Volume},
    view::Canvas,
};

/// How many percent the game's speed changes by.
const SPEED_STEP: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Main,
    Assists,
    Controls(Device),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Music,
    Effects,
    FullScreen,
    Scale,
    Pictures,
    Shake,
    Flashes,
    Speed,
    NoDamage,
    AlwaysRun,
    Forgiveness,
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
            Self::Controls(Device::Pad) => "Pad",
        }
    }

    pub fn items(self) -> Vec<Item> {
        use Item::*;
        match self {
            Self::Main => {
                let pages =
                    [Self::Assists, Self::Controls(Device::Keyboard), Self::Controls(Device::Pad)];
                [
                    &[Music, Effects, FullScreen, Scale, Pictures, Shake, Flashes][..],
                    &pages.map(Open),
                ]
                .concat()
            }
            Self::Assists => vec![Speed, NoDamage, AlwaysRun, Forgiveness],
            Self::Controls(device) => {
                Action::ALL.into_iter().map(|it| Bind(it, device)).chain([Reset(device)]).collect()
            }
        }
    }
}

impl Item {
    pub fn label(self) -> String {
        let label = match self {
            Self::Music => "Music",
            Self::Effects => "Effects",
            Self::FullScreen => "Full screen",
            Self::Scale => "Window size",
            Self::Pictures => "Pictures a second",
            Self::Shake => "Screen shake",
            Self::Flashes => "Flashes",
            Self::Speed => "Game speed",
            Self::NoDamage => "No damage",
            Self::AlwaysRun => "Always run",
            Self::Forgiveness => "Forgiveness",
            Self::Open(page) => page.name(),
            Self::Bind(action, _) => &format!("{action:?}"),
            Self::Reset(_) => "Reset all",
        };
        label.into()
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::Music => "How loud the tunes are.",
            Self::Effects => "How loud everything else is.",
            Self::FullScreen => "Fills the display, with pixels that stay square.",
            Self::Scale => "Always a whole number of times the canvas.",
            Self::Pictures => "60 is smoother. The game ticks 60 times either way.",
            Self::Shake => "Hits and blasts jolt the picture.",
            Self::Flashes => "Turn this off if flashing light troubles you.",
            Self::Speed => "Slows everything down. Sets no records.",
            Self::NoDamage => "Hits cost no hearts, but pits still do. Sets no records.",
            Self::AlwaysRun => "Run without holding a button. Sets no records.",
            Self::Forgiveness => "Jumps a little early or late still count. Off is for purists.",
            Self::Open(Page::Controls(Device::Keyboard)) => "Choose your own keys.",
            Self::Open(Page::Controls(Device::Pad)) => "Choose your own buttons.",
            Self::Open(_) => "Make the game gentler, or stricter.",
            Self::Bind(Action::Left | Action::Right, _) => "Walk, and aim.",
            Self::Bind(Action::Up, _) => "Climb a vine, and aim up.",
            Self::Bind(Action::Down, _) => "Climb down. With Jump, drop through a ledge.",
            Self::Bind(Action::Jump, _) => "Hold it to jump higher.",
            Self::Bind(Action::Shoot, _) => "Spit pips. Holding it runs, too.",
            Self::Bind(Action::Run, _) => "Run without shooting.",
            Self::Bind(Action::Roll, _) => "Roll through foes, and send bullets back.",
            Self::Bind(Action::Pause, _) => "Open the pause menu.",
            Self::Bind(Action::Retry, _) => "Go back to the last checkpoint.",
            Self::Reset(_) => "Put this page back as it was at first.",
        }
    }

    pub fn value(self, settings: &Settings) -> Value {
        let switch = |on| Value::Choice(if on { "On" } else { "Off" }.into());
        let meter = |volume: Volume| Value::Meter { level: volume.get(), most: Volume::MOST.get() };
        match self {
            Self::Music => meter(settings.music),
            Self::Effects => meter(settings.effects),
            Self::FullScreen => switch(settings.full_screen),
            Self::Scale => {
                Value::Choice(format!("{}p", i32::from(settings.scale.get()) * Canvas::GAME.y))
            }
            Self::Pictures => Value::Choice(settings.pictures.figure().into()),
            Self::Shake => switch(settings.shake),
            Self::Flashes => switch(settings.flashes),
            Self::Speed => Value::Choice(format!("{}%", settings.speed.get())),
            Self::NoDamage => switch(settings.assists.no_damage),
            Self::AlwaysRun => switch(settings.assists.always_run),
            Self::Forgiveness => switch(settings.assists.forgiveness),
            Self::Open(_) => Value::Note("▶".into(), FAINT),
            Self::Bind(action, device) => {
                let bindings = settings.bindings.of(action, device);
                Value::Caps(bindings.map(|binding| settings.key_caps.name(binding)).collect())
            }
            Self::Reset(_) => Value::Note(String::new(), FAINT),
        }
    }

    /// The settings with this one moved a notch up or down.
    pub fn adjusted(self, mut settings: Settings, change: i32) -> Settings {
        match self {
            Self::Music => settings.music = settings.music.plus(change),
            Self::Effects => settings.effects = settings.effects.plus(change),
            Self::FullScreen => settings.full_screen ^= true,
            Self::Scale => settings.scale = settings.scale.plus(change),
            Self::Pictures => {
                settings.pictures = match settings.pictures {
                    PictureRate::Thirty => PictureRate::Sixty,
                    PictureRate::Sixty => PictureRate::Thirty,
                }
            }
            Self::Shake => settings.shake ^= true,
            Self::Flashes => settings.flashes ^= true,
            Self::Speed => settings.speed = settings.speed.plus(change * SPEED_STEP),
            Self::NoDamage => settings.assists.no_damage ^= true,
            Self::AlwaysRun => settings.assists.always_run ^= true,
            Self::Forgiveness => settings.assists.forgiveness ^= true,
            Self::Open(_) | Self::Bind(..) | Self::Reset(_) => {}
        }
        settings
    }
}
