//! The editor worked by key and mouse events, through the real schedule.

use std::{fs, path::PathBuf, sync::Arc};

use arctangutan::{
    editor::{
        self, Problems, Status,
        document::{Document, LevelFile},
    },
    level::{Catalogue, Cell, Diagnostic, KINDS},
    rules::Pixel,
    shell::{self, Screen, play},
    sim::Game,
    store::Folders,
    view::{self, Canvas, Scene, Zoom},
};
use bevy::{
    input::{
        ButtonState::{self, Pressed, Released},
        gestures::PinchGesture,
        keyboard::{Key, KeyboardInput},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{App, AppExit, CursorMoved, Entity, KeyCode, MouseButton, Vec2},
    window::WindowEvent,
};
use tempfile::TempDir;

use crate::window::picture::Picture;

const YARD: &str = "Level(map: r\"
..........
..........
..........
.@......G.
##########
\")";
const WINDOW: Entity = Entity::PLACEHOLDER;

struct Bench {
    app: App,
    home: TempDir,
}

impl Bench {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        let mut app = shell::headless(Folders::under(home.path()));
        app.add_plugins(editor::plugin);
        app.world_mut().resource_mut::<Canvas>().window = Pixel::new(576, 324);
        let mut bench = Self { app, home };
        fs::write(bench.path(), YARD).unwrap();
        bench.step();
        bench
    }

    fn editing() -> Self {
        let mut bench = Self::new();
        let entry = Catalogue::new(None, None).at_path(&bench.path());
        editor::open(bench.app.world_mut(), &entry).unwrap();
        bench.step().step();
        bench
    }

    fn playing() -> Self {
        let mut bench = Self::new();
        let entry = Catalogue::new(None, None).at_path(&bench.path());
        let level = Arc::new(entry.load().level.unwrap());
        play::begin(bench.app.world_mut(), play::Launch::new(level, Some(entry)));
        bench
    }

    fn path(&self) -> PathBuf {
        self.home.path().join("yard.ron")
    }

    fn document(&self) -> &Document {
        &self.app.world().resource::<LevelFile>().document
    }

    fn message(&self) -> Option<&str> {
        self.app.world().resource::<Status>().message()
    }

    fn problems(&self) -> &[Diagnostic] {
        &self.app.world().resource::<Problems>().all
    }

    fn screen(&self) -> Screen {
        Screen::of(self.app.world())
    }

    fn rows(&self) -> Vec<String> {
        let draft = self.document().draft();
        draft.glyphs(draft.block()).iter().map(String::from_iter).collect()
    }

    fn step(&mut self) -> &mut Self {
        self.app.update();
        shell::step(self.app.world_mut());
        view::paint(self.app.world_mut());
        self
    }

    /// Steps until something that runs in the background has come about.
    fn until(&mut self, has_happened: impl Fn(&Bench) -> bool) -> &mut Self {
        let mut tries = (0..20_000).map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(2));
            has_happened(self.step())
        });
        assert!(tries.any(|it| it), "{:?}", self.message());
        self
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) -> &mut Self {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        let event =
            KeyboardInput { key_code, logical_key, state, text, repeat: false, window: WINDOW };
        self.app.world_mut().write_message(event.clone());
        self.send(event)
    }

    fn tap(&mut self, code: KeyCode, key: Key) -> &mut Self {
        self.key(code, key.clone(), Pressed).key(code, key, Released).step().step()
    }

    /// Keys go by what they type, so these are all in a place that means nothing.
    fn typed(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |bench, it| {
            bench.tap(KeyCode::IntlRo, Key::Character(it.to_string().into()))
        })
    }

    fn control(&mut self, text: &str) -> &mut Self {
        self.key(KeyCode::ControlLeft, Key::Control, Pressed).typed(text);
        self.key(KeyCode::ControlLeft, Key::Control, Released)
    }

    fn enter(&mut self) -> &mut Self {
        self.tap(KeyCode::Enter, Key::Enter)
    }

    fn escape(&mut self) -> &mut Self {
        self.tap(KeyCode::Escape, Key::Escape)
    }

    fn point(&mut self, (x, y): (i32, i32)) -> &mut Self {
        let at = self.app.world().resource::<Scene>().to_canvas(Cell::new(x, y).centre());
        self.point_at(at)
    }

    fn point_at(&mut self, at: Pixel) -> &mut Self {
        self.send(CursorMoved {
            window: WINDOW,
            position: Vec2::new(at.x as f32, at.y as f32),
            delta: None,
        })
    }

    /// Where these words are on the canvas.
    fn find(&self, words: &str) -> Option<Pixel> {
        let world = self.app.world();
        Picture::painted(world.resource(), self.scene(), world.resource::<Canvas>().size())
            .find_text(words)
    }

    fn scene(&self) -> &Scene {
        self.app.world().resource()
    }

    /// A slow swipe on a trackpad, a quarter of a pixel at a time.
    fn swipe(&mut self, pixels: Vec2) -> &mut Self {
        let Vec2 { x, y } = pixels.normalize() / 4.0;
        let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
        for _ in 0..pixels.length() as u32 * 4 {
            self.send(MouseWheel { unit, x, y, window: WINDOW, phase });
        }
        self.step()
    }

    /// All within one step.
    fn drag(&mut self, button: MouseButton, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        let click = |state| MouseButtonInput { button, state, window: WINDOW };
        self.point(from).send(click(Pressed)).point(to).send(click(Released)).step()
    }

    fn paint(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        self.drag(MouseButton::Left, from, to)
    }
}

