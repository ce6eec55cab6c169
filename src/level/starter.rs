//! The level that a new file starts as.

use std::path::Path;

use super::{Value, sign::one_line};

/// The text of a small commented level, named after its file: `my-cave.ron` is "My Cave".
pub fn starter(path: &Path) -> String {
    let stem = one_line(&path.file_stem().unwrap_or_default().to_string_lossy());
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    };
    let words: Vec<_> = stem.split(['-', '_', ' ']).filter_map(capitalised).collect();
    let name = Value::Text(words.join(" ")).to_string();
    include_str!("starter.ron").replacen("\"Starter\"", &name, 1)
}
