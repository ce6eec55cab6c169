//! Carrying the hero over into a changed level.

use arctangutan::{
    replay::Replay,
    rules::{Button::*, Physics, Pixel, Ticks},
    sim::{GameCamera, GameEvent, ReplayEvent, Rules},
};

use crate::support::{Play, held, level, play};

/// A hero who has run past the checkpoint into the sixth column, carried into `map`.
fn carried(map: &str) -> (Play, Play) {
    let mut old = play("\n..........\n@.C.......\n##########");
    old.until(&[Right], |it| it.feet().x >= 88);
    let new = Play::from(old.carried_into(level(map, ""), Physics::Ice));
    (old, new)
}

#[test]
fn a_hero_with_room_keeps_their_place_speed_view_and_checkpoint() {
    let (old, mut new) = carried("\n..........\n@.C......#\n##########");
    assert_eq!((new.body().at, new.body().velocity), (old.body().at, old.body().velocity));
    assert_eq!(new.get::<GameCamera>().view(), old.get::<GameCamera>().view());
    assert_eq!(new.get::<Rules>().physics, Physics::Ice);
    new.apply(ReplayEvent::Retry);
    assert_eq!(new.feet(), Pixel::new(40, 32));
}

#[test]
fn a_hero_who_is_now_in_rock_or_off_the_map_goes_to_the_nearest_safe_spot() {
    for (map, feet) in [
        ("\n...###....\n@..###....\n##########", Pixel::new(104, 32)),
        ("\n...\n@..\n###", Pixel::new(40, 32)),
    ] {
        let (_, mut new) = carried(map);
        assert_eq!(new.feet(), feet);
        new.hold(100, &[]);
        assert_eq!(new.count(GameEvent::Died), 0);
    }
}

#[test]
fn a_recording_that_begins_with_a_reload_plays_back_the_same() {
    let (_, mut new) = carried("\n..........\n@.C.....B.\n##########");
    let mut replay = Replay::begin(new.level(), new.setup());
    replay.hold(Ticks(90), held(&[Right, Jump]));
    new.hold(90, &[Right, Jump]);
    let read = Replay::parse("run.ron", &replay.to_ron()).unwrap();
    assert_eq!(read.run(new.level()).snapshot(), new.snapshot());
}
