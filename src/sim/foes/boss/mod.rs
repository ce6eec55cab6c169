//! A boss waits in an arena one screen in size, shuts the hero in, and plays out its script.

mod acts;
pub mod script;

use script::{PHASES, Script};

use super::{Contact, Foe, gun::offset_to};
use crate::{
    level::{Cell, Thing},
    rules::{Aim, Angle, Pixel, Point, Ticks},
    sim::{
        arena::{around, floor_of},
        prelude::*,
        shots::{ShotQueue, bullet::Bullet},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_roaming_kind(spawn, |_, cell| around(cell), fight.in_set(TickSystems::Arenas));
}

pub const ROARED: GameEvent = GameEvent::Cue("roared");
pub const LANDED: GameEvent = GameEvent::Cue("landed");
/// One of the blasts of a boss that is going down.
pub const BLASTED: GameEvent = GameEvent::Cue("blasted");
pub const DEFEATED: GameEvent = GameEvent::Cue("defeated");

const SIZE: Pixel = Pixel::new(44, 44);
const ROAR: Ticks = Ticks(70);
const DEATH_THROES: Ticks = Ticks(110);
const BLAST_GAP: u32 = 9;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boss {
    pub aim: Aim,
    pub stage: Stage,
    /// From 0 to 2.
    pub phase: u8,
    /// Since this stage, or this act, began.
    pub time: Ticks,
    /// Where its barrel points.
    pub angle: Angle,
    cell: Cell,
    /// Where the move that it is making starts.
    from: Point,
    /// Where that ends.
    to: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Waiting,
    /// At the start of each phase.
    Roaring,
    /// At this place in its phase's list.
    Acting(u8),
    Dying,
}

impl Boss {
    pub fn script(&self) -> &'static Script {
        Script::of(self.aim)
    }

    pub fn muzzle(&self, body: &Body) -> Pixel {
        body.feet() + self.script().muzzle
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.time) = (stage, Ticks::ZERO);
    }

    /// The phase that this much health belongs to.
    fn phase_at(&self, health: u16) -> u8 {
        let full = self.script().health;
        (((full - health) * u16::from(PHASES) / full) as u8).min(PHASES - 1)
    }
}

fn spawn(SpawnPoint { thing, cell, .. }: SpawnPoint) -> Option<(Boss, Body, Foe)> {
    let Thing::Boss(spec) = thing else { return None };
    let (script, body) = (Script::of(spec.aim), Body::standing(floor_of(cell), SIZE));
    let boss = Boss {
        aim: spec.aim,
        stage: Stage::Waiting,
        phase: 0,
        time: Ticks::ZERO,
        angle: Angle::LEFT,
        cell,
        from: body.at,
        to: body.at,
    };
    let contact = Contact { bites: true, spiky: script.spiky, heavy: true };
    Some((boss, body, Foe { intangible: true, ..Foe::new(script.health, contact) }))
}

fn fight(
    mut commands: Commands,
    mut bosses: Populated<(Entity, &SpawnId, &mut Boss, &mut Body, &mut Foe), Without<Hero>>,
    hero: Single<(&Hero, &Body)>,
    bullets: Query<Entity, With<Bullet>>,
    (terrain, mut arena, mut tally): (Res<Terrain>, ResMut<Arena>, ResMut<Tally>),
    (mut shots, mut events): (ResMut<ShotQueue>, ResMut<GameEvents>),
) {
    let (hero, target) = *hero;
    let mut bosses: Vec<_> = bosses.iter_mut().collect();
    bosses.sort_unstable_by_key(|(_, id, ..)| **id);
    for (entity, id, mut boss, mut body, mut foe) in bosses {
        boss.time.count_up();
        match boss.stage {
            Stage::Waiting => {
                if arena.try_shut(around(boss.cell), hero, target) {
                    boss.enter(Stage::Roaring);
                    events.send_from(id.0, ROARED, body.centre());
                }
            }
            Stage::Roaring if boss.time >= ROAR => boss.enter(Stage::Acting(0)),
            Stage::Roaring => {}
            Stage::Acting(_) => {
                let phase = boss.phase_at(foe.health);
                if foe.health == 0 || (phase > boss.phase && !boss.is_moving()) {
                    boss.phase = phase;
                    boss.enter(if foe.health == 0 { Stage::Dying } else { Stage::Roaring });
                    events.send_from(id.0, ROARED, body.centre());
                    bullets.iter().for_each(|bullet| commands.entity(bullet).try_despawn());
                } else if hero.is_in_play() {
                    let mut scene = acts::Scene {
                        target,
                        terrain: &terrain,
                        shots: &mut shots,
                        events: &mut events,
                    };
                    boss.play(id.0, &mut body, &mut scene);
                }
            }
            Stage::Dying if boss.time >= DEATH_THROES => {
                arena.0 = None;
                tally.taken.insert(id.0);
                tally.bosses_left -= 1;
                events.send_from(id.0, DEFEATED, body.centre());
                commands.entity(entity).despawn();
            }
            Stage::Dying if boss.time.0.is_multiple_of(BLAST_GAP) => {
                events.send_from(id.0, BLASTED, body.centre());
            }
            Stage::Dying => {}
        }
        if !matches!(boss.act(), Some(script::Act::Fire(_))) {
            boss.angle = boss.aim.angle(offset_to(target, boss.muzzle(&body), None));
        }
        foe.intangible = !matches!(boss.stage, Stage::Acting(_));
    }
}
