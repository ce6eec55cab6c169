//! Adds items to, and takes them from, a list in RON text, in the layout that the list has.

use crate::level::Span;

/// The blanks before `at`, if nothing else is before it on its line.
pub(super) fn indent_at(text: &str, at: usize) -> Option<&str> {
    text[..at].rsplit_once('\n').map(|(_, line)| line).filter(|line| line.trim().is_empty())
}

/// Puts `item` after the item at `anchor`: on a new line if that one has its lines to itself.
pub(super) fn insert_after(text: &mut String, anchor: Span, item: &str, line_break: &str) {
    let rest = text[anchor.end..].lines().next().unwrap_or_default();
    let after_comma = rest.trim_start().strip_prefix(',');
    let remark = after_comma.unwrap_or(rest).trim_start();
    let (end, has_comma) = (anchor.end + rest.len(), after_comma.is_some());
    match indent_at(text, anchor.start).filter(|_| remark.is_empty() || remark.starts_with("//")) {
        Some(indent) if has_comma => text.insert_str(end, &format!("{line_break}{indent}{item},")),
        Some(indent) => {
            text.insert_str(end, &format!("{line_break}{indent}{item}"));
            text.insert(anchor.end, ',');
        }
        None => text.insert_str(anchor.end, &format!(", {item}")),
    }
}

/// Puts `item` before the item that starts at `at`.
pub(super) fn insert_before(text: &mut String, at: usize, item: &str, line_break: &str) {
    let gap = indent_at(text, at).map_or(" ".into(), |indent| format!("{line_break}{indent}"));
    text.insert_str(at, &format!("{item},{gap}"));
}

/// Takes out an item with its comma, and its line too if that leaves it blank.
pub(super) fn remove(text: &mut String, item: Span) {
    let rest = &text[item.end..];
    let rest = rest.trim_start().strip_prefix(',').unwrap_or(rest).trim_start_matches([' ', '\t']);
    let next_line = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n'));
    let span = match indent_at(text, item.start).zip(next_line) {
        Some((indent, rest)) => item.start - indent.len()..text.len() - rest.len(),
        None => item.start..text.len() - rest.len(),
    };
    text.replace_range(span, "");
}
