//! Checks text against a shape and reports all that is wrong, so that `serde` gets only what is right.

use super::{Field, Schema, Shape, Value};
use crate::level::{
    Unit, is_claimable,
    reading::{Given, Node, Problem, Report, quoted},
    sign,
};

const LONGEST_LIST: usize = 100;

/// A bad field keeps its default, and a bad item is left out of its list.
pub(in crate::level) fn read<T: Schema>(node: Node, report: &mut Report) -> Option<T> {
    let value = Field::new::<T>("this", "").read(node, report)?;
    report.keep(build(&value).map_err(|message| node.error(message)))
}

pub(in crate::level) fn build<T: Schema>(value: &Value) -> Result<T, String> {
    let text = format!("{value:#}");
    Node::root(&text).and_then(Node::read).map_err(|problem| problem.to_string())
}

/// A struct of `fields`, of which some are `given`.
pub(in crate::level) fn read_fields(
    fields: &'static [Field],
    given: &[Given],
    report: &mut Report,
) -> Value {
    let mut values: Vec<_> = fields.iter().map(|field| (field, (field.default)())).collect();
    let node = |index| given.iter().find(|it| it.index == index).map(|it| it.value);
    for (index, (field, value)) in values.iter_mut().enumerate() {
        if let Some(read) = node(index).and_then(|node| field.read(node, report)) {
            *value = read;
        }
    }
    for index in (0..fields.len()).filter(|&index| node(index).is_none()) {
        values[index].1 = fields[index].unwritten(&values);
    }
    Value::Struct(values)
}

fn names(fields: &[Field]) -> Vec<&'static str> {
    fields.iter().map(|field| field.name).collect()
}

impl Field {
    pub(in crate::level) fn read(&self, node: Node, report: &mut Report) -> Option<Value> {
        self.read_as(&self.shape, node, report)
    }

    fn read_as(&self, shape: &Shape, node: Node, report: &mut Report) -> Option<Value> {
        Some(match *shape {
            Shape::Number(..) => self.read_number(node, report)?,
            Shape::Choice(what, words) => {
                let word = words()[report.keep(node.one_of(&in_words(what), words()))?];
                node.fields(&[], report);
                Value::Choice(word.to_owned())
            }
            Shape::Text => {
                let text: String = report.keep(node.read())?;
                let shown = if self.is_speech { sign::shown_text } else { sign::shown_name };
                Value::Text(shown(&text, self.noun, node, report))
            }
            Shape::Glyph => {
                let glyph = node.glyph().filter(|&glyph| is_claimable(glyph));
                let help = "write one of the legend's keys, in single quotes: `'D'`";
                Value::Glyph(report.keep(glyph.ok_or_else(|| node.expected("a glyph").help(help)))?)
            }
            Shape::Optional(_) if matches!(node.text, "None" | "\"\"") => Value::None,
            Shape::Optional(inner) => {
                let node = if node.name().text == "Some" { node.unwrapped() } else { node };
                self.read_as(inner, node, report)?
            }
            Shape::List(inner) => {
                let items = report.keep(node.list(LONGEST_LIST))?;
                let is_flat = |item: &Node| !item.text.starts_with('[');
                if matches!(inner, Shape::List(_)) && !items.is_empty() && items.iter().all(is_flat)
                {
                    let message = format!("`{}` is a list of lists", self.name);
                    report.add(node.error(message).help("add a pair of brackets: `[[…]]`"));
                    return None;
                }
                let items = items.into_iter();
                Value::List(items.filter_map(|item| self.read_as(inner, item, report)).collect())
            }
            Shape::Struct(fields) => {
                read_fields(fields, &node.fields(&names(fields), report), report)
            }
            Shape::Enum(what, variants) => {
                let index = report.keep(node.one_of(&in_words(what), &names(variants())))?;
                let variant = &variants()[index];
                let held = match variant.shape {
                    Shape::Struct(_) => node,
                    _ => report.keep(node.only_item(variant.help))?,
                };
                Value::Variant(variant, Box::new(variant.read(held, report)?))
            }
        })
    }

    fn read_number(&self, node: Node, report: &mut Report) -> Option<Value> {
        let (Self { name, help, .. }, (range, unit)) = (self, self.numbers()?);
        let advice = |text: &str| {
            unit.and_then(|unit| unit.advice(text, &range)).map_or(String::new(), |it| it + "; ")
        };
        let digits = node.unwrapped();
        let Some(number) = digits.number((*range.start()).into()..=(*range.end()).into()) else {
            let (allowed, found) = (self.allowed(), quoted(digits.text));
            let message = format!("`{name}` must be a whole number from {allowed}, not {found}");
            let help = format!("{}`{name}` is {help}", advice(digits.text));
            report.add(digits.error(message).help(help));
            return None;
        };
        let number = number as i32;
        // It may look as if it was counted in another unit. Whoever writes hexadecimal means it.
        if let Some(unit) = unit.filter(|_| !node.text.contains("0x"))
            && let Some(other) = unit.mistaken_for(number)
        {
            let message =
                format!("`{name}` is in {}, but {number} looks like {other}", unit.name());
            let advice = advice(&number.to_string());
            let help = format!("{advice}to keep it as it is, write {number:#04X}");
            report.add(Problem::warning(node.span(), message).help(help));
        }
        Some(if unit == Some(Unit::Speed) { Value::Speed(number) } else { Value::Number(number) })
    }
}

/// `BossBody` as "boss body".
fn in_words(name: &str) -> String {
    let spaced =
        name.chars().flat_map(|it| it.is_uppercase().then_some(' ').into_iter().chain([it]));
    spaced.collect::<String>().trim().to_lowercase()
}
