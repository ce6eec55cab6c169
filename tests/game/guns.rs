//! Turrets and their bullets.

use arctangutan::{
    level::Cell,
    rules::{Aim, Angle, Button::Right, Coord, Pixel, Point, Speed, Velocity},
    sim::GameEvent,
};

use crate::support::{Play, play, play_with};

/// A turret this many tiles to the right of the hero, and above.
fn range(right: usize, up: usize, fields: &str) -> Play {
    let (turret, air) = (".".repeat(right), "\n.".repeat(up - 1));
    let map = format!("\n{turret}t{air}\n@\n{}", "#".repeat(24));
    play_with(&map, &format!("'t': Turret({fields})"))
}

fn shots(game: &mut Play, ticks: u32) -> usize {
    let fires = |_: &u32| {
        game.step(&[]);
        fired(game)
    };
    (0..ticks).filter(fires).count()
}

fn fired(game: &Play) -> bool {
    game.events().iter().any(|it| matches!(it.event, GameEvent::GunFired(..)))
}

#[test]
fn a_konami_turret_misses_a_standing_hero_at_offsets_where_the_others_hit() {
    let hits = |aim: Aim, (right, up, x)| {
        let mut game =
            range(right, up, &format!("aim: {aim}, range: 300, speed: 0x400, every: 30"));
        game.rig(|body| body.at.x = Coord::at(x));
        game.hold(130, &[]);
        game.tally().hits > 0
    };
    let offsets =
        (0..12).flat_map(|right| (2..9).flat_map(move |up| [9, 20].map(|x| (right, up, x))));
    let outcomes: Vec<_> = offsets.map(|at| Aim::ALL.map(|aim| hits(aim, at))).collect();
    assert!(outcomes.contains(&[false, true, true]) && outcomes.contains(&[true; 3]));
    assert!(outcomes.iter().all(|&[.., sharp]| sharp));
}

#[test]
fn a_bullet_is_exactly_t_velocities_from_the_centre_of_its_turrets_cell() {
    for aim in Aim::ALL {
        let mut game = range(9, 5, &format!("aim: {aim}, speed: 0x0181"));
        game.until(&[], |it| fired(it));
        let muzzle = Cell::new(9, 0).centre();
        let angle = aim.angle(game.feet() - Pixel::new(0, 14) - muzzle);
        let velocity = angle.velocity(Speed(0x0181));
        for t in 0..80 {
            let bullet = game.bullets()[0].1;
            let flown = Velocity { x: velocity.x * t, y: velocity.y * t };
            assert_eq!((bullet.at, bullet.velocity), (Point::at(muzzle) + flown, velocity));
            game.step(&[]);
        }
    }
}

#[test]
fn a_gun_warns_for_twenty_ticks_before_every_shot_and_keeps_its_period() {
    let mut game = range(6, 4, "every: 90").without_damage();
    let mut waits = Vec::new();
    for _ in 0..5 {
        waits.push(game.until(&[], |it| {
            assert!(!fired(it));
            it.just(GameEvent::GunWarned)
        }));
        assert_eq!(game.until(&[], |it| fired(it)), 20);
    }
    assert_eq!(waits[1..], [70; 4]);
}

#[test]
fn a_hero_who_steps_out_of_cover_gets_the_whole_warning() {
    let mut game = play("\n.....T\n......\n###...\n......\n@.....\n######");
    assert_eq!(shots(&mut game, 300), 0);
    game.until_it(&[Right], GameEvent::GunWarned);
    assert_eq!(game.until(&[Right], |it| fired(it)), 20);
}

#[test]
fn a_gun_fires_only_in_view_and_in_range() {
    assert!(shots(&mut range(19, 1, "range: 400"), 200) > 0);
    assert_eq!(shots(&mut range(19, 1, "range: 300"), 200), 0);
    assert_eq!(shots(&mut range(25, 1, "range: 1000"), 200), 0);
    assert_eq!(shots(&mut range(0, 14, "range: 1000"), 200), 0);
}

#[test]
fn a_hero_straight_above_level_with_or_on_top_of_a_turret_gets_a_sane_shot() {
    for aim in Aim::ALL {
        for (map, offset) in [
            ("\n@\n=\n.\nt", Some(Angle::UP)),
            ("\n@......t\n########", Some(Angle::LEFT)),
            ("\n@t\n##", None),
        ] {
            let mut game = play_with(map, &format!("'t': Turret(aim: {aim}, every: 40)"));
            if offset.is_none() {
                game.rig(|body| body.at.x = Coord::at(24));
            }
            game.until(&[], |it| fired(it));
            let angle = game.turrets()[0].4.angle;
            assert!(offset.is_none_or(|true_angle| angle.distance(true_angle) <= 3 * 256));
            game.until_it(&[], GameEvent::Hurt);
        }
    }
}

