//! One pass: a best-first search over held buttons, through snapshots of the real game.

use std::iter;

use rustc_hash::FxHashSet;

use super::{
    Options, Pace,
    choices::{Choice, WAIT, choices},
    frontier::Frontier,
    guide::{Cost, Guide, Heuristic, TICK},
    pace::{Leap, PaceChecker},
    pass::Pass,
    situation::{Fight, Senses, Situation},
    state_key::{neighbourhood, state_key},
};
use crate::{
    level::{Cell, ThingId},
    rules::{Button, Buttons, Ticks},
    sim::{Game, GameEvent, Ground, Snapshot, hero::State},
};

/// Bounds the memory of a pass: each moment that is gone on from keeps a snapshot.
const MOST_BYTES: usize = 128 << 20;
/// What a step costs to keep, with its share of the frontier.
const EDGE_BYTES: usize = 2 * size_of::<Edge>();
/// The way still to go counts this many times the way so far, which trades a little speed in the
/// route for a lot in the search.
const GREED: Cost = 6;
/// These keep a route tidy.
const CHANGE: Cost = 5 * TICK;
const JUMP: Cost = 10 * TICK;
/// A roll starts fast and ends in a rest. At a human pace it must gain more than that start.
const ROLL: Cost = 66 * TICK;
const HIT: Cost = 720 * TICK;
const TANGERINE: Cost = -8 * TICK;
const FOE_HIT: Cost = -3 * TICK;
/// Each tick of a fight that is lived through is a gain, which carries the search past its lulls.
const SURVIVAL: Cost = -12 * TICK;
/// The longest that a chain of cannons is followed as one step.
const LONGEST_RIDE: Ticks = Ticks(600);

/// A choice made at a [`Node`]. It is played again if its turn comes, to save a snapshot.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    choice: Choice,
    state_key: u64,
    remaining: Cost,
}

struct Node {
    snapshot: Snapshot,
    path: Path,
    /// What each tick from here costs.
    tick: Cost,
    held: Buttons,
}

/// How a moment was reached.
#[derive(Clone, Copy, Default)]
struct Path {
    /// The node before, and the buttons since.
    before: Option<(u32, Buttons)>,
    time: Ticks,
    checker: PaceChecker,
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
    senses: Senses,
    guide: &'a Guide<'a>,
    heuristic: Heuristic<'a>,
    options: &'a Options,
    pass: Pass,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    frontier: Frontier,
    tried: FxHashSet<u64>,
    bytes: usize,
    pub findings: Findings,
}

impl<'a> Search<'a> {
    pub fn new(mut game: Game, guide: &'a Guide<'a>, options: &'a Options, pass: Pass) -> Self {
        Self {
            senses: Senses::of(&mut game),
            game,
            guide,
            heuristic: Heuristic::new(guide),
            options,
            pass,
            nodes: Vec::new(),
            edges: Vec::new(),
            frontier: Frontier::new(pass.boredom),
            tried: FxHashSet::default(),
            bytes: 0,
            findings: Findings::default(),
        }
    }

    /// Searches for as long as `carry_on` agrees. A route is the buttons of each of its ticks.
    pub fn run(&mut self, mut carry_on: impl FnMut(&Findings) -> bool) -> Option<Vec<Buttons>> {
        let now = self.senses.read(&self.game);
        let remaining = self.heuristic.remaining(&now);
        self.come_nearer(remaining, &now);
        let snapshot = self.game.snapshot();
        self.branch(snapshot, Path::default(), &now, &mut carry_on)?;
        let mut patience = self.pass.patience;
        while patience > 0 && self.bytes < MOST_BYTES && carry_on(&self.findings) {
            patience -= 1;
            let step =
                self.frontier.pop(|it| !self.tried.contains(&self.edges[it as usize].state_key))?;
            let step = self.edges[step as usize];
            let (path, leaps) = self.play(step.from, step.choice)?;
            let (now, snapshot) = (self.senses.read(&self.game), self.game.snapshot());
            if !leaps.into_iter().all(|leap| self.is_forgiving(leap, path)) {
                continue;
            }
            if now.is_won {
                return Some(self.inputs_since(Ticks::ZERO, path).1);
            }
            let Situation { hero, body, .. } = now;
            let is_settled =
                body.is_grounded() || matches!(hero.state, State::Climbing | State::Loaded(_));
            if is_settled && self.findings.nearest.is_none_or(|it| step.remaining < it.remaining) {
                self.come_nearer(step.remaining, &now);
                patience = self.pass.patience;
            }
            self.tried.insert(step.state_key);
            self.branch(snapshot, path, &now, &mut carry_on)?;
        }
        None
    }

