//! `pack.ron`: a pack's name, its author and the order of its levels.

use std::{path::Path, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::{is_ron, pack::PackFile};
use crate::level::{
    Diagnostics, Schema, Severity,
    reading::{Node, Problem, Report, nearest, quoted},
    schema::{build, read_fields},
};

const FIELDS: [&str; 3] = ["name", "author", "order"];
const FORM: &str = "a pack is written `Pack(name: \"…\", author: \"…\", order: [\"…\"])`";
const LONGEST_ORDER: usize = 10_000;

crate::schema! {
    /// The first of [`FIELDS`]. The order is checked against the folder, which no schema can do.
    pub(super) struct Heading {
        /// what the map calls the pack
        name: Option<Arc<str>> = None, called("the pack's name");
        /// who made it
        author: Option<Arc<str>> = None, called("the author's name");
    }
}

/// Whatever is wrong in the file is left out, so that no level is lost to it.
#[derive(Default)]
pub(super) struct Manifest {
    pub heading: Heading,
    /// Places among the pack's files, each at most once.
    pub order: Vec<usize>,
    pub diagnostics: Diagnostics,
}

impl Manifest {
    pub fn parse(file_name: &str, text: &str, files: &[PackFile]) -> Self {
        let mut report = Report::default();
        let root = Node::root(text).and_then(|root| root.named("Pack"));
        let root = report.keep(root.map_err(|problem| problem.in_form(FORM)));
        let given = root.map(|root| root.fields(&FIELDS, &mut report)).unwrap_or_default();
        let heading = build(&read_fields(Heading::SHAPE.fields(), &given, &mut report));
        let names = given.iter().find(|it| FIELDS[it.index] == "order");
        let names = names.and_then(|it| report.keep(it.value.list(LONGEST_ORDER)));
        let order = order(&names.unwrap_or_default(), files, &mut report);
        let diagnostics = report.finish(file_name, text);
        Self { heading: heading.unwrap_or_default(), order, diagnostics }
    }

    pub fn has_its_name(path: &Path) -> bool {
        path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("pack.ron"))
    }

    /// Whether this text of a `pack.ron` is a manifest. A level or a replay may have that name too.
    pub fn is_meant_by(text: &str) -> bool {
        let is_other = |word: &str, has: &dyn Fn(&str) -> bool| match &*word.to_lowercase() {
            "pack" => false,
            "level" | "replay" => true,
            _ => has("map") || has("inputs"),
        };
        if let Ok(root) = Node::root(text) {
            return !is_other(root.name().text, &|field| root.field(field).is_some());
        }
        // A slip in its syntax mustn't turn a level into a manifest, so the words decide.
        let lines = text.lines().filter_map(|line| line.split("//").next());
        let code: String = lines.flat_map(str::split_whitespace).collect();
        let word = code.split('(').next().unwrap_or_default();
        let word = word.trim_matches(|it: char| !it.is_alphabetic());
        !is_other(word, &|field| code.contains(&format!("{field}:")))
    }
}

fn order(names: &[Node], files: &[PackFile], report: &mut Report) -> Vec<usize> {
    // Systems differ in whether case counts, and in how they spell an accent.
    let loosely = |name: &str| name.nfc().collect::<String>().to_lowercase();
    let stems = || files.iter().map(|file| file.stem.as_str()).zip(0..files.len()).rev();
    let exact: FxHashMap<_, _> = stems().collect();
    let loose: FxHashMap<_, _> = stems().map(|(stem, place)| (loosely(stem), place)).collect();
    let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
    for &node in names {
        let Some(name) = report.keep(node.read::<String>()) else { continue };
        let stem =
            name.rsplit_once('.').filter(|_| is_ron(name.as_ref())).map_or(&*name, |it| it.0);
        match exact.get(stem).or_else(|| loose.get(&loosely(stem))) {
            Some(&place) if seen.insert(place) => order.push(place),
            Some(_) => {
                let message = format!("{} is in the order twice", quoted(&name));
                report.add(Problem::warning(node.span(), message).help("remove one of the two"));
            }
            None => report.add_with(Severity::Error, || {
                let help = match nearest(stem, stems().map(|it| it.0)) {
                    Some(near) => format!("did you mean `{near}`?"),
                    None => "write the name of a level's file that is beside this one".into(),
                };
                node.error(format!("this pack has no level {}", quoted(&name))).help(help)
            }),
        }
    }
    order
}
