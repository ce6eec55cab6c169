//! Random maps and random buttons, from a seed.

use std::{iter, sync::Arc};

use arctangutan::{
    level::{self, Level},
    rules::{Button, Buttons},
};
use fastrand::Rng;

const WIDTH: usize = 56;
const HEIGHT: usize = 22;
/// Everything with a glyph of its own, and everything in the legend below. Common ones repeat.
const THINGS: &[u8] = b"4556^^||||~~XXXXSSOoo*HC!BBFWTUabcdefghipqrstuvww";

/// A jumble of terrain and things, as the text of a level.
fn text(rng: &mut Rng) -> String {
    let mut rows = vec![vec![b'.'; WIDTH]; HEIGHT];
    hills(&mut rows, rng);
    for _ in 0..rng.usize(..160) {
        let (x, y, glyph) =
            (rng.usize(..WIDTH - 4), rng.usize(..HEIGHT), pick(br"##=//\\123", rng));
        rows[y][x..x + rng.usize(1..=4)].fill(glyph);
    }
    for _ in 0..rng.usize(..90) {
        rows[rng.usize(..HEIGHT)][rng.usize(..WIDTH)] = pick(THINGS, rng);
    }
    if rng.u8(..4) == 0 {
        rows[rng.usize(8..HEIGHT)][rng.usize(..WIDTH)] = b'm';
    }
    let locks = pick::<&[u8]>(&[b"", b"", b"DDDDDDEEEEEE$$&&", b"AA"], rng);
    for &glyph in locks {
        rows[rng.usize(8..HEIGHT)][rng.usize(..WIDTH)] = glyph;
    }
    let (x, y) = (rng.usize(..WIDTH), rng.usize(1..HEIGHT - 1));
    (rows[y - 1][x], rows[y][x], rows[y + 1][x]) = (b'.', b'@', b'#');
    mend(&mut rows);

    let rows: Vec<_> = rows.iter().map(|row| String::from_utf8_lossy(row)).collect();
    format!("Level(map: r\"\n{}\n\", legend: {{{}}})", rows.join("\n"), legend(rng))
}

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.usize(..choices.len())]
}

/// Lays rolling ground of flats and ramps from edge to edge.
fn hills(rows: &mut [Vec<u8>], rng: &mut Rng) {
    let (mut x, mut floor) = (0, HEIGHT - 4);
    while x < WIDTH {
        let run = x..(x + rng.usize(1..=4)).min(WIDTH);
        let (glyph, row, next) = match rng.u8(..3) {
            0 if floor > 8 => (b'/', floor - 1, floor - 1),
            1 if floor < HEIGHT - 1 => (b'\\', floor, floor + 1),
            _ => (b'#', floor, floor),
        };
        rows[row][run.clone()].fill(glyph);
        rows[row + 1..].iter_mut().for_each(|row| row[run.clone()].fill(b'#'));
        (x, floor) = (run.end, next);
    }
}

/// Takes out what the format refuses: long ramps, and tall things with no headroom.
fn mend(rows: &mut [Vec<u8>]) {
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            let glyph = rows[y][x];
            if br"/\".contains(&glyph) && rows[y][..x].ends_with(&[glyph; 4]) {
                rows[y][x] = b'#';
            }
            if b"56CUitu".contains(&glyph) && y > 0 && br"12#/\XDE".contains(&rows[y - 1][x]) {
                rows[y][x] = b'.';
            }
        }
    }
}

fn aim(rng: &mut Rng) -> &'static str {
    pick(&["Konami", "Cyclon", "Sharp"], rng)
}

/// The fields of a gun. Each part of a pattern is left out half the time.
fn gun(rng: &mut Rng) -> String {
    let (every, speed, lead) = (rng.u32(1..150), rng.u32(0x40..=0x1000), rng.bool());
    let mut fields = vec![
        format!("burst: {}, gap: {}", rng.u8(1..4), rng.u8(1..20)),
        format!("spread: {}, apart: {}", rng.u8(1..=8), rng.u8(1..=128)),
        format!("ring: {}", rng.u8(1..=4)),
        format!("angle: {}", rng.u8(..)),
        format!("spin: {}", rng.i32(-255..=255)),
        format!("volleys: {}, rest: {}", rng.u8(1..5), rng.u8(..)),
        "bullet: Hard".to_owned(),
    ];
    fields.retain(|_| rng.bool());
    format!("aim: {}, every: {every}, speed: {speed}, lead: {lead}, {}", aim(rng), fields.join(","))
}