#[test]
fn a_fast_drag_leaves_no_gaps_and_is_one_step() {
    let mut bench = Bench::editing();
    bench.paint((0, 0), (7, 1));
    assert_eq!(bench.rows()[..2], ["####......", "...#####.."]);
    bench.drag(MouseButton::Right, (1, 0), (2, 0));
    assert_eq!(bench.rows()[0], "#..#......");
    assert_eq!(bench.control("zz").document().text(), YARD);
}

#[test]
fn dragging_a_ramp_makes_a_whole_slope() {
    let mut bench = Bench::editing();
    bench.typed("3").paint((2, 3), (7, 2));
    assert_eq!(bench.rows()[2..4], [".....///..", ".@///###G."]);
}

#[test]
fn a_thing_that_stands_goes_to_the_ground_beside_it() {
    let mut bench = Bench::editing();
    bench.typed("9").paint((3, 2), (3, 2)).paint((5, 4), (5, 4)).paint((6, 0), (7, 0));
    assert_eq!(
        bench.rows(),
        [".......C..", "..........", "..........", ".@.C.C..G.", "##########"]
    );
}

#[test]
fn a_selection_is_copied_mirrored_and_moved() {
    let mut bench = Bench::editing();
    bench.typed("3").paint((0, 0), (0, 0)).typed("0").paint((1, 0), (2, 0));
    bench.typed("v").paint((0, 1), (2, 0)).control("cv").point((6, 1)).step().typed("h");
    assert_eq!(bench.paint((6, 1), (6, 1)).rows()[0], "/oo..oo\\..");
    bench.paint((8, 2), (4, 2));
    assert_eq!(bench.rows()[3], ".@..G.....");
}

#[test]
fn a_mirror_turns_each_thing_with_its_cell() {
    let file = |row: &str, legend: &str| {
        let map = YARD.replacen("..........", row, 1);
        map.replace("\")", &format!("\", legend: {{ {legend} }})"))
    };
    let things = |bench: &Bench| -> Vec<_> {
        let things = bench.document().level().things.iter();
        let top = things.filter(|(_, it)| it.cell.y == 0);
        top.map(|(_, it)| format!("{} {}", it.cell.x, it.thing)).collect()
    };
    let mut bench = Bench::new();
    let text = file("OlBw/T...B", "'l': Lift(right: 3, up: 1), 'w': Wasp(across: 2, up: 2)");
    fs::write(bench.path(), &text).unwrap();
    let entry = Catalogue::new(None, None).at_path(&bench.path());
    editor::open(bench.app.world_mut(), &entry).unwrap();
    let before = things(bench.step().step());
    bench.typed("v").paint((6, 1), (0, 0)).typed("h");
    let turned = [
        "1 Turret",
        "3 Wasp(across: -2, up: 2)",
        "4 Beetle(facing: Right)",
        "5 Lift(right: -3, up: 1)",
        "6 Cannon(angle: 160)",
        "9 Beetle",
    ];
    assert_eq!(things(&bench), turned);
    assert_eq!(bench.rows()[0], ".T\\wblc..B");
    bench.typed("h");
    assert_eq!((things(&bench), &*bench.rows()[0]), (before, "OlBw/T...B"));
    assert!(bench.document().legend().glyphs().eq(['l', 'w']));

    bench.control("cv").point((3, 1)).step().typed("h").paint((3, 1), (3, 1));
    assert_eq!(things(&bench), turned);
}

