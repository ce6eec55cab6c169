//! Finds the packs, and gives each of their levels an id and a place in the list.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use rustc_hash::FxHashSet;

use super::{
    Entry, Group, LOOSE_PREFIX, Listing, OWN_PREFIX, Pack, group,
    identity::{loose_id, pack_id, real_path},
    listing::folders_in,
    pack::{PackFile, natural},
};

/// A folder that is a pack, if it has any levels.
struct Found {
    path: PathBuf,
    /// The prefix of the level folder that it is in. One that was opened from elsewhere has none.
    prefix: Option<&'static str>,
}

/// Every level, in the catalogue's order.
pub(super) fn gather(
    levels: Option<&Path>,
    own: Option<&Path>,
    opened: Option<&Path>,
) -> (Vec<Entry>, Listing) {
    let mut listing = Listing::new();
    levels.into_iter().chain(own).for_each(|folder| listing.watch(folder));
    let mut taken = FxHashSet::default();
    let loose = own
        .map(|own| list(Pack::read(own), &mut taken, |file| entry(OWN_PREFIX, file, Group::Own)));
    let mut entries =
        list(Pack::campaign(levels), &mut taken, |file| entry("", file, Group::of(&file.stem)));
    group::set_aside_namesakes(&mut entries, group::has_routes);
    group::deal_places(&mut entries);
    entries.extend(loose.into_iter().flatten());

    let read = |found: Found| {
        listing.watch(&found.path);
        (Pack::read(&found.path), found)
    };
    let mut packs: Vec<_> = find(levels, own, opened).into_iter().map(read).collect();
    packs.retain(|(pack, _)| !pack.files.is_empty());
    packs.sort_by_cached_key(|(pack, found)| (natural(&pack.name), found.path.clone()));
    for (number, (pack, found)) in packs.into_iter().enumerate() {
        let real = pack.folder.clone().unwrap_or_default();
        let levels = list(pack, &mut taken, |file| found.entry(file, &real));
        entries.extend(levels.into_iter().map(|it| Entry { group: Group::Pack(number), ..it }));
    }
    entries.sort_by_key(|entry| entry.group);
    (entries, listing)
}

/// Each folder once, however many links lead to it.
fn find(levels: Option<&Path>, own: Option<&Path>, opened: Option<&Path>) -> Vec<Found> {
    let roots = [("", levels), (OWN_PREFIX, own)].into_iter();
    let roots: Vec<_> =
        roots.filter_map(|(prefix, it)| Some((prefix, it?, real_path(it?)))).collect();
    let mut found = Vec::new();
    for (prefix, root, real_root) in &roots {
        for path in folders_in(root) {
            let real = real_path(&path);
            // A link that leads back up is a loop.
            if !roots.iter().any(|(.., root)| root.starts_with(&real)) {
                let is_link = real != real_root.join(path.file_name().unwrap_or_default());
                found.push((is_link, real, Found { path, prefix: Some(*prefix) }));
            }
        }
    }
    // A new link to a pack mustn't take its place, and so change its ids.
    found.sort_by_key(|&(is_link, ..)| is_link);
    found.extend(opened.map(|it| (true, real_path(it), Found { path: it.into(), prefix: None })));
    let mut seen: FxHashSet<_> = roots.into_iter().map(|(.., real)| real).collect();
    found.into_iter().filter_map(|(_, real, found)| seen.insert(real).then_some(found)).collect()
}

impl Found {
    /// A level of this pack, whose real path is `real`.
    fn entry(&self, file: &PackFile, real: &Path) -> Entry {
        let path = file.source.path().expect("only the campaign is built in");
        let loose = entry(LOOSE_PREFIX, file, Group::Own);
        let Some(prefix) = self.prefix else { return loose.known_by_path(path) };
        Entry {
            id: pack_id(prefix, path),
            former_id: Some(loose.id.clone()),
            unlisted_id: path.file_name().map(|name| loose_id(&real.join(name))),
            ..loose
        }
    }
}

fn entry(prefix: &str, file: &PackFile, group: Group) -> Entry {
    Entry::new(prefix, file.stem.clone(), group, file.source.clone())
}

/// A pack's levels in its order. One whose id is `taken` is known by its path instead.
fn list(
    pack: Pack,
    taken: &mut FxHashSet<String>,
    entry: impl Fn(&PackFile) -> Entry,
) -> Vec<Entry> {
    let pack = Arc::new(pack);
    let listed = |file: &PackFile| {
        let entry = Entry { pack: Some(pack.clone()), ..entry(file) };
        match (taken.insert(entry.id.clone()), file.source.path()) {
            (false, Some(path)) => (file.turn, entry.known_by_path(path)),
            _ => (file.turn, entry),
        }
    };
    let mut entries: Vec<_> = pack.files.iter().map(listed).collect();
    entries.sort_by_key(|&(turn, _)| turn);
    entries.into_iter().map(|(_, entry)| entry).collect()
}
