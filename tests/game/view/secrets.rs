//! False walls.

use arctangutan::{
    rules::{Button::*, SCREEN},
    sim::GameCamera,
    view::{self, Layer, Painter, Scene, Vista},
};

use super::Show;

const HILL: &str = "
    .......########.........
    .......########.........
    .......ww....##.........
    .@.....ww.*..##.........
    ########################";

fn picture(show: &mut Show) -> image::RgbaImage {
    let (level, camera) = (show.game().level().clone(), show.game().get::<GameCamera>().view().min);
    let scene = Scene { level: Some(level), camera, ..Scene::default() };
    show.app.insert_resource(scene.clone());
    view::paint(show.app.world_mut());
    let mut painter = show.resource::<Painter>();
    Vista::of(&scene, SCREEN).unwrap().paint_terrain(&mut painter);
    let mut image = image::RgbaImage::new(SCREEN.x as u32, SCREEN.y as u32);
    // The foreground comes and goes with what is near, and keeps clear of secrets.
    view::composite(&painter, &scene, ..Layer::Foreground, &mut image);
    view::composite(&painter, &scene, Layer::Speech..Layer::Hud, &mut image);
    image
}

#[test]
fn a_secret_room_is_rock_to_the_pixel_until_the_hero_is_in_it() {
    let solid = HILL.replace("ww....", "######").replace("ww.*..", "######");
    let mut show = Show::new(HILL, "legend: { 'w': FalseWall }");
    assert!(picture(&mut show) == picture(&mut Show::new(&solid, "")));

    show.hold(65, &[Right]);
    picture(&mut show);
    assert_eq!(show.resource::<Painter>().contents(Layer::Cover).count(), 0);
    show.hold(90, &[Left]);
    picture(&mut show);
    assert_eq!(show.resource::<Painter>().contents(Layer::Interior).count(), 0);
    show.hold(70, &[Right]);
    assert_eq!(show.times_heard("secret"), 1);
}
