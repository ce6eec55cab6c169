//! One pass: a best-first search over held buttons, through snapshots of the real game.

use std::iter;

use rustc_hash::FxHashSet;

use super::{
    Options, Pace,
    choices::{Choice, WAIT, choices},
    frontier::Frontier,
    guide::{Cost, Guide, Reader, TICK},
    likeness::{likeness, neighbourhood},
    pace::{Leap, Watch},
    pass::Pass,
};
use crate::{
    level::{Cell, Thing, ThingId},
    rules::{Button, Buttons, Pixel, Ticks},
    sim::{Game, Ground, Happening, Snapshot, hero::State},
};

/// Bounds the memory of a pass: each moment that is gone on from keeps a snapshot.
const MOST_BYTES: usize = 128 << 20;
/// What a step costs to keep, with its share of the frontier.
const STEP_BYTES: usize = 2 * size_of::<Step>();
/// The way still to go counts this many times the way so far, which trades a little speed in the
/// route for a lot in the search.
const GREED: Cost = 6;
/// These keep a route tidy.
const CHANGE: Cost = 5 * TICK;
const JUMP: Cost = 10 * TICK;
const HIT: Cost = 720 * TICK;
const TANGERINE: Cost = -8 * TICK;
const FOE_HIT: Cost = -3 * TICK;
/// Each tick of a fight that is lived through is a gain, which carries the search past its lulls.
const SURVIVAL: Cost = -12 * TICK;
/// The longest that a chain of cannons is followed as one step.
const LONGEST_RIDE: Ticks = Ticks(600);

/// A choice made at a [`Moment`]. It is played again if its turn comes, to save a snapshot.
#[derive(Clone, Copy)]
struct Step {
    from: u32,
    choice: Choice,
    likeness: u64,
    remaining: Cost,
}

struct Moment {
    snapshot: Snapshot,
    /// The moment before, and the buttons since.
    before: Option<(u32, Buttons)>,
    watch: Watch,
    spent: Cost,
}

/// What a pass has done so far.
#[derive(Default)]
pub struct Findings {
    pub states: u64,
    pub nearest: Option<Nearest>,
    pub reached: FxHashSet<Cell>,
}

/// The foothold from which the guide has said that least is left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nearest {
    pub remaining: Cost,
    pub cell: Cell,
    pub objective: Option<ThingId>,
}

pub struct Search<'a> {
    game: Game,
    guide: &'a Guide<'a>,
    reader: Reader<'a>,
    options: &'a Options,
    pass: Pass,
    moments: Vec<Moment>,
    steps: Vec<Step>,
    frontier: Frontier,
    tried: FxHashSet<u64>,
    bytes: usize,
    pub findings: Findings,
}

impl<'a> Search<'a> {
    pub fn new(game: Game, guide: &'a Guide<'a>, options: &'a Options, pass: Pass) -> Self {
        Self {
            game,
            guide,
            reader: Reader::new(guide),
            options,
            pass,
            moments: Vec::new(),
            steps: Vec::new(),
            frontier: Frontier::new(pass.boredom),
            tried: FxHashSet::default(),
            bytes: 0,
            findings: Findings::default(),
        }
    }

    /// Searches for as long as `carry_on` agrees. A route is the buttons of each of its ticks.
    pub fn run(&mut self, mut carry_on: impl FnMut(&Findings) -> bool) -> Option<Vec<Buttons>> {
        let snapshot = self.game.snapshot();
        let remaining = self.reader.remaining(&snapshot);
        self.come_nearer(remaining, &snapshot);
        let first = Moment { snapshot, before: None, watch: Watch::default(), spent: 0 };
        self.branch(first, &mut carry_on)?;
        let mut patience = self.pass.patience;
        while patience > 0 && self.bytes < MOST_BYTES && carry_on(&self.findings) {
            patience -= 1;
            let step =
                self.frontier.pop(|it| !self.tried.contains(&self.steps[it as usize].likeness))?;
            let step = self.steps[step as usize];
            let (moment, leaps) = self.play(step.from, step.choice)?;
            if !leaps.into_iter().all(|leap| self.is_forgiving(leap, &moment)) {
                continue;
            }
            if moment.snapshot.tally.time.is_some() {
                return Some(self.inputs_since(Ticks::ZERO, &moment).1);
            }
            let (hero, body) = moment.snapshot.hero();
            let is_settled =
                body.is_grounded() || matches!(hero.state, State::Climbing | State::Loaded(_));
            if is_settled && self.findings.nearest.is_none_or(|it| step.remaining < it.remaining) {
                self.come_nearer(step.remaining, &moment.snapshot);
                patience = self.pass.patience;
            }
            self.tried.insert(step.likeness);
            self.branch(moment, &mut carry_on)?;
        }
        None
    }