#[test]
fn bursts_and_spreads_multiply_the_bullets_and_a_lead_aims_ahead() {
    let mut game = range(12, 6, "burst: 3, spread: 2, speed: 0x80, range: 300");
    assert_eq!((shots(&mut game, 100), game.bullets().len()), (3, 6));

    let [plain, leading] = [false, true].map(|lead| {
        let mut game = range(10, 6, &format!("lead: {lead}"));
        game.until(&[Right], |it| fired(it));
        game.bullets()[0].1.velocity.x
    });
    assert!(leading > plain);
}

/// Puts the fastest bullet that a level can ask for at `from`, and gives the last place it reached.
fn fastest_bullet(map: &str, from: Point, angle: Angle) -> (Play, Pixel) {
    let mut model = range(3, 3, "");
    model.until(&[], |it| fired(it));
    let (serial, mut bullet) = model.bullets()[0];
    (bullet.at, bullet.velocity) = (from, angle.velocity(Speed(0x1000)));

    let mut game = play(map);
    game.outwait_invulnerability();
    game.world_mut().spawn((serial, bullet));
    let mut last = from;
    game.until(&[], |it| it.bullets().first().map(|(_, it)| last = it.at).is_none());
    (game, last.pixel())
}

#[test]
fn the_fastest_bullet_hits_a_thin_wall_a_touching_corner_and_the_hero() {
    for start in 0..16 {
        let from = Point::at(Pixel::new(100 + start, 8));
        let (game, last) = fastest_bullet("\n@..#....\n########", from, Angle::LEFT);
        assert!(last.x >= 64 && game.tally().hits == 0);

        let (game, _) = fastest_bullet("\n@.......\n########", from, Angle::LEFT);
        assert_eq!(game.tally().hits, 1);

        let from = Point::at(Pixel::new(start, start));
        let map = "\n...\n..#\n.#.\n....@\n#####";
        let (_, last) = fastest_bullet(map, from, Angle::from_degrees(32));
        assert!(last.x < 32 && last.y < 32);
    }
}

#[test]
fn a_ledge_lets_a_bullet_through_from_both_sides() {
    for map in ["\nT\n.\n=\n.\n@\n#", "\n@\n=\n.\nT"] {
        play(map).until_it(&[], GameEvent::Hurt);
    }
}

#[test]
fn a_bullet_stops_on_a_hero_who_cannot_be_hurt() {
    let mut game = play_with("\n...@..t\n#######", "'t': Turret(speed: 0x1000)");
    game.until_it(&[], GameEvent::BulletStopped);
    assert!(game.events().iter().all(|it| it.at.x > game.feet().x));
    assert_eq!(game.hero().hearts, 3);
}

#[test]
fn no_more_than_ten_thousand_bullets_fly_at_once() {
    let guns = format!("{}\n", "t".repeat(24)).repeat(8);
    let map = format!("\n{guns}{}............@\n{}", ".\n".repeat(2), "#".repeat(24));
    let mut game = play_with(&map, "'t': Turret(every: 1, speed: 64, range: 1024, spread: 8)");
    game.hold(44, &[]);
    let counts = [(); 9].map(|()| {
        game.step(&[]);
        game.bullets().len()
    });
    assert_eq!(counts, [1536, 3072, 4608, 6144, 7680, 9216, 10_000, 10_000, 10_000]);
}

#[test]
fn the_cap_holds_when_every_gun_in_view_fires_512_bullets_at_once_and_the_first_guns_get_theirs() {
    let guns = format!("{}\n", "t".repeat(24)).repeat(8);
    let map = format!("\n{guns}{}............@\n{}", ".\n".repeat(2), "#".repeat(24));
    let mut game = play_with(&map, "'t': Turret(angle: 0, speed: 64, ring: 32, spread: 16)");
    game.until(&[], |it| fired(it));
    let owners: Vec<_> = game.bullets().iter().map(|it| it.1.owner).collect();
    assert!(owners.is_sorted());
    assert_eq!((owners.len(), owners.chunk_by(PartialEq::eq).count()), (10_000, 20));
}
