//! The map as the guide sees it: columns a tile wide, and rows half a tile high.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::component::Component;
use rustc_hash::FxHashMap;

use super::rides::Gait;
use crate::{
    level::{Cell, Level, TILE, ThingId, Tile},
    rules::{Area, Physics, Pixel, Ticks},
    sim::{
        Body, Clock, Game, SpawnId, Terrain,
        foes::Foe,
        hero::STANDING,
        props::{cannon::Cannon, cart::Cart, lift::Lift, spring::Spring},
    },
    solver::deadline::Deadline,
};

/// The height of a row, in pixels.
pub const ROW: i32 = TILE / 2;
/// How many stages a lift's round trip is cut into.
pub const STAGES: u8 = 32;

/// A place for the hero's feet: the middle of a column, at the top of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    pub x: i16,
    pub y: i16,
}

impl Site {
    pub fn near(feet: Pixel) -> Self {
        Self { x: feet.x.div_euclid(TILE) as i16, y: (feet.y + ROW / 2).div_euclid(ROW) as i16 }
    }

    pub fn offset(self, x: i8, y: i8) -> Self {
        Self { x: self.x + i16::from(x), y: self.y + i16::from(y) }
    }

    pub fn feet(self) -> Pixel {
        Pixel::new(i32::from(self.x) * TILE + TILE / 2, i32::from(self.y) * ROW)
    }

    pub fn area(self) -> Area {
        Area::standing(self.feet(), STANDING)
    }

    /// The cell of the row that begins here.
    fn cell(self) -> Cell {
        Cell::new(self.x.into(), (self.y >> 1).into())
    }
}

/// What a hero at a site finds there.
#[derive(Clone, Copy, Default)]
pub struct NavCell {
    /// There is room for a ball.
    pub open: bool,
    /// There is room to stand.
    pub roomy: bool,
    pub floor: bool,
    /// The floor can be dropped through, or broken.
    pub thin: bool,
    pub ramp: bool,
    pub vine: bool,
    pub spikes: bool,
    pub crated: bool,
    /// The grip of the floor here, or of the next one down, if that has its own.
    pub patch: Option<Physics>,
    /// There are [`Aid`]s here.
    aided: bool,
}

/// A thing that can take a flying hero somewhere.
#[derive(Clone, Copy)]
pub enum Aid {
    Spring,
    /// A foe that can be bounced off.
    Head,
    Cannon(ThingId),
    Lift(ThingId, u8),
    /// With where it stands.
    Cart(Site, Gait),
}

pub struct NavGrid<'a> {
    pub level: &'a Level,
    pub lifts: BTreeMap<ThingId, Lift>,
    pub cannons: BTreeMap<ThingId, Cannon>,
    /// Each that any cart has.
    pub gaits: BTreeSet<Gait>,
    aids: FxHashMap<Site, Vec<Aid>>,
    /// Column by column, from the top of the sky.
    cells: Vec<NavCell>,
}

/// How many rows above the map are charted: more than a spring or a cannon can rise.
const SKY: i32 = 48;
/// These bound the memory. A lift is left off where the grid is full, and can still be ridden.
const MOST_AIDED_SITES: usize = 250_000;
const MOST_AIDS_AT_A_SITE: usize = STAGES as usize;

impl<'a> NavGrid<'a> {
    /// There is none if it is stopped first.
    pub fn new(level: &'a Level, posed: &Game, deadline: Deadline) -> Option<Self> {
        let (lifts, cannons) = (by_id(posed), by_id(posed));
        let aids = aids(posed, &lifts, deadline)?;
        let gaits = posed.all::<&Cart>().into_iter().map(|cart| Gait::of(cart.0)).collect();
        let mut nav_grid = Self { level, lifts, cannons, gaits, aids, cells: Vec::new() };
        nav_grid.cells.reserve_exact((level.grid.width() * nav_grid.rows()) as usize);
        for (done, site) in nav_grid.sites().enumerate() {
            deadline.allows(done)?;
            nav_grid.cells.push(nav_cell(posed.get(), site));
        }
        let rows = nav_grid.rows() as usize;
        for column in nav_grid.cells.chunks_mut(rows) {
            let mut below = None;
            for cell in column.iter_mut().rev() {
                below = if cell.floor { cell.patch } else { below };
                cell.patch = below;
            }
        }
        let aided: Vec<_> = nav_grid.aids.keys().filter_map(|&site| nav_grid.index(site)).collect();
        for index in aided {
            nav_grid.cells[index].aided = true;
        }
        Some(nav_grid)
    }

    pub fn sites(&self) -> impl Iterator<Item = Site> + use<> {
        let rows = -SKY as i16..(self.rows() - SKY) as i16;
        (0..self.level.grid.width() as i16)
            .flat_map(move |x| rows.clone().map(move |y| Site { x, y }))
    }

