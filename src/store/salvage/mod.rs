//! Reads what can be read of a file with typing mistakes in it.
//!
//! Wherever `ron` stops, small edits are tried, and the one that lets it read farthest is made: a
//! mark put in or taken out, a field's name respelt, or an item left out. No value is ever guessed.

mod tokens;

use std::{fmt, ops::Range};

use ron::error::SpannedError;
use serde::de::DeserializeOwned;

use self::tokens::Tokens;
use crate::level::reading::printable;

/// After this many mistakes, only what comes before the next is kept.
const MOST_SLIPS: usize = 32;
/// A long file is allowed fewer: as many as its length goes into this.
const MOST_BYTES: usize = 4 << 20;
/// How many tokens away from where `ron` stops a wrong mark is looked for.
const NEARBY: usize = 8;
const MARKS: [&str; 14] = ["", ",", ":", "(", ")", "[", "]", "{", "}", "\"", "'", "),", "],", "},"];
const BRACKETS: [&str; 6] = ["(", ")", "[", "]", "{", "}"];
/// The most letters by which a misspelt name may differ.
const MOST_MISSPELT: usize = 2;
const LONGEST_QUOTE: usize = 28;

/// A mistake in a file, and what was done about it.
#[derive(Debug)]
pub struct Slip {
    line: usize,
    /// The start of what was left out, or of the line that was put right.
    quote: String,
    is_left_out: bool,
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let deed = if self.is_left_out { "left out" } else { "put right" };
        match self.quote.as_str() {
            "" => write!(f, "line {}", self.line),
            quote => write!(f, "line {} (“{quote}” is {deed})", self.line),
        }
    }
}

struct Edit {
    span: Range<usize>,
    with: String,
    is_loss: bool,
}

impl Edit {
    fn mend(span: Range<usize>, with: &str) -> Self {
        Self { span, with: with.into(), is_loss: false }
    }

    /// Its line breaks stay, so that later mistakes are on the lines that the player sees.
    fn omit(text: &str, span: Range<usize>) -> Self {
        Self { with: text[span.clone()].matches('\n').collect(), span, is_loss: true }
    }

    fn slip(&self, text: &str) -> Slip {
        let before = &text[..self.span.start];
        let quoted = match self.is_loss {
            true => &text[self.span.clone()],
            false => &text[before.rfind('\n').map_or(0, |at| at + 1)..],
        };
        let quoted = quoted.lines().next().unwrap_or_default().trim().trim_end_matches(',');
        let mut quote: String = quoted.chars().take(LONGEST_QUOTE).collect();
        quote.extend((quote.len() < quoted.len()).then_some('…'));
        let quote = printable(&quote);
        Slip { line: before.matches('\n').count() + 1, quote, is_left_out: self.is_loss }
    }
}

/// The value, unless nothing could be made of the text, and the mistakes on the way to it.
pub(super) fn salvage<T: DeserializeOwned>(text: &str) -> (Option<T>, Vec<Slip>) {
    let (mut text, mut slips) = (text.to_owned(), Vec::new());
    let allowed = MOST_SLIPS.min(MOST_BYTES / text.len().max(1));
    loop {
        let error = match ron::from_str(&text) {
            Ok(value) => return (Some(value), slips),
            Err(error) => error,
        };
        let stop = Stop::new::<T>(&text, &error);
        let repair = if slips.len() < allowed { stop.repair() } else { None };
        let Some(edit) = repair.or_else(|| stop.cut()) else {
            slips.push(Slip { line: error.span.end.line, quote: String::new(), is_left_out: true });
            return (None, slips);
        };
        slips.push(edit.slip(&text));
        text.replace_range(edit.span, &edit.with);
    }
}

/// The byte at which `ron` gave up.
fn offset(text: &str, error: &SpannedError) -> usize {
    let end = error.span.end;
    let line: usize = text.split_inclusive('\n').take(end.line - 1).map(str::len).sum();
    line + text[line..].chars().take(end.col - 1).map(char::len_utf8).sum::<usize>()
}

/// A place past which a text can't be read.
struct Stop<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    /// The token at fault, or the one after it.
    token: usize,
    /// The byte that a repair must get beyond. `ron` may stop in the middle of a token.
    reached: usize,
    /// Entries of a map that are well before the place. Trials skip them, to be quick.
    skipped: Range<usize>,
    /// How many bytes of a text come after its first mistake, if it has one.
    unread: fn(&str) -> Option<usize>,
    /// The names of the fields that may come next after a text.
    fields: fn(&str) -> &'static [&'static str],
}

