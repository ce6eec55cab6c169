//! Note names and chord symbols.

use anyhow::{Context, Result, bail};

use super::interval;

/// A note as MIDI numbers it: semitones, with middle C at 60.
pub type Pitch = i32;
pub const OCTAVE: Pitch = 12;

pub fn hertz(pitch: Pitch) -> f32 {
    440.0 * interval((pitch - 69) as f32)
}

/// Reads a note such as `F#4`.
pub fn pitch(name: &str) -> Result<Pitch> {
    let read = |(class, octave): (Pitch, &str)| {
        let octave = octave.parse::<u8>().ok().filter(|octave| *octave <= 8)?;
        Some(class + OCTAVE * (Pitch::from(octave) + 1))
    };
    letter(name).and_then(read).with_context(|| format!("`{name}` is not a note"))
}

/// Takes a letter and any sharp or flat off the front of `text`.
fn letter(text: &str) -> Option<(Pitch, &str)> {
    let (name, rest) = text.split_at_checked(1)?;
    let natural = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(name)?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The first note at or above `floor` with the same name as `class`.
fn at_or_above(class: Pitch, floor: Pitch) -> Pitch {
    floor + (class - floor).rem_euclid(OCTAVE)
}

#[derive(Clone, Copy)]
pub struct Chord {
    root: Pitch,
    bass: Pitch,
    /// Semitones above the root: the root, the third, the fifth, then any others.
    shape: &'static [Pitch],
}

impl Chord {
    /// Reads a symbol such as `Bm7/A`.
    pub fn parse(symbol: &str) -> Result<Self> {
        let unknown = || format!("`{symbol}` is not a chord");
        let (name, bass) = symbol.split_once('/').unwrap_or((symbol, symbol));
        let ((root, quality), (bass, _)) = letter(name).zip(letter(bass)).with_context(unknown)?;
        let shape: &[Pitch] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "dim" => &[0, 3, 6],
            "sus" => &[0, 5, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            "7sus" => &[0, 5, 7, 10],
            "m7b5" => &[0, 3, 6, 10],
            "m6" => &[0, 3, 7, 9],
            "add9" => &[0, 4, 7, 14],
            _ => bail!(unknown()),
        };
        Ok(Self { root, bass, shape })
    }

    /// The chord folded into the octave from `floor`, lowest first. Folding every chord into the
    /// same octave keeps common notes in place and moves the others by small steps.
    pub fn voicing(self, floor: Pitch) -> Vec<Pitch> {
        let mut notes: Vec<_> =
            self.shape.iter().map(|tone| at_or_above(self.root + tone, floor)).collect();
        notes.sort_unstable();
        notes
    }

    pub fn bass(self, floor: Pitch) -> Pitch {
        at_or_above(self.bass, floor)
    }

    /// The third (1), fifth (2) or seventh (3) above the bass. A triad's seventh is its root.
    pub fn tone(self, index: usize, floor: Pitch) -> Pitch {
        at_or_above(self.root + self.shape[index % self.shape.len()], self.bass(floor) + 1)
    }
}
