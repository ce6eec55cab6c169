//! Finds the name that was probably meant.

use super::diagnostic::shortened;

/// How alike two names must be, from 0 to 1, for one to be offered for the other.
const ALIKE: f64 = 0.55;
/// The most characters of a user's word that are compared or repeated back.
const LONGEST_WORD: usize = 40;

/// The name most like `word`, if any is like it.
pub(crate) fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = shortened(word, LONGEST_WORD).to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let likeness = strsim::normalized_damerau_levenshtein(&word, &name);
        let cut_short = word.len() > 2 && name.starts_with(&word);
        if cut_short { likeness.max(ALIKE) } else { likeness }
    };
    let alike = names.into_iter().map(|name| (likeness(name), name)).filter(|it| it.0 >= ALIKE);
    alike.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, name)| name)
}

/// The help for a `word` that is none of `names`, each of which is written as in `forms`.
pub(crate) fn suggestion(word: &str, names: &[&str], forms: &[impl AsRef<str>]) -> String {
    let near = nearest(word, names.iter().copied());
    let forms: Vec<_> = forms.iter().map(|form| quoted(form.as_ref())).collect();
    match (names.iter().position(|&name| Some(name) == near), &forms[..]) {
        (Some(index), _) => format!("did you mean {}?", forms[index]),
        (None, [only]) => format!("there is only {only}"),
        (None, [others @ .., last]) => format!("write {} or {last}", others.join(", ")),
        (None, []) => "remove it: there are no fields to set here".to_owned(),
    }
}

/// A user's word as a message repeats it.
pub(crate) fn quoted(word: &str) -> String {
    format!("`{}`", shortened(word.lines().next().unwrap_or_default(), LONGEST_WORD))
}
