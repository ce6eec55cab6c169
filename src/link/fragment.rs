//! Bytes to a URL's fragment, and back from whatever was pasted.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::{CompressionLevel, compress_to_vec},
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};
use percent_encoding::percent_decode_str;

use super::{LARGEST_CONTENTS, LONGEST_LINK, LinkError};

const KEY: &str = "level=";
/// Raise it for any link that this version couldn't read, and go on reading the earlier ones.
const VERSION: u32 = 1;
const CHECKSUM_DIGITS: usize = 8;

/// The checksum is last and in hex, since chat programs leave a final `-` or `_` out of a link.
pub(super) fn pack(contents: &[u8]) -> String {
    let packed = compress_to_vec(contents, CompressionLevel::BestCompression as u8);
    let payload = URL_SAFE_NO_PAD.encode(packed);
    format!("#{KEY}{VERSION}.{payload}.{}", checksum(&payload))
}

pub(super) fn unpack(pasted: &str) -> Result<Vec<u8>, LinkError> {
    if pasted.len() > LONGEST_LINK {
        return Err(LinkError::TooLong);
    }
    let cleaned = cleaned(pasted);
    let value = value(&cleaned).ok_or(LinkError::NoLevel)?;
    let (version, rest) = value.split_once('.').ok_or(LinkError::CutOff)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    let (payload, rest) = rest.split_once('.').ok_or(LinkError::CutOff)?;
    if rest.bytes().take_while(u8::is_ascii_alphanumeric).count() < CHECKSUM_DIGITS {
        return Err(LinkError::CutOff);
    }
    // Whatever follows the checksum is the rest of the message.
    if !rest.starts_with(&checksum(payload)) {
        return Err(LinkError::Damaged);
    }
    let packed = URL_SAFE_NO_PAD.decode(payload).map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_with_limit(&packed, LARGEST_CONTENTS).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        _ => LinkError::Damaged,
    })
}

pub(super) fn is_in(pasted: &str) -> bool {
    value(&cleaned(&pasted[..pasted.floor_char_boundary(LONGEST_LINK)])).is_some()
}

fn checksum(payload: &str) -> String {
    format!("{:0CHECKSUM_DIGITS$x}", crc32fast::hash(payload.as_bytes()))
}

/// Without what gets into a link on its way: mail's line breaks and quote marks, the backslashes of
/// shells and Markdown, and the unseen marks at which a page may wrap it.
fn cleaned(pasted: &str) -> String {
    let is_added = |it: char| it.is_whitespace() || ">\\\u{AD}\u{200B}\u{FEFF}".contains(it);
    percent_decode_str(pasted).decode_utf8_lossy().replace(is_added, "")
}

/// All that follows the key.
fn value(cleaned: &str) -> Option<&str> {
    let bare =
        || cleaned.trim_start_matches(['<', '(', '"', '\'', '`', '“', '‘']).strip_prefix(KEY);
    cleaned.split_once(&format!("#{KEY}")).map(|(_, value)| value).or_else(bare)
}
