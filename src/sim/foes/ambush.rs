//! An ambush shuts the hero in an arena, and sends its foes a wave at a time.

use super::Foe;
use crate::{
    level::{Thing, ThingId},
    rules::{Pixel, Ticks},
    sim::{arena, kind::Roster, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_roaming_kind(spawn, |_, cell| arena::around(cell), fight.in_set(TickSystems::Ambushes));
}

pub const SHUT: GameEvent = GameEvent::Cue("shut");
pub const SENT_A_WAVE: GameEvent = GameEvent::Cue("sent a wave");
/// For each foe that is taken away unbeaten.
pub const RECALLED: GameEvent = GameEvent::Cue("recalled");
pub const CLEARED: GameEvent = GameEvent::Cue("cleared");

/// How long a wave is harmless, and can't be harmed.
pub const WARP: Ticks = Ticks(30);
/// For this much of that it is lit, as by a hit.
const LIT: Ticks = Ticks(24);
/// The breath before each wave, and before the gates open.
const LULL: Ticks = Ticks(30);
const SIZE: Pixel = Pixel::new(16, 4);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ambush {
    pub stage: Stage,
    /// How many waves have been beaten.
    pub beaten: usize,
    /// Since this stage began.
    pub time: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Waiting,
    Lull,
    Fighting,
}

impl Ambush {
    fn enter(&mut self, stage: Stage) {
        (self.stage, self.time) = (stage, Ticks::ZERO);
    }

    pub fn is_warping(&self) -> bool {
        self.stage == Stage::Fighting && self.time < WARP
    }
}

fn spawn(at: SpawnPoint) -> Option<(Ambush, Body)> {
    let Thing::Ambush(_) = at.thing else { return None };
    Some((Ambush::default(), Body::standing(arena::floor_of(at.cell), SIZE)))
}

fn fight(
    mut commands: Commands,
    mut ambushes: Populated<(Entity, &SpawnId, &mut Ambush)>,
    mut actors: Query<(Entity, &SpawnId, &Body, Option<&mut Foe>)>,
    hero: Single<(&Hero, &Body)>,
    (mut terrain, mut arena, mut tally): (ResMut<Terrain>, ResMut<Arena>, ResMut<Tally>),
    (roster, clock, mut events): (Res<Roster>, Res<Clock>, ResMut<GameEvents>),
) {
    let ((hero, target), level) = (*hero, terrain.level.clone());
    let mut ambushes: Vec<_> = ambushes.iter_mut().collect();
    ambushes.sort_unstable_by_key(|(_, id, _)| **id);
    for (entity, &SpawnId(id), mut ambush) in ambushes {
        let area = arena::around(level.things[id].cell);
        let wave = level.things.wiring.waves(id).get(ambush.beaten);
        match (ambush.stage, wave) {
            (Stage::Waiting, _) => {
                if arena.try_shut(area, hero, target) {
                    terrain.gates = Some(arena::gates(area));
                    ambush.enter(Stage::Lull);
                    events.send_from(id, SHUT, target.centre());
                }
                continue;
            }
            (Stage::Fighting, Some(wave)) => {
                let mut is_over = true;
                for (.., body, foe) in actors.iter_mut().filter(|it| wave.contains(&it.1.0)) {
                    let Some(mut foe) = foe else { continue };
                    is_over &= !area.overlaps(body.area());
                    if ambush.time <= WARP {
                        foe.intangible = ambush.time < WARP;
                        foe.flash = LIT - ambush.time;
                    }
                }
                // Whatever has strayed or fallen out of reach goes with the rest of its wave.
                if is_over && !ambush.is_warping() {
                    for (stray, _, body, _) in actors.iter().filter(|it| wave.contains(&it.1.0)) {
                        events.send_from(id, RECALLED, body.centre());
                        commands.entity(stray).try_despawn();
                    }
                    ambush.beaten += 1;
                    ambush.enter(Stage::Lull);
                }
            }
            _ if ambush.time < LULL || !hero.is_in_play() => {}
            (_, Some(wave)) => {
                let send = |&foe: &ThingId| {
                    // A foe may be in more waves than one.
                    terrain.gone.remove(foe);
                    roster.spawn(&mut commands, foe, &level.things[foe], *clock);
                };
                wave.iter().for_each(send);
                ambush.enter(Stage::Fighting);
                events.send_from(id, SENT_A_WAVE, area.centre());
                continue;
            }
            (_, None) => {
                (arena.0, terrain.gates) = (None, None);
                tally.taken.insert(id);
                events.send_from(id, CLEARED, area.centre());
                commands.entity(entity).try_despawn();
            }
        }
        ambush.time.count_up();
    }
}