impl<'a> Stop<'a> {
    fn new<T: DeserializeOwned>(text: &'a str, error: &SpannedError) -> Self {
        let tokens = Tokens::new(text);
        let stopped = tokens.at(offset(text, error));
        // An open quote swallows whole lines before `ron` notices.
        let token = (0..stopped).find(|&it| tokens.text(it) == "\"").unwrap_or(stopped);
        let reached = if token == stopped { offset(text, error) } else { 0 };
        let nests = tokens.nests(token.saturating_sub(NEARBY + 1));
        let map = nests.iter().find(|nest| tokens.text(nest.bracket) == "{");
        let skipped =
            map.map_or(0..0, |it| tokens.span(it.bracket).end..tokens.span(it.item).start);
        let unread = |text: &str| Some(text.len() - offset(text, &ron::from_str::<T>(text).err()?));
        let fields = |text: &str| match ron::from_str::<T>(&format!("{text} no_such_field:")) {
            Err(SpannedError { code: ron::Error::NoSuchStructField { expected, .. }, .. }) => {
                expected
            }
            _ => &[],
        };
        Self { text, tokens, token, reached, skipped, unread, fields }
    }

    /// The edit that loses least, of those that get past the place.
    fn repair(&self) -> Option<Edit> {
        if self.token == self.tokens.len() {
            return self.farthest(self.marks().chain(self.closing()));
        }
        let mut omissions = self.omissions();
        let innermost = omissions.next().into_iter().flatten();
        let slight = self.respellings().into_iter().chain(self.marks());
        let slight = slight.chain(self.stray_words()).chain(innermost);
        let is_in_line = |edits: &Vec<Edit>| edits.iter().all(|it| it.with.is_empty());
        let (short, long): (Vec<_>, Vec<_>) = omissions.partition(is_in_line);
        let mut losses = short.into_iter().chain([vec![self.line()]]).chain(long);
        self.farthest(slight).or_else(|| losses.find_map(|edits| self.farthest(edits)))
    }

    fn farthest(&self, edits: impl IntoIterator<Item = Edit>) -> Option<Edit> {
        let mut best: Option<(usize, Edit)> = None;
        for edit in edits {
            let Some(unread) = self.trial(&edit) else { return Some(edit) };
            let next = self.tokens.at(edit.span.end).max(self.token);
            let is_past = unread < self.text.len() - self.tokens.span(next).start.max(self.reached);
            if is_past && best.as_ref().is_none_or(|(least, _)| unread < *least) {
                best = Some((unread, edit));
            }
        }
        best.map(|(_, edit)| edit)
    }

    fn trial(&self, Edit { span, with, .. }: &Edit) -> Option<usize> {
        let skipped = if self.skipped.end <= span.start { self.skipped.clone() } else { 0..0 };
        let text = self.text;
        let parts =
            [&text[..skipped.start], &text[skipped.end..span.start], with, &text[span.end..]];
        (self.unread)(&parts.concat())
    }

    /// A stray mark may have split the name, so runs of tokens are compared too.
    fn respellings(&self) -> Vec<Edit> {
        let first = self.tokens.nests(self.token).last().map_or(0, |nest| nest.item);
        let expected = (self.fields)(&self.text[..self.tokens.span(first).start]);
        let respell = |last| {
            let span = self.tokens.span(first).start..self.tokens.span(last).end;
            let typed = Some(&self.text[span.clone()]).filter(|it| it.len() <= LONGEST_QUOTE)?;
            let distance = |name: &&&str| strsim::osa_distance(name, &typed.to_lowercase());
            let name = expected.iter().min_by_key(distance)?;
            // The wrong letter may be in place of the colon.
            let edits = ["", ":"].map(|end| Edit::mend(span.clone(), &format!("{name}{end}")));
            (distance(&name) <= MOST_MISSPELT).then_some(edits)
        };
        (first..first + 3).filter_map(respell).flatten().collect()
    }

