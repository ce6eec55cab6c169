//! Walking to and fro by the hero's own formula, so that foes skid on ice too.

use crate::{
    level::{Cell, Tile},
    rules::{Physics, Pixel, Side, Speed, approach, fall},
    sim::{Body, Terrain},
};

/// How far ahead of its centre a walker looks for the edge.
const NOSE: Speed = Speed::pixels(7);

/// Walks one tick at `pace`, and turns `facing` round at a wall, an edge or spikes.
pub(super) fn patrol(
    body: &mut Body,
    facing: &mut Side,
    pace: Speed,
    physics: Physics,
    terrain: &Terrain,
) {
    let space = terrain.space();
    let (before, physics) = (*body, body.grip(physics));
    body.velocity.y = fall(body.velocity.y, false);
    // It leans into a slope, or a slow walker could never climb an icy one.
    let drag = body.drag(physics).clamp(-pace / 2, pace / 2);
    body.velocity.x = approach(body.velocity.x, pace * *facing + drag, physics);
    let heading = body.velocity.x.side();
    let bumps = body.travel(&space, 0);

    // It takes about a third of the formula's time to turn round, so it starts that early.
    let skid = body.velocity.x.abs() * (1 << physics.inertia()) / 3;
    let ahead = (NOSE + skid) * *facing;
    let toes = Pixel::new((body.at.x + ahead).pixel(), body.feet().y - 1);
    let unsafe_ahead =
        || !body.has_floor_ahead(&space, ahead) || terrain.tile(Cell::of(toes)) == Tile::Spikes;
    if heading == Some(*facing) && (bumps.wall || (body.is_grounded() && unsafe_ahead())) {
        *facing = facing.opposite();
    }
    // However it skids, it teeters on the edge and doesn't go over.
    if before.is_grounded() && !body.is_grounded() {
        *body = before;
        body.velocity.x = Speed::ZERO;
        // The floor itself may have gone, and then it does fall.
        body.travel(&space, 0);
    }
}
