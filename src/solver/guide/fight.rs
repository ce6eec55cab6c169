//! How much is left of a fight, or of hitting a switch.

use std::collections::BTreeMap;

use super::{Cost, TICK};
use crate::{
    level::ThingId,
    rules::{Aim, Angle},
    sim::{Game, SpawnId, foes::Foe},
    solver::situation::{Fight, Situation, Target},
};

/// What each point of a foe's health counts for.
const HEALTH: Cost = 12 * TICK;
/// Each foe of a wave, and each wave, counts for this much more. It is more than the way to any
/// other foe can cost, so that beating one is always a gain.
const FOE: Cost = 160 * TICK;
/// Hitting a switch, from a place with a line of fire.
pub const SHOT: Cost = 40 * TICK;
/// A pip that is heading this near to a foe is likely to hit it.
const ON_TARGET: Angle = Angle::from_degrees(12);
/// How far from a foe the hero does best to stand, in pixels.
const FIGHTING_RANGE: i32 = 128;

/// What each of a level's fights costs in full.
pub struct Workload {
    pub bosses: BTreeMap<ThingId, Cost>,
    /// Each wave of each ambush.
    pub waves: BTreeMap<ThingId, Vec<Cost>>,
}

impl Workload {
    pub fn new(posed: &Game) -> Self {
        let foes = posed.all::<(&SpawnId, &Foe)>().into_iter().map(|(id, foe)| (id.0, foe));
        let foes: BTreeMap<_, _> = foes.collect();
        let bosses = foes.iter().filter(|(_, foe)| foe.contact.heavy);
        let wave = |wave: &Vec<ThingId>| {
            FOE + wave.iter().filter_map(|id| foes.get(id)).map(|foe| work(foe)).sum::<Cost>()
        };
        let ambushes = posed.level().things.wiring.ambushes.iter();
        Self {
            bosses: bosses.map(|(&id, foe)| (id, work(foe))).collect(),
            waves: ambushes.map(|(&id, waves)| (id, waves.iter().map(wave).collect())).collect(),
        }
    }

    /// The waves of an ambush from the `first` on.
    pub fn of_waves(&self, ambush: ThingId, first: usize) -> Cost {
        self.waves[&ambush].iter().skip(first).sum()
    }

    /// What is left of a fight that is under way.
    pub fn left_of(&self, fight: &Fight, now: &Situation) -> Cost {
        let to_come = fight.next_wave.map_or(0, |first| self.of_waves(fight.keeper, first));
        let present = fight.foes.iter().map(|it| {
            work(&it.foe) - on_target(it, now).min(it.foe.health.into()) * HEALTH * 3 / 4
        });
        let approach = fight.foes.iter().map(|it| {
            let offset = it.body.feet() - now.body.feet();
            let beyond_range = |distance: i32| (distance.abs() - FIGHTING_RANGE).max(0);
            match fight.is_scripted() {
                true => beyond_range(offset.x) / 2,
                false if it.is_in_line => (beyond_range(offset.x) + beyond_range(offset.y)) / 2,
                false => HEALTH + (offset.x.abs() + offset.y.abs()) / 2,
            }
        });
        let is_aimed = fight.foes.iter().any(|it| Some(it.id) == now.lock);
        let unaimed = Cost::from(!is_aimed) * HEALTH / 3;
        to_come + present.sum::<Cost>() + approach.min().map_or(0, |least| least + unaimed)
    }
}

fn work(foe: &Foe) -> Cost {
    Cost::from(foe.health) * HEALTH + Cost::from(!foe.contact.heavy) * FOE
}

/// How much of a [`SHOT`] at a switch is done.
pub fn shot_so_far(switch: ThingId, now: &Situation) -> Cost {
    match now.switches.iter().find(|it| it.id == switch && it.is_in_line) {
        Some(switch) if on_target(switch, now) > 0 => SHOT,
        Some(_) if now.lock == Some(switch) => SHOT / 3,
        _ => 0,
    }
}

/// A pip takes longer than one choice to arrive, so it must count before it does.
fn on_target(target: &Target, now: &Situation) -> Cost {
    let pips = now.pips.iter().filter(|pip| {
        let bearing = Aim::Sharp.angle(target.body.centre() - pip.at.pixel());
        target.foe.is_open() && bearing.distance(pip.angle) < ON_TARGET.0
    });
    pips.count() as Cost
}
