//! Decides what to do next. Like a person, it keeps to a plan that is working, takes the first that
//! is good enough, and thinks hard only in trouble.

use fastrand::Rng;

use super::{
    Skill,
    ideas::Ideas,
    imagination::{Belief, Forecast, HURT, Imagination},
    memory::Memory,
    plan::Plan,
};
use crate::{
    level::Level,
    rules::{Side, Ticks},
    solver::{Cost, TICK},
};

/// How many ideas are weighed: at the least, as a rule, and in trouble.
const IDEAS: [u32; 3] = [5, 16, 56];
/// A plan that now looks this much worse than it did is given up.
const DISAPPOINTMENT: Cost = 30 * TICK;
/// After getting nowhere for this long, a player thinks harder, and soon takes more risks.
const IMPATIENCE: Ticks = Ticks(100);

pub struct Planner {
    skill: Skill,
    pub plan: Plan,
    /// What was expected of the plan.
    hope: Option<Forecast>,
    ahead: Side,
}

/// All that goes into one decision.
pub struct Thought<'a, 'b> {
    pub imagination: &'a mut Imagination<'b>,
    pub belief: &'a Belief,
    pub memory: &'a Memory,
    pub rng: &'a mut Rng,
    /// The first time at which a new press can be made.
    pub free: Ticks,
}

struct Choice {
    plan: Plan,
    forecast: Forecast,
    /// The forecast's cost, and that of the risk.
    cost: Cost,
}

impl Planner {
    pub fn new(skill: Skill) -> Self {
        Self { skill, plan: Plan::default(), hope: None, ahead: Side::Right }
    }

    pub fn think(&mut self, level: &Level, mut thought: Thought) {
        let Thought { belief, free, .. } = thought;
        let (skill, now) = (self.skill, belief.now.clock.run);
        if !belief.now.hero.is_in_play() {
            (self.plan, self.hope) = (Plan::default(), None);
            return;
        }
        let mut best = None;
        if let Some(hope) = self.hope.filter(|hope| now + Ticks(6) < hope.end) {
            let forecast = thought.forecast(&self.plan, skill);
            let holds = !forecast.is_harmful && forecast.cost < hope.cost + DISAPPOINTMENT;
            if holds && now + skill.glance() + Ticks(4) < forecast.end {
                return;
            }
            best =
                Some(Choice { plan: self.plan.clone(), forecast, cost: forecast.cost + 8 * TICK });
        }

        let ideas = Ideas::new(level, &belief.now, skill, self.ahead);
        let is_impatient = thought.memory.stalled(now) > IMPATIENCE && belief.now.fight.is_none();
        // Two thirds of a run's pace, after the price of the time.
        let is_good = |it: &Choice| belief.remaining - it.cost >= (it.forecast.end - now).0 as Cost;
        for tried in 0..IDEAS[2] {
            let plan = match (tried, &best) {
                (0, _) => ideas.carry_on(),
                (1, _) => ideas.wait(),
                (8.., Some(Choice { plan, .. })) if thought.rng.u8(..4) == 0 => {
                    plan.varied(thought.rng)
                }
                _ => ideas.any(thought.rng),
            };
            let is_new = plan.start() == now;
            let plan = if is_new {
                plan.humanised(belief.now.held, free, skill.press_gap())
            } else {
                plan
            };
            let forecast = thought.forecast(&plan, skill);
            let to_beat = best.as_ref().map_or(Cost::MAX, |it| it.cost);
            if forecast.cost < to_beat {
                let cost = forecast.cost + thought.risk(&plan, forecast, skill, to_beat);
                if cost < to_beat {
                    best = Some(Choice { plan, forecast, cost });
                }
            }
            let Some(best) = &best else { continue };
            let is_in_trouble = is_impatient || best.cost > belief.remaining + HURT / 4;
            let enough = match is_good(best) {
                true if tried == 0 && best.plan.start() == now => 0,
                true => IDEAS[0],
                false => IDEAS[1 + usize::from(is_in_trouble)],
            };
            if tried >= enough {
                // To carry on is no commitment: it is thought about again at the next glance.
                self.hope = (tried > 0).then_some(best.forecast);
                break;
            }
            self.hope = Some(best.forecast);
        }
        let Some(best) = best else { return };
        if best.cost < belief.remaining {
            self.ahead = Side::of((best.forecast.feet.x - belief.now.body.feet().x) / 8)
                .unwrap_or(self.ahead);
        }
        self.plan = best.plan;
    }
}

impl Thought<'_, '_> {
    fn forecast(&mut self, plan: &Plan, skill: Skill) -> Forecast {
        self.imagination.forecast(self.belief, plan, skill, self.memory)
    }

    /// The price of what goes wrong if a plan's presses are early or late. It stops counting once
    /// the plan can't come in under `limit`.
    fn risk(&mut self, plan: &Plan, forecast: Forecast, skill: Skill, limit: Cost) -> Cost {
        let now = &self.belief.now;
        let nerve = 1 + (self.memory.stalled(now.clock.run).0 / IMPATIENCE.0).pow(2) as Cost;
        let mut risk = 0;
        for way in [1.0, -1.0].into_iter().filter(|_| !forecast.is_harmful) {
            // Two deviations out, and if that fails one, each with about the odds of being so wrong.
            for (deviations, odds) in [(2.0, 12), (1.0, 5)] {
                let by = (way * deviations * skill.timing_error()).round() as i32;
                let Some(mistimed) = plan.mistimed(by, now.held) else { return 0 };
                let loss = self.forecast(&mistimed, skill).cost - forecast.cost;
                if loss < HURT / 4 {
                    break;
                }
                risk += loss / odds / nerve;
                if forecast.cost + risk >= limit {
                    return risk;
                }
            }
        }
        risk
    }
}
