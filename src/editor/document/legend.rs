//! What a level's glyphs mean, and how entries are written into a draft.

use super::{
    Draft, Refusal,
    items::{indent_at, insert_after, remove},
    outline::Reading,
};
use crate::level::{
    KINDS, LONGEST_SIGN, Layout, LegendEntry, Thing, is_claimable,
    reading::{Node, Report},
    tidied,
};

/// What the glyphs of one level mean.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub Vec<(char, Option<Thing>)>);

impl Legend {
    pub(super) fn of(layout: &Layout) -> Self {
        Self(layout.legend.iter().map(|entry| (entry.glyph, entry.thing.clone())).collect())
    }

    /// Whether the file has an entry for `glyph`.
    pub fn claims(&self, glyph: char) -> bool {
        self.glyphs().any(|it| it == glyph)
    }

    pub fn glyphs(&self) -> impl Iterator<Item = char> {
        self.0.iter().map(|(glyph, _)| *glyph)
    }

    /// The thing that `glyph` places, by the file's entry or else by default.
    pub fn thing(&self, glyph: char) -> Option<Thing> {
        match self.0.iter().find(|(it, _)| *it == glyph) {
            Some((_, thing)) => thing.clone(),
            None => KINDS.iter().find(|kind| kind.glyph == Some(glyph)).map(|kind| kind.thing()),
        }
    }

    /// A glyph that some entry opens, and that means nothing yet.
    fn missing_door(&self) -> Option<char> {
        let things = self.0.iter().filter_map(|(_, thing)| thing.as_ref());
        let mut named = things.filter_map(|thing| (thing.kind().opens)(thing));
        named.find(|&glyph| !self.claims(glyph) && self.thing(glyph).is_none())
    }

    /// A glyph that places exactly `thing`. Doors are all alike but for their glyphs, so theirs is
    /// the newest, and there is none while a key or a switch lacks its door.
    pub fn glyph(&self, thing: &Thing) -> Option<char> {
        if thing.kind().is_named_by_glyph {
            let newest = self.0.iter().rfind(|(_, it)| it.as_ref() == Some(thing));
            return newest.filter(|_| self.missing_door().is_none()).map(|&(glyph, _)| glyph);
        }
        let mut glyphs = thing.kind().glyph.into_iter().chain(self.glyphs());
        glyphs.find(|&glyph| self.thing(glyph).as_ref() == Some(thing))
    }
}

impl Draft {
    pub(super) fn legend(&self) -> Result<Legend, Refusal> {
        Ok(Legend::of(&self.outline()?.layout))
    }

    /// A glyph that places `thing`. If there is none yet, the legend gets an entry for it.
    pub fn glyph_for(&mut self, thing: &Thing) -> Result<char, Refusal> {
        let legend = self.legend()?;
        let wanted = legend.missing_door().filter(|_| thing.kind().is_named_by_glyph);
        legend.glyph(thing).map_or_else(|| self.new_glyph(thing, wanted), Ok)
    }

    /// Gives `thing` an entry of its own. It gets the `wanted` glyph, if that is free.
    pub(super) fn new_glyph(
        &mut self,
        thing: &Thing,
        wanted: Option<char>,
    ) -> Result<char, Refusal> {
        let (legend, kind) = (self.legend()?, thing.kind());
        let letters =
            kind.glyph.into_iter().chain(kind.name.chars()).filter(char::is_ascii_alphabetic);
        let apt = if kind.speaks() {
            "123456789".into()
        } else if kind.is_named_by_glyph {
            ('D'..='Z').collect()
        } else {
            String::from_iter(letters).to_lowercase()
        };
        let is_free = |&glyph: &char| {
            let is_known = legend.claims(glyph) || legend.thing(glyph).is_some();
            (glyph.is_alphanumeric() || Some(glyph) == wanted)
                && !is_known
                && self.find(glyph).next().is_none()
        };
        let mut glyphs = wanted
            .into_iter()
            .chain(apt.chars())
            .chain('a'..='z')
            .chain('0'..='Z')
            .chain('À'..=char::MAX);
        let glyph = glyphs.find(is_free).ok_or_else(|| Refusal("No glyph is free.".into()))?;
        self.define(glyph, thing).map(|()| glyph)
    }

