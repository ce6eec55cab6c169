//! The window shows just what the compositor draws, at any scale.

use arctangutan::{
    level::Catalogue,
    rules::SCREEN,
    view::{Painter, Scene, Vista},
};
use bevy::prelude::KeyCode;
use image::RgbaImage;

use super::{desktop::Desktop, picture::Picture};
use crate::test_app::TestApp;

/// A GPU rounds a blend once, where the compositor rounds each of its terms.
const ROUNDING: u8 = 2;

/// Tinted scenery, every coat of terrain, and some things.
const LEVEL: &str = r#"Level(name: "Porch", mood: Dusk, map: r"
........................
........................
........................
........................
..............|.........
.......===....|..o*H....
..............|.........
..............|.........
..............|.........
........................
..@....../##^^##..C.S.G.
########################
########################
########################
")"#;

/// The level's first tick. The laboratory can hold it still, whenever it is opened.
fn first_tick() -> RgbaImage {
    let mut desk = TestApp::new();
    desk.begin(&Catalogue::new(None, None).at_path(&desk.write_level("porch.ron", LEVEL)));
    desk.wait(20).keys(&[KeyCode::F1, KeyCode::KeyP]).down(KeyCode::KeyB).wait(300).picture();
    let scene = desk.get::<Scene>().clone();
    let mut painter = desk.app.world_mut().resource_mut::<Painter>();
    Vista::of(&scene, SCREEN).unwrap().paint_terrain(&mut painter);
    Picture::painted(&painter, &scene, SCREEN).0
}

#[test]
#[ignore = "needs Xvfb"]
fn every_pixel_of_the_window_has_the_colour_of_the_canvas_at_scales_one_two_and_three() {
    let (canvas, mut desktop) = (first_tick(), Desktop::new());
    canvas.save(concat!(env!("CARGO_TARGET_TMPDIR"), "/canvas.png")).unwrap();
    desktop.write("porch.ron", LEVEL);
    for scale in 1..=3 {
        let settings = desktop.folders().config.join("settings.ron");
        desktop.write(settings, &format!("(version: 1, contents: (scale: {scale}))"));
        desktop.launch(&["play", "porch.ron"]);
        desktop.wait_for("a picture", || {
            (Picture(desktop.screenshot(scale)).colours() > 60).then_some(())
        });
        desktop.tap(&["F1", "p"]);
        desktop.xdotool(&["keydown", "b"]);
        desktop.wait_for(&format!("canvas.png at scale {scale}"), || {
            let window = desktop.screenshot(scale);
            let is_right = |(x, y, shown): (u32, u32, &image::Rgba<u8>)| {
                let (drawn, corner) =
                    (canvas[(x / scale, y / scale)], (x - x % scale, y - y % scale));
                *shown == window[corner] && (0..3).all(|i| shown[i].abs_diff(drawn[i]) <= ROUNDING)
            };
            window.enumerate_pixels().all(is_right).then_some(())
        });
        desktop.xdotool(&["keyup", "b"]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_starts_at_three_quarters_of_the_monitor_and_never_exceeds_it() {
    let mut desktop = Desktop::new();
    desktop.launch(&[]);
    desktop.wait_for("a scale of 3", || desktop.window_size().filter(|size| size == "1152x648"));
    let settings = desktop.folders().config.join("settings.ron");
    desktop.write(settings, "(version: 1, contents: (scale: 10))");
    desktop.launch(&[]);
    desktop.wait_for("a scale of 4", || desktop.window_size().filter(|size| size == "1536x864"));
}
