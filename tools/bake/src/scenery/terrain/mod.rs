//! Terrain tiles. Their rows and frames are in the order that [`super::plan`] gives.

mod edge;
mod fixtures;
mod fringe;
pub mod patches;
mod relics;
mod rock;

use glam::{IVec2, Vec2, ivec2, vec2};
use image::{RgbaImage, imageops};

use super::{
    Theme,
    colour::{Air, dither, pixel, rgb},
    noise::mix,
    plan::{DEEPEST, LEDGE, LONG_SPIKES, PHASES, RELIC, SHAPES, SPIKES, TEXTURE, VINE},
    relief::{Relief, Wrap},
};
use crate::sheet::{Layout, Sheet};

const TILE: u32 = 16;
/// Trim spills out of its cell: a little on every side, and further below.
const TRIM: Layout =
    Layout { cell: (24, 32), origin: (4, 4), frames: PHASES * 4, rows: 0, ticks: 1 };

/// One of the six ways that terrain looks.
#[derive(Clone, Copy)]
struct Look {
    theme: Theme,
    icy: bool,
}

/// Which stretch of a long strip of trim a tile shows, and whether the strip stops at either end.
#[derive(Clone, Copy)]
struct Piece {
    /// How far along the strip the tile starts.
    start: f32,
    first: bool,
    last: bool,
}

impl Piece {
    /// The stretch of the strip that is drawn, given how far it overhangs where it stops.
    fn span(self, overhang: f32) -> (f32, f32) {
        let beyond = |stops| if stops { overhang } else { 0.0 };
        (-beyond(self.first), 16.0 + beyond(self.last))
    }
}

pub fn sheets(theme: Theme) -> Vec<Sheet> {
    let texture = rock::texture(theme);
    let (across, down) = (TEXTURE.0 as u32, TEXTURE.1 as u32);
    let name = theme.name();
    let body =
        Sheet::new(format!("{name}_rock"), tiles(across * down, RELIC + 1), move |place, row| {
            let (x, y) = (place % across * TILE, place / across * TILE);
            let mut tile = imageops::crop_imm(&texture, x, y, TILE, TILE).to_image();
            if row == RELIC {
                imageops::overlay(&mut tile, &relics::draw(theme, place), 0, 0);
                return tile;
            }
            for (x, y, dot) in tile.enumerate_pixels_mut() {
                if (y as f32) < surface(row, x as f32 + 0.5) {
                    dot.0 = [0; 4];
                }
            }
            tile
        });
    let trims =
        [("normal", false), ("ice", true)].into_iter().flat_map(|(physics, icy)| {
            let look = Look { theme, icy };
            [
                trim(format!("{name}_{physics}_fringe"), SHAPES, move |art, piece, shape| {
                    fringe::draw(art, look, piece, |x| surface(shape, x));
                }),
                trim(format!("{name}_{physics}_trim"), LONG_SPIKES + 4, move |art, piece, row| {
                    match row {
                        0..LEDGE => edge::draw(art, look, row),
                        LEDGE => fixtures::ledge(art, look, piece),
                        VINE => fixtures::vine(art, theme, piece),
                        _ => {
                            let ways = [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X];
                            let way = ways[(row - SPIKES) as usize % ways.len()];
                            fixtures::spikes(art, theme, way, row >= LONG_SPIKES);
                        }
                    }
                }),
            ]
        });
    trims.chain([body]).collect()
}

/// The darkness laid over buried rock: a tile for each depth of each of its four corners.
pub fn shade() -> Sheet {
    /// How opaque it is at the greatest depth.
    const DARKEST: f32 = 0.7;
    const DEPTHS: u32 = DEEPEST as u32 + 1;
    Sheet::new("rock_shade", tiles(DEPTHS * DEPTHS, DEPTHS * DEPTHS), |top, bottom| {
        RgbaImage::from_fn(TILE, TILE, |x, y| {
            let at = vec2(x as f32, y as f32) + 0.5;
            let along = |corners: u32| {
                mix((corners % DEPTHS) as f32, (corners / DEPTHS) as f32, at.x / 16.0)
            };
            let depth =
                dither(mix(along(top), along(bottom), at.y / 16.0) / DEEPEST as f32, 9.0, at);
            pixel(rgb(0x0a0818).extend(DARKEST * depth))
        })
    })
}

const fn tiles(frames: u32, rows: u32) -> Layout {
    Layout { cell: (TILE, TILE), origin: (0, 0), frames, rows, ticks: 1 }
}

fn trim(name: String, rows: u32, draw: impl Fn(&mut Relief, Piece, u32) + Sync + 'static) -> Sheet {
    Sheet::new(name, Layout { rows, ..TRIM }, move |frame, row| {
        let ends = frame / PHASES;
        let piece = Piece {
            start: (frame % PHASES * TILE) as f32,
            first: ends & 1 != 0,
            last: ends & 2 != 0,
        };
        let size = ivec2(TRIM.cell.0 as i32, TRIM.cell.1 as i32);
        let mut art = Relief::new(-IVec2::from(TRIM.origin), size, Wrap::Never, frame);
        draw(&mut art, piece, row);
        art.develop(Air::CLEAR)
    })
}

/// How far below the top of its cell a shape's surface is. Ramps that rise to the right come
/// first, the steepest first, each from its low end.
fn surface(shape: u32, x: f32) -> f32 {
    let ramps = [x, 16.0 - x].into_iter().flat_map(|into_tile| {
        (1..=4_u8).flat_map(move |run| {
            (0..run).map(move |step| 16.0 - (f32::from(step) * 16.0 + into_tile) / f32::from(run))
        })
    });
    std::iter::once(0.0).chain(ramps).nth(shape as usize).unwrap_or_default()
}

/// An empty strip of trim, which wraps, with the walking surface at a height of 0.
fn strip() -> Relief {
    Relief::new(ivec2(0, -4), ivec2((PHASES * TILE) as i32, 24), Wrap::Across, 5)
}

/// Copies one pixel of a strip into a tile.
fn copy(art: &mut Relief, to: Vec2, strip: &Relief, from: Vec2) {
    if let Some((ramp, shade)) = strip.at(from) {
        art.ink(ramp, 0.0).dot(to, shade);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tiles_of_a_ramp_join_and_rise_one_tile() {
        let gentlest = [7, 8, 9, 10].map(|shape| (surface(shape, 0.0), surface(shape, 16.0)));
        assert_eq!(gentlest, [(16.0, 12.0), (12.0, 8.0), (8.0, 4.0), (4.0, 0.0)]);
        assert_eq!((surface(11, 0.0), surface(11, 16.0)), (0.0, 16.0));
    }
}
