//! Doors, keys and ambushes are seen and heard.

use arctangutan::{rules::Button::*, view::Layer};

use super::{Show, floor};

#[test]
fn a_held_key_shows_until_its_door_slides_open() {
    let mut show = Show::new(&floor(".@.k........D...."), "legend: {'k': Key, 'D': Door}");
    assert!(!show.shows(Layer::Hud, "key"));
    show.hold_until(&[Right], |show| show.times_heard("key") == 1);
    assert!(show.shows(Layer::Hud, "key") && !show.shows(Layer::Props, "key"));
    show.hold_until(&[Right], |show| show.times_heard("door_open") == 1);
    assert!(!show.shows(Layer::Hud, "key") && show.shows(Layer::Props, "door"));
    show.hold(20, &[]);
    assert!(!show.shows(Layer::Props, "door") && !show.shows(Layer::Marks, "door"));
}

#[test]
fn a_door_that_opens_out_of_view_is_heard_and_pointed_to() {
    let row = format!(".@...s{}D", ".".repeat(60));
    let mut show = Show::new(&floor(&row), "legend: {'s': Switch, 'D': Door}");
    show.hold_until(&[Shoot], |show| show.times_heard("switch") == 1);
    let hint = show.painted(Layer::Marks).into_iter().find(|(sheet, _)| *sheet == "door");
    assert!(show.times_heard("door_open") == 1 && hint.unwrap().1.min.x > 300);
    show.hold(180, &[]);
    assert!(!show.shows(Layer::Marks, "door"));
}

#[test]
fn an_ambush_shuts_its_gates_and_beams_its_foes_in() {
    let legend = r#"legend: {'A': Ambush(waves: ["B"])}"#;
    let mut show = Show::new(&floor("....@.....B.A..........."), legend);
    show.hold_until(&[], |show| show.shows(Layer::Effects, "fx_warp"));
    assert!(show.shows(Layer::Props, "gate"));
    show.hold_until(&[Shoot], |show| !show.shows(Layer::Props, "gate"));
    assert_eq!(["gate_shut", "warp_in", "ambush_clear"].map(|it| show.times_heard(it)), [1; 3]);
    assert_eq!(show.times_heard("boss_hit"), 0);
}

#[test]
fn a_door_that_was_seen_to_open_is_not_pointed_to_once_it_is_passed() {
    let row = format!(".@.kD{}", ".".repeat(60));
    let mut show = Show::new(&floor(&row), "legend: {'k': Key, 'D': Door}");
    show.hold(130, &[Right, Run]);
    assert!(show.times_heard("door_open") == 1 && !show.shows(Layer::Marks, "door"));
}
