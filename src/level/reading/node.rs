//! A RON value that knows where it is in its file.
//!
//! `ron` lends out the text of any value as a [`RawValue`], and the address of that slice gives
//! its span.

use std::{fmt, marker::PhantomData, ops::RangeInclusive};

use ron::value::RawValue;
use serde::{
    Deserialize,
    de::{IgnoredAny, MapAccess, SeqAccess, Visitor},
};

use super::{Problem, Report, Span, quoted, spelling::suggestion, syntax};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node<'a> {
    /// The value as it was written, without the blanks and comments round it.
    pub text: &'a str,
    start: usize,
}

/// A field that was written, and is one of those that were asked for.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    /// Its place in the list of names.
    pub index: usize,
    pub key: Node<'a>,
    pub value: Node<'a>,
}

impl<'a> Node<'a> {
    /// The one value that a file holds, once all its syntax has been checked.
    pub fn root(text: &'a str) -> Result<Self, Problem> {
        let span = syntax::check(text)?;
        Ok(Self { start: span.start, text: &text[span] })
    }

    /// Checks that this is `Name(…)`, or `(…)` with no name.
    pub fn named(self, name: &str) -> Result<Self, Problem> {
        let word = self.name();
        match word.text.is_empty() || word.text.eq_ignore_ascii_case(name) {
            true => Ok(self),
            false => Err(word.expected(&format!("`{name}(…)`"))),
        }
    }

    pub fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    pub fn error(self, message: impl Into<String>) -> Problem {
        Problem::error(self.span(), message)
    }

    pub(super) fn expected(self, what: &str) -> Problem {
        self.error(format!("expected {what}, found {}", quoted(self.text)))
    }

