//! A RON value that knows where it is in its file.
//!
//! `ron` lends out the text of any value as a [`RawValue`], and the address of that slice gives
//! its span.

use std::{fmt, ops::RangeInclusive};

use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, SeqAccess, Visitor},
};

use super::{Problem, Report, Span, mask::masked, quoted, spelling::suggestion, syntax};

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

    pub fn expected(self, what: &str) -> Problem {
        self.error(format!("expected {what}, found {}", quoted(self.text)))
    }

    /// Builds any type that `serde` knows, forgiving letter case and needless quotes or brackets.
    pub fn read<T: Deserialize<'a>>(self) -> Result<T, Problem> {
        T::deserialize(self).map_err(|problem| problem.or_at(self.span()))
    }

    /// The `Turret` of `Turret(every: 90)`, of `Turret` or of `"Turret"`. It may be empty.
    pub fn name(self) -> Self {
        let word = self.text.strip_prefix("r#").unwrap_or(self.text);
        let rest = word.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        self.inside_quotes().unwrap_or(self.part(&word[..word.len() - rest.len()]))
    }

    /// Which of `names` this value's name is, in any letter case. `what` says what they name.
    pub fn one_of(self, what: &str, names: &[&str]) -> Result<usize, Problem> {
        let word = self.name();
        names.iter().position(|name| name.eq_ignore_ascii_case(word.text)).ok_or_else(|| {
            let word = if word.text.is_empty() { self } else { word };
            word.error(format!("unknown {what} {}", quoted(word.text)))
                .help(suggestion(word.text, names, names))
        })
    }

    /// The whole number that this is, if it is one and is in `range`.
    pub fn number(self, range: RangeInclusive<i128>) -> Option<i128> {
        const TYPES: [&str; 8] = ["u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64"];
        let digits = self.inside_quotes().unwrap_or(self).text;
        let digits = TYPES.iter().find_map(|name| digits.strip_suffix(name)).unwrap_or(digits);
        let number = match digits.starts_with('-') {
            true => ron::from_str::<i64>(digits).ok()?.into(),
            false => ron::from_str::<u64>(digits).ok()?.into(),
        };
        range.contains(&number).then_some(number)
    }

    /// The text between the quotes as it stands in the file, and whether it has escapes in it.
    ///
    /// Only text on one line may have them, which is how `ron` writes it.
    pub fn picture(self) -> Result<(Self, bool), Problem> {
        let inside =
            self.inside_quotes().ok_or_else(|| self.expected("text between `r\"` and `\"`"))?;
        let escape = inside.text.find('\\').filter(|_| self.text.starts_with('"'));
        match escape.map(|at| inside.start + at) {
            Some(at) if inside.text.contains('\n') => {
                Err(syntax::backslash_in_plain_quotes(at..at + 1))
            }
            escape => Ok((inside, escape.is_some())),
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
        let pairs = match self.children(Keys::Names) {
            Some(Children::Pairs(pairs)) => pairs,
            Some(Children::Items(items)) => match items[..] {
                [] => Vec::new(),
                // `ron` writes a variant that holds a struct as `Turret((…))` or `Turret(Gun(…))`.
                [only] if only.text.ends_with(')') => return only.each_field(names),
                [first, ..] => return Err(first.unnamed(names)),
            },
            None if self.brackets().is_empty() => Vec::new(),
            None => return Err(self.unnamed(names)),
        };
        let mut seen = vec![false; names.len()];
        let field = |(key, value): (Self, Self)| {
            let index = key.one_of("field", names)?;
            if std::mem::replace(&mut seen[index], true) {
                let message = format!("`{}` is given twice", names[index]);
                return Err(key.error(message).help("remove one of the two"));
            }
            Ok(Given { index, key, value })
        };
        Ok(pairs.into_iter().map(field).collect())
    }

    fn unnamed(self, names: &[&str]) -> Problem {
        let form = names.iter().map(|name| format!("{name}: …")).collect::<Vec<_>>().join(", ");
        self.expected("named fields").help(format!("the form is `({form})`"))
    }

    /// The items of `[a, b]`, `(a, b)` or `Name(a, b)`.
    pub fn items(self) -> Result<Vec<Self>, Problem> {
        match self.children(Keys::Values) {
            Some(Children::Items(items)) => Ok(items),
            _ => Err(self.expected("a list in brackets")),
        }
    }

    /// The items of `[a, b]`, of which there may be `most`.
    pub fn list(self, most: usize) -> Result<Vec<Self>, Problem> {
        let items = self.items().ok().filter(|_| self.text.starts_with('['));
        let items = items.ok_or_else(|| self.expected("a list in square brackets"))?;
        match items.get(most) {
            Some(extra) => Err(extra.error(format!("this list is past the limit of {most} items"))),
            None => Ok(items),
        }
    }

    /// The `a` of `Name(a)`, which is `what`.
    pub fn only_item(self, what: &str) -> Result<Self, Problem> {
        match self.items().as_deref() {
            Ok(&[only]) => Ok(only),
            _ => Err(self.expected(&format!("`{}(…)`", self.name().text)))
                .map_err(|problem| problem.help(format!("the brackets hold {what}"))),
        }
    }

    /// Reads `'k'`, or `"k"` or `k`, which can mean nothing else.
    pub fn glyph(self) -> Option<char> {
        self.read().ok().or_else(|| self.text.parse().ok())
    }

    /// The keys and values of `{a: 1, b: 2}`, repeats included.
    pub fn entries(self) -> Option<Vec<(Self, Self)>> {
        match self.children(Keys::Values)? {
            Children::Pairs(pairs) => Some(pairs),
            Children::Items(items) => items.is_empty().then(Vec::new),
        }
    }

    fn inside_quotes(self) -> Option<Self> {
        let quoted = self.text.strip_prefix('r').map_or(self.text, |raw| raw.trim_matches('#'));
        Some(self.part(quoted.strip_prefix('"')?.strip_suffix('"')?))
    }

    /// What follows the name.
    pub(super) fn brackets(self) -> &'a str {
        if self.inside_quotes().is_some() {
            ""
        } else {
            &self.text[self.name().span().end - self.start..]
        }
    }

    fn children(self, keys: Keys) -> Option<Children<Self>> {
        let brackets = self.brackets();
        let masked = masked(brackets);
        let node = |part: &str| {
            let start = part.as_ptr().addr() - masked.as_ptr().addr();
            self.part(&brackets[start..start + part.len()])
        };
        let mut ron = ron::Deserializer::from_str(&masked).ok()?;
        Some(match ron.deserialize_any(keys).ok()? {
            Children::Items(items) => Children::Items(items.into_iter().map(node).collect()),
            Children::Pairs(pairs) => {
                Children::Pairs(pairs.into_iter().map(|(k, v)| (node(k), node(v))).collect())
            }
        })
    }

    /// The node for a slice of this one's text.
    pub fn part(self, text: &'a str) -> Self {
        Self { text, start: self.start + (text.as_ptr().addr() - self.text.as_ptr().addr()) }
    }
}

/// What one pair of brackets holds.
enum Children<T> {
    Items(Vec<T>),
    Pairs(Vec<(T, T)>),
}

/// Cuts brackets into the text of each child. `ron` must be told what is before each colon.
#[derive(Clone, Copy)]
enum Keys {
    Names,
    Values,
}

fn trimmed(raw: &RawValue) -> &str {
    raw.trim().get_ron()
}

impl<'a> Visitor<'a> for Keys {
    type Value = Children<&'a str>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("brackets")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Children::Items(Vec::new()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.map(|item| item.map(trimmed)).collect::<Result<_, _>>().map(Children::Items)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut pairs = Vec::new();
        while let Some(key) = match self {
            Self::Names => map.next_key()?,
            Self::Values => map.next_key()?.map(trimmed),
        } {
            pairs.push((key, trimmed(map.next_value()?)));
        }
        Ok(Children::Pairs(pairs))
    }
}
