//! What the hero gains by touching it: tangerines, stars, hearts, checkpoints and the goal.

use super::prelude::*;
use crate::{
    level::{Level, Placed, TALLEST_TOUCH, TILE, Thing},
    rules::{Area, Pixel},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, collect.in_set(TickSystems::Pickups));
}

/// Where the hero must be to touch a thing, if it is one that is gained by touch.
pub fn touch_area(placed: &Placed) -> Option<Area> {
    let height = placed.thing.kind().touch_height? * TILE;
    Some(Area::standing(placed.cell.feet(), Pixel::new(TILE, height)))
}

/// How many tangerines a level has, with those in crates.
pub fn tangerines_in(level: &Level) -> u32 {
    level.things.iter().map(|(_, it)| (it.thing.kind().tangerines)(&it.thing)).sum()
}

pub(super) fn collect(
    hero: Single<(&mut Hero, &Body)>,
    (mut terrain, mut tally, mut events): (ResMut<Terrain>, ResMut<Tally>, ResMut<GameEvents>),
    clock: Res<Clock>,
) {
    let (mut hero, body) = hero.into_inner();
    if !hero.is_in_play() {
        return;
    }
    let area = body.area();
    let and_below = Area { max: area.max + Pixel::new(0, TALLEST_TOUCH * TILE), ..area };
    let mut hearts_eaten = Vec::new();
    for (id, placed) in terrain.level.things.within(and_below) {
        if !touch_area(placed).is_some_and(|touch| touch.overlaps(area)) {
            continue;
        }
        let at = placed.cell.centre();
        // The tall ones mustn't be reached through a ceiling.
        let in_sight = || terrain.is_clear(at, Pixel::new(at.x, at.y.min(area.max.y - 1)));
        match placed.thing {
            Thing::Tangerine if tally.taken.insert(id) => {
                tally.add_tangerine(&mut hero, at, &mut events)
            }
            Thing::Star if tally.taken.insert(id) => {
                tally.stars += 1;
                events.send_from(id, GameEvent::GotStar, at);
            }
            Thing::Heart if !terrain.gone.contains(id) && hero.heal(at, &mut events) => {
                hearts_eaten.push(id)
            }
            Thing::Checkpoint if in_sight() && tally.taken.insert(id) => {
                tally.checkpoint = placed.cell;
                hero.heal(at, &mut events);
                events.send_from(id, GameEvent::ReachedCheckpoint, placed.cell.feet());
            }
            Thing::Goal if tally.bosses_left == 0 && tally.time.is_none() && in_sight() => {
                hero.state = State::Won;
                tally.time = Some(clock.run);
                events.send_from(id, GameEvent::Won, placed.cell.feet());
            }
            _ => {}
        }
    }
    for id in hearts_eaten {
        terrain.gone.insert(id);
    }
}
