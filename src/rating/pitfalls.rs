//! Finds the places that are unfair to any player, whether or not a simulated one goes there.

use std::{
    collections::BTreeSet,
    sync::{Arc, atomic::AtomicBool},
};

use rayon::prelude::*;

use super::{Cause, Finding, harm::Witness};
use crate::{
    level::{Cell, Level, TILE, Thing, Tile},
    rules::{Button, Buttons, Side, Ticks},
    sim::{Game, GameCamera, Pose, Setup},
    solver::{self, DeadEnd, Guide, Options},
};

/// How long a hero is left standing at a checkpoint.
const IDLE: Ticks = Ticks(15 * 60);
/// No more than this many suspects are tried with the solver, for this many states each.
const MOST_TRAPS: usize = 8;
const TRAP_STATES: u64 = 4000;
const LONGEST_FALL: u32 = 360;
/// A hero who lands blind goes on for this long before they can stop.
const OVERRUN: Ticks = Ticks(30);
/// The longest run-up to an edge, in tiles.
const RUN_UP: i32 = 10;

fn game_at(level: &Arc<Level>, start: Cell) -> Game {
    Game::new(level.clone(), Setup { start, ..Setup::of(level) })
}

/// The start and the checkpoints at which a hero who touches nothing is hurt.
pub(super) fn unsafe_starts(level: &Arc<Level>) -> Vec<Finding> {
    let starts =
        [level.start].into_iter().chain(level.things.all(Thing::Checkpoint).map(|it| it.1));
    let check = |cell| {
        let (mut game, mut witness) = (game_at(level, cell), Witness::default());
        let mishap = (0..IDLE.0).find_map(|_| witness.tick(&mut game, Buttons::NONE))?;
        Some(Finding::UnsafeStart { cell, cause: mishap.cause, after: game.time() })
    };
    starts.filter_map(check).collect()
}

/// Ground from which the guide knows no way to win or to try again, and the solver finds none to win.
pub(super) fn traps(level: &Arc<Level>, guide: &Guide) -> Vec<Finding> {
    let is_trap = |&DeadEnd { cell: start, unlocked, .. }: &DeadEnd| {
        let setup =
            Setup { start, pose: Some(Pose::standing(start, unlocked)), ..Setup::of(level) };
        let options =
            Options { setup, most_states: TRAP_STATES, parallel: false, ..Options::of(level) };
        level.can_start_in(start)
            && solver::solve(level, &options, &AtomicBool::new(false), &|_| {}).route.is_err()
    };
    let mut suspects = guide.dead_ends(level.start);
    // A pit that was a dead end before a door opened may be one after it too.
    let mut known = BTreeSet::new();
    suspects.retain(|it| known.insert(it.cell));
    let traps = suspects.into_iter().take(MOST_TRAPS).filter(is_trap);
    traps.map(|DeadEnd { cell, opener, .. }| Finding::Trap { cell, opener }).collect()
}

/// Edges that the way on drops from, where no take-off lands in view, and a third of those from rest,
/// or of those with a run-up, end in harm that was out of view.
pub(super) fn blind_drops(level: &Arc<Level>, guide: &Guide) -> Vec<Finding> {
    let check = |(edge, side): (Cell, Side)| {
        let has_floor = |cell: &Cell| {
            let under = level.grid.tile(cell.offset(0, 1));
            level.can_start_in(*cell) && (under.is_solid() || under == Tile::Ledge)
        };
        let behind = (0..=RUN_UP).map(|tiles| edge.offset(-tiles * side.sign(), 0));
        let mut worst = None;
        for start in [edge, behind.take_while(has_floor).last()?] {
            let mut game = game_at(level, start);
            let first = game.snapshot();
            let styles =
                [false, true].into_iter().flat_map(|runs| [0, 8, 60].map(|jump| (runs, jump)));
            let ends = styles.filter_map(|(runs, jump)| {
                game.restore(&first);
                take_off(&mut game, edge, side, runs, jump)
            });
            let ends: Vec<_> = ends.collect();
            if ends.contains(&Landing::InView) {
                return None;
            }
            let harms = ends.iter().filter(|it| matches!(it, Landing::Harmed(_)));
            worst =
                worst.or(harms.clone().next().copied().filter(|_| 3 * harms.count() >= ends.len()));
        }
        let Landing::Harmed(cause) = worst? else { return None };
        Some(Finding::BlindDrop { cell: edge, cause })
    };
    guide.drops(level.start).into_par_iter().filter_map(check).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Landing {
    InView,
    Unseen,
    /// By the map itself, out of view.
    Harmed(Cause),
}

/// Goes over an edge with Jump held for `jump` ticks from there. A take-off that ends in a harm
/// that could be seen says nothing of the drop.
fn take_off(game: &mut Game, edge: Cell, side: Side, runs: bool, jump: u32) -> Option<Landing> {
    let held: Buttons =
        [Some(Button::toward(side)), runs.then_some(Button::Run)].into_iter().flatten().collect();
    let (mut witness, mut view, mut past_the_edge) = (Witness::default(), None, 0);
    for _ in 0..LONGEST_FALL {
        past_the_edge += u32::from((game.hero().1.feet().x - edge.centre().x) * side.sign() >= 0);
        let jumps = (1..=jump).contains(&past_the_edge);
        let mishap = witness.tick(game, if jumps { held.with(Button::Jump) } else { held });
        let body = game.hero().1;
        if !body.is_grounded() {
            view.get_or_insert(game.get::<GameCamera>().view());
        } else if (body.feet() - edge.feet()).is_within(TILE) {
            // A hop on the spot is no take-off.
            view = None;
        }
        if let Some(view) = view.filter(|_| mishap.is_some() || body.is_grounded()) {
            let is_hidden =
                body.feet().y > view.max.y && view.max.y < game.level().grid.area().max.y;
            return match mishap.map(|it| it.cause) {
                None if is_hidden => {
                    let mishap = (0..OVERRUN.0).find_map(|_| witness.tick(game, held));
                    let cause =
                        mishap.map(|it| it.cause).filter(|it| !matches!(it, Cause::Thing(_)));
                    Some(cause.map_or(Landing::Unseen, Landing::Harmed))
                }
                None => Some(Landing::InView),
                Some(Cause::Thing(_)) => None,
                Some(cause) => is_hidden.then_some(Landing::Harmed(cause)),
            };
        }
    }
    None
}