    fn come_nearer(&mut self, remaining: Cost, now: &Snapshot) {
        let objective = self.guide.objective(now);
        self.findings.nearest = Some(Nearest { remaining, cell: cell_of(now), objective });
    }

    /// Tries each choice at a moment, unless it is stopped, and queues those that lead somewhere new.
    fn branch(
        &mut self,
        moment: Moment,
        mut carry_on: impl FnMut(&Findings) -> bool,
    ) -> Option<()> {
        let from = self.moments.len() as u32;
        let mut choices = choices(self.game.level(), &moment.snapshot, &self.pass);
        choices.retain(|&(_, held)| held - self.options.banned == held);
        self.bytes +=
            size_of::<Moment>() + moment.snapshot.heap_size() + choices.len() * STEP_BYTES;
        self.moments.push(moment);
        for choice in choices {
            carry_on(&self.findings).then_some(())?;
            let Some((Moment { snapshot: now, spent, .. }, _)) = self.play(from, choice) else {
                continue;
            };
            let errand = self.guide.errand(&now);
            let (likeness, is_won) = (likeness(&now, errand, &self.pass), now.tally.time.is_some());
            if self.tried.contains(&likeness) || (is_won && !self.guide.is_last(errand)) {
                continue;
            }
            self.findings.reached.insert(cell_of(&now));
            let remaining = if is_won { -HIT } else { self.reader.remaining(&now) };
            let cost = spent / GREED + remaining;
            self.frontier.push(neighbourhood(&now, errand), cost, self.steps.len() as u32);
            self.steps.push(Step { from, choice, likeness, remaining });
        }
        Some(())
    }

    /// The moment that a choice leads to, if it keeps to the pace, and the leaps that end on the way.
    fn play(&mut self, from: u32, (time, held): Choice) -> Option<(Moment, Vec<Leap>)> {
        let Moment { ref snapshot, mut watch, mut spent, .. } = self.moments[from as usize];
        let game = &mut self.game;
        game.restore(snapshot);
        self.findings.states += 1;
        spent += CHANGE * Cost::from(held != snapshot.pad.held);
        spent += JUMP * Cost::from((held - snapshot.pad.held).has(Button::Jump));
        // A ride lasts as long as it must. To charge for it would make patience a setback.
        let tick = match snapshot.hero().1.ground {
            _ if snapshot.arena.0.is_some() => SURVIVAL,
            Some(Ground::Lift(_)) => 0,
            _ => TICK,
        };

        let (mut leaps, mut played) = (Vec::new(), Ticks::ZERO);
        while !game.is_won() && (played < time || (played < LONGEST_RIDE && is_helpless(game))) {
            match self.options.pace {
                Pace::Human => leaps.extend(watch.tick(game, held).ok()?),
                Pace::Any => game.tick(held),
            }
            played.count_up();
            // Nor is a long wait for a lift charged in full.
            spent += tick * Cost::from(played <= WAIT || time <= WAIT);
            for (happening, _) in game.happenings() {
                spent += match happening {
                    Happening::Died => return None,
                    Happening::Hurt => HIT,
                    Happening::GotTangerine => TANGERINE,
                    Happening::FoeHit => FOE_HIT,
                    _ => 0,
                };
            }
        }
        Some((
            Moment { snapshot: game.snapshot(), before: Some((from, held)), watch, spent },
            leaps,
        ))
    }

    fn is_forgiving(&mut self, leap: Leap, moment: &Moment) -> bool {
        let (from, inputs) = self.inputs_since(leap.earliest(), moment);
        leap.is_forgiving(&mut self.game, &self.moments[from].snapshot, &inputs)
    }

    /// The last moment on the way to `end` that is no later than `time`, and each tick's buttons since.
    fn inputs_since(&self, time: Ticks, end: &Moment) -> (usize, Vec<Buttons>) {
        let (mut moment, mut index, mut inputs) = (end, 0, Vec::new());
        while let Some((before, held)) = moment.before.filter(|_| moment.snapshot.clock.run > time)
        {
            index = before as usize;
            let ticks = moment.snapshot.clock.run - self.moments[index].snapshot.clock.run;
            inputs.extend(iter::repeat_n(held, ticks.0 as usize));
            moment = &self.moments[index];
        }
        inputs.reverse();
        (index, inputs)
    }
}

/// Whether the buttons do nothing for now, so that there is no choice to make.
fn is_helpless(game: &Game) -> bool {
    match game.hero().0.state {
        State::Flung(..) | State::Reeling(_) => true,
        State::Loaded(id) => {
            matches!(game.level().things[id].thing, Thing::Cannon(it) if it.auto)
        }
        _ => false,
    }
}

/// The cell that the hero's legs are in.
fn cell_of(now: &Snapshot) -> Cell {
    Cell::of(now.hero().1.feet() - Pixel::new(0, 1))
}
