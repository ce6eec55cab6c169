//! Finds the characters of a text that the font can't draw.

use rustc_hash::FxHashSet;

use super::{
    Severity, Span,
    reading::{Node, Problem, Report},
};
use crate::font;

/// Checks `words`, which are written at `node`.
pub(super) fn check(words: &str, what: &str, node: Node, report: &mut Report) {
    let mut seen = FxHashSet::default();
    for character in font::missing(words).filter(|&character| seen.insert(character)) {
        report.add_with(Severity::Warning, || {
            let code = u32::from(character);
            let message = format!("`{character}` (U+{code:04X}) in {what} can't be drawn");
            let help = "the font has Latin, Greek, Cyrillic, kana, Hangul and common kanji";
            Problem::warning(find(character, node), message).help(help)
        });
    }
}

/// Where a character is first written in `node`, plainly or as an escape; or else all of `node`.
fn find(character: char, node: Node) -> Span {
    let written = node.text;
    let escapes = written.match_indices("\\u{").filter_map(|(at, opening)| {
        let (digits, _) = written[at + opening.len()..].split_once('}')?;
        let is_it = u32::from_str_radix(digits, 16) == Ok(character.into());
        is_it.then_some((at, opening.len() + digits.len() + 1))
    });
    let plain = written.find(character).map(|at| (at, character.len_utf8()));
    let found = plain.into_iter().chain(escapes).next();
    found.map_or(node, |(at, length)| node.part(&written[at..at + length])).span()
}
