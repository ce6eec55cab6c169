//! How fast the parts are: `cargo bench --profile dev --bench speed`.

use std::{cell::RefCell, hint::black_box, sync::Arc};

use arctangutan::{
    level::{
        self, Catalogue, Cell, Grid, Level, Placed, Secrets, ThingId, Things, thing::Hardness,
    },
    rules::{Aim, Angle, Button, Buttons, Pixel, Point, Speed, Ticks},
    sim::{
        Game, Setup,
        shots::{Serial, bullet::Bullet},
    },
};
use divan::{Bencher, counter::ItemsCount};
use fastrand::Rng;

/// Half a minute of play.
const RUN: u32 = 1800;

fn main() {
    divan::main();
}

fn shipped() -> Vec<String> {
    Catalogue::new(None, None).entries().iter().map(|entry| entry.id.clone()).collect()
}

fn load(id: &str) -> Level {
    let entry = Catalogue::new(None, None).get(id).cloned().expect("a shipped level");
    entry.load().into_result().expect("a sound level")
}

fn start(level: Level) -> Game {
    let setup = Setup::of(&level);
    Game::new(Arc::new(level), setup)
}

/// A busy player: runs right, shooting, with a jump and a roll now and then.
fn buttons(tick: u32) -> Buttons {
    let now = [(tick % 50 < 30).then_some(Button::Jump), (tick % 170 < 9).then_some(Button::Roll)];
    now.into_iter().flatten().chain([Button::Right, Button::Run, Button::Shoot]).collect()
}

/// Times a run that starts over whenever it is won.
fn play(bencher: Bencher, level: Level) {
    let mut game = start(level);
    let first = game.snapshot();
    bencher.counter(ItemsCount::new(RUN)).bench_local(|| {
        for tick in 0..RUN {
            if tick == 0 || game.is_won() {
                game.restore(&first);
            }
            game.tick(buttons(tick));
        }
    });
}

#[divan::bench(args = shipped())]
fn ticks(bencher: Bencher, id: &str) {
    play(bencher, load(id));
}

/// The first level, with 99 more copies of it in a block of 20 by 5 that has it at the bottom left.
#[divan::bench]
fn ticks_on_a_level_100_times_as_large(bencher: Bencher) {
    let one = load(&shipped()[0]);
    let (width, height) = (one.grid.width(), one.grid.height());
    // A jump reaches above the top of a map, so the copies are kept a screen apart.
    let storey = height + 16;
    let (mut grid, mut things) = (Grid::new(20 * width, 4 * storey + height), Vec::new());
    for (x, y) in (0..100).map(|copy| (copy % 20 * width, copy / 20 * storey)) {
        Cell::all_in(one.grid.area()).for_each(|at| grid.set(at.offset(x, y), one.grid.tile(at)));
        let copy = |(_, it): (_, &Placed)| Placed { cell: it.cell.offset(x, y), ..it.clone() };
        things.extend(one.things.iter().map(copy));
    }
    let start = one.start.offset(0, 4 * storey);
    let secrets = Secrets::of(&grid, start);
    play(bencher, Level { grid, things: Things::new(things), start, secrets, ..one });
}

#[divan::bench(sample_size = 1)]
fn a_tick_with_10_000_bullets(bencher: Bencher) {
    let text = format!("Level(map: r\"\n{}@\n{}\")", ".\n".repeat(12), "#".repeat(24));
    let mut game = start(level::parse("sky.ron", &text).into_result().expect("a sound level"));
    let mut rng = Rng::with_seed(1);
    game.world_mut().spawn_batch((0..10_000).map(|serial| {
        let at = Point::at(Pixel::new(rng.i32(64..320), rng.i32(32..160)));
        let velocity = Angle(rng.u16(..)).velocity(Speed(0x0300));
        let (age, hardness) = (Ticks::ZERO, Hardness::Soft);
        (Serial(serial), Bullet { at, velocity, owner: ThingId(0), age, hardness })
    }));
    let storm = game.snapshot();
    let game = RefCell::new(game);
    bencher
        .with_inputs(|| game.borrow_mut().restore(&storm))
        .bench_local_values(|()| game.borrow_mut().tick(Buttons::NONE));
    assert_eq!(game.borrow().all::<&Bullet>().len(), 10_000);
}

/// One step of the solver's search.
#[divan::bench]
fn restore_8_ticks_and_snapshot(bencher: Bencher) {
    let mut game = start(load(&shipped()[0]));
    (0..200).for_each(|tick| game.tick(buttons(tick)));
    let from = game.snapshot();
    bencher.bench_local(|| {
        game.restore(&from);
        (200..208).for_each(|tick| game.tick(buttons(tick)));
        game.snapshot()
    });
}

/// Times `angle` on more random offsets than a branch predictor can learn.
fn aim<T>(bencher: Bencher, angle: impl Fn(Pixel) -> T) {
    let mut rng = Rng::with_seed(1);
    let offset = |_| Pixel::new(rng.i32(-255..=255), rng.i32(-255..=255));
    let offsets: Vec<_> = (0..100_000).map(offset).collect();
    bencher.counter(offsets.len()).bench_local(|| {
        for &offset in &offsets {
            black_box(angle(offset));
        }
    });
}

#[divan::bench(args = Aim::ALL)]
fn aim_by_table(bencher: Bencher, method: Aim) {
    aim(bencher, |offset| method.angle(offset));
}

#[divan::bench]
fn aim_by_atan2(bencher: Bencher) {
    aim(bencher, |offset| (offset.y as f32).atan2(offset.x as f32));
}

#[divan::bench]
fn parse_the_first_level(bencher: Bencher) {
    let catalogue = Catalogue::new(None, None);
    bencher.bench_local(|| catalogue.entries()[0].load());
}
