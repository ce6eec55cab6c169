//! Reports on the pacing every few seconds and at the end.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, window::ExitSystems};

use super::pacing::{PaceCounts, Pacer};
use crate::view::render::Frame;

const REPORT_EVERY: Duration = Duration::from_secs(3);

pub fn plugin(launched: Instant, print: fn(&str)) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Reporter { launched, print })
            .add_systems(Last, report.after(ExitSystems));
    }
}

#[derive(Resource)]
struct Reporter {
    launched: Instant,
    print: fn(&str),
}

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
    let Reporter { launched, print } = world.resource();
    print(&format!(
        "{label}: steps/s={:.2} pictures/s={:.2} drawn/s={:.2} after_two_steps={:.2}% entities={} \
         first_picture={}ms",
        rate(tally.steps - since.tally.steps),
        rate(pictures),
        rate(drawn - since.drawn),
        100.0 * (tally.after_two - since.tally.after_two) as f64 / pictures.max(1) as f64,
        world.entities().count_spawned(),
        (first.at - *launched).as_millis(),
    ));
}
