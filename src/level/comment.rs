//! Spots a comment on a row of the map, where every character is a cell.

/// The byte of `row` at which something like `// sky` starts.
pub(super) fn start_in(row: &str) -> Option<usize> {
    ["//", "/*", "# "].into_iter().filter_map(|marker| after_marker(row, marker)).min()
}

fn after_marker(row: &str, marker: &str) -> Option<usize> {
    // Air and rock don't come in a comment, but an ellipsis may end one.
    let prose = row.trim_end_matches('.').rsplit_once("..").map_or(0, |(before, _)| before.len());
    let prose = row[prose..].rfind("##").map_or(prose, |at| prose + at + 2);
    let mut found = row[prose..].match_indices(marker).map(|(at, _)| prose + at);
    found.find(|&at| {
        let rest = &row[at + marker.len()..];
        let is_apart = row[..at].chars().next_back().is_none_or(char::is_whitespace);
        let words = rest.strip_prefix(' ').unwrap_or(rest);
        let mut letters = words.chars().take_while(|c| c.is_alphanumeric());
        let is_word = letters.next().is_some_and(|first| letters.any(|it| it != first));
        let is_phrase = words.starts_with(char::is_alphanumeric) && rest.starts_with(' ');
        match marker {
            "# " => is_apart && is_word,
            _ => is_word || is_apart && is_phrase,
        }
    })
}
