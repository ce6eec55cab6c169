//! What comes out of the real mixer, with the test in place of a sound card.

use std::{num::NonZeroU32, thread, time::Duration};

use arctangutan::{
    store::Settings,
    view::{Music, Sound, audio::speaker, sounds},
};
use audioadapter_buffers::direct::InterleavedSlice;
use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_seedling::{
    context::SampleRate,
    firewheel::{
        ActivateInfo, backend::BackendProcessInfo, node::StreamStatus,
        processor::FirewheelProcessor,
    },
    platform::initialize_stream,
    prelude::*,
    sample::QueuedSample,
};

const RATE: NonZeroU32 = NonZeroU32::new(48_000).unwrap();
/// How many stereo frames are mixed after each update.
const FRAMES: usize = 800;

struct Mixer {
    processor: FirewheelProcessor,
    app: App,
}

impl Mixer {
    fn new(settings: Settings) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), speaker::plugin))
            .add_message::<Sound>()
            .init_resource::<Music>()
            .insert_resource(settings)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
            .add_systems(PostStartup, |commands: Commands| {
                initialize_stream(SampleRate::new(RATE), commands);
            })
            .update();
        let stream = ActivateInfo {
            sample_rate: RATE,
            max_block_frames: NonZeroU32::new(FRAMES as u32).unwrap(),
            num_stream_in_channels: 0,
            num_stream_out_channels: 2,
            input_to_output_latency_seconds: 0.0,
        };
        let mut context = app.world_mut().resource_mut::<AudioContext>();
        let processor = context.with(|context| context.activate(stream).unwrap());
        let mut mixer = Self { processor, app };
        mixer.wait_for("the effects", |mixer| mixer.decoded() == sounds::EFFECTS.len());
        mixer.listen(5);
        mixer
    }

    /// The left channel, over this many updates.
    fn listen(&mut self, updates: usize) -> Vec<f32> {
        let mut heard = vec![0.0; updates * FRAMES * 2];
        for block in heard.chunks_mut(FRAMES * 2) {
            self.app.update();
            let info = BackendProcessInfo {
                frames: FRAMES,
                process_timestamp: None,
                duration_since_stream_start: Duration::ZERO,
                input_stream_status: StreamStatus::empty(),
                output_stream_status: StreamStatus::empty(),
                dropped_frames: 0,
                process_to_playback_delay: None,
            };
            let input = InterleavedSlice::new(&[0.0; 0][..], 0, FRAMES).unwrap();
            let mut output = InterleavedSlice::new_mut(block, 2, FRAMES).unwrap();
            self.processor.process(&input, &mut output, info);
        }
        heard.into_iter().step_by(2).collect()
    }

    fn wait_for(&mut self, what: &str, is_done: impl Fn(&mut Self) -> bool) {
        for _ in 0..6000 {
            self.listen(1);
            if is_done(self) {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("gave up waiting for {what}");
    }

    fn play(&mut self, sounds: &[Sound]) -> &mut Self {
        self.app.world_mut().write_message_batch(sounds.iter().copied());
        self
    }

    fn start(&mut self, music: Music) -> &mut Self {
        self.app.insert_resource(music);
        self.wait_for("the music", |mixer| mixer.count::<QueuedSample>() == 0);
        self
    }

    fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    fn decoded(&self) -> usize {
        self.app.world().resource::<Assets<AudioSample>>().len()
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn effects_at(volume: i64) -> Mixer {
    Mixer::new(Settings { effects: volume.into(), ..default() })
}

#[test]
fn an_effect_starts_in_the_next_block_as_loud_as_the_setting_says() {
    let [full, half] = [10, 5].map(|volume| effects_at(volume).play(&[sounds::JUMP]).listen(20));
    assert!(peak(&full[..FRAMES / 2]) > 0.01);
    assert!((peak(&half) / peak(&full) - 0.5).abs() < 0.01, "{} {}", peak(&half), peak(&full));
}

#[test]
fn every_effect_at_once_does_not_clip_and_none_is_left_behind() {
    let mut mixer = effects_at(10);
    let loudest = peak(&mixer.play(sounds::EFFECTS).listen(600));
    assert!((0.8..1.0).contains(&loudest), "{loudest}");
    assert_eq!(mixer.count::<SamplePlayer>(), 0);
}

#[test]
fn music_fades_in_ducks_under_a_jingle_and_is_dropped_when_it_has_faded_out() {
    let music = Music(Some(sounds::MUSIC_TITLE));
    let [mut plain, mut ducked] = [effects_at(10), effects_at(10)];
    let opening = plain.start(music).listen(60);
    assert!(peak(&opening[..FRAMES]) < peak(&opening) / 10.0);

    ducked.start(music).listen(60);
    ducked.play(&[sounds::WIN.jingle().gain(0.0)]);
    let [loud, soft] =
        [&mut plain, &mut ducked].map(|mixer| peak(&mixer.listen(60)[30 * FRAMES..]));
    assert!((soft / loud - 0.2).abs() < 0.01, "{soft} {loud}");

    let ending = plain.start(Music(None)).listen(60);
    assert!(peak(&ending[..10 * FRAMES]) > 0.01 && peak(&ending[40 * FRAMES..]) == 0.0);
    assert_eq!(plain.decoded(), sounds::EFFECTS.len());
}
