//! A boss waits for the hero in an arena one screen in size, and plays out the moves of its script.

mod moves;

use super::{Contact, Foe, Shield, gun::Gunner};
use crate::{
    level::{
        Cell, Thing,
        thing::{BossBody, BossScript, Gun, Move},
    },
    rules::{Pixel, Point, Side, Ticks},
    sim::{arena, prelude::*, shots::bullet::Bullet},
};

pub(super) fn plugin(app: &mut App) {
    app.add_roaming_kind(spawn, |_, cell| arena::around(cell), fight.in_set(TickSystems::Arenas));
}

pub const ROARED: GameEvent = GameEvent::Cue("roared");
pub const LANDED: GameEvent = GameEvent::Cue("landed");
pub const CHARGED: GameEvent = GameEvent::Cue("charged");
pub const SHIELDED: GameEvent = GameEvent::Cue("shielded");
/// One of the blasts of a boss that is going down.
pub const BLASTED: GameEvent = GameEvent::Cue("blasted");
pub const DEFEATED: GameEvent = GameEvent::Cue("defeated");

pub const ENTRANCE: Ticks = Ticks(40);
const ROAR: Ticks = Ticks(70);
const DEATH_THROES: Ticks = Ticks(110);
const BLAST_GAP: u32 = 9;

#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub struct Boss {
    pub script: BossScript,
    pub stage: Stage,
    /// Counting from 0.
    pub phase: usize,
    /// Since this stage, or this move, began.
    pub time: Ticks,
    pub facing: Side,
    cell: Cell,
    /// Where the leap or the flight that it is making starts, and where that ends.
    trip: (Point, Point),
    /// Until its gun has fired its pattern.
    firing: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Out of sight.
    Waiting,
    /// On its way down into the arena.
    Entering,
    /// At the start of each phase.
    Roaring,
    /// At this place in its phase's list.
    Moving(usize),
    Dying,
}

impl Boss {
    fn enter(&mut self, stage: Stage) {
        (self.stage, self.time) = (stage, Ticks::ZERO);
    }

    /// The phase that this much health belongs to.
    fn phase_at(&self, health: u16) -> usize {
        let (full, phases) = (usize::from(self.script.health), self.script.phases.len());
        ((full - usize::from(health)) * phases / full).min(phases - 1)
    }

    /// How far through its phases it is: 0 in the first, 2 in the last, and 1 between.
    pub fn wear(&self) -> usize {
        usize::from(self.phase > 0)
            + usize::from(self.phase > 0 && self.phase + 1 == self.script.phases.len())
    }

    /// What it is doing, once the fight is on.
    pub fn current_move(&self) -> Option<&Move> {
        let Stage::Moving(index) = self.stage else { return None };
        Some(&self.script.phases[self.phase][index])
    }
}

fn spawn(SpawnPoint { thing, cell, .. }: SpawnPoint) -> Option<(Boss, Body, Foe, Gunner)> {
    let Thing::Boss(spec) = thing else { return None };
    let script = spec.script();
    // Each box is a little less than its picture, and each muzzle is level with a standing hero's chest.
    let (size, mount) = match script.body {
        BossBody::Jaw => (Pixel::new(54, 52), Pixel::new(0, 8)),
        BossBody::Top => (Pixel::new(38, 48), Pixel::new(0, 6)),
        BossBody::Orrery => (Pixel::new(54, 50), Pixel::new(0, 0)),
    };
    let body = Body::standing(arena::floor_of(cell), size);
    let contact = Contact { heavy: true, ..Contact::PRICKLY };
    let foe = Foe { intangible: true, ..Foe::new(script.health, contact) };
    let gunner =
        Gunner { mount, holstered: true, ..Gunner::new(Gun { aim: script.aim, ..Gun::default() }) };
    let (stage, time, trip) = (Stage::Waiting, Ticks::ZERO, (body.at, body.at));
    Some((
        Boss { script, stage, phase: 0, time, facing: Side::Left, cell, trip, firing: time },
        body,
        foe,
        gunner,
    ))
}

type Parts = (
    Entity,
    &'static SpawnId,
    &'static mut Boss,
    &'static mut Body,
    &'static mut Foe,
    &'static mut Gunner,
);

fn fight(
    mut commands: Commands,
    mut bosses: Populated<Parts, Without<Hero>>,
    hero: Single<(&Hero, &Body)>,
    bullets: Query<Entity, With<Bullet>>,
    (mut arena, mut tally, mut events): (ResMut<Arena>, ResMut<Tally>, ResMut<GameEvents>),
) {
    let (hero, target) = *hero;
    let mut bosses: Vec<_> = bosses.iter_mut().collect();
    bosses.sort_unstable_by_key(|(_, id, ..)| **id);
    for (entity, id, mut boss, mut body, mut foe, mut gunner) in bosses {
        boss.time.count_up();
        boss.firing.count_down();
        let mut send = |event, at| events.send_from(id.0, event, at);
        match boss.stage {
            Stage::Waiting if arena.try_shut(arena::around(boss.cell), hero, target) => {
                boss.enter(Stage::Entering)
            }
            Stage::Entering if boss.time >= ENTRANCE => {
                boss.enter(Stage::Roaring);
                send(LANDED, body.feet());
                send(ROARED, body.centre());
            }
            Stage::Roaring if boss.time >= ROAR => boss.enter(Stage::Moving(0)),
            Stage::Moving(_) => {
                let phase = boss.phase_at(foe.health);
                let is_mid_trip = boss.is_travelling() && boss.time > Ticks(1);
                if foe.health == 0 || (phase > boss.phase && !is_mid_trip) {
                    (boss.phase, boss.firing, foe.shield) = (phase, Ticks::ZERO, Shield::None);
                    boss.enter(if foe.health == 0 { Stage::Dying } else { Stage::Roaring });
                    send(ROARED, body.centre());
                    bullets.iter().for_each(|bullet| commands.entity(bullet).try_despawn());
                } else if hero.is_in_play()
                    && let Some((event, at)) = boss.play(&mut body, &mut foe, &mut gunner, target)
                {
                    send(event, at);
                }
            }
            Stage::Dying if boss.time >= DEATH_THROES => {
                arena.0 = None;
                tally.taken.insert(id.0);
                tally.bosses_left -= 1;
                send(DEFEATED, body.centre());
                commands.entity(entity).despawn();
            }
            Stage::Dying if boss.time.0.is_multiple_of(BLAST_GAP) => send(BLASTED, body.centre()),
            _ => {}
        }
        gunner.holstered = boss.firing.is_zero();
        foe.intangible = !matches!(boss.stage, Stage::Moving(_));
    }
}
