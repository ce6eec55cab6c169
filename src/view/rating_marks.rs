//! A rating, drawn over its level: where players came to harm, what was found, and a key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Align, Colour, Layer, Painter, Pen, Scene};
use crate::{
    level::{Cell, Level, TILE},
    rating::Rating,
    rules::{Area, Pixel},
};

const DEATH: Colour = Colour::hex(0xFF3050);
/// Not yellow, which would pass for a tangerine.
const HIT: Colour = Colour::hex(0xC8A0FF);
const FINDING: Colour = Colour::hex(0x50F0FF);
const WORDS: Pen = Pen::new(Colour::WHITE);
const HEADING: Pen = Pen::new(Colour::hex(0xB0A8C8));
/// A disc's least and greatest radius, in pixels of the map.
const RADII: (i32, i32) = (3, 13);
/// Labels whose cells are this near are stacked, so that none hides another.
const CROWD: (i32, i32) = (5, 1);
/// The right edge of each column of figures in the key.
const COLUMNS: [i32; 4] = [88, 134, 174, 204];

#[derive(Serialize, Deserialize)]
pub struct RatingMarks {
    /// The deaths, and the hits that weren't fatal, in each cell.
    harm: BTreeMap<Cell, (usize, usize)>,
    players: usize,
    pub remarks: Vec<Remark>,
    /// A skill, and its figures.
    table: Vec<(String, [String; 4])>,
}

/// Something to be said of one cell.
#[derive(Serialize, Deserialize)]
pub struct Remark {
    pub cell: Cell,
    pub label: String,
    pub description: String,
    pub colour: Colour,
}

impl RatingMarks {
    /// How many of the worst places have a remark.
    const WORST: usize = 6;

    pub fn new(level: &Level, rating: &Rating) -> Self {
        let mut harm = BTreeMap::<_, (usize, usize)>::new();
        for mishap in rating.mishaps() {
            let (deaths, hits) = harm.entry(mishap.cell).or_default();
            *if mishap.is_fatal { deaths } else { hits } += 1;
        }
        let spots = rating.hotspots().into_iter().take(Self::WORST).map(|spot| {
            let (count, colour) =
                if spot.deaths > 0 { (spot.deaths, DEATH) } else { (spot.hits, HIT) };
            let label = format!("{count} {}", if spot.deaths > 0 { "died" } else { "hit" });
            Remark { cell: spot.cell, label, description: spot.describe(level), colour }
        });
        let stops =
            rating.dead_stops().into_iter().take(Self::WORST).map(|(cell, players)| Remark {
                cell,
                label: format!("{players} gave up"),
                description: format!("{players} found no way on, and gave up"),
                colour: Colour::WHITE,
            });
        let findings = rating.findings.iter().map(|finding| Remark {
            cell: finding.cell(level),
            label: finding.label().into(),
            description: format!("{}: {}", finding.label(), finding.describe(level)),
            colour: FINDING,
        });
        Self {
            harm,
            players: rating.attempts().count(),
            remarks: spots.chain(stops).chain(findings).collect(),
            table: rating.groups.iter().map(|it| (it.skill.word().into(), it.figures())).collect(),
        }
    }

    /// Marks the part of the map that `scene` shows on a canvas of this size.
    pub fn draw(&self, painter: &mut Painter, scene: &Scene, canvas: Pixel) {
        let zoom = scene.zoom.factor();
        let (first, last) = Cell::span(scene.view(canvas).grown(TILE));
        for is_fatal in [false, true] {
            for (cell, &(deaths, hits)) in self.harm.range(first..=last) {
                // Hits are a rim round the deaths in their cell.
                let (count, colour) = if is_fatal { (deaths, DEATH) } else { (deaths + hits, HIT) };
                if count > 0 && (is_fatal || hits > 0) {
                    let radius = (self.radius(count) + i32::from(!is_fatal && deaths > 0)) / zoom;
                    disc(painter, scene.to_canvas(cell.centre()), radius.max(2), colour);
                }
            }
        }
        for (place, Remark { cell, label, colour, .. }) in self.remarks.iter().enumerate() {
            let is_near = |other: &&Remark| {
                (other.cell.x - cell.x).abs() <= CROWD.0 * zoom
                    && (other.cell.y - cell.y).abs() <= CROWD.1 * zoom
            };
            let stack = self.remarks[..place].iter().filter(is_near).count() as i32;
            let area = Area {
                min: scene.to_canvas(cell.area().min),
                max: scene.to_canvas(cell.area().max),
            };
            if ![DEATH, HIT].contains(colour) {
                square(painter, area, *colour);
            }
            let pen = Pen::new(*colour).outline();
            let left = (area.centre().x - pen.measure(label).x / 2)
                .max(scene.to_canvas(Pixel::default()).x + 2);
            let at = Pixel::new(left, area.min.y - 6 - (stack + 1) * Pen::LINE);
            painter.fill(
                Layer::Hud,
                Area::new(at, pen.measure(label) - Pixel::new(0, 2)).grown(1),
                Colour::INK.alpha(200),
            );
            painter.text(Layer::Hud, at, label, pen);
        }
    }

    /// A disc's area goes with the harm to each player, so that two ratings compare.
    fn radius(&self, count: usize) -> i32 {
        (RADII.0 + (150 * count / self.players.max(1)).isqrt() as i32).min(RADII.1)
    }

    pub fn key_size(&self) -> Pixel {
        Pixel::new(COLUMNS[3], (self.table.len() as i32 + 2) * Pen::LINE + 2)
    }

    /// The figures of each skill, and what the marks mean.
    pub fn draw_key(&self, painter: &mut Painter, corner: Pixel) {
        let heading = ("simulated".into(), ["cleared", "time", "deaths", "hits"].map(String::from));
        let mut at = corner;
        for (row, (skill, figures)) in [&heading].into_iter().chain(&self.table).enumerate() {
            let pen = if row == 0 { HEADING } else { WORDS };
            painter.text(Layer::Hud, at, skill, pen);
            for (figure, x) in figures.iter().zip(COLUMNS) {
                painter.text(Layer::Hud, at + Pixel::new(x, 0), figure, pen.align(Align::Right));
            }
            at.y += Pen::LINE;
        }
        at.y += 3;
        for (meaning, colour) in [("deaths", DEATH), ("hits", HIT), ("findings", FINDING)] {
            let centre = at + Pixel::new(4, 4);
            match colour {
                FINDING => square(painter, Area::around(centre, Pixel::new(6, 6)), colour),
                _ => disc(painter, centre, 4, colour),
            }
            painter.text(Layer::Hud, at + Pixel::new(12, 0), meaning, WORDS);
            at.x += WORDS.measure(meaning).x + 24;
        }
    }
}

fn disc(painter: &mut Painter, centre: Pixel, radius: i32, colour: Colour) {
    painter.ring(Layer::Hud, centre, radius..radius + 1, Colour::INK);
    painter.ring(Layer::Hud, centre, 0..radius, colour.alpha(215));
}

fn square(painter: &mut Painter, area: Area, colour: Colour) {
    for (grown, colour) in [(2, Colour::INK), (1, colour), (0, colour)] {
        painter.outline(Layer::Hud, area.grown(grown), colour);
    }
}
