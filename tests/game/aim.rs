//! Every figure of the aiming and the sine, over every offset and angle.

use std::f64::consts::TAU;

use arctangutan::rules::{
    Aim, Angle, Pixel, Speed,
    aim::slot,
    tables::{ATAN, HELP, LOG, SINE},
};

/// Every offset with no negative part, but (0, 0).
fn quadrant() -> impl Iterator<Item = Pixel> {
    (0..=255).flat_map(|y| (0..=255).map(move |x| Pixel::new(x, y))).skip(1)
}

/// In 256ths of a turn.
fn true_angle(x: i32, y: i32) -> f64 {
    f64::from(y).atan2(f64::from(x)) / TAU * 256.0
}

/// In radians.
fn error(method: Aim, at: Pixel) -> f64 {
    (f64::from(method.angle(at).0) / 256.0 - true_angle(at.x, at.y)).abs() / 256.0 * TAU
}

fn help(x: i32, y: i32) -> Angle {
    Angle::from_degrees(HELP[y as usize / 16][x as usize / 16])
}

#[test]
fn help_holds_each_points_angle_to_the_degree() {
    for at in quadrant().filter(|at| at.x < 16 && at.y < 16) {
        let entry = HELP[at.y as usize][at.x as usize];
        assert_eq!(f64::from(entry), true_angle(at.x, at.y).round(), "{at:?}");
    }
    assert_eq!(HELP[0][0], 32);
}

#[test]
fn log_holds_the_fractions_of_a_base_two_logarithm() {
    for (i, entry) in (0..).zip(LOG) {
        assert_eq!(f64::from(entry), (256.0 * (1.0 + f64::from(i) / 128.0).log2()).round(), "{i}");
    }
}

#[test]
fn atan_holds_the_angle_at_the_middle_of_each_slot() {
    for (index, entry) in ATAN.into_iter().enumerate() {
        let in_slot: Vec<_> = (0..2048).filter(|&d| slot(d) == index).collect();
        let middle = f64::from(in_slot[0] + in_slot[in_slot.len() - 1]) / 2.0;
        let angle = (-middle / 256.0).exp2().atan() / TAU * 2048.0;
        assert_eq!(f64::from(entry), angle.round(), "{index}");
    }
    assert_eq!([511, 512, 1023, 1024, 2047].map(slot), [63, 64, 95, 96, 127]);
}

#[test]
fn sine_holds_a_quarter_wave() {
    for (degree, entry) in (0..).zip(SINE) {
        let sine = (f64::from(degree) / 256.0 * TAU).sin();
        assert_eq!(f64::from(entry), (256.0 * sine).round(), "{degree}");
    }
}

#[test]
fn each_method_needs_256_bytes() {
    assert_eq!(size_of_val(&HELP), 256);
    assert_eq!(size_of_val(&LOG) + size_of_val(&ATAN), 256);
}

#[test]
fn each_method_has_the_errors_that_the_manual_gives() {
    let rows = Aim::ALL.map(|method| {
        let errors = || quadrant().map(move |at| error(method, at).to_degrees());
        let miss = |at: Pixel| (at.length_squared() as f64).sqrt() * error(method, at).sin();
        format!(
            "| `{method}` | {:.3}° | {:.3}° | {:.1} px |",
            errors().sum::<f64>() / 65_535.0,
            errors().fold(0.0, f64::max),
            quadrant().map(miss).fold(0.0, f64::max),
        )
    });
    let expected = [
        "| `Konami` | 2.118° | 45.000° | 17.3 px |",
        "| `Cyclon` | 1.381° | 6.684° | 17.3 px |",
        "| `Sharp` | 0.124° | 0.413° | 2.3 px |",
    ];
    assert_eq!(rows, expected);
    assert!(rows.iter().all(|row| include_str!("../../docs/aiming.md").contains(row)));
}

#[test]
fn the_sample_shots_have_their_angles() {
    let samples = [Pixel::new(100, 40), Pixel::new(-30, 14), Pixel::new(7, -3)];
    assert_eq!(samples.map(|at| Aim::Konami.angle(at)), [13, 128, 224].map(Angle::from_degrees));
    assert_eq!(samples.map(|at| Aim::Cyclon.angle(at)), [16, 110, 240].map(Angle::from_degrees));
}

#[test]
fn konami_gives_a_whole_block_one_angle() {
    for at in quadrant() {
        assert_eq!(Aim::Konami.angle(at), help(at.x, at.y), "{at:?}");
    }
}

#[test]
fn cyclon_doubles_the_offset_until_bit_seven_is_set() {
    for at in quadrant().filter(|at| at.x > 0 && at.y > 0) {
        let Pixel { mut x, mut y } = at;
        while (x | y) & 0x80 == 0 {
            (x, y) = (x * 2, y * 2);
        }
        assert_eq!(Aim::Cyclon.angle(at), help(x, y), "{at:?}");
    }
}