#[test]
fn dragging_an_edge_resizes_the_map() {
    let mut bench = Bench::editing();
    bench.paint((-1, 2), (-3, 2));
    assert_eq!(bench.rows()[3..], ["...@......G.", "############"]);
}

#[test]
fn a_form_makes_one_entry_however_much_is_typed() {
    let mut bench = Bench::editing();
    bench.typed("0]]]]").paint((4, 3), (4, 3)).typed("Go, \"é\"!").enter();
    let signed = YARD
        .replace("@...", "@..1")
        .replace("\")", "\", legend: { '1': Sign(text: \"Go, \\\"é\\\"!\"), })");
    assert_eq!(bench.document().text(), signed);
    bench.tap(KeyCode::Tab, Key::Tab).typed(" No").escape();
    assert_eq!(bench.document().text(), signed);
}

#[test]
fn a_test_play_starts_at_the_cursor_and_comes_straight_back() {
    let mut bench = Bench::editing();
    bench.paint((0, 0), (0, 0)).point((5, 4)).enter();
    assert_eq!(bench.screen(), Screen::Play);
    assert_eq!(bench.app.world().resource::<Game>().setup().start, Cell::new(5, 3));
    assert_eq!(bench.escape().screen(), Screen::Editor);
    assert_eq!(bench.control("z").document().text(), YARD);
}

#[test]
fn a_problem_is_marked_in_its_cell_and_stops_a_test_play() {
    let mut bench = Bench::editing();
    bench.paint((1, 2), (1, 2)).until(|it| !it.problems().is_empty());
    assert_eq!(bench.problems()[0].cell, Some(Cell::new(1, 3)));
    assert_eq!(bench.enter().screen(), Screen::Editor);
}

#[test]
fn the_solver_reports_from_the_background() {
    let says = |words| move |bench: &Bench| bench.message().is_some_and(|it| it.contains(words));
    Bench::editing().tap(KeyCode::F6, Key::F6).until(says("can be won"));
}

#[test]
fn one_key_starts_a_rating_stops_it_and_hides_it() {
    let shows = |bench: &Bench, words| {
        let (world, size) = (bench.app.world(), Pixel::new(576, 324));
        Picture::painted(world.resource(), world.resource(), size).find_text(words).is_some()
    };
    let mut bench = Bench::editing();
    bench.key(KeyCode::F7, Key::F7, Pressed).key(KeyCode::F7, Key::F7, Released);
    assert_eq!(bench.tap(KeyCode::F7, Key::F7).message(), Some("The rating was stopped."));
    bench
        .tap(KeyCode::F7, Key::F7)
        .until(|it| it.message().is_some_and(|it| it.starts_with("Rated")));
    assert!(shows(&bench, "12/12") && !shows(&bench, "Edited"));
    assert!(!shows(bench.tap(KeyCode::F7, Key::F7), "12/12"));
}

#[test]
fn a_change_to_the_file_is_noticed_and_merged() {
    let mut bench = Bench::editing();
    bench.paint((0, 0), (0, 0));
    fs::write(bench.path(), format!("// theirs\n{YARD}")).unwrap();
    bench.until(|it| it.document().text().starts_with("// theirs"));
    assert_eq!(bench.rows()[0], "#.........");
}

