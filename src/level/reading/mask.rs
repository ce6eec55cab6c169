//! Hides from `ron` what it would stop at, but we can read or explain: pasted blanks, and `2s`.
//!
//! `ron` is asked only where each value is. The values are then read from the real text, so what
//! is masked inside quotes or comments does no harm.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::{
    Span,
    pasted::{is_invisible, is_space},
    units::{DASHES, is_suffix},
};

/// `text`, byte for byte as long, with odd blanks as spaces and odd numbers as names.
pub(super) fn masked(text: &str) -> Cow<'_, str> {
    let mut masked = Cow::Borrowed(text);
    let mut cover = |span: Span, with: &str| {
        masked.to_mut().replace_range(span.clone(), &with.repeat(span.len()));
    };
    let mut number = 0..0;
    for (at, mark) in text.match_indices(|c: char| !c.is_ascii() || matches!(c, ':' | '(' | '[')) {
        let rest = &text[at + mark.len()..];
        if mark.is_ascii() {
            let value = rest.trim_start_matches(is_space);
            if let Some(length) = odd_number(value) {
                let start = text.len() - value.len();
                number = start..start + length;
                cover(number.clone(), "x");
            }
        } else if mark.starts_with(|c| is_space(c) || is_invisible(c)) {
            let is_glyph = text[..at].ends_with('\'') && rest.starts_with('\'');
            if !is_glyph && !number.contains(&at) {
                cover(at..at + mark.len(), " ");
            }
        }
    }
    masked
}

/// The length of the `2s`, `2 seconds` or `−4` that `text` starts with.
fn odd_number(text: &str) -> Option<usize> {
    let digits = text.strip_prefix(|c| c == '-' || DASHES.contains(&c)).unwrap_or(text);
    if !digits.strip_prefix('.').unwrap_or(digits).starts_with(|c: char| c.is_ascii_digit())
        || digits.starts_with("0x")
    {
        return None;
    }
    let rest = after_word(digits);
    let spaced = rest.trim_start_matches(is_space);
    let after_unit = after_word(spaced);
    if is_suffix(&spaced[..spaced.len() - after_unit.len()])
        && !after_unit.trim_start().starts_with(':')
    {
        return Some(text.len() - after_unit.len());
    }
    let word = &text[..text.len() - rest.len()];
    let is_plain = word.bytes().all(|byte| byte.is_ascii_digit());
    // An exponent's sign is no part of the word.
    let is_ron =
        is_plain || word.ends_with(['e', 'E']) || ron::from_str::<IgnoredAny>(word).is_ok();
    (!is_ron).then_some(word.len())
}

/// What follows the `1.5px/s` that `text` starts with.
fn after_word(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_alphanumeric() || "._%°".contains(c));
        match text.strip_prefix('/').filter(|rest| rest.starts_with(char::is_alphanumeric)) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}
