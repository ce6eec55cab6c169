//! The kinds of ground that a legend can name. Each is a patch in the grid, and no thing.

use super::*;
use crate::level::Patch;

kinds! { ground:
    /// rock that is slippery under either physics
    Ice { tile: Tile::Rock, patch: Some(Patch::Ice), is_ground: true, comes_in_rows: true }

    /// rock that grips under either physics
    Grit { tile: Tile::Rock, patch: Some(Patch::Grit), is_ground: true, comes_in_rows: true }

    /// looks like rock, and fades when the hero is in it
    FalseWall { patch: Some(Patch::FalseWall), is_ground: true, comes_in_rows: true }
}