    /// Each mark in each gap nearby, and in place of each mark there, nearest first.
    fn marks(&self) -> impl Iterator<Item = Edit> {
        let mut near: Vec<_> =
            (self.token.saturating_sub(NEARBY)..self.token + 4 * NEARBY).collect();
        near.retain(|&token| token <= self.token + NEARBY || self.tokens.text(self.token) == "\"");
        near.sort_by_key(|token| token.abs_diff(self.token));
        near.into_iter().flat_map(move |token| {
            let gap = token.checked_sub(1).map_or(0, |before| self.tokens.span(before).end);
            let span = self.tokens.span(token);
            let marks = MARKS.into_iter().skip(1);
            // A blank is left, or two numbers could become one.
            let swaps =
                MARKS.map(|it| Edit::mend(span.clone(), if it.is_empty() { " " } else { it }));
            let quotes = ["\"", "'"].map(|quote| Edit::mend(span.start..span.start, quote));
            // After an open quote, a mark may be a part of the string.
            let may_go = match self.tokens.text(self.token) {
                "\"" => matches!(self.tokens.text(token), "\"" | "'"),
                _ => self.tokens.is_mark(token),
            };
            let swaps = swaps.into_iter().filter(move |_| may_go);
            swaps.chain(quotes).chain(marks.map(move |mark| Edit::mend(gap..gap, mark)))
        })
    }

    /// Every bracket that the text leaves open, unless it ends in a word, which may be cut short.
    fn closing(&self) -> Option<Edit> {
        let closers = self.tokens.closers(&self.tokens.nests(self.token));
        let last = self.token.checked_sub(1).filter(|&last| self.tokens.is_mark(last))?;
        let end = self.tokens.span(last).end;
        Some(Edit::mend(end..end, &closers))
    }

    /// Taking out a word that can be no value, as it is outside a bracket or before a name;
    /// or a bracket in place of a single letter.
    fn stray_words(&self) -> impl Iterator<Item = Edit> {
        let is_stray = |&token: &usize| {
            let before = self.tokens.text(token.saturating_sub(1));
            matches!(before, ")" | "]" | "}")
                || matches!(self.tokens.text(token + 1), "(" | "[" | "{")
                || (before != ":" && self.tokens.text(token + 2) == ":")
        };
        let suspects = [self.token.saturating_sub(1), self.token].into_iter();
        let strays = suspects.clone().filter(is_stray).map(|token| (token, " "));
        let letters = suspects.filter(|&token| self.tokens.span(token).len() == 1);
        let brackets = letters.flat_map(|token| BRACKETS.map(|bracket| (token, bracket)));
        strays.chain(brackets).map(|(token, with)| Edit::mend(self.tokens.span(token), with))
    }

    /// Leaving out the item that the place is in, then the item round that, and so on.
    fn omissions(&self) -> impl Iterator<Item = Vec<Edit>> {
        let mut suspects =
            [self.token.saturating_sub(1), self.token].map(|it| self.tokens.nests(it));
        let outward = std::iter::from_fn(move || {
            let depth = suspects.iter().map(Vec::len).max().filter(|&depth| depth > 0)?;
            let deepest = suspects.iter_mut().filter(|nests| nests.len() == depth);
            let items = deepest.filter_map(Vec::pop).map(|nest| self.tokens.item(nest.item));
            Some(items.filter(|it| !it.is_empty()).map(|it| Edit::omit(self.text, it)).collect())
        });
        outward.take(NEARBY)
    }

    /// Leaving out the line, for when a stray bracket hides where its item ends.
    fn line(&self) -> Edit {
        let at = self.tokens.span(self.token).start;
        let start = self.text[..at].rfind('\n').map_or(0, |before| before + 1);
        let end = self.text[at..].find('\n').map_or(self.text.len(), |after| at + after);
        Edit::omit(self.text, start..end)
    }

    /// Leaves out everything from an item before the place to the end, and closes the brackets.
    fn cut(&self) -> Option<Edit> {
        let nests = self.tokens.nests(self.token.saturating_sub(1));
        let mut cuts = (0..nests.len().min(NEARBY)).rev().map(|depth| Edit {
            span: self.tokens.span(nests[depth].item).start..self.text.len(),
            with: self.tokens.closers(&nests[..=depth]),
            is_loss: true,
        });
        // With nothing skipped, so that the whole text is sure to be read after it.
        cuts.find(|cut| {
            (self.unread)(&[&self.text[..cut.span.start], &cut.with].concat()).is_none()
        })
    }
}
