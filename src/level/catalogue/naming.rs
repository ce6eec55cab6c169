//! Finds the one level that a word on a command line means.

use std::path::Path;

use rayon::prelude::*;

use super::{Catalogue, Entry, Group, OWN_PREFIX};
use crate::level::{
    Diagnostic, Diagnostics,
    reading::{Node, nearest},
    sign::one_line,
};

/// The most levels that a message lists.
const FEW: usize = 5;

impl Catalogue {
    /// The level that a command line means by `wanted`: a path, or a listed level's name.
    pub fn resolve(&self, wanted: &Path) -> Result<Entry, Diagnostics> {
        let is_bare = wanted.components().count() == 1;
        let in_packs = || Vec::from_iter(self.entries.iter().filter(|it| it.is_at(wanted)));
        if wanted.is_file() || (!is_bare && (wanted.exists() || in_packs().is_empty())) {
            return Ok(self.at_path(wanted));
        }
        let word = wanted.to_string_lossy();
        let about = |message| Diagnostic::about(&word, message);
        let found = if is_bare { self.named(&word) } else { in_packs() };
        match found[..] {
            [entry] => Ok(entry.clone()),
            [] if wanted.exists() => Ok(self.at_path(wanted)),
            [] => Err(about("there is no file or level with this name".into())
                .help(self.suggestion(&word))
                .into()),
            ref rivals => Err(about(format!("{} levels have this name", rivals.len()))
                .help(format!("write one of {}", few(rivals.iter().map(|it| it.address()))))
                .into()),
        }
    }

    /// A pack that is dropped in takes no name away from a level outside it, or from a folder.
    fn named(&self, word: &str) -> Vec<&Entry> {
        let (in_packs, others): (Vec<_>, Vec<_>) =
            self.entries.iter().partition(|entry| entry.group.is_pack());
        let found = without_copies(answering(&others, word));
        if found.is_empty() && !Path::new(word).exists() {
            answering(&in_packs, word)
        } else {
            found
        }
    }

    fn suggestion(&self, word: &str) -> String {
        let file = format!("{word}.ron");
        let here = Path::new(&file).is_file().then_some(file.as_str());
        match here.or_else(|| nearest(word, self.entries.iter().flat_map(Entry::aliases))) {
            Some(name) => format!("did you mean `{name}`?"),
            None => format!("the levels are {}", few(self.entries.iter().map(|it| it.id.clone()))),
        }
    }
}

/// The levels that answer to `word` in the most exact way that any does.
fn answering<'a>(entries: &[&'a Entry], word: &str) -> Vec<&'a Entry> {
    let all = |is_it: &dyn Fn(&Entry) -> bool| {
        Some(Vec::from_iter(entries.iter().copied().filter(|it| is_it(it))))
            .filter(|it| !it.is_empty())
    };
    let by_file = all(&|it| it.stem == word || it.id == word)
        .or_else(|| all(&|it| it.aliases().any(|alias| alias == word)));
    by_file.unwrap_or_else(|| titled(entries, word))
}

/// Those with exactly this `name`, or else with any name that is it but for case and spacing.
fn titled<'a>(entries: &[&'a Entry], word: &str) -> Vec<&'a Entry> {
    let key = folded(word);
    let is_alike = |name: &str| !key.is_empty() && folded(name) == key;
    let alike = entries.par_iter().filter_map(|&entry| {
        let title = entry.title().unwrap_or_default();
        (is_alike(&title) || entry.aliases().any(is_alike)).then_some((entry, title == word))
    });
    let alike: Vec<_> = alike.collect();
    let any_is_exact = alike.iter().any(|&(_, is_exact)| is_exact);
    alike.into_iter().filter(|it| it.1 == any_is_exact).map(|(entry, _)| entry).collect()
}

impl Entry {
    /// Whether `wanted` is its pack's folder and its file's stem, as in `caves/first`.
    fn is_at(&self, wanted: &Path) -> bool {
        let folder = self.path().and_then(Path::parent).and_then(Path::file_name);
        self.group.is_pack() && folder.is_some_and(|it| Path::new(it).join(&self.stem) == wanted)
    }

    /// What its file makes it answer to: `1-1-first-swing`, `1-1` and `first-swing`.
    fn aliases(&self) -> impl Iterator<Item = &str> {
        let is_numbered = matches!(self.group, Group::Campaign { .. });
        let parts = is_numbered.then(|| [&self.stem[..3], &self.stem[4..]]);
        [self.stem.as_str()].into_iter().chain(parts.into_iter().flatten())
    }

    /// Its `name` field, for which the map needn't be read.
    fn title(&self) -> Option<String> {
        let text = self.source.text().ok()?;
        let name = Node::root(&text).ok()?.field("name")?.read::<String>().ok();
        name.map(|name| one_line(&name))
    }
}

/// The editor's copy of a shipped level leaves the names that they share to the original.
fn without_copies(mut found: Vec<&Entry>) -> Vec<&Entry> {
    let shipped = found.iter().take_while(|it| it.group != Group::Own);
    let copies: Vec<_> = shipped.map(|it| format!("{OWN_PREFIX}{}", it.id)).collect();
    found.retain(|it| !copies.contains(&it.id));
    found
}

/// In lower case, with one space for whatever parts its words.
fn folded(name: &str) -> String {
    let name = name.to_lowercase().replace(['-', '_'], " ");
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn few(names: impl ExactSizeIterator<Item = String>) -> String {
    let more = names.len().saturating_sub(FEW);
    let list = names.take(FEW).map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
    if more > 0 { format!("{list} and {more} more") } else { list }
}
