//! Particles, shake, screen effects and the HUD.

use arctangutan::{
    rules::{Button::*, Pixel},
    sim::{ReplayEvent, Tally, shots::bullet::Bullet},
    store::Settings,
    view::{self, Hud, Layer, Shake},
};

use super::{Show, floor};

/// A hero who has just rolled into a bullet.
fn parry(settings: Settings) -> Show {
    let mut show = Show::new(&floor("..............@.......T................"), "");
    *show.resource() = settings;
    show.hold_until(&[], |show| {
        show.game().all::<&Bullet>().iter().any(|it| it.at.pixel().x < show.feet().x + 50)
    });
    show.hold_until(&[Roll], |show| show.times_heard("parry") == 1);
    show
}

#[test]
fn a_returned_bullet_flashes_shakes_and_streaks_home() {
    let mut show = parry(Settings::default());
    assert!(show.shows(Layer::Effects, "fx_parry") && show.shows(Layer::Props, "white"));
    assert_ne!(show.resource::<Shake>().offset(), Pixel::default());
    show.hold_until(&[], |show| show.shows(Layer::Bullets, "bullet_returned"));
    show.hold_until(&[], |show| show.shows(Layer::Effects, "fx_blast"));
    show.hold(120, &[]);
    assert_eq!(show.painted(Layer::Effects), []);
    assert_eq!(show.resource::<Shake>().offset(), Pixel::default());
}

#[test]
fn the_settings_turn_shake_and_flashes_off() {
    let mut show = parry(Settings { shake: false, flashes: false, ..Settings::default() });
    assert_eq!(show.resource::<Shake>().offset(), Pixel::default());
    assert_eq!(show.painted(Layer::Props), []);
}

#[test]
fn nothing_is_left_of_a_forgotten_game() {
    let mut show = parry(Settings::default());
    view::forget(show.app.world_mut());
    assert!(!show.shows(Layer::Effects, "fx_parry"));
    assert_eq!(show.resource::<Shake>().offset(), Pixel::default());
}

#[test]
fn the_picture_is_covered_as_the_hero_comes_back_and_clear_soon_after() {
    let mut show = Show::new(&floor(".@......"), "");
    show.resource::<Hud>().shown = false;
    show.hold(30, &[]);
    assert_eq!(show.painted(Layer::Hud), []);
    // As in a replay, a tick follows the retry before the view has looked.
    show.change(|game| {
        game.apply(ReplayEvent::Retry);
        game.tick(Default::default());
    });
    let cover = show.painted(Layer::Hud);
    for corner in [(0, 0), (383, 0), (0, 215), (383, 215)].map(|(x, y)| Pixel::new(x, y)) {
        assert!(cover.iter().any(|(_, area)| area.contains(corner)), "{corner:?}");
    }
}

#[test]
fn a_sign_speaks_only_while_the_hero_is_near() {
    let mut show =
        Show::new(&floor(".@.......1.........."), "legend: {'1': Sign(text: \"{Jump}\")}");
    show.hold(20, &[]);
    assert!(!show.shows(Layer::Speech, "panel"));
    show.hold_until(&[Right], |show| show.shows(Layer::Speech, "panel"));
    show.hold_until(&[Right], |show| !show.shows(Layer::Speech, "panel"));
    assert_eq!(show.times_heard("sign"), 1);
}

#[test]
fn the_hud_has_a_slot_for_each_star_and_a_collected_one_flies_to_it() {
    let mut show = Show::new(&floor(".@.*...........*..*"), "");
    assert_eq!((show.count(Layer::Hud, "hud_star"), show.count(Layer::Hud, "hud_heart")), (3, 3));
    show.hold_until(&[Right], |show| show.game().get::<Tally>().stars == 1);
    assert!(show.shows(Layer::Hud, "star"));
    show.hold_until(&[], |show| !show.shows(Layer::Hud, "star"));
}
