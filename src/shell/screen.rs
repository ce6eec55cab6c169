//! Which screen is up.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
}

/// A change takes effect at the end of the step that asks for it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Select,
    Settings,
    Play,
    Pause,
    /// Paused with nothing in the way, while the player is in another window.
    Away,
    Results,
    Ending,
    Editor,
}

impl Screen {
    /// Asks for this screen, from a system that has the whole world.
    pub fn show(self, world: &mut World) {
        world.resource_mut::<NextState<Self>>().set(self);
    }

    pub fn of(world: &World) -> Self {
        *world.resource::<State<Self>>().get()
    }
}
