//! The palette: what things are made of.

/// A colour as `0xRRGGBB`.
pub type Colour = u32;

/// Every outline.
pub const INK: Colour = 0x1A0C1C;
pub const WHITE: Colour = 0xFFFFFF;

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Matte,
    Glossy,
    Fur,
    Wood,
    Peel,
    Metal,
    Corroded,
    /// Shines by itself, brightest where it faces the viewer.
    Glowing,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Material {
    /// From deep shadow to full light. Shadows lean to purple and lights to yellow.
    pub ramp: [Colour; 4],
    pub finish: Finish,
}

const fn material(finish: Finish, ramp: [Colour; 4]) -> Material {
    Material { ramp, finish }
}

use Finish::*;

pub const FUR: Material = material(Fur, [0x4E1220, 0xA8340F, 0xE86A14, 0xFFB040]);
pub const DARK_FUR: Material = material(Fur, [0x3A0E20, 0x7E2412, 0xBC4812, 0xEC7C22]);
pub const PALE_FUR: Material = material(Fur, [0x782418, 0xD06418, 0xFCA030, 0xFFD470]);
pub const SKIN: Material = material(Matte, [0x7A3A34, 0xCE8458, 0xF8C490, 0xFFEAC4]);
pub const CHEEK: Material = material(Matte, [0x30142A, 0x582C38, 0x844C48, 0xB87C64]);
pub const TEAL: Material = material(Matte, [0x083450, 0x08808C, 0x18CCC0, 0xA0FFE4]);

pub const PEEL: Material = material(Peel, [0x9A2410, 0xEE6408, 0xFFA014, 0xFFE060]);
pub const LEAF: Material = material(Matte, [0x08382C, 0x187830, 0x4CBC30, 0xC0F060]);
pub const MOSS: Material = material(Fur, [0x0E3024, 0x28641E, 0x5C9C24, 0xB0DC50]);
pub const BAMBOO: Material = material(Glossy, [0x38481C, 0x84A028, 0xD0E05C, 0xFAFFB4]);
pub const WOOD: Material = material(Wood, [0x3C1A1C, 0x7E4422, 0xBE7C38, 0xF0C070]);
pub const DARK_WOOD: Material = material(Wood, [0x24101A, 0x4A241C, 0x784224, 0xA86C38]);
pub const STONE: Material = material(Corroded, [0x26243A, 0x525268, 0x88889A, 0xC4C4CC]);
pub const SANDSTONE: Material = material(Corroded, [0x50282C, 0xA06C44, 0xDCB074, 0xFFECB0]);
pub const ICE: Material = material(Glossy, [0x1C3C94, 0x3C90DC, 0x8CDCF8, 0xE8FFFF]);
pub const SNOW: Material = material(Matte, [0x5A68B0, 0xA8C0EC, 0xE8F4FF, 0xFFFFFF]);
pub const IVORY: Material = material(Glossy, [0x6A5050, 0xC0A890, 0xF8ECD0, 0xFFFFF4]);

pub const HIDE: Material = material(Matte, [0x4C1C28, 0x9C4C40, 0xD8886C, 0xFFC8A0]);
pub const DUSK: Material = material(Glossy, [0x1C0C1C, 0x341828, 0x5C2C3C, 0xA06060]);
pub const MAGPIE: Material = material(Glossy, [0x141028, 0x28284C, 0x48508C, 0x90ACE4]);

pub const ORCHID: Material = material(Glossy, [0x580C48, 0xB81870, 0xF850A0, 0xFFB8D8]);
pub const RED: Material = material(Glossy, [0x500C30, 0xB01430, 0xF43C40, 0xFF9C88]);
pub const YELLOW: Material = material(Glossy, [0x84400C, 0xE09C08, 0xFFDC24, 0xFFFCA0]);
pub const VIOLET: Material = material(Glossy, [0x240E58, 0x5824AC, 0x9850EC, 0xE0A8FF]);
pub const BLUE: Material = material(Glossy, [0x141C68, 0x2050CC, 0x409CFC, 0xB0ECFF]);
pub const SLATE: Material = material(Matte, [0x221C38, 0x342E50, 0x4C486C, 0x747498]);
pub const SOOT: Material = material(Matte, [0x140A1A, 0x1E1428, 0x302440, 0x504468]);

pub const IRON: Material = material(Metal, [0x1C1830, 0x3C3C5A, 0x6C7094, 0xB0B8D4]);
pub const RUST: Material = material(Corroded, [0x38141C, 0x88301E, 0xC85C2C, 0xF8B070]);
pub const STEEL: Material = material(Metal, [0x222C54, 0x5470A0, 0xA0BCDC, 0xF0FCFF]);
pub const GOLD: Material = material(Metal, [0x6C2810, 0xCC7808, 0xFFC81C, 0xFFF8A0]);
pub const BRONZE: Material = material(Metal, [0x401818, 0x904420, 0xD4803C, 0xFFCC94]);

pub const FIRE: Material = material(Glowing, [0xB82014, 0xFF6A10, 0xFFC828, 0xFFFCD0]);
pub const PLASMA: Material = material(Glowing, [0x700C58, 0xD8108C, 0xFF40B0, 0xFFC0EC]);
pub const NEON: Material = material(Glowing, [0x0C48A0, 0x10A0F0, 0x50ECFF, 0xE8FFFF]);
pub const LIME: Material = material(Glowing, [0x187830, 0x50D020, 0xB0FF40, 0xF4FFD0]);
