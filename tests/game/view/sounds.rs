//! Which sounds are asked for, and what becomes of them with no sound card.

use arctangutan::{
    rules::{Button::*, Physics},
    sim::ReplayEvent,
    view::{Music, Mute, audio::speaker, sounds},
};
use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{Show, floor};

#[test]
fn a_streak_of_tangerines_climbs_a_pentatonic_scale_and_a_gap_starts_it_again() {
    let mut show = Show::new(&floor(".@.ooooo..........oo."), "");
    show.hold(200, &[Right]);
    let notes = show.heard.iter().filter(|sound| sound.name == "tangerine");
    assert_eq!(Vec::from_iter(notes.map(|sound| sound.semitones as u8)), [0, 2, 4, 7, 9, 0, 2]);
}

#[test]
fn the_five_tangerines_of_a_crate_sound_once() {
    let mut show = Show::new(&floor(".@..X...."), "");
    show.hold(30, &[Roll]);
    assert_eq!((show.times_heard("crate"), show.times_heard("tangerine")), (1, 1));
}

#[test]
fn a_flip_of_the_physics_sounds_but_does_not_repeat_the_last_tick() {
    let mut show = Show::new(&floor(".@..."), "");
    show.hold(1, &[Jump]);
    show.apply(ReplayEvent::Physics(Physics::Ice));
    assert_eq!((show.times_heard("jump"), show.times_heard("freeze")), (1, 1));
}

#[test]
fn a_muted_game_makes_no_sound() {
    let mut show = Show::new(&floor(".@.ooo.B..."), "");
    show.heard.clear();
    *show.resource() = Mute(true);
    show.hold(90, &[Right, Jump, Shoot]);
    assert_eq!(show.heard, []);
}

#[test]
fn with_no_sound_card_nothing_piles_up() {
    let mut app = Show::new(&floor(".@..."), "").app;
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), speaker::plugin))
        .init_asset::<AudioSource>()
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    for update in 0..600 {
        app.insert_resource(Music(Some(
            [sounds::MUSIC_BOSS, sounds::MUSIC_WORKS][update / 100 % 2],
        )));
        app.world_mut().write_message_batch([sounds::JUMP, sounds::JUMP, sounds::SHOOT]);
        app.update();
    }
    let players = app.world_mut().query::<&AudioPlayer>().iter(app.world()).count();
    assert_eq!(players, 3, "one tune, and this update's two effects");
    assert_eq!(app.world().resource::<Assets<AudioSource>>().len(), 4);
}
