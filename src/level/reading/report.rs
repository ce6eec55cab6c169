//! Gathers a file's problems while it is read, and gives them their lines and columns at the end.

use std::fmt;

use super::{Diagnostic, Diagnostics, Excerpt, Severity, Span};
use crate::level::Cell;

/// How many errors, and how many warnings, are kept. The rest are only counted.
const MOST_SHOWN: usize = 40;

/// A diagnostic that knows its span, but not yet its file.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Problem {
    severity: Severity,
    /// `serde` makes errors without one; the value being read then lends its own.
    span: Option<Span>,
    message: String,
    help: Option<String>,
    cell: Option<Cell>,
}

impl Problem {
    pub fn new(severity: Severity, span: Span, message: impl Into<String>) -> Self {
        Self { severity, span: Some(span), message: message.into(), help: None, cell: None }
    }

    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, span, message)
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, span, message)
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Adds help, unless there is some already.
    pub fn or_help(self, help: &str) -> Self {
        if self.help.is_some() { self } else { self.help(help) }
    }

    /// Gives the right `form` in place of help that is about a level's.
    pub fn in_form(self, form: &str) -> Self {
        let is_apt = self.help.as_ref().is_some_and(|help| !help.contains("Level("));
        if is_apt { self } else { self.help(form) }
    }

    pub fn in_cell(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub(super) fn or_at(self, span: Span) -> Self {
        Self { span: self.span.or(Some(span)), ..self }
    }

    fn locate(self, file: &str, text: &str) -> Diagnostic {
        let diagnostic = Diagnostic {
            severity: self.severity,
            excerpt: self.span.map(|span| Excerpt::new(text, span)),
            cell: self.cell,
            ..Diagnostic::about(file, self.message)
        };
        self.help.into_iter().fold(diagnostic, Diagnostic::help)
    }
}

impl serde::de::Error for Problem {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self { span: None, ..Self::error(0..0, message.to_string()) }
    }
}

#[derive(Default)]
pub(crate) struct Report {
    problems: Vec<Problem>,
    errors: usize,
    warnings: usize,
}

impl Report {
    pub fn add(&mut self, problem: Problem) {
        self.add_with(problem.severity, || problem);
    }

    /// Adds a problem that may come by the million, and words it only if it will be shown.
    pub fn add_with(&mut self, severity: Severity, problem: impl FnOnce() -> Problem) {
        let count = match severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count <= MOST_SHOWN {
            self.problems.push(problem());
        }
    }

    /// Notes a failure and carries on, so that one run finds every problem.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn finish(mut self, file: &str, text: &str) -> Diagnostics {
        self.problems.sort_by_key(|it| (it.severity, it.span.as_ref().map(|span| span.start)));
        let shown = self.problems.into_iter().map(|problem| problem.locate(file, text)).collect();
        Diagnostics { shown, errors: self.errors, warnings: self.warnings }
    }
}

impl From<Problem> for Report {
    fn from(problem: Problem) -> Self {
        let mut report = Self::default();
        report.add(problem);
        report
    }
}
