//! The text of signs and names: how it is tidied, how much of it is shown, and what a sign can name.

use super::{
    Severity, lettering,
    reading::{Node, Problem, Report, printable, quoted, suggestion},
};

/// The most characters of a sign that are shown.
pub const LONGEST_SIGN: usize = 1000;
/// The most characters of a name that are shown.
pub const LONGEST_NAME: usize = 200;

/// What a sign can name in braces, in any letter case, to show the player's own key.
pub const SIGN_BUTTONS: [&str; 11] =
    ["Left", "Right", "Up", "Down", "Jump", "Shoot", "Run", "Roll", "Aim", "Pause", "Retry"];

/// On one line, with single spaces and no control characters.
pub(super) fn one_line(text: &str) -> String {
    let text = printable(text).replace(char::REPLACEMENT_CHARACTER, "");
    text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Text as a sign holds it: with single spaces, no control characters but line breaks, and no blank
/// lines at its ends.
pub fn tidied(text: &str) -> String {
    let lines = text.split(['\n', '\u{2028}', '\u{2029}']).map(|line| one_line(line) + "\n");
    lines.collect::<String>().trim_matches('\n').to_owned()
}

/// The first `longest` characters of the text that `node` holds, with a warning if it has more
/// or can't be drawn.
fn cut(mut text: String, longest: usize, what: &str, node: Node, report: &mut Report) -> String {
    if let Some((at, _)) = text.char_indices().nth(longest) {
        let length = text.chars().count();
        let message = format!("{what} has {length} characters; the limit is {longest}");
        report.add(Problem::warning(node.span(), message).help("shorten it: the rest isn't shown"));
        text.truncate(text[..at].trim_end().len());
    }
    lettering::check(&text, what, node, report);
    text
}

/// What is shown of a name, which is written at `node`.
pub(super) fn shown_name(name: &str, what: &str, node: Node, report: &mut Report) -> String {
    cut(one_line(name), LONGEST_NAME, what, node, report)
}

/// What is shown of a sign's text, which is written at `node`.
pub(super) fn shown_text(text: &str, what: &str, node: Node, report: &mut Report) -> String {
    let text = cut(tidied(text), LONGEST_SIGN, what, node, report);
    for (written, word) in text.match_indices('{').filter_map(|(at, _)| bad_button(&text[at..])) {
        report.add_with(Severity::Warning, || {
            let at = node.text.find(written).map(|at| &node.text[at..at + written.len()]);
            let names = SIGN_BUTTONS.map(|name| format!("{{{name}}}"));
            let message = format!("{} is no button, so it is shown as typed", quoted(written));
            let help = suggestion(word, &SIGN_BUTTONS, &names);
            Problem::warning(at.map_or(node, |at| node.part(at)).span(), message).help(help)
        });
    }
    text
}

/// If `text` opens with a failed try at `{Jump}`, that try and the word in it.
fn bad_button(text: &str) -> Option<(&str, &str)> {
    let is_button = |word: &str| SIGN_BUTTONS.iter().any(|name| name.eq_ignore_ascii_case(word));
    let words = text[1..].split(|c: char| !c.is_alphabetic() && c != ' ').next()?;
    if text[1 + words.len()..].starts_with('}') {
        let is_bad = !is_button(words) && !words.trim().is_empty();
        return is_bad.then(|| (&text[..words.len() + 2], words.trim()));
    }
    let unclosed = words.split(' ').next()?;
    is_button(unclosed).then(|| (&text[..=unclosed.len()], unclosed))
}
