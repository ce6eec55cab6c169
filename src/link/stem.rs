//! Makes a stranger's word fit to be the stem of a file's name.

use crate::level::reading::printable;

/// In characters. At four bytes each it leaves room for an ending, within a name's 255.
const LONGEST: usize = 40;
const FORBIDDEN: &str = "/\\:*?\"<>|.\u{FFFD}";

/// A stem that is safe already stays as it is.
pub(super) fn safe(stem: &str) -> String {
    let start: String = stem.chars().take(LONGEST).collect();
    match printable(&start).replace(|it| FORBIDDEN.contains(it), "_").trim() {
        "" => "level".into(),
        stem if is_device(stem) => format!("{stem}_"),
        stem => stem.into(),
    }
}

/// Windows keeps these names, whatever their extension.
fn is_device(stem: &str) -> bool {
    let name = stem.to_ascii_lowercase();
    match name.trim_end_matches(char::is_numeric) {
        "com" | "lpt" => name.chars().count() == 4,
        _ => ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&name.as_str()),
    }
}