#[test]
fn an_uncertain_merge_waits_for_one_of_its_answers() {
    let theirs = YARD.replacen("..........\n", "", 1).replace("#\n", "#\n##########\n") + "\n";
    for (key, rows) in [
        (Key::Escape, ["..........", ".@......G."]),
        (Key::Character("m".into()), ["#.........", ".........."]),
        (Key::Character("b".into()), ["#.........", ".@......G."]),
    ] {
        let mut bench = Bench::editing();
        bench.paint((0, 1), (0, 1));
        fs::write(bench.path(), &theirs).unwrap();
        bench.control("s").enter().paint((9, 0), (9, 0)).control("s");
        assert_eq!(fs::read_to_string(bench.path()).unwrap(), theirs);
        bench.tap(KeyCode::IntlRo, key);
        assert_eq!(bench.rows()[1..3], rows);
        assert!(bench.message().unwrap().contains("version is kept in"));
        bench.control("s");
        assert_eq!(fs::read_to_string(bench.path()).unwrap(), bench.document().text());
    }
}

#[test]
fn undoing_a_change_from_outside_warns_until_it_is_redone() {
    let mut bench = Bench::editing();
    bench.paint((0, 0), (0, 0));
    fs::write(bench.path(), YARD.replace("Level(", "Level(name: \"*\", ")).unwrap();
    bench.until(|editor| editor.document().text().contains('*')).paint((2, 0), (2, 0));
    let warns = |bench: &Bench| bench.message().is_some_and(|it| it.contains("outside"));
    let warnings = ["z", "z", "z", "y", "y"].map(|key| warns(bench.control(key)));
    assert_eq!(warnings, [false, true, true, true, false]);
}

#[test]
fn closing_the_window_keeps_unsaved_work() {
    let mut bench = Bench::editing();
    bench
        .paint((0, 0), (0, 0))
        .paint((2, 0), (2, 0))
        .app
        .world_mut()
        .write_message(AppExit::Success);
    bench.app.update();
    let entry = Catalogue::new(None, None).at_path(&bench.path());
    editor::open(bench.app.world_mut(), &entry).unwrap();
    assert_eq!(bench.rows()[0], "#.#.......");
}

#[test]
fn a_built_in_level_is_edited_from_play_as_a_copy_which_is_then_played() {
    let mut bench = Bench::new();
    let entry = Catalogue::new(None, None).entries()[0].clone();
    let copy = Folders::under(bench.home.path()).levels().join(format!("{}.ron", entry.id));
    let level = Arc::new(entry.load().level.unwrap());
    play::begin(bench.app.world_mut(), play::Launch::new(level, Some(entry)));
    bench.step().tap(KeyCode::F2, Key::F2).typed("nMine").enter().escape().enter();
    assert_eq!(bench.screen(), Screen::Play);
    assert_eq!(bench.app.world().resource::<Game>().level().name, "Mine");
    assert!(fs::read_to_string(copy).unwrap().contains("name: \"Mine\""));
}

#[test]
fn the_levels_form_names_an_author_and_takes_one_away() {
    let mut bench = Bench::new();
    play::begin(bench.app.world_mut(), {
        let entry = Catalogue::new(None, None).entries()[0].clone();
        play::Launch::new(Arc::new(entry.load().level.unwrap()), Some(entry))
    });
    bench.step().tap(KeyCode::F2, Key::F2);
    for name in ["Ann", "Bo", " "] {
        bench.typed("n").tap(KeyCode::Tab, Key::Tab).typed(name).enter();
        assert_eq!(bench.document().level().author.as_deref(), name.split_whitespace().next());
    }
}

#[test]
fn a_new_level_gets_a_fresh_name_and_goes_back_to_the_list() {
    let mut bench = Bench::new();
    for name in ["my-level-1.ron", "my-level-2.ron"] {
        Screen::Editor.show(bench.app.world_mut());
        assert_eq!(bench.step().step().control("s").escape().screen(), Screen::Select);
        assert!(Folders::under(bench.home.path()).levels().join(name).exists());
    }
}

