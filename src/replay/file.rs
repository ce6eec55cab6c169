//! A replay as a RON file.

use std::path::Path;

use ron::{extensions::Extensions, ser::PrettyConfig};

use super::Replay;
use crate::{
    level::{
        Diagnostics, Unit,
        reading::{Node, Report, read_stream},
    },
    rules::{Buttons, Ticks},
};

const INPUT_FORM: &str = "an input is a number of ticks and the buttons held: `(30, [Right, Run])`";
const REPLAY_FORM: &str = "a replay is written `Replay(inputs: [(30, [Right, Run]), (40, [])])`";

/// The form of an input, after what to write if its time was given in seconds.
fn input_help(input: Node) -> String {
    let time = input.items().ok().and_then(|items| items.first().copied());
    let time = time.filter(|time| time.read::<Ticks>().is_err());
    match time.and_then(|time| Unit::Ticks.advice(time.text, &(0..=i32::MAX))) {
        Some(advice) => format!("{advice}; {INPUT_FORM}"),
        None => INPUT_FORM.to_owned(),
    }
}

impl Replay {
    /// Reads a replay, as forgivingly as a level. `file` is for the diagnostics.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostics> {
        let root = Node::root(text).and_then(|root| root.named("Replay"));
        let root = root.map_err(|problem| Report::from(problem).finish(file, text))?;
        let mut replay: Self = root.read().map_err(|first| {
            // `serde` stops at its first error, but a list typed by hand tends to have several.
            let mut report = Report::default();
            for input in root.field("inputs").and_then(|it| it.items().ok()).unwrap_or_default() {
                let read = input.read::<(Ticks, Buttons)>();
                report.keep(read.map_err(|problem| problem.or_help(&input_help(input))));
            }
            if !report.has_errors() {
                report.add(first.or_help(REPLAY_FORM));
            }
            report.finish(file, text)
        })?;
        // Each says when it comes, so their order in the file means nothing.
        replay.events.sort_by_key(|&(after, _)| after);
        Ok(replay)
    }

    /// Whether `text` is meant as a replay, rather than as a level.
    pub fn is_meant_by(text: &str) -> bool {
        Node::root(text).is_ok_and(|root| {
            root.name().text.eq_ignore_ascii_case("Replay") || root.field("inputs").is_some()
        })
    }

    /// Reads a file, or a pipe that another program writes the inputs to.
    pub fn load(path: &Path) -> Result<Self, Diagnostics> {
        Self::parse(&path.display().to_string(), &read_stream(path)?)
    }

    /// The text of its file.
    pub fn to_ron(&self) -> String {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let one_input_a_line = PrettyConfig::new().depth_limit(2).new_line("\n");
        let fields =
            options.to_string_pretty(self, one_input_a_line).expect("a replay is plain data");
        format!("Replay{fields}\n")
    }
}
