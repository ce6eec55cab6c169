//! The hero, the things and the shots.

use arctangutan::{
    level::{KINDS, Theme},
    rules::{Button::*, Pixel},
    sim::{hero::State, shots::bullet::Bullet},
    view::{Layer, Painter, draw_icon, sounds},
};

use super::{Show, floor};

#[test]
fn every_kind_of_thing_is_drawn_in_its_cell_and_has_an_icon() {
    for kind in KINDS.iter().filter(|kind| !kind.is_ground) {
        let (glyph, legend) = arctangutan::level::row_of([kind]);
        let mut show = Show::new(&floor(&format!(".@..........{glyph}...........")), &legend);
        let placed = show.game().level().things.iter().next().unwrap().1.clone();
        let drawn = [Layer::Props, Layer::Foes].map(|layer| show.painted(layer)).concat();
        assert!(drawn.iter().any(|(_, area)| area.overlaps(placed.cell.area())), "{placed:?}");

        let (mut painter, centre) = (Painter::default(), Pixel::new(50, 50));
        draw_icon(&mut painter, Layer::Menu, &placed.thing, Theme::Works, centre);
        assert!(painter.contents(Layer::Menu).any(|(_, area)| area.contains(centre)), "{placed:?}");
    }
}

#[test]
fn each_move_on_open_ground_has_its_own_animation() {
    let mut show = Show::new(&floor(&format!(".@{}", ".".repeat(120))), "physics: Ice");
    let moves: [(&[_], _); 15] = [
        (&[], "hero_idle"),
        (&[Up], "hero_look_up"),
        (&[Down], "hero_crouch"),
        (&[Jump], "hero_rise"),
        (&[Jump], "hero_apex"),
        (&[Jump], "hero_fall"),
        (&[], "hero_land"),
        (&[Shoot], "hero_shoot_stand"),
        (&[Shoot, Jump], "hero_shoot_air"),
        (&[Shoot, Right], "hero_shoot_run"),
        (&[Right], "hero_walk"),
        (&[Right, Run], "hero_run"),
        (&[], "hero_slide"),
        (&[Left], "hero_skid"),
        (&[Roll], "hero_roll"),
    ];
    for (buttons, sheet) in moves {
        show.hold_until(buttons, |show| show.shows(Layer::Hero, sheet));
    }
}

#[test]
fn climbing_harm_death_and_winning_have_theirs() {
    let cases: [(_, &[_], _); 5] = [
        ("..|.\n..|.\n.@|.\n####", &[Right, Up], "hero_climb"),
        ("..|.\n..|.\n.@|.\n####", &[Right, Up, Shoot], "hero_shoot_climb"),
        ("....\n.@.^\n####", &[Right], "hero_hurt"),
        (".....\n.@...\n##...", &[Right], "hero_die"),
        ("....\n.@.G\n####", &[Right], "hero_win"),
    ];
    for (map, buttons, sheet) in cases {
        Show::new(map, "").hold_until(buttons, |show| show.shows(Layer::Hero, sheet));
    }
}

#[test]
fn the_hero_is_hidden_in_a_cannon_and_leaves_it_as_a_ball_with_a_trail() {
    let mut show = Show::new(&floor(".@..O..............."), "");
    show.hold_until(&[Right], |show| matches!(show.game().hero().0.state, State::Loaded(_)));
    assert_eq!(show.painted(Layer::Hero), []);
    show.hold(10, &[Jump]);
    assert!(show.count(Layer::Hero, "hero_roll") > 2);
}

#[test]
fn a_collected_tangerine_goes_and_a_reached_checkpoint_flies_its_flag() {
    let mut show = Show::new(&floor(".@.o.C......"), "");
    assert!(show.shows(Layer::Props, "tangerine") && show.shows(Layer::Props, "checkpoint_off"));
    show.hold(60, &[Right]);
    assert!(!show.shows(Layer::Props, "tangerine") && show.shows(Layer::Props, "checkpoint_on"));
}

#[test]
fn a_gun_charges_and_its_bullet_shows_at_its_own_pixel_once_out_of_the_barrel() {
    let mut show = Show::new(&floor(".@.........T"), "");
    show.hold_until(&[], |show| show.shows(Layer::Bullets, "fx_charge"));
    show.hold_until(&[], |show| !show.game().all::<&Bullet>().is_empty());
    assert_eq!(show.painted(Layer::Bullets), []);
    show.hold(8, &[]);
    for _ in 0..20 {
        show.hold(1, &[]);
        let at = show.game().all::<&Bullet>()[0].at.pixel();
        assert_eq!(show.painted(Layer::Bullets)[0].1.centre(), at);
    }
}

#[test]
fn a_boss_shuts_its_arena_and_the_goal_and_is_named() {
    let mut show = Show::new(&floor("....@.......M.......G..."), "");
    let letters = show.count(Layer::Hud, "font");
    show.hold(1, &[]);
    assert!(show.shows(Layer::Props, "goal_shut"));
    assert_eq!(show.count(Layer::Hud, "font"), letters + "Rustjaw".len());
    assert_eq!(arctangutan::view::tune(show.game()), sounds::MUSIC_BOSS);
}
