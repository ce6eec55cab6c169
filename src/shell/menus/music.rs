//! Picks the tune for each screen.

use bevy::prelude::*;

use crate::{
    shell::{Screen, Step, StepSystems},
    sim::Game,
    view::{Music, sounds, tune},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, choose.in_set(StepSystems::React));
}

fn choose(screen: Res<State<Screen>>, game: Option<Res<Game>>, mut music: ResMut<Music>) {
    let chosen = match (screen.get(), game) {
        (Screen::Away | Screen::Editor, _) => None,
        (Screen::Opening, _) => Some(sounds::MUSIC_OPENING),
        (Screen::Ending, _) => Some(sounds::MUSIC_ENDING),
        (Screen::Title, _) | (_, None) => Some(sounds::MUSIC_TITLE),
        (_, Some(game)) => Some(tune(&game)),
    };
    music.set_if_neq(Music(chosen));
}
