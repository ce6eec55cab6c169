//! The words and marks of RON text that may not be well formed.

use std::ops::Range;

/// Everything in a text but its blanks and comments.
pub(super) struct Tokens<'a> {
    text: &'a str,
    spans: Vec<Range<usize>>,
}

/// A pair of brackets that is open at some token.
#[derive(Clone, Copy)]
pub(super) struct Nest {
    /// The opening bracket.
    pub bracket: usize,
    /// The first token of the item that is being read inside it.
    pub item: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut spans, mut at) = (Vec::new(), 0);
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let comment = match rest.get(..2) {
                Some("//") => Some(rest.find('\n').unwrap_or(rest.len())),
                Some("/*") => Some(rest.find("*/").map_or(rest.len(), |end| end + 2)),
                _ => None,
            };
            let length = comment.unwrap_or_else(|| match first {
                '"' | '\'' => quoted_length(rest, first).unwrap_or(1),
                _ if is_in_word(first) => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
                _ => first.len_utf8(),
            });
            if comment.is_none() && !first.is_ascii_whitespace() {
                spans.push(at..at + length);
            }
            at += length;
        }
        Self { text, spans }
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// Past the last token, it is empty and at the text's end.
    pub fn span(&self, token: usize) -> Range<usize> {
        self.spans.get(token).cloned().unwrap_or(self.text.len()..self.text.len())
    }

    pub fn text(&self, token: usize) -> &'a str {
        &self.text[self.span(token)]
    }

    /// The first token that ends after a byte.
    pub fn at(&self, offset: usize) -> usize {
        self.spans.partition_point(|span| span.end <= offset)
    }

    /// Whether it is a single character that is no part of a name or a number.
    pub fn is_mark(&self, token: usize) -> bool {
        self.text(token).parse().is_ok_and(|mark| !is_in_word(mark))
    }

    /// The brackets that are open before a token, outermost first.
    pub fn nests(&self, token: usize) -> Vec<Nest> {
        let mut nests: Vec<Nest> = Vec::new();
        for index in 0..token {
            match self.text(index) {
                "(" | "[" | "{" => nests.push(Nest { bracket: index, item: index + 1 }),
                ")" | "]" | "}" => _ = nests.pop(),
                "," => nests.last_mut().into_iter().for_each(|nest| nest.item = index + 1),
                _ => {}
            }
        }
        nests
    }

    /// The text of the item that begins at a token, with its comma.
    pub fn item(&self, first: usize) -> Range<usize> {
        let (start, mut depth) = (self.span(first).start, 0);
        for index in first..self.len() {
            match self.text(index) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" if depth == 0 => return start..self.span(index).start,
                ")" | "]" | "}" => depth -= 1,
                "," if depth == 0 => return start..self.span(index).end,
                _ => {}
            }
        }
        start..self.text.len()
    }

    /// What closes these brackets.
    pub fn closers(&self, nests: &[Nest]) -> String {
        let closer = |nest: &Nest| match self.text(nest.bracket) {
            "(" => ')',
            "[" => ']',
            _ => '}',
        };
        nests.iter().rev().map(closer).collect()
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// With its quotes, if it ends on the same line.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut rest = text.char_indices().skip(1);
    loop {
        match rest.next()? {
            (_, '\n') => return None,
            (_, '\\') => _ = rest.next(),
            (at, character) if character == quote => return Some(at + 1),
            _ => {}
        }
    }
}
