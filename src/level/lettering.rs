//! Finds the characters of a level's name and signs that the font can't draw.

use rustc_hash::FxHashSet;

use super::{
    Layout, Level, Severity, Span, Thing,
    reading::{Problem, Report},
};
use crate::font;

pub(super) fn check(level: &Level, layout: &Layout, text: &str, report: &mut Report) {
    // A level with no `name` is called after its file.
    let name = layout
        .field("name")
        .map_or(layout.level.start..layout.level.start, |name| name.value.clone());
    let signs = layout.legend.iter().filter_map(|entry| match &entry.thing {
        Some(Thing::Sign(sign)) => Some((&*sign.text, entry.value.clone(), "this sign")),
        _ => None,
    });
    for (words, span, what) in [(&*level.name, name, "the level's name")].into_iter().chain(signs) {
        let mut seen = FxHashSet::default();
        for character in font::missing(words).filter(|&character| seen.insert(character)) {
            report.add_with(Severity::Warning, || {
                let code = u32::from(character);
                let message = format!("`{character}` (U+{code:04X}) in {what} can't be drawn");
                let help = "the font has Latin, Greek, Cyrillic, kana, Hangul and common kanji";
                Problem::warning(find(character, text, span.clone()), message).help(help)
            });
        }
    }
}

/// Where a character is first written in `span`, plainly or as an escape; or else all of `span`.
fn find(character: char, text: &str, span: Span) -> Span {
    let written = &text[span.clone()];
    let escapes = written.match_indices("\\u{").filter_map(|(at, opening)| {
        let (digits, _) = written[at + opening.len()..].split_once('}')?;
        let is_it = u32::from_str_radix(digits, 16) == Ok(character.into());
        is_it.then_some((at, opening.len() + digits.len() + 1))
    });
    let plain = written.find(character).map(|at| (at, character.len_utf8()));
    let found = plain.into_iter().chain(escapes).next();
    found.map_or(span.clone(), |(at, length)| span.start + at..span.start + at + length)
}