#[test]
fn the_editor_opens_from_the_pause_menu_unless_the_map_is_unreadable() {
    let mut bench = Bench::playing();
    fs::write(bench.path(), "Level(").unwrap();
    assert_eq!(bench.step().tap(KeyCode::F2, Key::F2).screen(), Screen::Play);
    fs::write(bench.path(), YARD).unwrap();
    assert_eq!(bench.escape().screen(), Screen::Pause);
    assert_eq!(bench.tap(KeyCode::F2, Key::F2).screen(), Screen::Editor);
}

#[test]
fn the_keys_that_leave_the_editor_do_nothing_in_the_game() {
    let mut bench = Bench::playing();
    bench.step().tap(KeyCode::F2, Key::F2).tap(KeyCode::F1, Key::F1);
    bench.key(KeyCode::Escape, Key::Escape, Pressed).key(KeyCode::Escape, Key::Escape, Released);
    assert_eq!(bench.escape().step().screen(), Screen::Play);
}

#[test]
fn a_trackpad_pans_by_fractions_and_zooms_by_a_pinch_or_with_command() {
    let mut bench = Bench::editing();
    let before = bench.point((3, 2)).step().scene().camera;
    assert_eq!(bench.swipe(Vec2::X * -10.0).scene().camera, before + Pixel::new(10, 0));
    (0..8).for_each(|_| _ = bench.send(PinchGesture(-0.05)));
    assert_eq!(bench.step().scene().zoom, Zoom::Half);
    bench.key(KeyCode::SuperLeft, Key::Super, Pressed).swipe(Vec2::Y * 30.0);
    assert_eq!(bench.scene().zoom, Zoom::Full);
}

#[test]
fn a_trackpad_turns_a_field() {
    let mut bench = Bench::editing();
    let physics = bench.document().level().physics;
    let row = bench.typed("n").find("physics").unwrap();
    bench.point_at(row).swipe(Vec2::Y * 30.0).enter();
    assert_eq!(bench.document().level().physics, physics.flipped());
}

#[test]
fn a_trackpad_scrolls_the_palette() {
    let mut bench = Bench::new();
    let legend: String = ('а'..='я').map(|glyph| format!("'{glyph}': Frog,")).collect();
    fs::write(bench.path(), YARD.replace("\")", &format!("\", legend: {{ {legend} }})"))).unwrap();
    let entry = Catalogue::new(None, None).at_path(&bench.path());
    editor::open(bench.app.world_mut(), &entry).unwrap();
    let before = bench.step().step().find("the legend").unwrap();
    let after = bench.point_at(before).swipe(Vec2::Y * -30.0).find("the legend").unwrap();
    assert!(after.y < before.y);
}

#[test]
fn a_macs_keys_delete_undo_and_throw_away() {
    let mut bench = Bench::editing();
    bench.paint((0, 0), (2, 0)).typed("v").paint((0, 0), (1, 1));
    assert_eq!(bench.tap(KeyCode::Backspace, Key::Backspace).rows()[0], "..#.......");
    bench.key(KeyCode::SuperLeft, Key::Super, Pressed).typed("z");
    assert_eq!(bench.key(KeyCode::SuperLeft, Key::Super, Released).rows()[0], "###.......");
    let label = if cfg!(target_os = "macos") { "Cmd + S" } else { "Ctrl + S" };
    assert!(bench.tap(KeyCode::F1, Key::F1).find(label).is_some());
    bench.escape().escape().tap(KeyCode::Backspace, Key::Backspace);
    assert!(!bench.app.world().contains_resource::<LevelFile>());
}

#[test]
fn every_field_of_a_gun_can_be_seen_in_its_form_with_the_buttons() {
    let mut bench = Bench::new();
    fs::write(bench.path(), YARD.replace(".@..", ".@.T")).unwrap();
    let entry = Catalogue::new(None, None).at_path(&bench.path());
    editor::open(bench.app.world_mut(), &entry).unwrap();
    bench.step().step().point((3, 3)).step().tap(KeyCode::Tab, Key::Tab);
    for field in KINDS.iter().find(|kind| kind.name == "Turret").unwrap().fields {
        assert!(bench.find(field.name).and(bench.find("Done")).is_some(), "{}", field.name);
        bench.tap(KeyCode::ArrowDown, Key::ArrowDown);
    }
}
