//! Tries to cheat a level, by play that never looks at the screen.

use std::{fmt, sync::Arc};

use bevy::ecs::query::Has;
use rayon::prelude::*;

use super::Finding;
use crate::{
    level::{Cell, Level, TILE, Thing, ThingId, Tile},
    rules::{
        Button::{self, *},
        Buttons, Pixel, Ticks,
    },
    sim::{
        Arena, Body, Game, GameCamera, Setup, SpawnId, Tally,
        foes::{Foe, switch::Switch},
    },
};

const LONGEST: Ticks = Ticks(120 * 60);
/// Outside a fight, a try ends when it has got no farther for this long.
const STALLED: Ticks = Ticks(240);
/// How many tries a play is given at first, and in all if one of those works.
const TRIES: (u32, u32) = (2, 20);
/// The ticks from one tap to the next.
const RATES: [u32; 4] = [10, 21, 38, 57];
/// How long it walks to get into a corner.
const CORNERING: u32 = 150;

/// Buttons that are held, others that are tapped, and perhaps a corner to go and stand in first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlindPlay {
    pub held: Buttons,
    pub tapped: Buttons,
    pub every: u32,
    pub corner: Option<Button>,
}

impl BlindPlay {
    fn all() -> impl Iterator<Item = Self> {
        let set = |buttons: &[Button]| buttons.iter().copied().collect::<Buttons>();
        let moving = [
            &[Right][..],
            &[Right, Run],
            &[Right, Run, Shoot],
            &[Left, Run, Shoot],
            &[Right, Up, Run, Shoot],
        ];
        let standing = [None, Some(Left), Some(Right)]
            .map(|corner| [&[Shoot][..], &[Shoot, Up]].map(|held| (held, corner)));
        let holds =
            moving.into_iter().map(|held| (held, None)).chain(standing.into_iter().flatten());
        holds.flat_map(move |(held, corner)| {
            let taps = [&[Roll][..], &[Jump], &[Roll, Jump]]
                .into_iter()
                .flat_map(|it| RATES.map(|every| (it, every)));
            let taps = [(&[][..], 1)].into_iter().chain(taps);
            taps.map(move |(tapped, every)| Self {
                held: set(held),
                tapped: set(tapped),
                every,
                corner,
            })
        })
    }

    fn buttons(self, tick: u32) -> Buttons {
        let held = match self.corner {
            Some(corner) if tick < CORNERING => return Buttons::NONE.with(corner).with(Run),
            // One step turns the hero to face the room.
            Some(corner) if tick == CORNERING => {
                self.held.with(if corner == Left { Right } else { Left })
            }
            _ => self.held,
        };
        if tick % self.every < self.every * 2 / 3 { held | self.tapped } else { held }
    }
}

impl fmt::Display for BlindPlay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names =
            |set: Buttons| set.iter().map(|it| format!("{it:?}")).collect::<Vec<_>>().join("+");
        if let Some(corner) = self.corner {
            write!(f, "standing at the far {} and ", format!("{corner:?}").to_lowercase())?;
        }
        write!(f, "holding {}", names(self.held))?;
        match self.tapped {
            Buttons::NONE => Ok(()),
            tapped => write!(f, ", with a tap of {} every {} ticks,", names(tapped), self.every),
        }
    }
}

/// The best blind play from each start, if it beats a boss or wins past a hazard more than once in twenty.
pub(super) fn find(level: &Arc<Level>, posed: &Game) -> Vec<Finding> {
    let foes = posed.all::<(&SpawnId, &Foe)>().into_iter();
    let mut bosses: Vec<_> =
        foes.filter(|(_, foe)| foe.contact.heavy).map(|(id, _)| id.0).collect();
    bosses.sort_unstable();
    let arenas = bosses.iter().map(|&id| {
        let by_the_door = level.things[id].cell.feet() - Pixel::new(8 * TILE, 0);
        (posed.safe_cell_near(by_the_door), Some(id))
    });
    let checkpoints = level.things.all(Thing::Checkpoint).map(|(_, cell)| (cell, None));
    let starts: Vec<_> =
        [(level.start, None)].into_iter().chain(checkpoints).chain(arenas).collect();
    let best_from = |(start, boss): (Cell, Option<ThingId>)| {
        let mut game = Game::new(level.clone(), Setup { start, ..Setup::of(level) });
        let first = game.snapshot();
        let mut wins = |play, tries: std::ops::Range<u32>| {
            let works = |&nth: &u32| {
                game.restore(&first);
                cheats(&mut game, play, nth, &bosses)
            };
            tries.filter(works).count() as u32
        };
        let mut best = None;
        for play in BlindPlay::all().filter(|it| boss.is_some() || it.held.side().is_some()) {
            let early = wins(play, 0..TRIES.0);
            let won = if early == 0 { 0 } else { early + wins(play, TRIES.0..TRIES.1) };
            if won > best.map_or(1, |(most, _)| most) {
                best = Some((won, play));
            }
            if won > TRIES.1 / 2 {
                break;
            }
        }
        best.map(|(wins, play)| Finding::Shortcut { start, play, wins, tries: TRIES.1, boss })
    };
    starts.into_par_iter().filter_map(best_from).collect()
}

/// Whether the `nth` try at a play beats a boss, or wins past a hazard, in one life.
fn cheats(game: &mut Game, play: BlindPlay, nth: u32, bosses: &[ThingId]) -> bool {
    // Each try starts a little later, so that it meets everything at another moment.
    (0..nth * 7).for_each(|_| game.tick(Buttons::NONE));
    let (start, mut farthest, mut has_hazards) = (game.hero().1.feet(), (0, game.time()), false);
    for tick in 0..LONGEST.0 {
        game.tick(play.buttons(tick + nth * 3 * u32::from(tick > CORNERING)));
        let ((hero, body), taken) = (game.hero(), &game.get::<Tally>().taken);
        if bosses.iter().any(|&boss| taken.contains(boss)) {
            return true;
        } else if !hero.is_in_play() {
            return game.is_won() && has_hazards;
        }
        let far = (body.feet() - start).length_squared();
        if far > farthest.0 || game.get::<Arena>().0.is_some() {
            farthest = (far.max(farthest.0), game.time());
        } else if game.time() > farthest.1 + STALLED {
            return false;
        }
        has_hazards = has_hazards || (tick % 8 == 0 && passes_a_hazard(game));
    }
    false
}

/// Whether a foe, spikes or a pit is in view, and in the hero's part of it.
fn passes_a_hazard(game: &Game) -> bool {
    let (grid, view, hero) = (&game.level().grid, game.get::<GameCamera>().view(), game.hero().1);
    let column = hero.feet().x / TILE;
    let mut below =
        (Cell::of(hero.feet()).y - 1..grid.height()).map(|y| grid.tile(Cell::new(column, y)));
    let is_near =
        |foe: &Body| view.overlaps(foe.area()) && (foe.feet().x - hero.feet().x).abs() < 4 * TILE;
    below
        .find(|&tile| !matches!(tile, Tile::Air | Tile::Vine))
        .is_none_or(|tile| tile == Tile::Spikes)
        || (game.all::<(&Foe, &Body, Has<Switch>)>().iter())
            .any(|(_, foe, is_switch)| !is_switch && is_near(foe))
}
