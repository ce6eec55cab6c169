//! How a file's text was stored, so that it is written back the same way.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::platform::files;

/// The byte-order mark needs no note, since it stays in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Storage {
    encoding: &'static Encoding,
    /// Whether lines end in a carriage return alone, which the reader turns into a line feed.
    bare_returns: bool,
}

impl Storage {
    /// How the file at `path` is stored. A new one is plain UTF-8.
    pub fn of(path: &Path) -> Self {
        let bytes = files::read(path, u64::MAX).unwrap_or_default();
        let encoding = Encoding::for_bom(&bytes).map_or(UTF_8, |(encoding, _)| encoding);
        let (text, _) = encoding.decode_without_bom_handling(&bytes);
        Self { encoding, bare_returns: !text.contains('\n') && text.contains('\r') }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.bare_returns { &text.replace('\n', "\r") } else { text };
        // `encoding_rs` reads UTF-16, but doesn't write it.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into()
        }
    }
}