    /// Off the grid there is no room and no floor.
    #[inline]
    pub fn at(&self, site: Site) -> NavCell {
        self.index(site).map_or(NavCell::default(), |index| self.cells[index])
    }

    pub fn aids(&self, site: Site) -> &[Aid] {
        if self.at(site).aided { &self.aids[&site] } else { &[] }
    }

    fn rows(&self) -> i32 {
        SKY + self.level.grid.height() * 2 + 2
    }

    #[inline]
    fn index(&self, site: Site) -> Option<usize> {
        let (x, y) = (i32::from(site.x), i32::from(site.y) + SKY);
        (x >= 0 && x < self.level.grid.width() && y >= 0 && y < self.rows())
            .then(|| (x * self.rows() + y) as usize)
    }
}

/// Every ramp counts as a step of half a tile.
fn nav_cell(terrain: &Terrain, site: Site) -> NavCell {
    let cell = |up: i8| site.offset(0, -up).cell();
    let tile = |up: i8| match terrain.level.grid.tile(cell(up)) {
        Tile::Door => terrain.tile(cell(up)),
        tile => tile,
    };
    let is_lower_half = |up: i8| site.offset(0, -up).y & 1 == 1;
    let solid =
        |up| tile(up) == Tile::Rock || matches!(tile(up), Tile::Ramp(_)) && is_lower_half(up);
    let under = tile(0);
    let ramp = matches!(under, Tile::Ramp(_)) && is_lower_half(0);
    let thin = matches!(under, Tile::Ledge | Tile::Crumble | Tile::Crate) && !is_lower_half(0);
    let open = !solid(1) && !solid(2);
    NavCell {
        open,
        roomy: open && !solid(3) && (ramp || !solid(4)),
        floor: open && (solid(0) || thin),
        thin,
        ramp,
        vine: tile(3) == Tile::Vine,
        spikes: tile(1) == Tile::Spikes && is_lower_half(1)
            || tile(3) == Tile::Spikes && !is_lower_half(3),
        crated: tile(1) == Tile::Crate || tile(3) == Tile::Crate,
        patch: terrain.level.grid.grip(site.cell()),
        aided: false,
    }
}

fn by_id<C: Component + Copy>(game: &Game) -> BTreeMap<ThingId, C> {
    game.all::<(&SpawnId, &C)>().into_iter().map(|(id, &it)| (id.0, it)).collect()
}

fn aids(
    posed: &Game,
    lifts: &BTreeMap<ThingId, Lift>,
    deadline: Deadline,
) -> Option<FxHashMap<Site, Vec<Aid>>> {
    let mut aids = FxHashMap::<_, Vec<_>>::default();
    let mut add = |site, aid| aids.entry(site).or_default().push(aid);
    let foot = |id: &SpawnId| Site::near(posed.level().things[id.0].cell.feet());
    for (id, _) in posed.all::<(&SpawnId, &Spring)>() {
        add(foot(id).offset(0, -1), Aid::Spring);
    }
    for (id, cart) in posed.all::<(&SpawnId, &Cart)>() {
        for rows in [0, -1] {
            add(foot(id).offset(0, rows), Aid::Cart(foot(id), Gait::of(cart.0)));
        }
    }
    for (id, foe) in posed.all::<(&SpawnId, &Foe)>() {
        let placed = &posed.level().things[id.0];
        let is_there =
            placed.thing.kind().is_foe && !posed.level().things.wiring.is_held_back(id.0);
        if is_there && !foe.contact.spiky && !foe.contact.heavy {
            add(foot(id).offset(0, -2), Aid::Head);
        }
    }
    for (id, barrel, _) in posed.all::<(&SpawnId, &Body, &Cannon)>() {
        let around = (-1..=1).flat_map(|x| (-2..=3).map(move |y| foot(id).offset(x, y)));
        for site in around.filter(|site| site.area().overlaps(barrel.area())) {
            add(site, Aid::Cannon(id.0));
        }
    }
    for (done, (&id, lift)) in lifts.iter().enumerate() {
        deadline.allows(done)?;
        if aids.len() >= MOST_AIDED_SITES {
            break;
        }
        for stage in 0..STAGES {
            for site in deck(lift, stage) {
                let here = aids.entry(site).or_default();
                here.extend((here.len() < MOST_AIDS_AT_A_SITE).then_some(Aid::Lift(id, stage)));
            }
        }
    }
    Some(aids)
}

/// Where the hero can stand on a lift at one stage of its trip.
pub fn deck(lift: &Lift, stage: u8) -> impl Iterator<Item = Site> + use<> {
    let life = Ticks(lift.spec.period.0 * u32::from(stage) / u32::from(STAGES));
    let area = lift.area(Clock { life, run: life });
    (0..lift.spec.width).map(move |x| Site::near(area.min + Pixel::new(x * TILE + TILE / 2, 0)))
}
