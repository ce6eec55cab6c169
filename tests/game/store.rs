//! Settings and progress on disk.

use std::{
    fs, mem,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use arctangutan::{
    rules::{Physics, Ticks},
    shell::{self, Notices, Writes},
    sim::Assists,
    store::{
        self, Action, Binding, Bindings, Device, Edition, Folders, FrameRate, Progress, Record,
        Settings, Stars, StoreError, Stored,
    },
};
use atomic_write_file::AtomicWriteFile;
use bevy::prelude::{AppExit, GamepadButton, KeyCode};
use proptest::prelude::*;
use tempfile::TempDir;

const SETTINGS_1: &str = include_str!("../fixtures/settings-1.ron");
const PROGRESS_1: &str = include_str!("../fixtures/progress-1.ron");
const PROGRESS_2: &str = include_str!("../fixtures/progress-2.ron");
const FIRST: &str = "1-1-first-swing";

/// Scratch folders in which `T`'s file holds `bytes`.
fn with_file<T: Stored>(bytes: impl AsRef<[u8]>) -> (TempDir, Folders) {
    let root = TempDir::new().unwrap();
    let folders = Folders::under(root.path());
    store::write_atomically(&T::path(&folders), bytes.as_ref()).unwrap();
    (root, folders)
}

fn read<T: Stored>(text: &str) -> T {
    let (_root, folders) = with_file::<T>(text);
    load(&folders)
}

#[track_caller]
fn load<T: Stored>(folders: &Folders) -> T {
    let (contents, trouble) = store::load(folders);
    assert!(trouble.is_none(), "{trouble:?}");
    contents
}

fn save<T: Stored>(folders: &Folders, contents: &T) {
    store::save(folders, contents, drop).unwrap();
}

fn record(tangerines: u32, time: Option<u32>) -> Record {
    Record { tangerines, time: time.map(Ticks) }
}

fn kept_aside(folders: &Folders) -> (PathBuf, String) {
    let error = store::load::<Progress>(folders).1.unwrap();
    let StoreError::KeptAside { kept, .. } = &error else { panic!("{error}") };
    (kept.clone(), error.to_string())
}

fn sample_settings() -> Settings {
    let mut settings = Settings {
        music: 3.into(),
        effects: 10.into(),
        full_screen: true,
        scale: 4.into(),
        pictures: FrameRate::Sixty,
        shake: false,
        flashes: false,
        speed: 70.into(),
        assists: Assists { no_damage: true, always_run: true, forgiveness: false },
        ..Settings::default()
    };
    settings.bindings =
        ron::from_str("{Jump: [Key(KeyV), Key(Space), Key(KeyK), Pad(South)]}").unwrap();
    settings.bindings.rebind(Action::Jump, Binding::Pad(GamepadButton::North));
    settings.key_caps.learn(KeyCode::KeyZ, 'W');
    settings
}

fn sample_progress() -> Progress {
    let mut progress = Progress::default();
    let level = progress.level_mut(FIRST);
    level.win(Edition::default(), Physics::Normal, Stars::from_iter([0]), record(41, Some(3120)));
    level.win(Edition::default(), Physics::Ice, Stars::from_iter([2]), record(12, None));
    progress
}

#[test]
fn files_of_version_one_are_read() {
    assert_eq!(read::<Settings>(SETTINGS_1), sample_settings());
    assert_eq!(read::<Progress>(PROGRESS_1), sample_progress());
}

#[test]
fn settings_of_version_one_gain_aim_on_the_keys_that_are_free_and_lose_no_binding() {
    let bindings = read::<Settings>(SETTINGS_1).bindings;
    let written = ron::to_string(&bindings).unwrap();
    let rows = SETTINGS_1.lines().filter(|line| line.contains("[Key("));
    let kept =
        rows.filter(|row| written.contains(row.replace(' ', "").trim_end_matches([',', '\r'])));
    assert_eq!(kept.count(), 10, "{written}");
    // V is this player's Jump.
    assert!(written.contains("Aim:[Key(KeyI),Pad(RightTrigger)]"), "{written}");
}

#[test]
fn what_is_saved_is_loaded() {
    let root = TempDir::new().unwrap();
    let folders = Folders::under(root.path());
    assert_eq!(load::<Settings>(&folders), Settings::default());
    save(&folders, &sample_settings());
    save(&folders, &sample_progress());
    assert_eq!(load::<Settings>(&folders), sample_settings());
    assert_eq!(load::<Progress>(&folders), sample_progress());
}

#[test]
fn two_games_that_are_running_keep_each_others_wins() {
    let (_root, folders) = with_file::<Progress>(PROGRESS_1);
    let mut other = Progress::default();
    let edition = Edition::default();
    other.level_mut("gym").win(edition, Physics::Ice, Stars::default(), record(1, None));
    other.level_mut(FIRST).win(
        edition,
        Physics::Normal,
        Stars::from_iter([1]),
        record(3, Some(9000)),
    );
    save(&folders, &other);

    let both: Progress = load(&folders);
    assert!(both.level("gym").is_cleared());
    assert_eq!(*both.level(FIRST).stars(edition), (0..3).collect());
    assert_eq!(both.level(FIRST).record(edition, Physics::Normal), Some(record(41, Some(3120))));
}

#[test]
fn progress_of_version_one_is_saved_as_version_two_with_nothing_lost() {
    let (_root, folders) = with_file::<Progress>(PROGRESS_1);
    save(&folders, &Progress::default());
    assert!(fs::read_to_string(Progress::path(&folders)).unwrap().contains("version: 2"));
    let progress: Progress = load(&folders);
    assert_eq!(progress, sample_progress());
    assert!(progress.level(FIRST).is_cleared() && progress.level(FIRST).most_stars() == 2);
}

#[test]
fn progress_of_version_two_is_read() {
    let progress: Progress = read(PROGRESS_2);
    let [old, new] = [1, 2].map(|rules| Edition { level: 0x1234_5678, rules });
    let first = progress.level(FIRST);
    assert_eq!(first.record(old, Physics::Ice), Some(record(12, None)));
    assert_eq!(first.record(new, Physics::Normal), Some(record(7, Some(4000))));
    assert_eq!(
        [first.stars(old), first.stars(new)],
        [&[0, 2].into_iter().collect(), &(1..2).collect()]
    );
}

#[test]
fn as_many_stars_as_a_level_can_hold_are_saved() {
    let (_root, folders) = with_file::<Progress>(PROGRESS_1);
    let mut progress = Progress::default();
    progress.level_mut("sky").win(
        Edition::default(),
        Physics::Ice,
        (0..20_000).collect(),
        record(0, None),
    );
    save(&folders, &progress);
    assert_eq!(load::<Progress>(&folders).level("sky").most_stars(), 20_000);
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let text = format!("\u{FEFF}{}", SETTINGS_1.replace('\n', "\r\n"));
    assert_eq!(read::<Settings>(&text), sample_settings());
}

#[test]
fn a_message_quotes_no_control_character_from_a_damaged_file() {
    let (_, flaw) = store::parse::<Settings>("(version: 1, contents: (music:r\0\x1b[2J 3))");
    assert!(!flaw.unwrap().to_string().contains(char::is_control));
}

#[test]
fn a_number_out_of_range_becomes_the_nearest_in_range() {
    let text = "(version: 1, contents: (music: 9999, effects: -1, scale: 0, speed: 3))";
    let Settings { music, effects, scale, speed, .. } = read(text);
    assert_eq!([music.get(), effects.get(), scale.get(), speed.get()], [10, 0, 1, 50]);
}

#[test]
fn an_action_left_unbound_gets_those_of_its_defaults_that_are_free() {
    let text = "(version: 1, contents: (bindings: {Jump: [], Roll: [Key(KeyZ)]}))";
    let settings: Settings = read(text);
    assert_eq!(settings.prompt(Action::Roll, Device::Keyboard), "Z");
    assert_eq!(settings.prompt(Action::Jump, Device::Keyboard), "Space");
    assert_eq!(settings.prompt(Action::Pause, Device::Keyboard), "Esc");
}

#[test]
fn rebinding_to_a_key_in_use_trades_the_two() {
    let mut bindings = Bindings::default();
    bindings.rebind(Action::Jump, Binding::Key(KeyCode::KeyR));
    assert_eq!(bindings.action(Binding::Key(KeyCode::KeyR)), Some(Action::Jump));
    assert_eq!(bindings.action(Binding::Key(KeyCode::KeyZ)), Some(Action::Retry));
    assert_eq!(bindings.action(Binding::Pad(GamepadButton::South)), Some(Action::Jump));
}

#[test]
fn an_action_whose_every_binding_is_taken_gets_its_defaults() {
    let bindings: Bindings = ron::from_str("{Up: [Key(KeyQ)], Pause: [Key(KeyQ)]}").unwrap();
    assert_eq!(bindings.action(Binding::Key(KeyCode::KeyQ)), Some(Action::Up));
    assert_eq!(bindings.action(Binding::Key(KeyCode::Escape)), Some(Action::Pause));
}

#[test]
fn a_worse_run_takes_nothing_away() {
    let (mut level, edition) = (sample_progress().level(FIRST).clone(), Edition::default());
    level.win(edition, Physics::Normal, Stars::default(), record(50, None));
    level.win(edition, Physics::Normal, Stars::default(), record(2, Some(9000)));
    assert_eq!(level.record(edition, Physics::Normal), Some(record(50, Some(3120))));
    assert_eq!(
        [0, 1, 2, 99].map(|star| level.stars(edition).has(star)),
        [true, false, true, false]
    );
}

#[test]
fn each_unusable_file_is_kept_under_a_name_of_its_own() {
    let (_root, folders) = with_file::<Progress>("");
    let nested = format!("(version: 1, contents: {}", "[".repeat(10_000));
    let cases = [
        ("", "is damaged"),
        (&PROGRESS_1[..80], "is damaged at line 5"),
        (&nested, "is damaged"),
        ("(version: 1, contents: (levles: {}))", "is damaged at line 1"),
        ("(version: 99, contents: Worlds([Jungle(cleared: 3)]), more: 1)", "newer version"),
    ];
    let kept = cases.map(|(text, cause)| {
        fs::write(Progress::path(&folders), text).unwrap();
        let (kept, message) = kept_aside(&folders);
        assert!(message.contains(cause), "{message}");
        save(&folders, &sample_progress());
        kept
    });
    assert_eq!(kept.map(|path| fs::read_to_string(path).unwrap()), cases.map(|(text, _)| text));
}

#[test]
fn a_file_that_a_newer_game_wrote_meanwhile_is_not_saved_over() {
    let newer = "(version: 99, contents: ())";
    let (_root, folders) = with_file::<Progress>(newer);
    save(&folders, &sample_progress());
    assert_eq!(fs::read_to_string(folders.data.join("progress.kept-1.ron")).unwrap(), newer);
}

#[test]
fn the_game_starts_on_a_damaged_file_tells_the_player_and_saves_changes() {
    let damaged = "(version: 1, contents: (music: 2, scale: big))";
    let (_root, folders) = with_file::<Settings>(damaged);
    let mut app = shell::headless(folders.clone());
    let rest = Settings { music: 2.into(), ..Settings::default() };
    assert_eq!([app.world().resource(), &load::<Settings>(&folders)], [&rest; 2]);
    let notice = &app.world().resource::<Notices>().0[0];
    assert!(notice.contains("settings.kept-1.ron") && notice.contains("scale: big"), "{notice}");
    assert_eq!(fs::read_to_string(folders.config.join("settings.kept-1.ron")).unwrap(), damaged);

    app.insert_resource(sample_settings()).world_mut().write_message(AppExit::Success);
    app.update();
    assert_eq!(load::<Settings>(&folders), sample_settings());
}

#[test]
fn a_save_that_fails_is_reported_once_and_tried_again_at_the_exit() {
    let root = TempDir::new().unwrap();
    let folders = Folders::under(root.path());
    fs::write(&folders.data, "a file where the folder should be").unwrap();
    let mut app = shell::headless(folders.clone());
    for id in ["one", "two"] {
        let mut progress = app.world_mut().resource_mut::<Progress>();
        progress.level_mut(id).win(
            Edition::default(),
            Physics::Ice,
            Stars::default(),
            record(0, None),
        );
        app.update();
        app.world_mut().resource_mut::<Writes>().flush();
        app.update();
    }
    let Notices(notices) = app.world().resource();
    assert_eq!(notices.len(), 1);
    assert!(notices[0].starts_with("Your progress could not be saved"), "{notices:?}");

    fs::remove_file(&folders.data).unwrap();
    app.world_mut().clear_all();
    assert!(load::<Progress>(&folders).level("two").is_cleared());
}

#[test]
fn the_temp_files_of_a_killed_save_are_swept_at_the_start_and_nothing_else_is() {
    let (_root, folders) = with_file::<Progress>(PROGRESS_1);
    let names = || fs::read_dir(&folders.data).unwrap().map(|file| file.unwrap().path());
    // The library names this one, so the test notices if its pattern changes.
    mem::forget(AtomicWriteFile::open(Progress::path(&folders)).unwrap());
    let half_written = names().find(|path| *path != Progress::path(&folders)).unwrap();
    assert_eq!(half_written.with_extension(""), folders.data.join(".progress.ron"));
    assert_eq!(half_written.extension().unwrap().len(), 6);

    let leave = |path: PathBuf, minutes: u64| {
        store::write_atomically(&path, b"(").unwrap();
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_mins(minutes)).unwrap();
        path
    };
    let temp_files =
        [folders.data.join(".progress.ron.a1B2c3"), folders.runs().join(".x.ron.Zzzzzz")]
            .map(|path| leave(path, 5));
    let others = [
        leave(folders.data.join(".progress.ron.Active"), 0),
        leave(folders.data.join(".progress.ron.backup"), 5),
        leave(folders.data.join("progress.ron.202401"), 5),
        leave(folders.levels().join(".cave.ron.a1B2c3"), 5),
    ];
    let _game = shell::headless(folders.clone());
    assert!(!temp_files.iter().any(|path| path.exists()));
    assert!(others.iter().all(|path| path.exists()));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_file_with_any_byte_changed_is_read_or_kept(at in 0..PROGRESS_1.len(), byte: u8) {
        let mut bytes = PROGRESS_1.as_bytes().to_vec();
        bytes[at] = byte;
        let (_root, folders) = with_file::<Progress>(&bytes);
        let place = match store::load::<Progress>(&folders).1 {
            Some(StoreError::KeptAside { kept, .. }) => kept,
            _ => Progress::path(&folders),
        };
        prop_assert_eq!(fs::read(place).unwrap(), bytes);
    }
}