#[test]
fn cyclon_is_exact_to_the_degree_inside_sixteen_pixels() {
    for at in quadrant().filter(|at| at.x < 16 && at.y < 16) {
        let fired = f64::from(Aim::Cyclon.angle(at).0) / 256.0;
        assert_eq!(fired, true_angle(at.x, at.y).round(), "{at:?}");
    }
}

#[test]
fn sharp_looks_up_the_difference_of_two_logarithms() {
    let lg = |v: i32| {
        let bits = v.ilog2() as i32 + 1;
        ((bits - 1) << 8) + i32::from(LOG[((v << (8 - bits)) & 127) as usize])
    };
    for at in quadrant().filter(|at| at.x > at.y && at.y > 0) {
        let index = match lg(at.x) - lg(at.y) {
            d @ ..512 => d >> 3,
            d @ 512..1024 => 32 + (d >> 4),
            d => 64 + (d >> 5),
        };
        let angle = Angle(u16::from(ATAN[index as usize]) * 32);
        assert_eq!(Aim::Sharp.angle(at), angle, "{at:?}");
        assert_eq!(Aim::Sharp.angle(Pixel::new(at.y, at.x)), Angle::DOWN - angle, "{at:?}");
    }
}

#[test]
fn cyclon_and_sharp_are_exact_on_the_axes_and_diagonals() {
    for (method, n) in (1..=255).flat_map(|n| [(Aim::Cyclon, n), (Aim::Sharp, n)]) {
        let angles = [(n, 0), (n, n), (0, n)].map(|(x, y)| method.angle(Pixel::new(x, y)));
        assert_eq!(angles, [0, 32, 64].map(Angle::from_degrees), "{method} at {n}");
    }
}

#[test]
fn the_other_quadrants_are_mirror_images() {
    for (method, at) in quadrant().flat_map(|at| Aim::ALL.map(|method| (method, at))) {
        let angle = method.angle(at);
        for (x, y) in [(-at.x, at.y), (at.x, -at.y), (-at.x, -at.y)] {
            let flipped = if x < 0 { Angle::LEFT - angle } else { angle };
            let flipped = if y < 0 { Angle(flipped.0.wrapping_neg()) } else { flipped };
            assert_eq!(method.angle(Pixel::new(x, y)), flipped, "{method} at ({x}, {y})");
        }
    }
}

#[test]
fn a_far_offset_is_halved_until_it_fits() {
    for (method, at) in quadrant().flat_map(|at| Aim::ALL.map(|method| (method, at))) {
        for scale in [2, 4, 1 << 22].into_iter().filter(|_| at.x.max(at.y) >= 128) {
            let far = Pixel::new(at.x * scale + scale - 1, at.y * scale);
            assert_eq!(method.angle(far), method.angle(at), "{method} at {far:?}");
        }
    }
}

#[test]
fn the_extreme_offsets_have_angles_too() {
    for method in Aim::ALL {
        assert!(method.angle(Pixel::new(0, 0)).degrees() <= 64);
        assert_eq!(method.angle(Pixel::new(i32::MIN, i32::MIN)).degrees(), 160);
    }
}

#[test]
fn whole_degrees_read_the_table_and_fractions_fall_between() {
    let entry = |degree: u16| SINE.get(usize::from(degree)).map_or(256, |&sine| i32::from(sine));
    for angle in 0..=Angle::DOWN.0 {
        let (low, high) = (entry(angle >> 8), entry((angle >> 8) + 1));
        let between = (low << 8) + (high - low) * i32::from(angle & 0xFF);
        assert_eq!(Angle(angle).sin(Speed(0x1_0000)), Speed(between), "{angle}");
    }
}

#[test]
fn a_velocity_is_true_to_the_tables_precision_at_every_angle() {
    for (angle, speed) in (0..=u16::MAX).flat_map(|a| [0x0180, 0x0400].map(|speed| (a, speed))) {
        let velocity = Angle(angle).velocity(Speed(speed));
        let (sine, cosine) = (f64::from(angle) / 65_536.0 * TAU).sin_cos();
        // Half a unit of the table, and half a unit of the result.
        let slack = f64::from(speed) / 256.0 * 0.52 + 0.5;
        assert!((f64::from(velocity.x.0) - f64::from(speed) * cosine).abs() <= slack, "{angle}");
        assert!((f64::from(velocity.y.0) - f64::from(speed) * sine).abs() <= slack, "{angle}");
    }
}

#[test]
fn mirrored_shots_have_mirrored_velocities() {
    for (angle, speed) in
        (0..=u16::MAX).flat_map(|a| [0x0181, 0x0400].map(|s| (Angle(a), Speed(s))))
    {
        let velocity = angle.velocity(speed);
        let across = (Angle::LEFT - angle).velocity(speed);
        let over = (Angle::RIGHT - angle).velocity(speed);
        assert_eq!((across.x, across.y), (-velocity.x, velocity.y), "{angle:?}");
        assert_eq!((over.x, over.y), (velocity.x, -velocity.y), "{angle:?}");
    }
}
