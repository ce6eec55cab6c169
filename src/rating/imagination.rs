//! Plays a plan out in a spare game that holds only what the player knows, and prices the result.

use bevy::ecs::prelude::*;

use super::{Skill, ideas::FARTHEST, memory::Memory, plan::Plan};
use crate::{
    rules::{Area, Button, Buttons, Pixel, Point, Ticks},
    sim::{
        Body, Game, GameCamera, GameEvent, Snapshot,
        chase::Chase,
        foes::{Foe, gun::WARNING},
        hero::State,
    },
    solver::{Cost, Guide, Heuristic, Senses, Situation, TICK},
};

pub const HURT: Cost = 300 * TICK;
const DEATH: Cost = 1500 * TICK;
/// A way that the guide can't see the end of costs no more than this over where the player is.
const ASTRAY: Cost = 900 * TICK;
/// These keep it from fidgeting.
const PRESS: Cost = 2 * TICK;
const JUMP: Cost = 4 * TICK;
const ROLL: [Cost; 3] = [120 * TICK, 16 * TICK, 8 * TICK];
/// A chase that is nearer than this is frightening, by `FRIGHT` for each tick of the difference.
const BREATHING_SPACE: Ticks = Ticks(44);
const FRIGHT: Cost = 3 * TICK;
/// How long the hero must have been down for a landing to count as safe.
const FOOTING: u32 = 7;

/// How far from a foe a player likes to keep in a fight, in pixels.
const ELBOW_ROOM: i32 = 72;

pub struct Imagination<'a> {
    game: Game,
    guide: &'a Guide<'a>,
    heuristic: Heuristic<'a>,
    senses: Senses,
    foes: QueryState<(Entity, &'static Body), With<Foe>>,
    /// How many ticks have been imagined.
    pub effort: u64,
}

/// The moment from which a player can change what it does, as it expects that to be.
pub struct Belief {
    snapshot: Snapshot,
    pub now: Situation,
    pub remaining: Cost,
}

#[derive(Clone, Copy)]
pub struct Forecast {
    /// What is left to do at its end, and the price of the way there.
    pub cost: Cost,
    pub is_harmful: bool,
    pub end: Ticks,
    pub feet: Pixel,
}

impl<'a> Imagination<'a> {
    pub fn new(mut game: Game, guide: &'a Guide<'a>) -> Self {
        let (senses, foes) = (Senses::of(&mut game), game.world_mut().query_filtered());
        Self { game, guide, heuristic: Heuristic::new(guide), senses, foes, effort: 0 }
    }

    /// Looks at the real game, and thinks on through the buttons that are settled already.
    ///
    /// It knows of no foe that is off the screen, and of no shot that hasn't been fired or warned
    /// of, unless it has died there before.
    pub fn look(&mut self, real: &mut Game, settled: &[Buttons], memory: &Memory) -> Belief {
        self.game.restore(&real.snapshot());
        let view = real.get::<GameCamera>().view();
        let is_unknown =
            |body: &Body| !body.area().overlaps(view) && !memory.is_wary(body.centre());
        let foes = self.foes.iter(self.game.world()).filter(|(_, body)| is_unknown(body));
        for unknown in foes.map(|(entity, _)| entity).collect::<Vec<_>>() {
            self.game.world_mut().despawn(unknown);
        }
        let foresight =
            if memory.is_wary(real.hero().1.centre()) { WARNING + WARNING } else { WARNING };
        self.game.cease_fire_at(real.time() + foresight);
        settled.iter().for_each(|&held| self.game.tick(held));
        self.effort += settled.len() as u64;
        let mut now = self.senses.read(&self.game);
        now.held = settled.last().copied().unwrap_or(now.held);
        Belief { remaining: self.heuristic.remaining(&now), now, snapshot: self.game.snapshot() }
    }

    pub fn forecast(
        &mut self,
        from: &Belief,
        plan: &Plan,
        skill: Skill,
        memory: &Memory,
    ) -> Forecast {
        let game = &mut self.game;
        game.restore(&from.snapshot);
        let (start, map) = (game.time(), game.level().grid.area());
        let (mut price, mut before, mut footing) = (0, from.now.held, 0);
        let (mut is_harmful, mut is_blind) = (false, false);
        while game.hero().0.is_in_play() && !is_harmful && game.time() < start + FARTHEST {
            let (held, (&hero, body)) = (plan.at(game.time()), game.hero());
            let rolls_in_air = matches!(hero.state, State::Rolling(_)) && !body.is_grounded();
            game.tick(held);
            price +=
                1 + PRESS * Cost::from((held - before).without(Button::Shoot) != Buttons::NONE);
            before = held;
            for occurrence in game.events() {
                is_harmful |= matches!(occurrence.event, GameEvent::Hurt | GameEvent::Died);
                price += match occurrence.event {
                    GameEvent::Hurt => HURT,
                    GameEvent::Died => DEATH,
                    GameEvent::Jumped if rolls_in_air && skill != Skill::Expert => DEATH,
                    GameEvent::Jumped => JUMP,
                    GameEvent::Rolled => ROLL[skill as usize],
                    GameEvent::GotTangerine | GameEvent::FoeHit => -3 * TICK,
                    GameEvent::FoeDefeated | GameEvent::Parried => -14 * TICK,
                    GameEvent::GotHeart | GameEvent::GotStar => -90 * TICK,
                    GameEvent::ReachedCheckpoint => -40 * TICK,
                    _ => 0,
                };
            }
            let (hero, body) = game.hero();
            let is_held = matches!(hero.state, State::Climbing | State::Loaded(_));
            footing = if body.is_grounded() || is_held { footing + 1 } else { 0 };
            let is_over = game.time() >= plan.end() && footing >= FOOTING;
            is_blind = footing == 0
                && body.velocity.y.0 > 0
                && map.contains(body.feet())
                && !memory.knows(body.feet());
            if is_blind || (is_over && !self.guide.is_helpless(hero.state)) {
                break;
            }
        }
        self.effort += u64::from((game.time() - start).0);

        let end = self.senses.read(game);
        if let Some(front) = game.get::<Chase>().threat() {
            price += (BREATHING_SPACE - front.time_to(&end.body)).0 as Cost * FRIGHT;
        }
        let remaining = match end.hero.state {
            State::Won => -DEATH,
            // Harm that is farther off leaves more time to think again.
            _ if is_harmful => from.remaining - 3 * (end.clock.run - start).0 as Cost,
            _ if is_blind => self.heuristic.hoped_for(&end),
            _ => self.heuristic.remaining(&end),
        };
        let cost = remaining.min(from.remaining + ASTRAY)
            + price
            + memory.boredom(end.body.feet())
            + crowding(&end);
        Forecast { cost, is_harmful, end: end.clock.run, feet: end.body.feet() }
    }
}

/// The price of being near a foe in a fight, or of sliding to near one, where no reaction is quick enough.
fn crowding(now: &Situation) -> Cost {
    let slide = now.body.velocity.x * (1 << now.physics.inertia()) / 2;
    let stop = Body { at: Point { x: now.body.at.x + slide, ..now.body.at }, ..now.body };
    let path = now.body.area().union(stop.area());
    let nearness = |foe: Area| {
        let across = (foe.min.x - path.max.x).max(path.min.x - foe.max.x);
        (ELBOW_ROOM - across.max(path.min.y - foe.max.y).max(0)).max(0)
    };
    now.fight
        .iter()
        .flat_map(|fight| &fight.foes)
        .map(|it| nearness(it.body.area()))
        .max()
        .unwrap_or(0)
        * TICK
}
