//! The colours of buttons, panels and the words on them.

use crate::view::Colour;

pub const BACK: Colour = Colour::hex(0x1C1830);
pub const RAISED: Colour = Colour::hex(0x352F54);
pub const HOVERED: Colour = Colour::hex(0x504878);
pub const TEXT: Colour = Colour::hex(0xF2EEFF);
pub const QUIET: Colour = Colour::hex(0xA49CC8);
pub const FAINT: Colour = Colour::hex(0x686090);
pub const ACCENT: Colour = Colour::hex(0xFFA52C);
pub const GOOD: Colour = Colour::hex(0x9BE88A);
pub const WARNING: Colour = Colour::hex(0xFFD866);
pub const ERROR: Colour = Colour::hex(0xFF6A5A);
pub const SELECTED: Colour = Colour::hex(0x6CE0FF);