fn boss_move(rng: &mut Rng) -> String {
    let (time, arc) = (rng.u32(10..90), rng.i32(-140..=140));
    match rng.u8(..8) {
        0 => format!("Rest({time})"),
        1 => format!("Brace({time})"),
        2 => format!(
            "Go(x: {}, y: {}, arc: {arc}, time: {time})",
            rng.i32(-160..=160),
            rng.u8(..=140)
        ),
        3 => format!("Pounce(arc: {}, time: {time})", arc.abs().max(1)),
        4 => format!("Charge(speed: {}, time: {time})", rng.u32(0x40..=0x800)),
        5 => format!("Fire({})", gun(rng)),
        6 => format!("StartFire({})", gun(rng)),
        _ => format!("Shield({})", pick(&["Off", "Front", "All"], rng)),
    }
}

/// A shipped boss, or a new one that is weak enough for random buttons to get through its phases.
fn boss(rng: &mut Rng) -> String {
    if rng.u8(..3) == 0 {
        return format!("aim: {}", aim(rng));
    }
    let (body, health) = (pick(&["Jaw", "Top", "Orrery"], rng), rng.u8(1..20));
    let phase = |rng: &mut Rng| {
        let moves: String = (0..rng.u8(..6)).map(|_| boss_move(rng) + ", ").collect();
        format!("[{moves}Shield(Off)], ")
    };
    let phases: String = (0..rng.u8(1..5)).map(|_| phase(rng)).collect();
    format!("body: {body}, health: {health}, phases: [{phases}]")
}

fn legend(rng: &mut Rng) -> String {
    let cycle = |rng: &mut Rng| {
        format!("up: {}, period: {}, phase: {}", rng.i32(-8..=8), rng.u32(30..400), rng.u8(..))
    };
    [
        "'1': Ice, '2': Grit, '3': FalseWall, '6': Cart".into(),
        format!(
            "'4': Chase(of: {}, from: {}, length: {})",
            pick(&["Flood", "Fire"], rng),
            pick(&["Left", "Right"], rng),
            rng.u8(4..30)
        ),
        format!("'5': Cart(facing: Left, speed: {})", rng.u32(0x200..=0x600)),
        format!("'a': Cannon(angle: {}, auto: true)", rng.u8(..)),
        format!("'b': Cannon(angle: {}, sweep: {})", rng.u8(..), rng.u8(..=128)),
        format!("'c': Lift(right: {}, width: {}, {})", rng.i32(-8..=8), rng.u8(1..=8), cycle(rng)),
        format!("'d': Lift(right: 0, {})", cycle(rng)),
        format!("'e': Beetle(facing: Right, speed: {})", rng.u32(..=0x400)),
        format!("'f': Frog(every: {})", rng.u32(1..60)),
        format!("'g': Wasp(across: {}, {})", rng.i32(-8..=8), cycle(rng)),
        format!("'h': Turret({})", gun(rng)),
        format!("'i': Guard({})", gun(rng)),
        format!("'m': Boss({})", boss(rng)),
        format!("'p': Porcupine(speed: {})", rng.u32(..=0x400)),
        format!("'q': Penguin(facing: {})", pick(&["Left", "Right"], rng)),
        format!("'r': Icicle(range: {})", rng.u8(..=192)),
        format!("'s': Saw(speed: {})", rng.u32(0x40..=0x400)),
        format!("'t': Spitter({})", gun(rng)),
        format!("'u': Walrus({})", gun(rng)),
        format!("'v': Drone({})", gun(rng)),
        format!("'w': Weapon(shot: {})", pick(&["Fan", "Coconut", "Seeker"], rng)),
        "'D': Door, 'E': Door, '$': Switch(opens: 'D'), '&': Key(opens: 'E')".to_owned(),
        r#"'A': Ambush(waves: ["Be", "Ffg", "TUhi"])"#.to_owned(),
    ]
    .join(", ")
}

/// A random level, and its text to show if a test fails.
pub fn level(rng: &mut Rng) -> (Arc<Level>, String) {
    let text = text(rng);
    let level = level::parse("random.ron", &text).into_result();
    (Arc::new(level.unwrap_or_else(|why| panic!("{why}"))), text)
}

/// Buttons for tick after tick. Each is held for a while, as a player would hold it.
pub fn buttons(mut rng: Rng) -> impl Iterator<Item = Buttons> {
    let mut held = Buttons::NONE;
    iter::repeat_with(move || {
        for button in Button::ALL {
            // The mean ticks for which it is down, and up.
            let (down, up) = match button {
                Button::Left => (30, 90),
                Button::Right => (70, 50),
                Button::Up | Button::Down => (12, 70),
                Button::Jump => (14, 22),
                Button::Run | Button::Shoot => (40, 40),
                Button::Roll => (3, 60),
                Button::Aim => (20, 200),
            };
            held = match held.has(button) {
                true if rng.u8(..down) == 0 => held.without(button),
                false if rng.u8(..up) == 0 => held.with(button),
                _ => held,
            };
        }
        held
    })
}