    /// Makes `glyph` place `thing`. Of an entry that it has, only the fields that differ change.
    pub fn define(&mut self, glyph: char, thing: &Thing) -> Result<(), Refusal> {
        if !is_claimable(glyph) {
            return Err(Refusal(format!("A legend can't claim {glyph:?}.")));
        }
        if self.is_cut_short(glyph)? {
            return Err(Refusal(format!(
                "This sign has more than {LONGEST_SIGN} characters. Shorten it in a text editor first."
            )));
        }
        if !self.legend()?.claims(glyph) {
            self.add_entry(&format!("{glyph:?}: {thing}"))?;
        }
        // Twice over, since writing one field can change the default of another.
        let (fields, line_break) = (thing.kind().fields, self.line_break());
        for _ in 0..(2 * fields.len()).max(1) {
            self.rewrite(|text, read| {
                if let Some(entry) = read.entry(glyph) {
                    mend_a_field(text, entry, thing, line_break);
                }
            })?;
        }
        let broken = || Refusal("The legend has an error. Mend it in a text editor first.".into());
        self.legend()?.claims(glyph).then_some(()).ok_or_else(broken)
    }

    /// Whether the entry for `glyph` has more text than was read, which a change would lose.
    fn is_cut_short(&self, glyph: char) -> Result<bool, Refusal> {
        let (skeleton, outline) = (self.skeleton(&[]), self.outline()?);
        let entry =
            outline.entry(glyph).and_then(|it| Node::root(&skeleton[it.value.clone()]).ok());
        let text = entry.and_then(|entry| entry.field("text")?.read::<String>().ok());
        Ok(text.is_some_and(|text| tidied(&text).chars().count() > LONGEST_SIGN))
    }

    /// Takes the entry for `glyph` out of the legend.
    pub fn undefine(&mut self, glyph: char) -> Result<(), Refusal> {
        self.rewrite(|text, read| {
            if let Some(entry) = read.entry(glyph) {
                remove(text, entry.key.start..entry.value.end);
            }
        })
    }

    fn add_entry(&mut self, item: &str) -> Result<(), Refusal> {
        let line_break = self.line_break();
        if self.outline()?.layout.field("legend").is_none() {
            self.rewrite(|text, Reading { layout, .. }| {
                let last = &layout.fields[layout.fields.len() - 1];
                insert_after(text, last.key.start..last.value.end, "legend: {}", line_break);
            })?;
        }
        self.rewrite(|text, Reading { layout, .. }| {
            match (layout.legend.last(), layout.field("legend")) {
                (Some(last), _) => {
                    insert_after(text, last.key.start..last.value.end, item, line_break)
                }
                (None, Some(legend)) if text[legend.value.clone()].starts_with('{') => {
                    let is_open = text[legend.value.clone()].contains('\n');
                    let item = match indent_at(text, legend.key.start) {
                        Some(indent) if is_open => format!("{line_break}{indent}{indent}{item},"),
                        Some(indent) => {
                            format!("{line_break}{indent}{indent}{item},{line_break}{indent}")
                        }
                        None => format!(" {item}, "),
                    };
                    text.insert_str(legend.value.start + 1, &item);
                }
                (None, _) => {}
            }
        })
    }
}

/// Writes the first field in which `entry` differs from `thing`, and leaves the rest as written.
fn mend_a_field(text: &mut String, entry: &LegendEntry, thing: &Thing, line_break: &str) {
    let kind = thing.kind();
    let Some(old) = entry.thing.as_ref().filter(|old| old.kind().name == kind.name) else {
        return text.replace_range(entry.value.clone(), &thing.to_string());
    };
    let Some(index) = kind.fields.iter().position(|it| it.get(old) != it.get(thing)) else {
        return;
    };
    let names: Vec<_> = kind.fields.iter().map(|field| field.name).collect();
    let written = text[entry.value.clone()].to_owned();
    let given = Node::root(&written).map(|node| node.fields(&names, &mut Report::default()));
    let (given, value) = (given.unwrap_or_default(), kind.fields[index].get(thing).to_string());
    let span = |from: Node, to: Node| {
        entry.value.start + from.span().start..entry.value.start + to.span().end
    };
    match (given.iter().find(|it| it.index == index), given.last()) {
        (Some(field), _) => text.replace_range(span(field.value, field.value), &value),
        (None, Some(last)) => {
            let item = format!("{}: {value}", names[index]);
            insert_after(text, span(last.key, last.value), &item, line_break);
        }
        (None, None) => text.replace_range(entry.value.clone(), &thing.to_string()),
    }
}
