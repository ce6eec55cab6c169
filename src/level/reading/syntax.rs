//! Has `ron` check a file's syntax, and rewords its errors for someone who is new to RON.

use ron::Error;
use serde::{Deserialize, de::IgnoredAny};

use super::{
    BYTE_ORDER_MARK, Problem, Span, diagnostic::shortened, impostor, mask::masked, quoted,
};

/// About 15 pairs of brackets, since `ron` counts each twice. A replay needs 4.
const DEEPEST: usize = 32;
/// Enough for hours of recorded play. 16 MiB of nothing but tiny values would take many seconds.
const MOST_COMMAS: usize = 500_000;
const MAP_FORM: &str =
    "a level is written `Level(map: r\"…\")`, with its picture between the quotes";

/// Finds the one value that `text` holds.
pub(super) fn check(text: &str) -> Result<Span, Problem> {
    if let Some((at, _)) = text.match_indices(',').nth(MOST_COMMAS) {
        let message = format!("this file has more than the limit of {MOST_COMMAS} commas");
        return Err(Problem::error(at..at + 1, message));
    }
    skim(text).map_err(|(at, error)| explain(text, at, &error))
}

/// The span of the value, or where and why `ron` stopped.
fn skim(text: &str) -> Result<Span, (usize, Error)> {
    let options = ron::Options::default().with_recursion_limit(DEEPEST);
    let masked = masked(text);
    let mut ron = ron::Deserializer::from_str_with_options(&masked, &options).map_err(|error| {
        (text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len(), error.code)
    })?;
    let cursor =
        |ron: &ron::Deserializer| text.floor_char_boundary(text.len() - ron.remainder().len());
    let start = cursor(&ron);
    let span = IgnoredAny::deserialize(&mut ron).map(|_| start..cursor(&ron));
    span.and_then(|span| ron.end().map(|()| span)).map_err(|error| (cursor(&ron), error))
}

/// The bracket that could come after `before`, found by trying each.
fn closer(before: &str) -> Option<char> {
    [')', '}', ']'].into_iter().find(|closer| {
        let longer = format!("{before}\n{closer}");
        skim(&longer).err().is_none_or(|(at, _)| at == longer.len())
    })
}

fn explain(text: &str, at: usize, error: &Error) -> Problem {
    let before = &text[..at];
    let last = last_character(before);
    match error {
        Error::ExceededRecursionLimit => {
            Problem::error(last, "these brackets are nested too deeply")
        }
        Error::UnclosedBlockComment => {
            let opening = text.rfind("/*").map_or(last, |start| start..start + 2);
            Problem::error(opening, "this comment is never closed").help("end it with `*/`")
        }
        Error::ExpectedStringEnd => unclosed_text(before.rfind('"').unwrap_or(last.start)),
        Error::InvalidEscape(_) => {
            backslash_in_plain_quotes(before.rfind('\\').map_or(last, |start| start..start + 1))
        }
        Error::ExpectedChar => Problem::error(last, "single quotes hold one character")
            .help("a glyph is written 'k', and text \"like this\""),
        // Text that lacks its closing quote runs on to the quote that opens the map.
        _ if before[..last.end].ends_with(": r\"") => {
            unclosed_text(before[..last.start].rfind('"').unwrap_or(last.start))
        }
        _ if at < text.len() => unexpected(text, at, error),
        _ if last.is_empty() => Problem::error(last, "this file is empty").help(
            "it should hold `Level(…)` or `Replay(…)`; `arctangutan new FILE` writes a level",
        ),
        _ => Problem::error(
            last.end..last.end,
            match closer(before) {
                Some(closer) => format!("the file ends, but a `{closer}` is missing"),
                None => "the file ends where a value should be".to_owned(),
            },
        )
        .help("each `(` needs a `)`, each `{` a `}` and each `[` a `]`"),
    }
}

/// Explains the character at `at`, which can't come where it does.
fn unexpected(text: &str, at: usize, error: &Error) -> Problem {
    let (before, after) = text.split_at(at);
    let next = after.chars().next().unwrap_or_default();
    let here = at..at + next.len_utf8();
    let found = quoted(&text[here.clone()]);
    let expected =
        |what: &str| Problem::error(here.clone(), format!("expected {what}, found {found}"));
    let end = last_character(before).end;
    let colon_form = "a colon follows each name and glyph: `physics: Ice`, `'k': Turret`";
    if let Some((message, help)) = impostor(next) {
        return Problem::error(here, message).help(help);
    }
    let name = &before[before[..end].trim_end_matches(char::is_alphabetic).len()..end];
    let follows_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
    match (error, next, closer(before)) {
        (Error::ExpectedComma | Error::TrailingCharacters, '{' | '[', _)
            if !name.is_empty() && !ends_in_field_name(&before[..end]) =>
        {
            let fields = after[1..].split_once(['}', ']']).map(|(fields, _)| fields.trim());
            let fields = fields.filter(|it| it.len() <= 40 && !it.contains(['\n', '{', '[']));
            let form = format!("{}({})", shortened(name, 20), fields.unwrap_or("…"));
            expected("`(`").help(format!("fields go in round brackets: write `{form}`"))
        }
        (_, '0'..='9', _) if before.strip_suffix(',').is_some_and(follows_digit) => {
            Problem::error(at - 1..at, "a number can't have a `,` in it")
                .help("write a whole number, such as `1500`")
        }
        _ if after.starts_with("# ") => expected("a value").help("a comment starts with `//`"),
        (_, '.' | '#' | '@', _) if !follows_digit(before) => {
            Problem::error(here, format!("this {found} is outside the map's quotes")).help(MAP_FORM)
        }
        (Error::TrailingCharacters, ..) => expected("the end of the file")
            .help("everything goes inside one `Level(…)` or `Replay(…)`; check the brackets"),
        (_, '=', _) | (Error::ExpectedMapColon, ..) => expected("`:`").help(colon_form),
        (_, ')' | '}' | ']', Some(closer)) => expected(&format!("`{closer}`"))
            .help("a bracket before this one is missing, or is of the wrong kind"),
        (Error::ExpectedComma, _, Some(')')) if ends_in_field_name(&before[..end]) => {
            expected("`:`").help(colon_form)
        }
        (Error::ExpectedComma, _, Some(closer))
            if next.is_alphanumeric() || "'\"([".contains(next) =>
        {
            Problem::error(end..end, "a `,` is missing here")
                .help(format!("put a `,` between items, and a `{closer}` after the last"))
        }
        (Error::ExpectedComma, _, Some(closer)) => expected(&format!("`,` or `{closer}`")),
        (Error::ExpectedIdentifier, ..) => expected("a field's name or `)`")
            .help("fields go in round brackets: `Turret(aim: Konami, every: 90)`"),
        (Error::ExpectedInteger | Error::InvalidIntegerDigit { .. }, ..) => {
            expected("a digit").help("a number is written `512`, or `0x0200` in hexadecimal")
        }
        (Error::UnexpectedChar(_), ..) => {
            expected("a value").help("a value is a name, a number or \"text\"")
        }
        _ => Problem::error(here, error.to_string()),
    }
}

/// Whether the last word is the first thing in its brackets, as in `Level(physics`.
fn ends_in_field_name(text: &str) -> bool {
    let rest = text.trim_end_matches(char::is_alphabetic);
    rest.len() < text.len() && rest[last_character(rest)] == *"("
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
            Some((_, BYTE_ORDER_MARK)) | None => end = start.saturating_sub(1),
            Some((at, _)) => return start + at..start + code.len(),
        }
    }
    0..0
}
