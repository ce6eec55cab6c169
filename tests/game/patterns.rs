//! Each field of the language that every gun's pattern is written in.

use arctangutan::{
    level::thing::Hardness,
    rules::{Angle, Speed, Velocity},
    sim::shots::bullet::Bullet,
};

use crate::support::play_with;

/// The tick of each shot in `ticks`, counted from the first, and its bullets. The hero is under a roof.
fn shots(entry: &str, ticks: u32) -> Vec<(u32, Vec<Bullet>)> {
    let mut game = play_with("\n........t\n.\n.\n####\n...#\n@..#\n############", entry);
    game.until(&[], |it| !it.bullets().is_empty());
    let shot = |tick| {
        let bullets = game.bullets().into_iter().map(|it| it.1);
        let new: Vec<_> = bullets.filter(|it| it.age.is_zero()).collect();
        game.step(&[]);
        (!new.is_empty()).then_some((tick, new))
    };
    (0..ticks).filter_map(shot).collect()
}

#[track_caller]
fn assert_pattern(fields: &str, expected: &[(u32, &[u8])]) {
    let velocity = |&degrees: &u8| Angle::from_degrees(degrees).velocity(Speed(0x0200));
    let fired = shots(&format!("'t': Turret({fields})"), expected.last().unwrap().0 + 1);
    let fired: Vec<(u32, Vec<Velocity>)> = fired
        .iter()
        .map(|(tick, new)| (*tick, new.iter().map(|it| it.velocity).collect()))
        .collect();
    let expected: Vec<(u32, Vec<Velocity>)> =
        expected.iter().map(|(tick, all)| (*tick, all.iter().map(velocity).collect())).collect();
    assert_eq!(fired, expected);
}

#[test]
fn a_fixed_gun_fires_its_own_way_whatever_the_cover_and_the_range() {
    assert_pattern("angle: 128", &[(0, &[128]), (120, &[128])]);
    assert_pattern("angle: 192, range: 0", &[(0, &[192])]);
}

#[test]
fn spin_turns_each_volley_and_not_each_shot() {
    assert_pattern("angle: 0, spin: 12, every: 10", &[(0, &[0]), (10, &[12]), (20, &[24])]);
    assert_pattern(
        "angle: 0, spin: -12, every: 30, burst: 2, gap: 5",
        &[(0, &[0]), (5, &[0]), (30, &[244]), (35, &[244])],
    );
}

#[test]
fn a_fan_is_even_about_its_middle_and_a_ring_copies_it() {
    assert_pattern("angle: 64, spread: 3", &[(0, &[52, 64, 76])]);
    assert_pattern("angle: 8, ring: 4", &[(0, &[8, 72, 136, 200])]);
    assert_pattern("angle: 0, ring: 2, spread: 2, apart: 20", &[(0, &[246, 10, 118, 138])]);
}

#[test]
fn a_gun_rests_after_its_volleys() {
    let ticks = [0, 10, 20, 80, 90, 100, 160].map(|tick| (tick, &[0][..]));
    assert_pattern("angle: 0, every: 10, volleys: 3, rest: 50", &ticks);
}

#[test]
fn bullets_are_soft_unless_the_gun_says_hard() {
    for (fields, hardness) in [("", Hardness::Soft), ("bullet: Hard", Hardness::Hard)] {
        let mut game = play_with("\n@....t\n######", &format!("'t': Turret({fields})"));
        game.until(&[], |it| !it.bullets().is_empty());
        assert_eq!(game.bullets()[0].1.hardness, hardness);
    }
}

#[test]
fn every_kind_of_gunner_fires_the_pattern_that_it_is_given() {
    for kind in ["Turret", "Guard", "Spitter", "Walrus", "Drone"] {
        let entry = format!("'t': {kind}(ring: 4, spread: 2)");
        let mut game = play_with("\n@......t\n#########", &entry);
        game.until(&[], |it| !it.bullets().is_empty());
        assert_eq!(game.bullets().len(), 8, "{kind}");
    }
}
