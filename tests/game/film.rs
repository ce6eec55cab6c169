//! `film`, through the real binary.

use std::fs::{self, File};

use arctangutan::{
    replay::Replay,
    rules::{SCREEN, Ticks},
    view::{self, Film, Painter, Scene, Vista},
};
use bevy::prelude::Mut;
use image::{RgbaImage, imageops};
use tempfile::TempDir;

use crate::{
    cli::{Ran, run},
    test_app::TestApp,
    window::picture::Picture,
};

const LEVEL: &str = r#"Level(name: "Yard", legend: {'!': Sign(text: "Hello")}, map: r"
..............................
..............................
.@!.o.o......................G
##############################
")"#;
const RUN: &str = "Replay(inputs: [(40, []), (20, [Right, Run, Jump]), (600, [Right, Run])])";

fn studio() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("yard.ron"), LEVEL).unwrap();
    fs::write(folder.path().join("run.ron"), RUN).unwrap();
    folder
}

fn film(folder: &TempDir, options: &str) -> Ran {
    let line = format!("film yard.ron --replay run.ron {options}");
    run(folder.path(), &Vec::from_iter(line.split(' ')))
}

fn yard() -> Film {
    let level = arctangutan::level::parse("yard.ron", LEVEL).into_result().unwrap();
    Film::new(level.into(), Replay::parse("", RUN).unwrap())
}

/// What a viewer shows after each frame, and for how many hundredths of a second.
fn watch(folder: &TempDir, name: &str) -> Vec<(RgbaImage, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let gif = options.read_info(File::open(folder.path().join(name)).unwrap()).unwrap();
    let mut screen = RgbaImage::new(gif.width().into(), gif.height().into());
    let show = |frame: gif::Frame| {
        let (width, height) = (frame.width.into(), frame.height.into());
        let patch = RgbaImage::from_vec(width, height, frame.buffer.into()).unwrap();
        for (x, y, &pixel) in patch.enumerate_pixels().filter(|it| it.2[3] > 0) {
            screen[(x + u32::from(frame.left), y + u32::from(frame.top))] = pixel;
        }
        (screen.clone(), frame.delay)
    };
    gif.into_iter().map(Result::unwrap).map(show).collect()
}

#[test]
fn a_picture_is_what_the_game_itself_paints() {
    let mut desk = TestApp::new();
    let path = desk.write_level("yard.ron", LEVEL);
    desk.begin(&arctangutan::level::Catalogue::new(None, None).at_path(&path)).wait(38);
    let world = desk.app.world_mut();
    view::paint(world);
    world.resource_scope(|world, mut painter: Mut<Painter>| {
        Vista::of(world.resource::<Scene>(), SCREEN).unwrap().paint_terrain(&mut painter);
    });
    let filmed = Picture(yard().picture_at(desk.game().time()));
    assert!(filmed == Picture::painted(desk.get(), desk.get(), SCREEN));
    assert!(filmed.find_text("Hello").is_some());
}

#[test]
fn a_gif_keeps_the_runs_time_and_colours() {
    let folder = studio();
    let ran = film(&folder, "-o a.gif --from 0.5 --to 0:01.7 --fps 30");
    assert_eq!((ran.status, &*ran.err), (0, ""));
    let frames = watch(&folder, "a.gif");
    assert_eq!((frames.len(), frames.iter().map(|it| it.1).sum()), (36, 120u16));
    let mut yard = yard();
    for (tick, (shown, _)) in (30..).step_by(2).zip(&frames).step_by(5) {
        let truth = yard.picture_at(Ticks(tick));
        let errors = shown.iter().zip(truth.iter()).map(|(a, b)| usize::from(a.abs_diff(*b)));
        let (mean, worst) =
            (errors.clone().sum::<usize>() as f64 / truth.len() as f64, errors.max());
        assert!(mean < 2.0 && worst < Some(64), "tick {tick}: {mean}, at worst {worst:?}");
    }
    assert!(frames[0].0 != frames[35].0);
}

#[test]
fn a_contact_sheet_has_evenly_spaced_pictures_over_their_times() {
    let folder = studio();
    assert_eq!(film(&folder, "-o a.png --pictures 3 --from 1 --to 2").status, 0);
    let sheet = image::open(folder.path().join("a.png")).unwrap().into_rgba8();
    let mut yard = yard();
    for (x, y, tick) in [(4u32, 4u32, 60), (392, 4, 90), (4, 236, 120)] {
        let part =
            |down: u32, height| imageops::crop_imm(&sheet, x, y + down, 384, height).to_image();
        assert!(part(0, 216) == yard.picture_at(Ticks(tick)), "{tick}");
        assert!(Picture(part(216, 16)).find_text(&Ticks(tick).to_string()).is_some(), "{tick}");
    }
}

#[test]
fn a_bad_time_or_file_is_refused_and_nothing_is_lost() {
    let folder = studio();
    fs::write(folder.path().join("notes.gif"), "mine").unwrap();
    for (options, status, words) in [
        ("-o a.gif --from 1:75", 2, "such as 12.5 or 1:07"),
        ("-o a.gif --to nan", 2, "such as 12.5 or 1:07"),
        ("-o a.gif --from 2 --to 1", 1, "--to 0:01.00 is before --from 0:02.00"),
        ("-o a.gif --from 9", 1, "after the end of the run"),
        ("-o a.mp4", 1, "name it a.gif"),
        ("-o run.ron", 1, "isn't a GIF"),
        ("-o notes.gif", 1, "isn't a GIF"),
        ("-o nowhere/a.gif", 1, "there is no folder"),
    ] {
        let ran = film(&folder, options);
        assert!(ran.status == status && ran.err.contains(words), "{options}: {}", ran.err);
    }
    assert_eq!(fs::read_to_string(folder.path().join("run.ron")).unwrap(), RUN);
    fs::write(folder.path().join("run.ron"), "Replay(inputs: [(18001, [])])").unwrap();
    assert!(film(&folder, "-o a.gif").err.contains("a GIF lasts at most 5:00.00"));
    assert!(!folder.path().join("a.gif").exists());
    assert_eq!([0, 1].map(|_| film(&folder, "-o a.gif --to 0").status), [0, 0]);
}
