//! Fits a picture's colours into a GIF's palette, with no dithering.

use std::cmp::Reverse;

use image::RgbaImage;
use rustc_hash::FxHashMap;

/// The index that no colour has, which is left for clear pixels.
pub(super) const SPARE: u8 = 0;

pub(super) struct Indexed {
    /// The red, green and blue of each index.
    pub palette: Vec<u8>,
    pub indices: Vec<u8>,
}

/// One colour of the picture, and the nearest to it in the palette so far.
struct Shade {
    colour: [u8; 3],
    pixels: u64,
    index: u8,
    error: u64,
}

impl Indexed {
    /// The palette takes whichever colour is worst served, by its error over all its pixels, until
    /// it is full. So each entry is a true colour of the art, and up to 255 are kept exactly.
    pub fn new(picture: &RgbaImage) -> Self {
        let (mut shades, mut places) = (Vec::<Shade>::new(), FxHashMap::default());
        let mut count = |colour: [u8; 3]| {
            let place = *places.entry(colour).or_insert_with(|| {
                shades.push(Shade { colour, pixels: 0, index: SPARE, error: u32::MAX.into() });
                shades.len() - 1
            });
            shades[place].pixels += 1;
            place
        };
        let pixels: Vec<_> = picture.pixels().map(|it| count([it[0], it[1], it[2]])).collect();

        let mut palette = vec![0; 3];
        for index in SPARE + 1..=u8::MAX {
            let worst = shades.iter().min_by_key(|it| Reverse(it.error * it.pixels));
            let Some(&Shade { colour, error: 1.., .. }) = worst else { break };
            palette.extend(colour);
            for shade in &mut shades {
                let error = distance(colour, shade.colour);
                if error < shade.error {
                    (shade.index, shade.error) = (index, error);
                }
            }
        }
        Self { palette, indices: pixels.into_iter().map(|place| shades[place].index).collect() }
    }
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u64 {
    a.into_iter().zip(b).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}
