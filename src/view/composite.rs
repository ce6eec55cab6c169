//! Draws a picture into an image, with no GPU.

use std::ops::RangeBounds;

use image::{Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::{
    Colour, Layer, Painter, Scene, Sheet,
    stamp::{Look, Quad},
};
use crate::rules::Pixel;

/// Draws one picture with a [`Compositor`] of its own.
pub fn composite(
    painter: &Painter,
    scene: &Scene,
    layers: impl RangeBounds<Layer>,
    canvas: &mut RgbaImage,
) {
    Compositor::default().draw(painter, scene, layers, canvas);
}

/// Draws pictures on the CPU, and keeps the sheets that it has decoded for them.
#[derive(Default)]
pub struct Compositor(FxHashMap<Option<Sheet>, RgbaImage>);

impl Compositor {
    /// Draws some of the painter's layers over `canvas`, as the window would show them.
    ///
    /// Tilemaps are not the painter's, so they are left out.
    pub fn draw(
        &mut self,
        painter: &Painter,
        scene: &Scene,
        layers: impl RangeBounds<Layer>,
        canvas: &mut RgbaImage,
    ) {
        let size = Pixel::new(canvas.width() as i32, canvas.height() as i32);
        let (unmoved, white) = (Scene::default(), || RgbaImage::from_pixel(1, 1, Rgba([255; 4])));
        for (layer, quad) in
            painter.visible(scene, size).filter(|(layer, _)| layers.contains(layer))
        {
            let decode = || quad.sheet.map_or_else(white, Sheet::decode);
            let image = self.0.entry(quad.sheet).or_insert_with(decode);
            draw(quad, image, if layer.is_in_map() { scene } else { &unmoved }, canvas);
        }
    }
}

fn draw(
    Quad { source, target, look, .. }: Quad,
    image: &RgbaImage,
    scene: &Scene,
    canvas: &mut RgbaImage,
) {
    let (camera, zoom) = (scene.camera, scene.zoom.factor());
    let (from, to) = ((source.min.x, source.max.x), (target.min.x, target.max.x));
    let columns = samples(from, to, look.flip_x, camera.x, zoom, canvas.width());
    let (from, to) = ((source.min.y, source.max.y), (target.min.y, target.max.y));
    for (y, from_y) in samples(from, to, look.flip_y, camera.y, zoom, canvas.height()) {
        for &(x, from_x) in &columns {
            cover(&mut canvas[(x, y)], image[(from_x, from_y)], look);
        }
    }
}

/// Along one axis, each pixel of the canvas that a quad covers, and the sheet's pixel for it.
fn samples(
    source: (i32, i32),
    target: (i32, i32),
    flip: bool,
    camera: i32,
    zoom: i32,
    limit: u32,
) -> Vec<(u32, u32)> {
    // A pixel of the canvas shows the pixel of the map that is at its centre.
    let start = camera + zoom / 2;
    let reach = |edge: i32| (edge - start + zoom - 1).div_euclid(zoom).clamp(0, limit as i32);
    let (from, over) = (source.1 - source.0, target.1 - target.0);
    let sample = |pixel: i32| {
        let offset = (2 * (start + pixel * zoom - target.0) + 1) * from / (2 * over);
        (pixel as u32, if flip { source.1 - 1 - offset } else { source.0 + offset } as u32)
    };
    (reach(target.0)..reach(target.1)).map(sample).collect()
}

fn cover(Rgba(under): &mut Rgba<u8>, Rgba(pixel): Rgba<u8>, look: Look) {
    if pixel[3] == 0 {
        return;
    }
    let over =
        if look.tint == Colour::WHITE { Colour(pixel) } else { Colour(pixel).tinted(look.tint) };
    let solid = if look.flash { Colour::WHITE } else { over.alpha(u8::MAX) };
    *under = match over.opacity() {
        u8::MAX => solid.0,
        share => Colour(*under).mix(solid, share).0,
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::Area,
        view::{Layout, Stamp, Zoom, sheet::Entry},
    };

    const RED: Colour = Colour::hex(0xFF0000);
    const BLUE: Colour = Colour::hex(0x0000FF);

    /// A clear pixel, a red one and a blue one, with the origin to the left of the red.
    static FLAG: Entry = Entry {
        folder: "",
        name: "flag",
        layout: Layout { cell: (3, 1), origin: (1, 0), frames: 1, rows: 1, ticks: 0 },
        trim: &[1, 0, 0, 0, 3, 0, 1, 0],
    };

    fn flag(x: i32) -> Stamp {
        Stamp::new(Sheet(&FLAG), Pixel::new(x, 0))
    }

    /// A canvas of eight by one, with a letter for each pixel.
    fn shown(stamps: &[(Layer, Stamp)], scene: &Scene, layers: impl RangeBounds<Layer>) -> String {
        let mut painter = Painter::default();
        stamps.iter().for_each(|&(layer, stamp)| painter.stamp(layer, stamp));
        let mut canvas = RgbaImage::from_pixel(8, 1, Rgba(Colour::BLACK.0));
        let flag = RgbaImage::from_vec(3, 1, [[0; 4], RED.0, BLUE.0].concat()).unwrap();
        let mut compositor = Compositor([(Some(Sheet(&FLAG)), flag)].into_iter().collect());
        compositor.draw(&painter, scene, layers, &mut canvas);
        let letter = |pixel: &Rgba<u8>| match Colour(pixel.0) {
            Colour::BLACK => '.',
            Colour::WHITE => 'W',
            RED => 'R',
            BLUE => 'B',
            Colour([128, 0, 0, 255]) => 'r',
            _ => '?',
        };
        canvas.pixels().map(letter).collect()
    }

    fn alone(stamp: Stamp) -> String {
        shown(&[(Layer::Hud, stamp)], &Scene::default(), ..)
    }

    #[test]
    fn a_stamp_is_placed_flipped_and_scaled_about_its_origin() {
        assert_eq!(alone(flag(4)), "....RB..");
        assert_eq!(alone(flag(4).flip_x(true)), "..BR....");
        assert_eq!(alone(flag(4).flip_x(true).scale(2)), "BBRR....");
        assert_eq!(alone(flag(-1)), "B.......");
    }

    #[test]
    fn a_stamp_can_be_cropped_tinted_faded_and_flashed() {
        let red_only = Area::new(Pixel::new(0, 0), Pixel::new(2, 1));
        assert_eq!(alone(flag(4).crop(red_only).alpha(128)), "....r...");
        assert_eq!(alone(flag(4).tint(BLUE)), ".....B..");
        assert_eq!(alone(flag(4).flash(true)), "....WW..");
    }

    #[test]
    fn higher_layers_and_later_stamps_are_on_top() {
        let stamps = [(Layer::Hero, flag(0)), (Layer::Foes, flag(1)), (Layer::Foes, flag(2))];
        assert_eq!(shown(&stamps, &Scene::default(), ..), "RBRB....");
        assert_eq!(shown(&stamps, &Scene::default(), ..Layer::Hero), ".RRB....");
    }

    #[test]
    fn only_the_layers_in_the_map_scroll_and_zoom() {
        let scene = Scene { camera: Pixel::new(100, 0), zoom: Zoom::Half, ..Scene::default() };
        let stamps = [(Layer::Hero, flag(108).scale(2)), (Layer::Hud, flag(0))];
        assert_eq!(shown(&stamps, &scene, ..), "RB..RB..");
    }
}
