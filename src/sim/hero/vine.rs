//! Climbing: along a vine, through a ledge that it hangs from, and off its top.

use super::{Hero, STANDING, State};
use crate::{
    level::{Cell, Tile},
    rules::{Button, Coord, Pixel, Point, Side, Speed, Ticks, WALK},
    sim::{Body, GameEvent, GameEvents, Pad, terrain::Space},
};

const UP: Speed = Speed(-0x0180);
const DOWN: Speed = Speed(0x0280);
/// What Run adds to either.
const HURRY: Speed = Speed(0x0100);
/// How fast the hero swings in to the middle of the vine.
const SWING: Speed = Speed(0x0200);
/// From the feet to the hands.
const HANDS: Pixel = Pixel::new(0, -20);
/// How long after letting go the hero's hands stay open.
const REGRAB_DELAY: Ticks = Ticks(8);

fn hands(feet: Point) -> Cell {
    Cell::of(feet.pixel() + HANDS)
}

fn top_of(cell: Cell) -> Coord {
    Coord::at(cell.area().min.y)
}

/// From the feet to the middle of their column.
fn off_middle(body: &Body) -> Speed {
    Coord::at(Cell::of(body.feet()).centre().x) - body.at.x
}

impl Space<'_> {
    fn is_ledge_over_vine(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Ledge && self.tile(cell.offset(0, 1)) == Tile::Vine
    }

    fn is_climbable(&self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Vine || self.is_ledge_over_vine(cell)
    }
}

/// Up takes hold of a vine. So does drifting into one from the side, or falling along one, and so
/// does Down from a floor that one hangs from.
pub(super) fn grab(
    hero: &mut Hero,
    body: &mut Body,
    pad: &Pad,
    space: &Space,
    events: &mut GameEvents,
) {
    let is_aiming = pad.held.has(Button::Aim) && body.is_grounded();
    if is_aiming || !matches!(hero.state, State::Free | State::Coasting) {
        return;
    }
    let has_vine = |feet| space.tile(hands(feet)) == Tile::Vine;
    let can_reach = || has_vine(body.at) && hero.timers.regrab_delay.is_zero();
    let arrives = || !has_vine(body.was) || body.velocity.y > Speed::ZERO;
    let takes_hold = match pad.held.vertical() {
        ..0 => can_reach() && (body.is_grounded() || arrives()),
        0 => !body.is_grounded() && can_reach() && arrives(),
        1.. => step_down(body, pad, space),
    };
    if takes_hold {
        hero.state = State::Climbing;
        hero.bounce(body, Speed::ZERO);
        events.send(GameEvent::GrabbedVine, body.feet() + HANDS);
    }
}

/// Shuffles a hero who stands over a vine to its middle, and says whether they have then left the
/// floor for it. Down with a side or with Shoot is aiming.
fn step_down(body: &mut Body, pad: &Pad, space: &Space) -> bool {
    let aims = pad.held.side().is_some() || pad.held.has(Button::Shoot);
    if aims || !body.is_grounded() || !space.is_climbable(Cell::of(body.feet())) {
        return false;
    }
    body.velocity.x = Speed::ZERO;
    body.slide(space, off_middle(body).clamp(-SWING, SWING));
    let leaves = off_middle(body) == Speed::ZERO || !body.is_grounded();
    let below = Point { y: body.at.y + Speed(1), ..body.at };
    if leaves && space.fits(below, body.size.y) {
        body.at = below;
    }
    body.at == below
}

pub(super) fn climb(body: &mut Body, pad: &Pad, space: &Space) {
    let hurry = if pad.held.has(Button::Run) { HURRY } else { Speed::ZERO };
    let up = UP - hurry;
    let up_to = |floor: Coord| (floor - body.at.y).clamp(up, Speed::ZERO);
    let goes_on = space.is_climbable(hands(Point { y: body.at.y + up, ..body.at }));
    body.velocity.y = match (pad.held.vertical(), floor_beside(body, pad, space)) {
        (1.., _) => DOWN + hurry,
        (_, Some((_, floor))) => up_to(floor),
        (..0, None) if goes_on => up,
        (..0, None) => ledge_overhead(body, space).map_or(Speed::ZERO, up_to),
        (0, None) => Speed::ZERO,
    };
    body.velocity.x = off_middle(body).clamp(-SWING, SWING);
}

/// The ledge that the vine hangs from, once the hands have reached it.
fn ledge_overhead(body: &Body, space: &Space) -> Option<Coord> {
    let (hands, feet) = (hands(body.at), Cell::of(body.feet()));
    let mut cells = (hands.y..=feet.y).map(|y| Cell { y, ..feet });
    cells.find(|&cell| space.is_ledge_over_vine(cell)).map(top_of)
}

/// The floor that a hero at the top of a vine is asking to step off onto, and its side. It may be
/// level with the top, or up to two tiles lower.
fn floor_beside(body: &Body, pad: &Pad, space: &Space) -> Option<(Side, Coord)> {
    let side = pad.held.side().filter(|_| !pad.held.has(Button::Shoot))?;
    let (head, feet) = (body.at.y - Speed::pixels(STANDING.y), Cell::of(body.feet()));
    let top = (feet.y - 2..=feet.y).map(|y| Cell { y, ..feet }).find(|&cell| {
        head <= top_of(cell) && space.is_climbable(cell) && !space.is_climbable(cell.offset(0, -1))
    })?;
    let has_room_on =
        |cell: Cell| space.fits(Point { y: top_of(cell), ..Point::at(cell.centre()) }, STANDING.y);
    let floor = (0..=2).map(|down| top.offset(side.sign(), down)).find(|&cell| {
        matches!(space.tile(cell), Tile::Rock | Tile::Ledge | Tile::Ramp(_))
            && has_room_on(cell)
            && has_room_on(Cell { x: top.x, ..cell })
    })?;
    Some((side, top_of(floor)))
}

/// The climb ends on the ground, past the vine's lower end, or with a step off its top.
pub(super) fn hold_on(hero: &mut Hero, body: &mut Body, pad: &Pad, space: &Space) {
    let holds = [hands(body.at), Cell::of(body.feet())].iter().any(|&it| space.is_climbable(it));
    if body.is_grounded() || !holds {
        let_go(hero);
    } else if let Some((side, floor)) = floor_beside(body, pad, space)
        && body.at.y <= floor
        && off_middle(body) == Speed::ZERO
    {
        let_go(hero);
        body.velocity.x = WALK * side;
    }
}

pub(super) fn let_go(hero: &mut Hero) {
    hero.state = State::Free;
    hero.timers.regrab_delay = REGRAB_DELAY;
}
