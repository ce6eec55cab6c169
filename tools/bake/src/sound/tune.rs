//! A tune as its file gives it, and the notes that it comes to.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{
    chord::{self, Chord, OCTAVE, Pitch},
    notation::{self, Mark, Tone},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    /// Quarter notes a minute.
    tempo: f32,
    /// Sixteenth notes, or steps, in a bar.
    pub bar: usize,
    /// How late every second step falls, as a share of a step.
    #[serde(default)]
    swing: f32,
    /// Steps between echoes.
    pub echo: f32,
    /// Seconds that the hall rings for.
    pub reverb: f32,
    /// Makes it an effect that plays once and lasts this many seconds, instead of a loop.
    pub jingle: Option<f32>,
    /// Makes it music that ends in silence after this many seconds, instead of a loop.
    pub once: Option<f32>,
    pub tracks: BTreeMap<String, Track>,
    sections: BTreeMap<String, Section>,
    order: Vec<String>,
}

/// A player and their place in the mix. The track's name is that of its instrument.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Track {
    /// Its loudness while it plays, in decibels against the other tracks.
    pub level: f32,
    pub pan: f32,
    pub echo: f32,
    pub reverb: f32,
    /// The lowest note that it takes from a chord.
    floor: String,
    drum: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Section {
    /// Another section, whose chords and parts stand in for those left out here.
    like: String,
    chords: String,
    parts: BTreeMap<String, String>,
}

/// A sound to play. A stroke's `pitch` is semitones from the drum's own.
pub struct Note {
    pub start: usize,
    pub pitch: Pitch,
    pub mark: Mark,
}

impl Tune {
    /// The seconds in `steps`, without swing.
    pub fn seconds(&self, steps: f32) -> f32 {
        steps * 15.0 / self.tempo
    }

    /// The second at which `step` falls.
    pub fn time(&self, step: usize) -> f32 {
        self.seconds(step as f32 + (step % 2) as f32 * self.swing)
    }

    /// The chord at every step of the tune.
    pub fn harmony(&self) -> Result<Vec<Chord>> {
        ensure!(self.tempo > 0.0 && self.bar > 0, "the tempo and the bar must be above zero");
        ensure!(!self.order.is_empty(), "the order is empty");
        let mut harmony = Vec::new();
        for name in &self.order {
            for bar in self.chords(name)?.split('|') {
                let chords: Result<Vec<_>> = bar.split_whitespace().map(Chord::parse).collect();
                let chords = chords.with_context(|| format!("in section `{name}`"))?;
                ensure!(!chords.is_empty(), "section `{name}` has a bar with no chord");
                harmony.extend((0..self.bar).map(|step| chords[step * chords.len() / self.bar]));
            }
        }
        Ok(harmony)
    }

    /// Everything that the track `name` plays, in order.
    pub fn notes(&self, name: &str) -> Result<Vec<Note>> {
        let (track, harmony) = (&self.tracks[name], self.harmony()?);
        let (mut notes, mut start) = (Vec::new(), 0);
        for section in &self.order {
            let place = || format!("in section `{section}`, track `{name}`");
            for mark in self.marks(section, name).with_context(place)? {
                let now_and_next =
                    [start, start + mark.steps].map(|at| harmony[at % harmony.len()]);
                let pitches = track.pitches(mark.tone, now_and_next).with_context(place)?;
                notes.extend(pitches.into_iter().map(|pitch| Note { start, pitch, mark }));
                start += mark.steps;
            }
        }
        Ok(notes)
    }

    /// A track's part in a section, repeated to fill it.
    fn marks(&self, section: &str, track: &str) -> Result<Vec<Mark>> {
        let length = self.chords(section)?.split('|').count();
        let line = self.lineage(section)?.into_iter().find_map(|section| section.parts.get(track));
        let line = line.map_or("_", String::as_str);
        let bars = notation::bars(line, self.bar, self.tracks[track].drum)?;
        ensure!(length.is_multiple_of(bars.len()), "{} bars don't go into {length}", bars.len());
        Ok(bars.iter().cycle().take(length).flatten().copied().collect())
    }

    fn chords(&self, section: &str) -> Result<&str> {
        let mut lines = self.lineage(section)?.into_iter().map(|section| section.chords.as_str());
        lines.find(|line| !line.is_empty()).with_context(|| format!("`{section}` has no chords"))
    }

    /// The section `name`, then the one that it is like, and so on.
    fn lineage<'a>(&'a self, name: &str) -> Result<Vec<&'a Section>> {
        let (mut lineage, mut name) = (Vec::new(), name);
        while !name.is_empty() {
            ensure!(lineage.len() <= self.sections.len(), "section `{name}` is like itself");
            let section =
                self.sections.get(name).with_context(|| format!("there is no section `{name}`"))?;
            for track in section.parts.keys() {
                ensure!(self.tracks.contains_key(track), "section `{name}`: no track `{track}`");
            }
            lineage.push(section);
            name = &section.like;
        }
        Ok(lineage)
    }
}

impl Track {
    fn pitches(&self, tone: Tone, [chord, next]: [Chord; 2]) -> Result<Vec<Pitch>> {
        let floor =
            || chord::pitch(&self.floor).context("the track needs a `floor` to play chords");
        Ok(match tone {
            Tone::Rest => Vec::new(),
            Tone::Exact(pitch) | Tone::Stroke(pitch) => vec![pitch],
            Tone::Chord => chord.voicing(floor()?),
            Tone::Arpeggio(index) => {
                let notes = chord.voicing(floor()?);
                vec![notes[index % notes.len()] + OCTAVE * (index / notes.len()) as Pitch]
            }
            Tone::Bass(octaves) => vec![chord.bass(floor()?) + OCTAVE * octaves],
            Tone::AboveBass(index) => vec![chord.tone(index, floor()?)],
            Tone::Approach => vec![next.bass(floor()?) - 1],
        })
    }
}
