//! Plays the sounds and the music through Bevy's audio.
//!
//! With no sound card, Bevy never gives a player its sink, and so decodes nothing. A voice that
//! has had its chance and has no sink is taken away here.

use bevy::{
    audio::{AudioSinkPlayback, Volume},
    log::warn_once,
    prelude::*,
};
use rustc_hash::FxHashMap;

use super::{Music, Sound, Track};
use crate::{
    store::{self, Settings},
    view::assets,
};

/// What full volume is, for the music and for the effects. It leaves room for both together.
const HEADROOM: f32 = 0.7;
const MOST_VOICES: usize = 12;
/// An effect is loudest for about this many seconds. Those that start together share their room.
const ATTACK: f32 = 0.12;
/// In seconds.
const CROSS_FADE: f32 = 0.5;
const DUCKING: f32 = 0.12;
/// The music's level under a jingle.
const DUCKED: f32 = 0.2;

/// Needs Bevy's `AudioPlugin`.
pub fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_systems(
            PostUpdate,
            (play_effects, change_tune, fade_tunes).chain().before(TransformSystems::Propagate),
        )
        .add_systems(First, drop_unheard);
}

/// The files that have been played so far.
#[derive(Resource, Default)]
struct Library(FxHashMap<&'static str, Handle<AudioSource>>);

impl Library {
    fn player(
        &mut self,
        name: &'static str,
        sources: &mut Assets<AudioSource>,
    ) -> Option<AudioPlayer> {
        let Some(bytes) = assets::file(&format!("sound/{name}.ogg")) else {
            warn_once!("there is no sound named `{name}`");
            return None;
        };
        let load = || sources.add(AudioSource { bytes: bytes.into() });
        Some(AudioPlayer(self.0.entry(name).or_insert_with(load).clone()))
    }
}

/// An effect that is playing.
#[derive(Component)]
struct Voice {
    sound: Sound,
    /// In seconds since the launch.
    began: f32,
}

/// A tune that is playing, or fading out.
#[derive(Component)]
struct Tune {
    name: &'static str,
    /// From 0 to 1.
    level: f32,
}

fn loudness(volume: store::Volume) -> f32 {
    HEADROOM * f32::from(volume.get()) / f32::from(store::Volume::MOST.get())
}

fn play_effects(
    mut commands: Commands,
    mut asked: MessageReader<Sound>,
    voices: Query<(Entity, &Voice)>,
    (mut library, mut sources): (ResMut<Library>, ResMut<Assets<AudioSource>>),
    (settings, time): (Res<Settings>, Res<Time<Real>>),
) {
    let mut sounds: Vec<Sound> = asked.read().copied().collect();
    sounds.sort_by_key(|sound| (!sound.jingle, sound.name));
    sounds.dedup_by_key(|sound| sound.name);
    sounds.truncate(if settings.effects.get() == 0 { 0 } else { MOST_VOICES });
    if sounds.is_empty() {
        return;
    }

    // The oldest voices make room, since they are into their tails.
    let mut playing: Vec<_> = voices.iter().collect();
    playing.sort_by(|(_, a), (_, b)| {
        b.sound.jingle.cmp(&a.sound.jingle).then(b.began.total_cmp(&a.began))
    });
    for &(entity, _) in playing.iter().skip(MOST_VOICES - sounds.len()) {
        commands.entity(entity).try_despawn();
    }

    let began = time.elapsed_secs();
    let crowd =
        sounds.len() + playing.iter().filter(|(_, voice)| began - voice.began < ATTACK).count();
    let gain = loudness(settings.effects) * (2.0 / (crowd as f32 + 1.0)).sqrt();
    for sound in sounds {
        let Some(player) = library.player(sound.name, &mut sources) else { continue };
        let playback = PlaybackSettings::DESPAWN
            .with_volume(Volume::Linear(gain * sound.gain))
            .with_speed((sound.semitones / 12.0).exp2());
        commands.spawn((player, playback, Voice { sound, began }));
    }
}

fn drop_unheard(mut commands: Commands, voices: Query<Entity, (With<Voice>, Without<AudioSink>)>) {
    voices.iter().for_each(|voice| commands.entity(voice).despawn());
}

fn change_tune(
    mut commands: Commands,
    (music, tunes): (Res<Music>, Query<&Tune>),
    (mut library, mut sources): (ResMut<Library>, ResMut<Assets<AudioSource>>),
) {
    if let Some(Track { name }) = music.0
        && tunes.iter().all(|tune| tune.name != name)
        && let Some(player) = library.player(name, &mut sources)
    {
        let playback = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
        commands.spawn((player, playback, Tune { name, level: 0.0 }));
    }
}

fn fade_tunes(
    mut commands: Commands,
    mut tunes: Query<(Entity, &mut Tune, Option<&mut AudioSink>)>,
    voices: Query<&Voice>,
    (music, settings, time): (Res<Music>, Res<Settings>, Res<Time<Real>>),
) {
    let ducked = voices.iter().any(|voice| voice.sound.jingle);
    for (entity, mut tune, sink) in &mut tunes {
        let wanted = music.0 == Some(Track { name: tune.name });
        let (goal, seconds) = match (wanted, ducked) {
            (false, _) => (0.0, CROSS_FADE),
            (true, false) => (1.0, CROSS_FADE),
            (true, true) => (DUCKED, DUCKING),
        };
        let step = time.delta_secs() / seconds;
        tune.level = f32::clamp(goal, tune.level - step, tune.level + step);
        if !wanted && tune.level <= 0.0 {
            commands.entity(entity).despawn();
        } else if let Some(mut sink) = sink {
            sink.set_volume(Volume::Linear(tune.level * loudness(settings.music)));
        }
    }
}
