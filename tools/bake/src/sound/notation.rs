//! Reading a line of music: bars of notes, or of drum strokes. `docs/assets.md` has the notation.

use anyhow::{Context, Result, bail, ensure};

use super::chord::{self, Pitch};

/// What a note plays. Most kinds take their pitch from the chord of the moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Rest,
    Exact(Pitch),
    Chord,
    /// The chord's notes counted upward, on into higher octaves.
    Arpeggio(usize),
    /// The bass note, this many octaves up.
    Bass(Pitch),
    /// The third (1), fifth (2) or seventh (3) above the bass.
    AboveBass(usize),
    /// The semitone under the next bass note.
    Approach,
    /// A stroke on a drum, retuned by this many semitones.
    Stroke(Pitch),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub tone: Tone,
    /// Its length in sixteenth notes.
    pub steps: usize,
    pub velocity: f32,
}

const ACCENT: f32 = 1.0;
const PLAIN: f32 = 0.75;
const GHOST: f32 = 0.4;

/// Reads `line` as bars of `bar_steps` each.
pub fn bars(line: &str, bar_steps: usize, drum: bool) -> Result<Vec<Vec<Mark>>> {
    let mut bars: Vec<Vec<Mark>> = Vec::new();
    let mut steps = bar_steps;
    for text in line.split('|').map(str::trim) {
        let number = bars.len() + 1;
        let place = || format!("in bar {number}, `{text}`");
        if let Some(times) = text.strip_prefix('%') {
            let times: u8 = if times.is_empty() { 1 } else { times.parse().with_context(place)? };
            let last = bars.last().context("there is no bar to repeat").with_context(place)?;
            bars.extend(vec![last.clone(); times.into()]);
            continue;
        }
        let bar: Result<Vec<_>> = match text {
            "_" => Ok(vec![Mark { tone: Tone::Rest, steps: bar_steps, velocity: 0.0 }]),
            _ if drum => text.chars().filter(|sign| *sign != ' ').map(stroke).collect(),
            _ => text.split_whitespace().map(|word| note(word, &mut steps)).collect(),
        };
        let bar = bar.with_context(place)?;
        let total: usize = bar.iter().map(|mark| mark.steps).sum();
        ensure!(total == bar_steps, "bar {number}, `{text}`, has {total} steps, not {bar_steps}");
        bars.push(bar);
    }
    Ok(bars)
}

/// Reads a word such as `F#4!:3`. One with no length lasts `steps`, as the last one did.
fn note(word: &str, steps: &mut usize) -> Result<Mark> {
    let (name, length) = word.split_once(':').unzip();
    if let Some(length) = length {
        *steps =
            length.parse::<u8>().with_context(|| format!("`{length}` is not a length"))?.into();
    }
    let name = name.unwrap_or(word);
    let velocity = match name.chars().last() {
        Some('!') => ACCENT,
        Some('?') => GHOST,
        _ => PLAIN,
    };
    let name = name.trim_end_matches(['!', '?']);
    let tone = match name.as_bytes() {
        b"r" => Tone::Rest,
        b"x" => Tone::Chord,
        [letter @ b'a'..=b'h'] => Tone::Arpeggio((letter - b'a').into()),
        b"1" => Tone::Bass(0),
        b"8" => Tone::Bass(1),
        b"3" => Tone::AboveBass(1),
        b"5" => Tone::AboveBass(2),
        b"7" => Tone::AboveBass(3),
        b"<" => Tone::Approach,
        _ => Tone::Exact(chord::pitch(name)?),
    };
    Ok(Mark { tone, steps: *steps, velocity })
}

fn stroke(sign: char) -> Result<Mark> {
    let (tone, velocity) = match sign {
        '.' => (Tone::Rest, 0.0),
        'X' => (Tone::Stroke(0), ACCENT),
        'x' => (Tone::Stroke(0), PLAIN),
        'o' => (Tone::Stroke(0), GHOST),
        'h' => (Tone::Stroke(5), PLAIN),
        'l' => (Tone::Stroke(-5), ACCENT),
        _ => bail!("`{sign}` is not a drum stroke; the strokes are X, x, o, h and l"),
    };
    Ok(Mark { tone, steps: 1, velocity })
}
