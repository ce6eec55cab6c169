//! One simulated player's try at a level, from the start until it wins or gives up.

use std::{collections::BTreeMap, sync::Arc};

use fastrand::Rng;

use super::{
    Skill,
    hands::Hands,
    harm::{Mishap, Witness},
    imagination::Imagination,
    memory::Memory,
    planner::{Planner, Thought},
};
use crate::{
    level::{Cell, Level, ThingId},
    replay::Replay,
    rules::Ticks,
    sim::{
        Game, GameCamera, GameEvent, ReplayEvent, Setup, SpawnId, foes::gun::Gunner, hero::State,
    },
};

/// It gives up at this many deaths.
pub const MOST_DEATHS: usize = 20;
/// After getting nowhere for this long, it goes back to the checkpoint. The second time, it gives up.
const PATIENCE: Ticks = Ticks(30 * 60);
/// After this long, or the wait for a lift, it tires of where it is and tries elsewhere.
const RESTLESS: Ticks = Ticks(150);
const LONGEST_TRY: Ticks = Ticks(15 * 60 * 60);
/// Bounds the time that a hopeless level takes to rate, in ticks imagined.
const MOST_EFFORT: u64 = 2_000_000;

/// How one player got on.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub replay: Replay,
    /// The time of its win, with its deaths, unless it gave up.
    pub time: Option<Ticks>,
    pub mishaps: Vec<Mishap>,
    /// Where it gave up, unless that was for its deaths.
    pub stuck: Option<Cell>,
    /// Each gun that was awake near it, and how many times that fired.
    pub guns: BTreeMap<ThingId, u32>,
}

impl Attempt {
    pub fn deaths(&self) -> usize {
        self.mishaps.iter().filter(|it| it.is_fatal).count()
    }
}

pub(super) fn play(
    level: &Arc<Level>,
    imagination: &mut Imagination,
    skill: Skill,
    seed: u64,
) -> Attempt {
    let setup = Setup::of(level);
    let (mut game, mut rng) = (Game::new(level.clone(), setup), Rng::with_seed(seed));
    let (mut hands, mut planner) = (Hands::new(skill), Planner::new(skill));
    let (mut memory, mut witness, mut has_retried) = (Memory::default(), Witness::default(), false);
    let replay = Replay::begin(level, setup);
    let mut it =
        Attempt { replay, time: None, mishaps: Vec::new(), stuck: None, guns: BTreeMap::new() };
    let mut guns = game.world_mut().query::<(&SpawnId, &Gunner)>();
    imagination.effort = 0;

    while !game.is_won() && it.deaths() < MOST_DEATHS {
        let now = game.time();
        memory.see(game.get::<GameCamera>().view());
        guns.iter(game.world()).for_each(|(id, _)| _ = it.guns.entry(id.0).or_default());
        let belief = imagination.look(&mut game, hands.meant_from(now), &memory);
        let (hero, body) = (belief.now.hero, belief.now.body);
        if hero.is_in_play()
            && (body.is_grounded() || matches!(hero.state, State::Climbing | State::Loaded(_)))
        {
            memory.note_progress(belief.remaining, now);
        }
        let (stalled, wait) = (memory.stalled(now), belief.now.slowest_lift());
        if stalled > RESTLESS + wait && belief.now.fight.is_none() {
            memory.tire_of(body.feet());
        }
        let is_spent = now > LONGEST_TRY || imagination.effort > MOST_EFFORT;
        if is_spent || stalled > PATIENCE + wait + wait {
            if is_spent || std::mem::replace(&mut has_retried, true) {
                it.stuck = Some(belief.now.cell());
                break;
            }
            it.replay.note(ReplayEvent::Retry);
            game.apply(ReplayEvent::Retry);
            memory.start_over();
        }
        let free = hands.free();
        planner.think(
            level,
            Thought { imagination, belief: &belief, memory: &memory, rng: &mut rng, free },
        );
        for tick in 0..skill.glance().0 {
            hands.commit(planner.plan.at(now + skill.reaction() + Ticks(tick)), &mut rng);
        }

        for _ in 0..skill.glance().0 {
            if game.is_won() {
                break;
            }
            let held = hands.held(game.time());
            it.replay.hold(Ticks(1), held);
            if let Some(mishap) = witness.tick(&mut game, held) {
                if mishap.is_fatal {
                    memory.die(mishap.cell.centre());
                }
                it.mishaps.push(mishap);
            }
            if game.just(GameEvent::Appeared) {
                memory.start_over();
            }
            let shots =
                game.events().iter().filter(|it| matches!(it.event, GameEvent::GunFired(..)));
            shots.filter_map(|it| it.source).for_each(|gun| *it.guns.entry(gun).or_default() += 1);
        }
    }
    Attempt { time: game.is_won().then(|| game.time()), ..it }
}
