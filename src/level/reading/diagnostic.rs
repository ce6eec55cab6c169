//! What is wrong with a file, in parts that the game can draw and in a form for the terminal.

use std::{fmt, ops::Range, slice};

use annotate_snippets::{AnnotationKind, Group, Origin, Renderer, Snippet};

use super::BYTE_ORDER_MARK;
use crate::level::Cell;

/// A stretch of a file's text, in bytes.
pub type Span = Range<usize>;

/// A line and a column, both counted from 1 as text editors do. A column is one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// Where the character at byte `offset` of `text` is.
    pub fn of(text: &str, offset: usize) -> Self {
        let before = &text[..offset];
        Self {
            line: before.matches('\n').count() + 1,
            column: last_line(before).chars().count() + 1,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

fn last_line(text: &str) -> &str {
    text.rsplit_once('\n').map_or(text.trim_start_matches(BYTE_ORDER_MARK), |(_, line)| line)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The file can't be used.
    Error,
    /// The file can be used, but this is unlikely to be what its author meant.
    Warning,
}

/// The line that a diagnostic is about, in three printable parts. A long line is cut to a window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub place: Place,
    pub span: Span,
    pub before: String,
    /// What to underline. It is empty where something is missing at the end of a line.
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    /// The most characters in each part.
    const PART: usize = 44;

    pub(super) fn new(text: &str, span: Span) -> Self {
        let line = text[span.start..].lines().next().unwrap_or_default();
        let (marked, after) = line.split_at(span.len().min(line.len()));
        let before = last_line(&text[..span.start]);
        let before = match before.char_indices().nth_back(Self::PART) {
            Some((cut, _)) => format!("…{}", &before[cut..]),
            None => before.to_owned(),
        };
        Self {
            place: Place::of(text, span.start),
            span,
            before: printable(&before),
            marked: printable(&shortened(marked, Self::PART)),
            after: printable(&shortened(after, Self::PART)),
        }
    }
}

/// The first `length` characters, with an ellipsis if there were more.
pub(super) fn shortened(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// Replaces each character that would steer a terminal, one for one.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        // These reverse the direction of what follows.
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// One problem. Every part is a single line with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    pub message: String,
    /// The likely spelling, or the right form.
    pub help: Option<String>,
    /// Absent when the problem is with the file as a whole.
    pub excerpt: Option<Excerpt>,
    /// Present when the problem is on a level's map.
    pub cell: Option<Cell>,
}

impl Diagnostic {
    /// An error about a file as a whole.
    pub fn about(file: &str, message: impl AsRef<str>) -> Self {
        Self {
            severity: Severity::Error,
            file: printable(file),
            message: printable(message.as_ref()),
            help: None,
            excerpt: None,
            cell: None,
        }
    }

    pub fn help(self, help: impl AsRef<str>) -> Self {
        Self { help: Some(printable(help.as_ref())), ..self }
    }

    pub fn place(&self) -> Option<Place> {
        self.excerpt.as_ref().map(|excerpt| excerpt.place)
    }

    /// As a compiler shows it: the message, the source line, a caret and the help.
    fn render(&self, renderer: &Renderer) -> String {
        use annotate_snippets::Level;
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let group = Group::with_title(level.primary_title(&self.message));
        let help = self.help.iter().map(|help| Level::HELP.message(help));
        let Some(Excerpt { place, before, marked, after, .. }) = &self.excerpt else {
            return renderer.render(&[group.element(Origin::path(&self.file)).elements(help)]);
        };
        let line = Snippet::source(format!("{before}{marked}{after}"))
            .path(&self.file)
            .line_start(place.line)
            .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
        // The renderer sees only the window, so it counts the column from there.
        let in_window = Place { column: before.chars().count() + 1, ..*place };
        let [wrong, right] = [in_window, *place].map(|place| format!("{}:{place}", self.file));
        renderer.render(&[group.element(line).elements(help)]).replacen(&wrong, &right, 1)
    }
}

/// On one line: `cave.ron:3:5: unknown glyph`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.place() {
            Some(place) => write!(f, "{}:{place}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

/// Everything that is wrong with one file: the errors in the file's order, then the warnings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostics {
    pub(super) shown: Vec<Diagnostic>,
    /// These two include what a flood left out of `shown`.
    pub(super) errors: usize,
    pub(super) warnings: usize,
}

impl Diagnostics {
    pub fn iter(&self) -> slice::Iter<'_, Diagnostic> {
        self.shown.iter()
    }

    /// The one to show where there is room for only one.
    pub fn first(&self) -> Option<&Diagnostic> {
        self.shown.first()
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn warnings(&self) -> usize {
        self.warnings
    }

    /// How many more there are than [`iter`](Self::iter) gives.
    pub fn omitted(&self) -> usize {
        self.errors + self.warnings - self.shown.len()
    }

    /// Prints them to standard error, in colour if that is a terminal.
    pub fn print(&self) {
        use std::io::Write;
        // With standard error gone, there is nowhere left to complain.
        let _ = anstream::stderr().write_all(self.render(&Renderer::styled()).as_bytes());
    }

    fn render(&self, renderer: &Renderer) -> String {
        let mut text: String = self.iter().map(|one| one.render(renderer) + "\n\n").collect();
        if let (omitted @ 1.., Some(first)) = (self.omitted(), self.first()) {
            text += &format!("… and {omitted} more in {}\n\n", first.file);
        }
        text
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        let errors = usize::from(diagnostic.severity == Severity::Error);
        Self { shown: vec![diagnostic], errors, warnings: 1 - errors }
    }
}

/// As [`print`](Self::print) shows them, without the colour.
impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.render(&Renderer::plain()).trim_end())
    }
}

impl std::error::Error for Diagnostics {}
