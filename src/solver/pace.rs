//! What a human pace is. The search and the check of a finished replay both go by this file.

use std::{iter, sync::Arc};

use crate::{
    level::Level,
    replay::Replay,
    rules::{Button, Buttons, Ticks},
    sim::{Clock, Game, GameEvent, Snapshot, hero::State},
};

/// The least time between two changes of the buttons.
pub const SHORTEST_HOLD: Ticks = Ticks(8);
/// How early or late any jump may be pressed.
pub const LEEWAY: Ticks = Ticks(3);
/// How long a mistimed jump is given to land, after the real one has.
const LONGEST_FALL: usize = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// Whatever wins without a death.
    #[default]
    Any,
    /// Whatever passes [`check_human_pace`].
    Human,
}

/// The first way in which a replay asks too much of a player, with the ticks played by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lapse {
    #[error("at {0}, the buttons change too soon after their last change")]
    Hasty(Ticks),
    #[error("at {0}, the hero is hit")]
    Hit(Ticks),
    #[error("at {0}, the hero jumps out of a roll in mid-air")]
    RollJump(Ticks),
    #[error("the jump at {0} doesn't land safely if it is pressed a little early or late")]
    Tight(Ticks),
    #[error("it retries, or has assists or a change of rules")]
    Assisted,
}

/// A jump, or a shot from a cannon that waits for Jump. Times are the ticks played before each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leap {
    pressed: Ticks,
    began: Ticks,
    landed: Ticks,
}

/// Follows a run tick by tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PaceChecker {
    held: Buttons,
    pressed: Ticks,
    in_flight: Option<Leap>,
}

fn is_hit(game: &Game) -> bool {
    game.just(GameEvent::Hurt) || game.just(GameEvent::Died)
}

/// A bounce counts, since a player takes new aim after one.
fn has_landed(game: &Game) -> bool {
    let (hero, body) = game.hero();
    body.is_grounded()
        || matches!(hero.state, State::Climbing | State::Loaded(_) | State::Won)
        || game.just(GameEvent::Sprang)
        || game.just(GameEvent::Stomped)
}

impl PaceChecker {
    /// Runs a tick, and gives the leap that it ends, if any.
    pub fn tick(&mut self, game: &mut Game, held: Buttons) -> Result<Option<Leap>, Lapse> {
        let now = game.get::<Clock>().run;
        let (hero, body) = game.hero();
        let rolls_in_air = matches!(hero.state, State::Rolling(_)) && !body.is_grounded();
        let is_pressed = (held - self.held).has(Button::Jump);
        self.held = held;
        if is_pressed {
            self.pressed = now;
        }
        game.tick(held);

        if is_hit(game) {
            return Err(Lapse::Hit(now));
        }
        for occurrence in game.events() {
            match occurrence.event {
                GameEvent::Jumped if rolls_in_air => return Err(Lapse::RollJump(now)),
                GameEvent::Launched(_) if !is_pressed => {}
                GameEvent::Jumped | GameEvent::Launched(_) => {
                    self.in_flight = Some(Leap { pressed: self.pressed, began: now, landed: now });
                }
                _ => {}
            }
        }
        Ok(self.in_flight.take_if(|_| has_landed(game)).map(|leap| Leap { landed: now, ..leap }))
    }
}

impl Leap {
    /// When the early press would come.
    pub fn earliest(self) -> Ticks {
        self.pressed - LEEWAY
    }

    /// Whether the hero lands unhurt with the press moved each way, and nothing else changed.
    ///
    /// `inputs` has the buttons of each tick from `from`, which is no later than [`Self::earliest`].
    /// A hero who is still in the air when the real one lands keeps the same buttons held.
    pub fn is_forgiving(self, game: &mut Game, from: &Snapshot, inputs: &[Buttons]) -> bool {
        let start = from.time();
        let inputs = &inputs[..=(self.landed - start).0 as usize];
        let last = inputs.last().copied().unwrap_or_default();
        [self.pressed + LEEWAY, self.earliest()].into_iter().all(|press| {
            game.restore(from);
            let buttons = inputs.iter().copied().chain(iter::repeat_n(last, LONGEST_FALL));
            for (now, held) in (start.0..).map(Ticks).zip(buttons) {
                game.tick(match now {
                    _ if (press..self.pressed).contains(&now) => held.with(Button::Jump),
                    _ if (self.pressed..press).contains(&now) => held.without(Button::Jump),
                    _ => held,
                });
                if is_hit(game) || (now >= press.max(self.began) && has_landed(game)) {
                    return !is_hit(game);
                }
            }
            false
        })
    }
}

/// Plays `replay` from a fresh start, and checks that a person could have.
///
/// The buttons change at most once in [`SHORTEST_HOLD`], no hit is taken, there is no jump out of a
/// roll in mid-air, and each jump still lands safely when it is pressed [`LEEWAY`] early or late.
pub fn check_human_pace(level: &Arc<Level>, replay: &Replay) -> Result<(), Lapse> {
    let setup = replay.setup(level);
    if !replay.events.is_empty() || setup.assists != Default::default() {
        return Err(Lapse::Assisted);
    }
    let [mut game, mut behind, mut trial] = [(); 3].map(|()| Game::new(level.clone(), setup));
    let (mut watch, mut played) = (PaceChecker::default(), Vec::new());
    let mut changed = None;
    let ticks =
        replay.inputs.iter().flat_map(|&(time, held)| iter::repeat_n(held, time.0 as usize));
    for (now, held) in (0..).map(Ticks).zip(ticks) {
        if held != watch.held && changed.replace(now).is_some_and(|last| now - last < SHORTEST_HOLD)
        {
            return Err(Lapse::Hasty(now));
        }
        played.push(held);
        if let Some(leap) = watch.tick(&mut game, held)? {
            let (from, to) = (behind.get::<Clock>().run.0 as usize, leap.earliest().0 as usize);
            played[from..to].iter().for_each(|&held| behind.tick(held));
            if !leap.is_forgiving(&mut trial, &behind.snapshot(), &played[to..]) {
                return Err(Lapse::Tight(leap.pressed));
            }
        }
        if game.is_won() {
            break;
        }
    }
    Ok(())
}
