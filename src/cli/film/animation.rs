//! Writes pictures as a GIF, a few at a time. Each frame holds only the box that has changed.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::{RgbaImage, imageops};
use rayon::prelude::*;

use super::palette::{Indexed, SPARE};
use crate::rules::{Area, Pixel, SCREEN};

/// How many pictures are in memory, and compressed side by side.
const BATCH: usize = 32;

pub(super) fn write(
    file: impl Write,
    mut pictures: impl Iterator<Item = RgbaImage>,
    fps: u32,
) -> io::Result<()> {
    let mut gif =
        Encoder::new(file, SCREEN.x as u16, SCREEN.y as u16, &[]).map_err(io::Error::other)?;
    gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    // A GIF counts in hundredths of a second, so the remainders are carried on.
    let mut delays = (0..).map(|nth: u32| ((nth + 1) * 100 / fps - nth * 100 / fps) as u16);
    // No picture has a clear pixel, so all of the first differs from this.
    let mut batch = vec![RgbaImage::new(SCREEN.x as u32, SCREEN.y as u32)];
    loop {
        batch.extend(pictures.by_ref().take(BATCH));
        let frames: Vec<_> = batch.par_windows(2).map(|pair| frame(&pair[0], &pair[1])).collect();
        if frames.is_empty() {
            return gif.into_inner().map_err(io::Error::other)?.flush();
        }
        batch.drain(..frames.len());
        for (frame, delay) in frames.into_iter().zip(&mut delays) {
            gif.write_lzw_pre_encoded_frame(&Frame { delay, ..frame }).map_err(io::Error::other)?;
        }
    }
}

/// The compressed frame that turns one picture into the next.
fn frame(before: &RgbaImage, after: &RgbaImage) -> Frame<'static> {
    let dot = |x: u32, y: u32| Area::new(Pixel::new(x as i32, y as i32), Pixel::new(1, 1));
    let changes = after.enumerate_pixels().zip(before.pixels()).filter(|(new, old)| new.2 != *old);
    let area = changes.map(|((x, y, _), _)| dot(x, y)).reduce(Area::union).unwrap_or(dot(0, 0));
    let [left, top, width, height] =
        [area.min.x, area.min.y, area.size().x, area.size().y].map(|it| it as u16);
    let [before, after] = [before, after].map(|picture| {
        imageops::crop_imm(picture, left.into(), top.into(), width.into(), height.into()).to_image()
    });
    let Indexed { palette, indices } = Indexed::new(&after);
    let compress = |indices: Vec<u8>| {
        let mut frame = Frame {
            left,
            top,
            width,
            height,
            dispose: DisposalMethod::Keep,
            transparent: Some(SPARE),
            palette: Some(palette.clone()),
            buffer: indices.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    };
    // Leaving out what hasn't changed shrinks a still scene, but breaks up the runs of a scrolling one.
    let pixels = indices.iter().zip(before.pixels().zip(after.pixels()));
    let holed = pixels.map(|(&index, (old, new))| if old == new { SPARE } else { index }).collect();
    std::cmp::min_by_key(compress(holed), compress(indices), |frame| frame.buffer.len())
}
