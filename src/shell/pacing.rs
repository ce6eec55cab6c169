//! Sixty steps a second, and a picture after every second one.
//!
//! Updates come at the same rate as steps, so an accumulator would sit on the edge between none
//! and two, and judder. Instead each update is one step, until the clock is a whole step out.

use std::time::Duration;

use bevy::{
    app::MainScheduleOrder,
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::ScheduleLabel,
    },
    platform::time::Instant,
    prelude::*,
};

use super::Step;
use crate::{
    rules::Ticks,
    store::{FrameRate, Settings},
    view::{
        self,
        render::{DrawSystems, Frame},
    },
};

pub(super) const STEP: Duration = Duration::from_nanos(1_000_000_000 / Ticks::SECOND.0 as u64);
/// Fewer steps than this can be caught up with no jump in the picture. More is a stall.
const STALLED: u32 = 6;
/// A machine that is late on every update keeps its speed by running up to this many at once.
const MOST_STEPS: u32 = 12;
/// How far the clock gives way to the display at each step. It covers 59.94 Hz twice over.
const GIVE: Duration = STEP.checked_div(500).unwrap();

pub(super) fn plugin(app: &mut App) {
    let is_ready = |frame: Res<Frame>| !frame.is_held_up();
    app.init_resource::<Pacer>()
        .add_systems(Update, take_turn.run_if(is_ready).before(DrawSystems));

    // Steps take the place of Bevy's fixed loop, which messages would wait for, and change the state.
    let world = app.world_mut();
    world.resource_mut::<MainScheduleOrder>().labels = vec![
        First.intern(),
        PreUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ];
    world.resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
}

/// Overrides the settings' picture rate without changing them, as `--fps` does.
#[derive(Resource, Clone, Copy)]
pub struct ForcedRate(pub FrameRate);

/// Runs one [`Step`].
pub fn step(world: &mut World) {
    world.run_schedule(Step);
    world.run_schedule(StateTransition);
}

pub(super) fn take_turn(world: &mut World, mut start: Local<Option<Instant>>) {
    let chosen = world.resource::<Settings>().pictures;
    let rate = world.get_resource::<ForcedRate>().map_or(chosen, |forced| forced.0);
    let now = start.get_or_insert_with(Instant::now).elapsed();
    let turn = world.resource_mut::<Pacer>().turn(now, rate);
    for _ in 0..turn.steps {
        step(world);
    }
    if turn.picture {
        view::paint(world);
    }
}

/// What one update does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    steps: u32,
    picture: bool,
}

/// What has been done so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PaceCounts {
    pub steps: u64,
    pub pictures: u64,
    /// The pictures that followed exactly two steps.
    pub after_two: u64,
}

/// Decides what each update does, from nothing but the time.
#[derive(Resource, Default)]
pub(super) struct Pacer {
    /// When the next step is due.
    due: Duration,
    /// The time between updates, while the display sets it.
    pub refresh: Option<Duration>,
    /// The steps since the last picture.
    unseen: u32,
    was_late: bool,
    pub tally: PaceCounts,
}

impl Pacer {
    fn turn(&mut self, now: Duration, rate: FrameRate) -> Turn {
        let behind = now.saturating_sub(self.due).as_nanos() / STEP.as_nanos();
        let owed = u32::try_from(behind + 1).unwrap_or(u32::MAX);
        let steps = match owed {
            _ if now + STEP <= self.due => 0,
            // Catching up stops at each picture, so that it never shows as a jump.
            ..STALLED => owed.min(2 - self.unseen),
            STALLED..=MOST_STEPS if self.was_late => owed,
            // The time lost in a stall is written off.
            _ => {
                self.due = now;
                1
            }
        };
        self.was_late = owed > 1;
        self.due += STEP * steps;
        if let Some(refresh) = self.refresh.filter(|_| steps > 0) {
            // The next step is then allowed from midway between two refreshes, far from either.
            let ideal = now + 2 * STEP - refresh / 2;
            self.due = ideal.clamp(self.due - GIVE, self.due + GIVE);
        }
        self.unseen += steps;
        self.tally.steps += u64::from(steps);

        let picture = self.unseen >= if rate == FrameRate::Thirty { 2 } else { 1 };
        if picture {
            self.tally.pictures += 1;
            self.tally.after_two += u64::from(self.unseen == 2);
            self.unseen = 0;
        }
        Turn { steps, picture }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use FrameRate::{Sixty, Thirty};

    const MINUTE: u32 = 60;

    fn after_a_minute(updates_a_second: u32, rate: FrameRate) -> PaceCounts {
        let mut pacer = Pacer::default();
        for update in 0..MINUTE * updates_a_second {
            pacer.turn(Duration::from_secs(update.into()) / updates_a_second, rate);
        }
        pacer.tally
    }

    #[test]
    fn the_game_runs_at_the_same_speed_on_any_display() {
        for hertz in [10, 24, 30, 50, 60, 75, 144] {
            for rate in [Thirty, Sixty] {
                let steps = after_a_minute(hertz, rate).steps;
                assert!(steps.abs_diff(3600) <= MOST_STEPS.into(), "{steps} steps at {hertz} Hz");
            }
        }
    }

    #[test]
    fn every_picture_follows_two_steps_on_any_display_that_can_show_thirty() {
        for hertz in [30, 50, 60, 75, 144] {
            let tally = after_a_minute(hertz, Thirty);
            assert_eq!(tally.after_two, tally.pictures, "at {hertz} Hz");
        }
    }

    #[test]
    fn updates_that_come_a_little_early_or_late_are_still_one_step_each() {
        let (mut pacer, mut random) = (Pacer::default(), fastrand::Rng::with_seed(1));
        pacer.turn(Duration::ZERO, Sixty);
        for update in 1..10_000 {
            let now = STEP * update - STEP / 2 + STEP * random.u32(0..100) / 100;
            assert_eq!(pacer.turn(now, Sixty), Turn { steps: 1, picture: true });
        }
    }

    #[test]
    fn on_a_display_that_is_in_step_every_frame_stays_up_for_as_many_refreshes() {
        for (millihertz, multiple) in [(59_940, 1), (60_000, 1), (60_050, 1), (119_880, 2)] {
            let mut pacer = Pacer { refresh: Some(STEP / multiple), ..default() };
            let mut random = fastrand::Rng::with_seed(1);
            let frames = (0..5 * MINUTE * 60 * multiple).filter(|&refresh| {
                let now = Duration::from_secs(1000) * refresh / millihertz;
                pacer.turn(now + Duration::from_micros(random.u64(..2000)), Thirty).picture
            });
            let settled: Vec<_> = frames.skip(300).collect();
            let even = settled.windows(2).all(|pair| pair[1] - pair[0] == 2 * multiple);
            assert!(even, "at {millihertz} mHz");
        }
    }

    #[test]
    fn a_display_that_fails_to_set_the_pace_does_not_speed_the_game_up() {
        let mut pacer = Pacer { refresh: Some(STEP), ..default() };
        for update in 0..4000 {
            pacer.turn(STEP * 9 / 10 * update, Thirty);
        }
        assert!(pacer.tally.steps.abs_diff(3600) < 10, "{:?}", pacer.tally);
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        for stall in [150, 2000].map(Duration::from_millis) {
            let mut pacer = Pacer::default();
            pacer.turn(Duration::ZERO, Thirty);
            for update in 0..100 {
                assert_eq!(pacer.turn(stall + STEP * update, Thirty).steps, 1);
            }
        }
    }
}
