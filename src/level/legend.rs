//! What each character of a map means: terrain, the default glyphs, and a level's own.

use rustc_hash::FxHashMap;

use super::{
    KINDS, LegendEntry, Ramp, Thing, Tile,
    reading::{Node, Problem, Report, is_space},
};
use crate::rules::Side;

/// Marks where the hero starts.
pub const START: char = '@';

/// A glyph that no legend can claim.
#[derive(Clone, Copy, Debug)]
pub struct Terrain {
    pub glyph: char,
    pub name: &'static str,
    /// For a ramp, the tile that the glyph gives when it stands alone.
    pub tile: Tile,
}

/// Every terrain glyph. A space of any kind is air too.
pub const TERRAIN: [Terrain; 7] = {
    const fn ramp(uphill: Side) -> Tile {
        Tile::Ramp(Ramp { uphill, run: 1, step: 0 })
    }
    [
        Terrain { glyph: '.', name: "air", tile: Tile::Air },
        Terrain { glyph: '#', name: "rock", tile: Tile::Rock },
        Terrain { glyph: '=', name: "ledge", tile: Tile::Ledge },
        Terrain { glyph: '/', name: "ramp up", tile: ramp(Side::Right) },
        Terrain { glyph: '\\', name: "ramp down", tile: ramp(Side::Left) },
        Terrain { glyph: '^', name: "spikes", tile: Tile::Spikes },
        Terrain { glyph: '|', name: "vine", tile: Tile::Vine },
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
pub(super) type Glyphs = FxHashMap<char, Option<Thing>>;

pub(super) fn glyphs(legend: &[LegendEntry]) -> Glyphs {
    let defaults = KINDS.iter().map(|kind| (kind.glyph, Some(kind.thing())));
    defaults.chain(legend.iter().map(|entry| (entry.glyph, entry.thing.clone()))).collect()
}

/// Reads `{ 'k': Turret(…), … }`.
pub(super) fn read(legend: Node, report: &mut Report) -> Vec<LegendEntry> {
    let pairs = legend.entries().ok_or_else(|| {
        legend.error("a legend goes in curly brackets").help("write `legend: { 'k': Turret }`")
    });
    let mut claimed = rustc_hash::FxHashSet::default();
    let mut entries = Vec::new();
    for (key, value) in report.keep(pairs).unwrap_or_default() {
        let thing = Thing::read(value, report);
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

/// Reads `'k'`, or `"k"` or `k`, which can mean nothing else.
fn glyph(key: Node) -> Result<char, Problem> {
    let glyph = key.read().or_else(|_| key.text.parse()).map_err(|_| {
        key.error("a legend's key is one character").help("write it in single quotes: `'k'`")
    })?;
    if is_claimable(glyph) {
        return Ok(glyph);
    }
    Err(key
        .error(format!("a legend can't claim {glyph:?}"))
        .help("air, terrain, `@` and `\"` keep their meanings; any letter or digit will do"))
}
