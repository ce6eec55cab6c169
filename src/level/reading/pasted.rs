//! The characters that web pages and word processors put in place of plain ones.

use super::units::DASHES;

/// Whether it is a space of any width, such as a no-break space.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() && !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}')
}

/// Whether it takes up no room at all, as a zero-width space or a soft hyphen does.
pub(super) const fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}')
}

/// What is wrong with a character that only looks like plain text, and what to do about it.
pub(crate) fn impostor(c: char) -> Option<(String, String)> {
    let code = format!("U+{:04X}", u32::from(c));
    if is_invisible(c) {
        return Some((format!("there is an invisible character here, {code}"), "delete it".into()));
    }
    let plain = match c {
        '“' | '”' | '„' | '«' | '»' | '″' | '‘' | '’' | '‚' | '′' | '´' => {
            let help = "use straight quotes: \"text\" and 'k'";
            return Some((format!("`{c}` is a curly quote"), help.into()));
        }
        '…' => "...".into(),
        '·' | '•' | '․' | '。' => ".".into(),
        '、' => ",".into(),
        '¦' | '│' => "|".into(),
        'ˆ' => "^".into(),
        '˜' | '∼' => "~".into(),
        '∗' => "*".into(),
        '⁄' | '∕' => "/".into(),
        '×' => "x".into(),
        _ if DASHES.contains(&c) => "-".into(),
        // The full-width forms of East Asian keyboards are in ASCII's order.
        '！'..='～' => {
            char::from_u32(u32::from(c) - u32::from('！') + u32::from('!'))?.to_string()
        }
        _ => return None,
    };
    Some((format!("`{c}` is {code}, which only looks like `{plain}`"), format!("write `{plain}`")))
}
