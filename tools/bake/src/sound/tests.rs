//! Checks on the scores, and on the committed files as the game's decoder reads them.

use std::fs::File;

use lewton::{inside_ogg::OggStreamReader, samples::InterleavedSamples};

use super::{
    chord::{Chord, OCTAVE, Pitch},
    notation::Tone,
    wave::Wave,
    *,
};

/// The gain at which the game plays music and effects together.
const GAME_GAIN: f32 = 0.7;
/// The music's share of the headroom, with what encoding adds to its peaks.
const MUSIC_PEAK: f32 = 0.6;

fn baked() -> PathBuf {
    sources().join("../../../assets/sound")
}

fn decode(name: &str, channels: usize) -> Stereo {
    let file = File::open(baked().join(format!("{name}.ogg"))).unwrap();
    let mut reader = OggStreamReader::new(file).unwrap();
    assert_eq!(usize::from(reader.ident_hdr.audio_channels), channels, "{name}");
    let mut sound = Stereo::new();
    while let Some(packet) = reader.read_dec_packet_generic::<InterleavedSamples<f32>>().unwrap() {
        // The game takes an empty packet for the end of the file.
        assert!(sound.is_empty() || !packet.samples.is_empty(), "{name} would stop early");
        let frames = packet.samples.chunks(channels);
        sound.extend(frames.map(|frame| Vec2::new(frame[0], frame[channels - 1])));
    }
    sound
}

fn assert_music_level(name: &str, sound: &[Vec2]) {
    assert!(level::peak(sound) < MUSIC_PEAK, "{name} leaves no room for effects");
    let error = level::loudness(sound) / level::gain(mix::MUSIC_LOUDNESS);
    assert!((0.9..1.1).contains(&error), "{name} is {error} times as loud as it should be");
}

#[test]
fn loops_are_exact_seamless_and_equally_loud() {
    for (name, tune) in
        tunes().unwrap().iter().filter(|(_, tune)| tune.jingle.or(tune.once).is_none())
    {
        let sound = decode(name, 2);
        // lewton overruns a stream that ends just as long blocks give way to short ones.
        let length = mix::loop_frames(tune).unwrap();
        assert_eq!(sound.len(), length, "{name}: bake it again, with its tempo nudged if need be");
        assert_music_level(name, &sound);

        let (end, start) = (&sound[sound.len() - 96..], &sound[..96]);
        let step = |pair: &[Vec2]| (pair[1] - pair[0]).abs().max_element();
        let nearby = end.windows(2).chain(start.windows(2)).map(step).fold(0.0, f32::max);
        let seam = step(&[end[95], start[0]]);
        println!("{name}: a step of {seam:.4} at the seam, and up to {nearby:.4} nearby");
        assert!(seam <= nearby, "{name} clicks");
        assert!(level::peak(end).min(level::peak(start)) > 0.005, "{name} has a gap");
    }
}

#[test]
fn music_that_plays_once_is_as_loud_as_the_loops_and_ends_in_silence() {
    for (name, tune) in tunes().unwrap().iter().filter(|(_, tune)| tune.once.is_some()) {
        let sound = decode(name, 2);
        assert_music_level(name, &sound);
        assert!(sound.len() >= mix::loop_frames(tune).unwrap(), "{name} is cut short");
        assert!(level::peak(&sound[sound.len() - 96..]) < 0.001, "{name} ends abruptly");
    }
}

#[test]
fn effects_start_and_end_at_zero_and_leave_room_for_the_music() {
    let jingles = tunes().unwrap().into_iter().filter_map(|(name, tune)| tune.jingle.map(|_| name));
    for name in effects().unwrap().into_keys().chain(jingles) {
        let sound = decode(&name, 1);
        let (peak, ends) = (level::peak(&sound), level::peak(&[sound[0], sound[sound.len() - 1]]));
        assert!(peak > 0.02 && (peak + MUSIC_PEAK) * GAME_GAIN < 1.0, "{name} peaks at {peak}");
        assert!(ends < 0.005, "{name} starts or ends at {ends}");
    }
}

#[test]
fn all_the_sound_fits_in_seven_megabytes() {
    let files = fs::read_dir(baked()).unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!(bytes < 7_000_000, "{bytes} bytes");
}

/// Whether `pitch` is in `chord`, or is a whole tone above one of its notes, as a ninth is.
fn fits(pitch: Pitch, chord: Chord) -> bool {
    let above = |gap: Pitch| chord.voicing(0).contains(&(pitch - gap).rem_euclid(OCTAVE));
    above(0) || (above(2) && !above(1) && !above(-1))
}

#[test]
fn every_bar_adds_up_and_every_written_note_fits_its_chord_or_moves_on_by_step() {
    let mut clashes = Vec::new();
    for (name, tune) in tunes().unwrap() {
        let harmony = tune.harmony().unwrap();
        for track in tune.tracks.keys() {
            let notes = tune.notes(track).unwrap();
            for (note, next) in notes.iter().zip(notes.iter().cycle().skip(1)) {
                let end = note.start + note.mark.steps;
                let consonant = harmony[note.start..end].iter().all(|at| fits(note.pitch, *at));
                let passing = next.start == end % harmony.len()
                    && matches!((next.pitch - note.pitch).abs(), 1 | 2);
                let leading = matches!(note.mark.tone, Tone::Stroke(_) | Tone::Approach);
                if !(consonant || passing || leading) {
                    let (bar, step) = (note.start / tune.bar + 1, note.start % tune.bar);
                    clashes.push(format!("{name}, {track}, bar {bar}, step {step}"));
                }
            }
        }
    }
    assert!(clashes.is_empty(), "{clashes:#?}");
}

#[test]
fn a_short_bar_is_refused_by_its_number() {
    let error = notation::bars("C4:8 D4 | % | E4:4 F4 G4", 16, false).unwrap_err();
    assert_eq!(error.to_string(), "bar 3, `E4:4 F4 G4`, has 12 steps, not 16");
}

#[test]
fn a_high_saw_does_not_alias() {
    // Unchecked, the ninth harmonic of 5 kHz would fold down to 3 kHz.
    let pitches = vec![5000.0; frames(0.1)];
    let saw = Wave::Saw.render(&pitches, 0);
    let strength = |hertz: f32| {
        let turn =
            |index: usize| Vec2::from_angle(std::f32::consts::TAU * hertz * index as f32 / RATE);
        saw.iter().enumerate().map(|(index, sample)| turn(index) * *sample).sum::<Vec2>().length()
    };
    assert!(strength(3000.0) < strength(5000.0) * level::gain(-60.0));
}
