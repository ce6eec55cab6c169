//! Plays the effects and the music through `bevy_seedling`.
//!
//! ```text
//! effects ─┬─ main bus ── limiter ── device
//! music ───┘
//! ```

use bevy::prelude::*;
use bevy_seedling::{
    SeedlingCorePlugin, context::StreamRestartEvent, pool::Sampler, prelude::*,
    sample::PlaybackSettings,
};
use rustc_hash::FxHashMap;

use super::{Music, Sound, Track, sounds};
use crate::store::{self, Settings};

/// What full volume is, for the music and for the effects. It leaves room for both together.
const HEADROOM: f32 = 0.7;
/// When all are busy, the oldest effect gives way, since it is into its tail.
const VOICES: usize = 12;
/// In seconds.
const CROSS_FADE: f32 = 0.5;
const DUCKING: f32 = 0.12;
/// The music's level under a jingle.
const DUCKED: f32 = 0.2;

/// Needs Bevy's `AssetPlugin`, and an output such as [`device`](super::device).
pub fn plugin(app: &mut App) {
    app.insert_resource(AudioGraphTemplate::Empty)
        .add_plugins(SeedlingCorePlugin)
        .add_systems(Startup, (build_mixer, load_effects))
        .add_systems(PostUpdate, (play_effects, change_tune, fade_tunes).in_set(SpeakerSystems))
        .add_observer(resample_effects);
}

/// Starts and fades the sounds, in [`PostUpdate`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SpeakerSystems;

/// Every effect, decoded ahead so that none is late. A tune takes 25 MB, so it is loaded when it is
/// wanted, and dropped when it has faded.
#[derive(Resource)]
struct Effects(FxHashMap<&'static str, Handle<AudioSample>>);

/// An effect that the music makes way for.
#[derive(Component)]
struct Jingle;

/// A tune that is loading, playing or fading out.
#[derive(Component)]
struct Tune {
    track: Track,
    /// From 0 to 1.
    level: f32,
}

fn build_mixer(mut commands: Commands) {
    let ceiling = LimiterConfig { headroom: Volume::Decibels(1.0), ..default() };
    commands
        .spawn((MainBus, VolumeNode::default()))
        .chain_node((LimiterNode::new(0.003, 0.15), ceiling))
        .connect(AudioGraphOutput);
    commands.spawn((SamplerPool(DefaultPool), PoolSize(VOICES..=VOICES)));
    commands.spawn((SamplerPool(MusicPool), sample_effects![VolumeNode::from_linear(0.0)]));
}

fn load(server: &AssetServer, name: &str) -> Handle<AudioSample> {
    server.load(format!("sound/{name}.ogg"))
}

fn load_effects(mut commands: Commands, server: Res<AssetServer>) {
    let names = sounds::EFFECTS.iter().map(|sound| sound.name);
    commands.insert_resource(Effects(names.map(|name| (name, load(&server, name))).collect()));
}

/// A sound is decoded for one sample rate, and would be out of tune on a device with another.
fn resample_effects(
    restart: On<StreamRestartEvent>,
    effects: Res<Effects>,
    server: Res<AssetServer>,
) {
    if restart.current_rate != restart.previous_rate {
        effects.0.values().filter_map(Handle::path).for_each(|path| server.reload(path));
    }
}

fn volume(setting: store::Volume, gain: f32) -> Volume {
    let share = f32::from(setting.get()) / f32::from(store::Volume::MOST.get());
    // `Linear` is the position of a slider, which is squared to give the amplitude.
    Volume::Linear((HEADROOM * share * gain).sqrt())
}

fn play_effects(
    mut commands: Commands,
    mut asked: MessageReader<Sound>,
    (effects, settings): (Res<Effects>, Res<Settings>),
) {
    let mut sounds: Vec<_> = asked.read().filter(|_| settings.effects.get() > 0).collect();
    sounds.sort_by_key(|sound| (!sound.jingle, sound.name));
    sounds.dedup_by_key(|sound| sound.name);
    for sound in sounds {
        let player = SamplePlayer::new(effects.0[sound.name].clone());
        let mut voice = commands.spawn((
            player.with_volume(volume(settings.effects, sound.gain)),
            PlaybackSettings::default().with_speed(f64::from(sound.semitones / 12.0).exp2()),
        ));
        if sound.jingle {
            voice.insert((Jingle, SamplePriority(1)));
        }
    }
}

fn change_tune(
    mut commands: Commands,
    tunes: Query<&Tune>,
    (music, server): (Res<Music>, Res<AssetServer>),
) {
    if let Some(track) = music.0
        && tunes.iter().all(|tune| tune.track != track)
    {
        let player = SamplePlayer::new(load(&server, track.name)).looping();
        let fader = sample_effects![VolumeNode::from_linear(0.0)];
        commands.spawn((Tune { track, level: 0.0 }, MusicPool, player, fader));
    }
}

fn fade_tunes(
    mut commands: Commands,
    mut tunes: Query<(Entity, &mut Tune, &SampleEffects, Has<Sampler>)>,
    (mut faders, jingles): (Query<&mut VolumeNode>, Query<&Jingle>),
    (music, settings, time): (Res<Music>, Res<Settings>, Res<Time<Real>>),
) -> Result {
    for (entity, mut tune, effects, has_begun) in &mut tunes {
        let wanted = music.0 == Some(tune.track);
        let (goal, seconds) = match (wanted && has_begun, jingles.is_empty()) {
            (false, _) => (0.0, CROSS_FADE),
            (true, true) => (1.0, CROSS_FADE),
            (true, false) => (DUCKED, DUCKING),
        };
        let step = time.delta_secs() / seconds;
        tune.level = f32::clamp(goal, tune.level - step, tune.level + step);
        faders.get_effect_mut(effects)?.volume = volume(settings.music, tune.level);
        if !wanted && tune.level <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
    Ok(())
}
