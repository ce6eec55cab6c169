//! Reads RON files that people write by hand, and says exactly what is wrong with them.
//!
//! `ron` does the parsing and `serde` builds the values. This module adds what they lack: the place
//! of each value in the file, names in any letter case, and likely spellings. Levels and replays
//! are both read through it.

mod de;
mod diagnostic;
mod file;
mod mask;
mod node;
mod pasted;
mod report;
mod spelling;
mod syntax;
mod units;

pub use diagnostic::{Diagnostic, Diagnostics, Excerpt, Place, Severity, Span, printable};
pub use file::{decode, read_stream, read_text};
pub(crate) use node::{Given, Node};
pub(crate) use pasted::impostor;
pub use pasted::is_space;
pub(crate) use report::{Problem, Report};
pub(crate) use spelling::{nearest, quoted, suggestion};
pub use units::Unit;

/// What some editors put at the start of a file. It takes up no column.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
