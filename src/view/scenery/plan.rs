//! How the scenery's sheets are arranged. The baker compiles this file too, so the two agree.

/// Every backdrop layer but the sky repeats after this many pixels.
pub const PERIOD: i32 = 512;
/// How far the far, middle and near layers sink as the camera climbs. Each is that much taller
/// than the canvas.
pub const SINKS: [i32; 3] = [12, 28, 52];

/// The rock repeats after this many tiles across and down. Its sheet has a frame for each tile.
pub const TEXTURE: (i32, i32) = (16, 8);
/// The rows of the rock and of a fringe: a flat top, and then every tile of every ramp.
pub const SHAPES: u32 = 21;
/// The rock's last row, in which each tile has something buried in it.
pub const RELIC: u32 = SHAPES;
/// Rock gets no darker below this many tiles.
pub const DEEPEST: i32 = 3;

/// Trim and fringes repeat after this many tiles.
pub const PHASES: u32 = 4;
/// The rows of the trim that follow those for each set of exposed sides.
pub const LEDGE: u32 = 8;
pub const VINE: u32 = 9;
/// The first of four rows of spikes, which point up, down, left and right.
pub const SPIKES: u32 = 10;
/// The same four again, long enough to stick out of a notch.
pub const LONG_SPIKES: u32 = SPIKES + 4;

/// The patches' sheets have a row for each shape of ice, and then from here one for each of grit.
pub const GRIT: u32 = SHAPES;
