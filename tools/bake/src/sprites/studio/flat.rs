//! Drawing straight on to pixels: text art and outlines.

use glam::{IVec2, Vec2, ivec2};
use image::{Rgba, RgbaImage};

use super::{Colour, FIRE, INK, LEAF, RED, SKIN, SNOW, TEAL, WHITE};

pub(super) const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

pub(super) fn opaque(colour: Colour) -> Rgba<u8> {
    Rgba((colour << 8 | 0xFF).to_be_bytes())
}

/// Sets a pixel, if the image has it.
pub(super) fn plot(image: &mut RgbaImage, at: IVec2, colour: Colour) {
    if let Some(pixel) = image.get_pixel_mut_checked(at.x as u32, at.y as u32) {
        *pixel = opaque(colour);
    }
}

/// The pixels of a picture whose rows are words, a letter to a pixel and `.` for none.
pub(super) fn text_art(art: &str, centre: Vec2) -> Vec<(IVec2, Colour)> {
    let rows: Vec<_> = art.split_whitespace().collect();
    let size = ivec2(rows.first().map_or(0, |row| row.len()) as i32, rows.len() as i32);
    let corner = (centre - size.as_vec2() / 2.0 + 0.51).floor().as_ivec2();
    let letters = (0..).zip(rows).flat_map(|(y, row)| {
        (0..).zip(row.chars()).map(move |(x, letter)| (corner + ivec2(x, y), letter))
    });
    letters.filter(|&(_, letter)| letter != '.').map(|(at, letter)| (at, crayon(letter))).collect()
}

fn crayon(letter: char) -> Colour {
    match letter {
        'k' => INK,
        'w' => WHITE,
        'b' => SNOW.ramp[1],
        'r' => RED.ramp[2],
        'm' => RED.ramp[0],
        'p' => RED.ramp[3],
        'y' => FIRE.ramp[2],
        'o' => FIRE.ramp[1],
        's' => SKIN.ramp[2],
        'd' => SKIN.ramp[1],
        'n' => SKIN.ramp[0],
        'c' => TEAL.ramp[2],
        'g' => LEAF.ramp[1],
        _ => panic!("text art has no colour `{letter}`"),
    }
}

pub(super) fn outlined(image: &RgbaImage) -> RgbaImage {
    let solid =
        |at: IVec2| image.get_pixel_checked(at.x as u32, at.y as u32).is_some_and(|it| it[3] > 0);
    RgbaImage::from_fn(image.width(), image.height(), |x, y| {
        let at = ivec2(x as i32, y as i32);
        let edge = !solid(at) && NEIGHBOURS.iter().any(|&step| solid(at + step));
        if edge { opaque(INK) } else { image[(x, y)] }
    })
}
