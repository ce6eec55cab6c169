//! Rewords `ron`'s syntax errors for someone who has never heard of RON.

use ron::Error;

use super::{Problem, Span, quoted};

/// Explains an `error` that stopped `ron` at byte `at` of `text`.
pub(super) fn explain(text: &str, at: usize, error: &Error) -> Problem {
    let (before, after) = text.split_at(at);
    let next = after.chars().next();
    let here = at..at + next.map_or(0, char::len_utf8);
    let found = quoted(&text[here.clone()]);
    let last = last_character(before);
    let gap = last.end..last.end;
    let closer = match error {
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => Some(')'),
        Error::ExpectedMapEnd => Some('}'),
        Error::ExpectedArrayEnd => Some(']'),
        _ => None,
    };
    match (error, next, closer) {
        (Error::ExceededRecursionLimit, ..) => {
            Problem::error(last, "these brackets are nested too deeply")
        }
        (Error::UnclosedBlockComment, ..) => {
            let opening = text.rfind("/*").map_or(last, |start| start..start + 2);
            Problem::error(opening, "this comment is never closed").help("end it with `*/`")
        }
        (Error::ExpectedStringEnd, ..) => unclosed_text(before.rfind('"').unwrap_or(last.start)),
        (Error::InvalidEscape(_), ..) => {
            let backslash = before.rfind('\\').map_or(last, |start| start..start + 1);
            backslash_in_plain_quotes(backslash)
        }
        // Text that lacks its closing quote runs on to the quote that opens the map.
        (_, _, Some(_)) if before[..last.end].ends_with(" r\"") => {
            unclosed_text(before[..last.start].rfind('"').unwrap_or(last.start))
        }
        (_, None, _) if last.is_empty() => Problem::error(gap, "this file is empty")
            .help("`arctangutan new FILE` writes a level to start from"),
        (_, None, Some(closer)) => Problem::error(gap, format!("a `{closer}` is missing here")),
        (_, None, None) => Problem::error(gap, "the file ends before its brackets are closed")
            .help("each `(` needs a `)`, each `{` a `}` and each `[` a `]`"),
        (_, Some('“' | '”' | '‘' | '’'), _) => {
            Problem::error(here, format!("{found} is a curly quote"))
                .help("use straight quotes: \"text\" and 'k'")
        }
        (_, Some('#'), _) if !before.ends_with('"') => {
            Problem::error(here, "unexpected `#`").help("a comment starts with `//`")
        }
        (Error::TrailingCharacters, ..) => {
            Problem::error(here, format!("unexpected {found} after the end of the file's value"))
                .help("everything goes inside one `Level(…)` or `Replay(…)`; count the brackets")
        }
        (_, Some('='), _) | (Error::ExpectedMapColon, ..) => {
            Problem::error(here, format!("expected `:`, found {found}"))
                .help("a colon follows each name and glyph: `physics: Ice`, `'k': Turret`")
        }
        (_, Some(')' | '}' | ']' | ':'), Some(closer)) => {
            Problem::error(here, format!("expected `{closer}` or `,`, found {found}"))
                .help("a bracket before this is missing, or is of the wrong kind")
        }
        (_, Some(next), Some(closer)) if next.is_alphanumeric() || "'\"([".contains(next) => {
            Problem::error(gap, "a `,` is missing here")
                .help(format!("put a `,` between items, and a `{closer}` after the last"))
        }
        (_, _, Some(closer)) => {
            Problem::error(here, format!("expected `,` or `{closer}`, found {found}"))
        }
        (Error::ExpectedIdentifier, ..) => {
            Problem::error(here, format!("expected a field's name or `)`, found {found}"))
                .help("fields go in round brackets: `Turret(aim: Konami, every: 90)`")
        }
        (Error::ExpectedChar, ..) => Problem::error(last, "single quotes hold one character")
            .help("a glyph is written 'k', and text \"like this\""),
        (Error::UnexpectedChar(_), ..) => {
            Problem::error(here, format!("expected a value, found {found}"))
                .help("a value is a name, a number, \"text\", or a map between `r\"` and `\"`")
        }
        _ => Problem::error(here, error.to_string()),
    }
}

/// In plain quotes `\\` is one backslash or two, depending on whom you ask, so we don't guess.
pub(super) fn backslash_in_plain_quotes(backslash: Span) -> Problem {
    Problem::error(backslash, "between plain quotes, `\\` starts an escape")
        .help("put an `r` before the opening quote, as in `map: r\"`")
}

fn unclosed_text(quote: usize) -> Problem {
    Problem::error(quote..quote, "this quote is never closed").help("end the text with `\"`")
}

/// The last character that is neither blank nor in a line comment.
fn last_character(text: &str) -> Span {
    let mut end = text.len();
    for line in text.rsplit('\n') {
        let start = end - line.len();
        // A `//` with a quote after it is more likely a ramp, or part of a sign.
        let comment = line.split_once("//").filter(|(_, comment)| !comment.contains('"'));
        let code = comment.map_or(line, |(code, _)| code).trim_end();
        match code.char_indices().next_back() {
            Some((_, super::BYTE_ORDER_MARK)) | None => end = start.saturating_sub(1),
            Some((at, _)) => return start + at..start + code.len(),
        }
    }
    0..0
}
