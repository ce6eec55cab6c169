//! Which screen is up.

use bevy::prelude::*;

use crate::level::catalogue::Entry;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
}

/// A change takes effect at the end of the step that asks for it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Opening,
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

/// The level that [`Screen::Editor`] is to open. Without one, it opens the level that is being
/// played, or else a new one.
#[derive(Resource)]
pub struct ToEdit(pub Entry);

impl Screen {
    /// Asks for this screen, from a system that has the whole world.
    pub fn show(self, world: &mut World) {
        world.resource_mut::<NextState<Self>>().set(self);
    }

    pub fn of(world: &World) -> Self {
        *world.resource::<State<Self>>().get()
    }
}
