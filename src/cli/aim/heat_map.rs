//! Draws each method's error and miss over a quadrant, side by side.

use image::{
    RgbImage, RgbaImage,
    buffer::ConvertBuffer,
    imageops::{self, FilterType},
};

use super::errors::{REACH, Shot, Summary, quadrant};
use crate::{
    rules::{Aim, Area, Pixel},
    view::{Align, Colour, Layer, Painter, Pen, Scene, composite},
};

/// The side of one map: a pixel for each offset.
const SIDE: i32 = REACH + 1;
const FIRST_CORNER: Pixel = Pixel::new(40, 66);
/// From one map's corner to the next, across and down.
const PITCH: Pixel = Pixel::new(SIDE + 16, SIDE + 40);
/// Room on the right for the colour keys.
const KEY_ROOM: i32 = 56;
const KEY_WIDTH: i32 = 10;
const MARKS: [i32; 5] = [0, 64, 128, 192, REACH];
const ENLARGEMENT: u32 = 2;

/// From no error to the most. Each is lighter than the last, so the maps read without colour.
const HEAT: [Colour; 6] = [
    Colour::hex(0x06041A),
    Colour::hex(0x35146E),
    Colour::hex(0x8C2884),
    Colour::hex(0xE04A5C),
    Colour::hex(0xFF9E3C),
    Colour::hex(0xFFF8C0),
];
const PAPER: Colour = Colour::hex(0x1C1A2A);
const RULE: Colour = Colour::hex(0x56526E);
const TITLE: Pen = Pen::new(Colour::hex(0xFFC040)).scale(2);
const TEXT: Pen = Pen::new(Colour::hex(0xECE8F4));
const NOTE: Pen = Pen::new(Colour::hex(0xA49EC0));

/// One row of maps, which share a scale.
struct Measure {
    title: &'static str,
    unit: &'static str,
    /// The labelled values of the key. Anything past the last has its colour.
    steps: [f64; 5],
    of: fn(Shot) -> f64,
    sum_up: fn(&Summary) -> String,
}

const MEASURES: [Measure; 2] = [
    Measure {
        title: "Error",
        unit: "°",
        steps: [0.0, 1.0, 3.0, 6.0, 12.0],
        of: |shot| shot.error,
        sum_up: |all| format!("mean {:.2}°, worst {:.2}°", all.mean, all.worst),
    },
    Measure {
        title: "Miss",
        unit: " px",
        steps: [0.0, 2.0, 5.0, 10.0, 18.0],
        of: |shot| shot.miss,
        sum_up: |all| format!("worst {:.1} px", all.miss),
    },
];

impl Measure {
    /// How far up the key a value is, from 0 to 1. The power keeps small errors visible.
    fn height(&self, value: f64) -> f64 {
        (value / self.steps[4]).powf(0.7).min(1.0)
    }
}

fn heat(height: f64) -> Colour {
    let along = height * (HEAT.len() - 1) as f64;
    let [low, high] = [along.floor(), along.ceil()].map(|stop| HEAT[stop as usize]);
    low.mix(high, (along.fract() * 255.0) as u8)
}

fn corner(column: usize, row: usize) -> Pixel {
    FIRST_CORNER + Pixel::new(PITCH.x * column as i32, PITCH.y * row as i32)
}

pub(super) fn draw(methods: &[Aim]) -> RgbImage {
    let size = corner(methods.len(), MEASURES.len()) + Pixel::new(KEY_ROOM, 0);
    let mut page = Painter::default();
    page.fill(Layer::Hud, Area::new(Pixel::default(), size), PAPER);
    for (column, &method) in methods.iter().enumerate() {
        let (at, summary) = (corner(column, 0), Summary::of(method));
        page.text(Layer::Menu, at - Pixel::new(0, 54), &method.to_string(), TITLE);
        page.text(Layer::Menu, at - Pixel::new(0, 33), description(method), NOTE);
        for (row, measure) in MEASURES.iter().enumerate() {
            draw_frame(&mut page, corner(column, row), measure, &summary, column == 0);
        }
    }
    for (row, measure) in MEASURES.iter().enumerate() {
        draw_key(&mut page, corner(methods.len(), row), measure);
    }
    let caption = "The target's offset in pixels, from a gun at each map's top left";
    page.text(Layer::Menu, corner(0, MEASURES.len()) - Pixel::new(0, 20), caption, NOTE);

    let mut image = RgbaImage::new(size.x as u32, size.y as u32);
    composite(&page, &Scene::default(), .., &mut image);
    for (column, &method) in methods.iter().enumerate() {
        for (row, measure) in MEASURES.iter().enumerate() {
            shade(&mut image, corner(column, row), method, measure);
        }
    }
    let (width, height) = (image.width() * ENLARGEMENT, image.height() * ENLARGEMENT);
    imageops::resize(&image, width, height, FilterType::Nearest).convert()
}

const fn description(method: Aim) -> &'static str {
    match method {
        Aim::Konami => "one angle for each block of 16 × 16",
        Aim::Cyclon => "the same table, scaled up when near",
        Aim::Sharp => "a difference of two logarithms",
    }
}

fn shade(image: &mut RgbaImage, corner: Pixel, method: Aim, measure: &Measure) {
    for offset in quadrant() {
        let at = corner + offset;
        let colour = heat(measure.height((measure.of)(Shot::at(method, offset))));
        image[(at.x as u32, at.y as u32)].0 = colour.0;
    }
}

fn draw_frame(page: &mut Painter, at: Pixel, measure: &Measure, all: &Summary, leftmost: bool) {
    let right = NOTE.align(Align::Right);
    page.outline(Layer::Menu, Area::new(at, Pixel::new(SIDE, SIDE)).grown(1), RULE);
    page.text(Layer::Menu, at - Pixel::new(0, 14), measure.title, TEXT);
    let figures = (measure.sum_up)(all);
    page.text(Layer::Menu, at + Pixel::new(SIDE, -14), &figures, TEXT.align(Align::Right));
    for mark in MARKS {
        let (label, below) = (mark.to_string(), at + Pixel::new(mark, SIDE));
        page.line(Layer::Menu, below, below + Pixel::new(0, 3), RULE);
        page.text(Layer::Menu, below + Pixel::new(1, 5), &label, NOTE.centred());
        if leftmost {
            let beside = at + Pixel::new(-1, mark);
            page.line(Layer::Menu, beside, beside - Pixel::new(3, 0), RULE);
            page.text(Layer::Menu, beside - Pixel::new(6, 4), &label, right);
        }
    }
}

fn draw_key(page: &mut Painter, at: Pixel, measure: &Measure) {
    page.outline(Layer::Menu, Area::new(at, Pixel::new(KEY_WIDTH, SIDE)).grown(1), RULE);
    for y in 0..SIDE {
        let stripe = Area::new(at + Pixel::new(0, y), Pixel::new(KEY_WIDTH, 1));
        page.fill(Layer::Menu, stripe, heat(f64::from(REACH - y) / f64::from(REACH)));
    }
    for step in measure.steps {
        let y = REACH - (measure.height(step) * f64::from(REACH)) as i32;
        let mark = at + Pixel::new(KEY_WIDTH, y);
        page.line(Layer::Menu, mark, mark + Pixel::new(3, 0), RULE);
        let label = format!("{step}{}{}", measure.unit, if y == 0 { " +" } else { "" });
        page.text(Layer::Menu, mark + Pixel::new(6, -4), &label, NOTE);
    }
}
