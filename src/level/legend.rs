//! What each character of a map means: terrain, the default glyphs, and a level's own.

use rustc_hash::FxHashMap;

use super::{
    KINDS, Kind, LegendEntry, Ramp, Thing, Tile,
    reading::{Node, Problem, Report, is_space},
    schema,
};
use crate::rules::Side;

/// Marks where the hero starts.
pub const START: char = '@';

/// A glyph that no legend can claim.
#[derive(Clone, Copy, Debug)]
pub struct TerrainGlyph {
    pub glyph: char,
    pub name: &'static str,
    pub help: &'static str,
    /// For a ramp, the tile that the glyph gives when it stands alone.
    pub tile: Tile,
}

/// Every terrain glyph. A space of any kind is air too.
pub const TERRAIN: [TerrainGlyph; 7] = {
    const SLOPE: &str = "up to 4 in a row rise one tile; drag to make a whole slope";
    const fn ramp(uphill: Side) -> Tile {
        Tile::Ramp(Ramp { uphill, run: 1, step: 0 })
    }
    const fn row(glyph: char, name: &'static str, tile: Tile, help: &'static str) -> TerrainGlyph {
        TerrainGlyph { glyph, name, help, tile }
    }
    [
        row('.', "air", Tile::Air, "nothing at all"),
        row('#', "rock", Tile::Rock, "solid ground"),
        row('=', "ledge", Tile::Ledge, "a floor that can be jumped through from below"),
        row('/', "ramp up", ramp(Side::Right), SLOPE),
        row('\\', "ramp down", ramp(Side::Left), SLOPE),
        row('^', "spikes", Tile::Spikes, "hurt; on a floor, ceiling or wall"),
        row('|', "vine", Tile::Vine, "to climb"),
    ]
};

/// The tile of a terrain glyph.
#[inline]
pub(super) fn terrain(glyph: char) -> Option<Tile> {
    let glyph = if is_space(glyph) { '.' } else { glyph };
    TERRAIN.iter().find(|terrain| terrain.glyph == glyph).map(|terrain| terrain.tile)
}

/// Whether a legend entry may claim `glyph`.
pub fn is_claimable(glyph: char) -> bool {
    let invisible = glyph.is_whitespace() || glyph.is_control();
    !(invisible || glyph == START || glyph == '"' || terrain(glyph).is_some())
}

/// The glyphs that place things. One whose entry is broken is known, but places nothing.
pub(super) type Glyphs = FxHashMap<char, Option<(&'static Kind, Thing)>>;

pub(super) fn glyphs(legend: &[LegendEntry]) -> Glyphs {
    let defaults = KINDS.iter().filter_map(|kind| Some((kind.glyph?, Some(kind.thing()))));
    let all = defaults.chain(legend.iter().map(|entry| (entry.glyph, entry.thing.clone())));
    all.map(|(glyph, thing)| (glyph, thing.map(|thing| (thing.kind(), thing)))).collect()
}

/// Reads `{ 'k': Turret(…), … }`.
pub(super) fn read(legend: Node, report: &mut Report) -> Vec<LegendEntry> {
    let pairs = legend.entries().ok_or_else(|| {
        legend.error("a legend goes in curly brackets").help("write `legend: { 'k': Turret }`")
    });
    let mut claimed = rustc_hash::FxHashSet::default();
    let mut entries = Vec::new();
    for (key, value) in report.keep(pairs).unwrap_or_default() {
        let thing = schema::read(value, report);
        match report.keep(glyph(key)) {
            Some(glyph) if claimed.insert(glyph) => {
                entries.push(LegendEntry { glyph, thing, key: key.span(), value: value.span() });
            }
            Some(glyph) => report.add(
                key.error(format!("`{glyph}` is in the legend twice"))
                    .help("give one of the two another glyph"),
            ),
            None => {}
        }
    }
    entries
}

fn glyph(key: Node) -> Result<char, Problem> {
    let glyph = key.glyph().ok_or_else(|| {
        key.error("a legend's key is one character").help("write it in single quotes: `'k'`")
    })?;
    if is_claimable(glyph) {
        return Ok(glyph);
    }
    Err(key
        .error(format!("a legend can't claim {glyph:?}"))
        .help("air, terrain, `@` and `\"` keep their meanings; any letter or digit will do"))
}
