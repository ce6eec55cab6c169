//! With `ARCTANGUTAN_STATS=1`, reports on the pacing every few seconds and at the end.

use std::{
    io::{self, Write},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*, window::ExitSystems};

use super::pacing::{PaceCounts, Pacer};
use crate::view::render::Frame;

const REPORT_EVERY: Duration = Duration::from_secs(3);

pub(super) fn plugin(launched: Instant) -> impl Plugin {
    move |app: &mut App| {
        if std::env::var_os("ARCTANGUTAN_STATS").is_some_and(|value| value == "1") {
            app.insert_resource(Launched(launched)).add_systems(Last, report.after(ExitSystems));
        }
    }
}

#[derive(Resource)]
struct Launched(Instant);

#[derive(Clone, Copy)]
struct Sample {
    at: Instant,
    tally: PaceCounts,
    drawn: u64,
}

/// `marks` are the samples at the first picture and at the last report.
fn report(world: &World, mut marks: Local<Option<(Sample, Sample)>>) {
    let (tally, drawn) = (world.resource::<Pacer>().tally, world.resource::<Frame>().count);
    let now = Sample { at: Instant::now(), tally, drawn };
    if drawn == 0 {
        return;
    }
    let (first, last) = marks.get_or_insert((now, now));
    let (label, since) = if !world.resource::<Messages<AppExit>>().is_empty() {
        ("total", *first)
    } else if now.at - last.at >= REPORT_EVERY {
        ("stats", std::mem::replace(last, now))
    } else {
        return;
    };
    let rate = |count: u64| count as f64 / (now.at - since.at).as_secs_f64().max(f64::EPSILON);
    let pictures = tally.pictures - since.tally.pictures;
    // Nobody is left to tell if standard error has been closed.
    let _ = writeln!(
        io::stderr(),
        "{label}: steps/s={:.2} pictures/s={:.2} drawn/s={:.2} after_two_steps={:.2}% entities={} \
         first_picture={}ms",
        rate(tally.steps - since.tally.steps),
        rate(pictures),
        rate(drawn - since.drawn),
        100.0 * (tally.after_two - since.tally.after_two) as f64 / pictures.max(1) as f64,
        world.entities().count_spawned(),
        (first.at - world.resource::<Launched>().0).as_millis(),
    );
}