    fn come_nearer(&mut self, remaining: Cost, now: &Situation) {
        let objective = self.guide.objective(now);
        self.findings.nearest = Some(Nearest { remaining, cell: now.cell(), objective });
    }

    /// Tries each choice at a moment, unless it is stopped, and queues those that lead somewhere new.
    fn branch(
        &mut self,
        snapshot: Snapshot,
        path: Path,
        now: &Situation,
        mut carry_on: impl FnMut(&Findings) -> bool,
    ) -> Option<()> {
        let from = self.nodes.len() as u32;
        let mut choices = choices(self.game.level(), now, &self.pass);
        choices.retain(|&(_, held)| held - self.options.banned == held);
        self.bytes += size_of::<Node>() + snapshot.size() + choices.len() * EDGE_BYTES;
        // A ride lasts as long as it must. To charge for it would make patience a setback.
        let tick = match now.body.ground {
            _ if now.fight.as_ref().is_some_and(Fight::is_scripted) => SURVIVAL,
            Some(Ground::Lift(_)) => 0,
            _ => TICK,
        };
        self.nodes.push(Node { snapshot, path, tick, held: now.held });
        for choice in choices {
            carry_on(&self.findings).then_some(())?;
            let Some((Path { spent, .. }, _)) = self.play(from, choice) else { continue };
            let now = self.senses.read(&self.game);
            let objective = self.guide.stage(&now);
            let (state_key, is_won) = (state_key(&now, objective, &self.pass), now.is_won);
            if self.tried.contains(&state_key) || (is_won && !self.guide.is_last(objective)) {
                continue;
            }
            self.findings.reached.insert(now.cell());
            let remaining = if is_won { -HIT } else { self.heuristic.remaining(&now) };
            let cost = spent / GREED + remaining;
            self.frontier.push(neighbourhood(&now, objective), cost, self.edges.len() as u32);
            self.edges.push(Edge { from, choice, state_key, remaining });
        }
        Some(())
    }

    /// Plays a choice. If it keeps to the pace, this gives its path and the leaps that end on the way.
    fn play(&mut self, from: u32, (time, held): Choice) -> Option<(Path, Vec<Leap>)> {
        let Node { ref snapshot, path: Path { mut checker, mut spent, .. }, tick, held: before } =
            self.nodes[from as usize];
        let game = &mut self.game;
        game.restore(snapshot);
        self.findings.states += 1;
        spent += CHANGE * Cost::from(held != before);
        spent += JUMP * Cost::from((held - before).has(Button::Jump));
        spent += ROLL
            * Cost::from(self.options.pace == Pace::Human && (held - before).has(Button::Roll));

        let (mut leaps, mut played) = (Vec::new(), Ticks::ZERO);
        while !game.is_won()
            && (played < time
                || (played < LONGEST_RIDE && self.guide.is_helpless(game.hero().0.state)))
        {
            match self.options.pace {
                Pace::Human => leaps.extend(checker.tick(game, held).ok()?),
                Pace::Any => game.tick(held),
            }
            played.count_up();
            // Nor is a long wait for a lift charged in full.
            spent += tick * Cost::from(played <= WAIT || time <= WAIT);
            for occurrence in game.events() {
                spent += match occurrence.event {
                    GameEvent::Died => return None,
                    GameEvent::Hurt => HIT,
                    GameEvent::GotTangerine => TANGERINE,
                    GameEvent::FoeHit => FOE_HIT,
                    _ => 0,
                };
            }
        }
        Some((Path { before: Some((from, held)), time: game.time(), checker, spent }, leaps))
    }

    fn is_forgiving(&mut self, leap: Leap, path: Path) -> bool {
        let (from, inputs) = self.inputs_since(leap.earliest(), path);
        leap.is_forgiving(&mut self.game, &self.nodes[from].snapshot, &inputs)
    }

    /// The last node on a path that is no later than `time`, and each tick's buttons since.
    fn inputs_since(&self, time: Ticks, mut path: Path) -> (usize, Vec<Buttons>) {
        let (mut index, mut inputs) = (0, Vec::new());
        while let Some((before, held)) = path.before.filter(|_| path.time > time) {
            index = before as usize;
            let earlier = self.nodes[index].path;
            inputs.extend(iter::repeat_n(held, (path.time - earlier.time).0 as usize));
            path = earlier;
        }
        inputs.reverse();
        (index, inputs)
    }
}