    /// Builds any type that `serde` knows, forgiving letter case and needless quotes or brackets.
    pub fn read<T: Deserialize<'a>>(self) -> Result<T, Problem> {
        T::deserialize(self).map_err(|problem| problem.or_at(self.span()))
    }

    /// The `Turret` of `Turret(every: 90)`, of `Turret` or of `"Turret"`. It may be empty.
    pub fn name(self) -> Self {
        let rest = self.text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        self.inside_quotes().unwrap_or(self.part(&self.text[..self.text.len() - rest.len()]))
    }

    /// Which of `names` this value's name is, in any letter case. `what` says what they name.
    pub fn one_of(self, what: &str, names: &[&str]) -> Result<usize, Problem> {
        let word = self.name();
        names.iter().position(|name| name.eq_ignore_ascii_case(word.text)).ok_or_else(|| {
            let word = if word.text.is_empty() { self } else { word };
            word.error(format!("unknown {what} {}", quoted(word.text)))
                .help(suggestion(word.text, names))
        })
    }

    /// The whole number that this is, if it is one and is in `range`.
    pub fn number(self, range: RangeInclusive<i128>) -> Option<i128> {
        let digits = self.inside_quotes().unwrap_or(self).text;
        let number = match digits.starts_with('-') {
            true => ron::from_str::<i64>(digits).ok()?.into(),
            false => ron::from_str::<u64>(digits).ok()?.into(),
        };
        range.contains(&number).then_some(number)
    }

    /// The text between the quotes, exactly as it stands in the file.
    pub fn verbatim(self) -> Result<Self, Problem> {
        let inside =
            self.inside_quotes().ok_or_else(|| self.expected("text between `r\"` and `\"`"))?;
        match inside.text.find('\\').map(|at| inside.start + at) {
            Some(at) if self.text.starts_with('"') => {
                Err(syntax::backslash_in_plain_quotes(at..at + 1))
            }
            _ => Ok(inside),
        }
    }

    /// The fields of `Name(a: 1, b: 2)`. Any that is repeated, or not among `names`, is reported.
    pub fn fields(self, names: &[&str], report: &mut Report) -> Vec<Given<'a>> {
        let fields = report.keep(self.each_field(names)).unwrap_or_default();
        fields.into_iter().filter_map(|field| report.keep(field)).collect()
    }

    /// One field's value, whatever else is there.
    pub fn field(self, name: &str) -> Option<Self> {
        Some(self.each_field(&[name]).ok()?.into_iter().flatten().next()?.value)
    }

    pub(super) fn each_field(
        self,
        names: &[&str],
    ) -> Result<Vec<Result<Given<'a>, Problem>>, Problem> {
        let pairs = match self.children::<&str>() {
            Some(Children::Pairs(pairs)) => pairs,
            Some(Children::Items(items)) => match items[..] {
                [] => Vec::new(),
                // `Turret((every: 90))` is how `ron` itself writes a variant that holds a struct.
                [only] if only.get_ron().trim_start().starts_with('(') => {
                    return self.child(only).each_field(names);
                }
                [first, ..] => return Err(self.child(first).unnamed(names)),
            },
            None if self.brackets().is_empty() => Vec::new(),
            None => return Err(self.unnamed(names)),
        };
        let mut seen = vec![false; names.len()];
        let field = |(key, value)| {
            let key = self.part(key);
            let index = key.one_of("field", names)?;
            if std::mem::replace(&mut seen[index], true) {
                let message = format!("`{}` is given twice", names[index]);
                return Err(key.error(message).help("remove one of the two"));
            }
            Ok(Given { index, key, value: self.child(value) })
        };
        Ok(pairs.into_iter().map(field).collect())
    }

    fn unnamed(self, names: &[&str]) -> Problem {
        let form = names.iter().map(|name| format!("{name}: …")).collect::<Vec<_>>().join(", ");
        self.expected("named fields").help(format!("the form is `({form})`"))
    }

    /// The items of `[a, b]`, `(a, b)` or `Name(a, b)`.
    pub fn items(self) -> Result<Vec<Self>, Problem> {
        match self.children::<IgnoredAny>() {
            Some(Children::Items(items)) => Ok(items.into_iter().map(|i| self.child(i)).collect()),
            _ => Err(self.expected("a list in brackets")),
        }
    }

    /// The keys and values of `{a: 1, b: 2}`, repeats included.
    pub fn entries(self) -> Option<Vec<(Self, Self)>> {
        match self.children()? {
            Children::Pairs(pairs) => {
                Some(pairs.into_iter().map(|(k, v)| (self.child(k), self.child(v))).collect())
            }
            Children::Items(items) => items.is_empty().then(Vec::new),
        }
    }

    fn inside_quotes(self) -> Option<Self> {
        let quoted = self.text.strip_prefix('r').map_or(self.text, |raw| raw.trim_matches('#'));
        Some(self.part(quoted.strip_prefix('"')?.strip_suffix('"')?))
    }

    /// What follows the name.
    pub(super) fn brackets(self) -> &'a str {
        if self.inside_quotes().is_some() { "" } else { &self.text[self.name().text.len()..] }
    }

    fn children<K: Deserialize<'a>>(self) -> Option<Children<'a, K>> {
        ron::from_str(self.brackets()).ok()
    }

    fn child(self, raw: &'a RawValue) -> Self {
        self.part(raw.trim().get_ron())
    }

    /// The node for a slice of this one's text.
    pub fn part(self, text: &'a str) -> Self {
        Self { text, start: self.start + (text.as_ptr().addr() - self.text.as_ptr().addr()) }
    }
}

/// What one pair of brackets holds, still as text.
enum Children<'a, K> {
    Items(Vec<&'a RawValue>),
    Pairs(Vec<(K, &'a RawValue)>),
}

impl<'a, K: Deserialize<'a>> Deserialize<'a> for Children<'a, K> {
    fn deserialize<D: serde::Deserializer<'a>>(ron: D) -> Result<Self, D::Error> {
        ron.deserialize_any(ChildrenVisitor(PhantomData))
    }
}

struct ChildrenVisitor<K>(PhantomData<K>);

impl<'a, K: Deserialize<'a>> Visitor<'a> for ChildrenVisitor<K> {
    type Value = Children<'a, K>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("brackets")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Children::Items(Vec::new()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.collect::<Result<_, _>>().map(Children::Items)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut pairs: A) -> Result<Self::Value, A::Error> {
        let pairs = std::iter::from_fn(|| pairs.next_entry().transpose());
        pairs.collect::<Result<_, _>>().map(Children::Pairs)
    }
}
