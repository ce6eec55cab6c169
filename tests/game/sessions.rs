//! Playing a level in the shell: recording, live reload, time trials and the lab.

use std::{fs, path::PathBuf};

use arctangutan::{
    level::Catalogue,
    replay::Replay,
    rules::{Button, Buttons, Physics, Ticks},
    shell::{
        lab::Oracle,
        play::{self, RecordTo, Session, UnrankedReason},
        trials::{Medal, Medals, Outcome, Split, best_run},
    },
    sim::{Game, ReplayEvent, Snapshot},
    store::{Edition, Folders, Progress, Settings},
};
use bevy::prelude::KeyCode::{self, ArrowRight, F1, KeyB, KeyM, KeyN, KeyP, KeyR, KeyX, KeyZ};

use crate::{
    support::{held, play_with},
    test_app::TestApp,
};

const LANE: &str = r#"Level(physics: Normal, map: r"
    ..........T.........
    ....................
    .@.....C...........G
    ####################
")"#;

impl TestApp {
    /// Playing `LANE` from a file in the player's own folder.
    fn on_the_lane() -> (Self, PathBuf) {
        let mut desk = Self::new();
        let file = desk.write_level("lane.ron", LANE);
        desk.begin(Catalogue::new(None, file.parent()).get("own.lane").unwrap());
        (desk, file)
    }

    fn moment(&mut self) -> Snapshot {
        self.app.world_mut().resource_mut::<Game>().snapshot()
    }

    pub fn reach_the_goal(&mut self, keys: &[KeyCode]) -> Outcome {
        keys.iter().for_each(|&key| _ = self.down(key));
        assert!((0..2000).any(|_| self.wait(1).game().is_won()));
        self.hold(0, keys).get::<Outcome>().clone()
    }

    /// Goes to the goal with these keys down, then starts again.
    fn win(&mut self, keys: &[KeyCode]) -> Outcome {
        let outcome = self.reach_the_goal(keys);
        self.keys(&[KeyR]).flush();
        outcome
    }

    fn record(&self) -> Option<Ticks> {
        let edition = Edition::of(self.game().level());
        self.get::<Progress>().level("own.lane").best_time(edition, Physics::Normal)
    }

    #[track_caller]
    fn assert_the_recording_plays_back(&mut self) {
        let text = self.get::<Session>().recording(self.game()).to_ron();
        let again = Replay::parse("run.ron", &text).unwrap().run(self.game().level()).snapshot();
        assert_eq!(again, self.moment());
    }
}

#[test]
fn a_run_with_a_retry_a_flip_and_an_assist_plays_back_the_same() {
    let (mut desk, _) = TestApp::on_the_lane();
    desk.hold(70, &[ArrowRight]).keys(&[KeyR]).hold(9, &[ArrowRight, KeyZ]);
    play::apply(desk.app.world_mut(), ReplayEvent::Physics(Physics::Ice));
    desk.app.world_mut().resource_mut::<Settings>().assists.always_run = true;
    desk.hold(30, &[ArrowRight]);
    assert_eq!(desk.get::<Session>().recording(desk.game()).events.len(), 3);
    desk.assert_the_recording_plays_back();
}

#[test]
fn a_recording_that_wins_is_not_written_over_by_the_next_try() {
    let (mut desk, level) = TestApp::on_the_lane();
    let file = level.with_extension("run");
    desk.app.insert_resource(RecordTo(file.clone()));
    desk.win(&[ArrowRight]);
    desk.wait(130);
    assert!(Replay::load(&file).unwrap().run(desk.game().level()).is_won());
}

#[test]
fn half_speed_halves_the_ticks_and_loses_no_tap() {
    for lead_in in [10, 11] {
        let (mut desk, _) = TestApp::on_the_lane();
        desk.app.world_mut().resource_mut::<Settings>().speed = 50.into();
        let start = desk.game().time();
        assert_eq!(desk.wait(lead_in).game().time() - start, Ticks(5));
        assert!(!desk.keys(&[KeyZ]).wait(2).game().hero().1.is_grounded());
    }
}

#[test]
fn a_save_is_played_on_the_next_step_with_the_hero_where_they_were() {
    let (mut desk, file) = TestApp::on_the_lane();
    let before = desk.hold(20, &[ArrowRight]).wait(60).game().hero().1.at;
    let spare = file.with_extension("new");
    fs::write(&spare, LANE.replace("Normal", "Ice")).unwrap();
    fs::rename(spare, &file).unwrap();
    assert_eq!(desk.wait(1).physics(), Physics::Ice);
    assert_eq!(desk.game().hero().1.at, before);
    desk.hold(20, &[ArrowRight]).assert_the_recording_plays_back();

    fs::write(&file, "").unwrap();
    desk.step();
    fs::write(&file, LANE).unwrap();
    assert_eq!(desk.wait(1).physics(), Physics::Normal);
}

#[test]
fn the_last_good_level_plays_on_under_an_error_until_it_is_mended() {
    let (mut desk, file) = TestApp::on_the_lane();
    fs::write(&file, LANE.replace("physics", "physcs")).unwrap();
    let start = desk.game().time();
    assert!(desk.shows("lane.ron, line 1, column 7"));
    assert!(desk.game().time() > start);
    fs::write(&file, LANE).unwrap();
    assert!(!desk.shows("lane.ron, line 1, column 7"));
}

#[test]
fn only_a_faster_run_replaces_the_record_and_each_races_its_ghost() {
    let (mut desk, _) = TestApp::on_the_lane();
    let ran = desk.win(&[ArrowRight, KeyX]);
    assert!(ran.is_record());

    let split = *desk.hold(80, &[ArrowRight]).get::<Split>();
    assert!(split.ghost < split.player, "{split:?}");
    let walked = desk.win(&[ArrowRight]);
    assert!(!walked.is_record());
    assert_eq!((walked.best, desk.record()), (Some(ran.time), Some(ran.time)));

    let kept = best_run(desk.get::<Folders>(), "own.lane", desk.game().level(), Physics::Normal);
    assert_eq!(kept.unwrap().length(), ran.time);
    assert_eq!(Replay::load(&walked.file.unwrap()).unwrap().length(), walked.time);
}

#[test]
fn assists_the_lab_and_a_change_of_physics_each_set_no_record() {
    type Deed = fn(&mut TestApp);
    let ways: [(UnrankedReason, Deed); 4] = [
        (UnrankedReason::Assists, |it| {
            it.app.world_mut().resource_mut::<Settings>().assists.no_damage = true
        }),
        (UnrankedReason::Lab, |it| _ = it.wait(5).keys(&[F1, KeyB, F1])),
        (UnrankedReason::Lab, |it| _ = it.keys(&[F1, KeyM, F1])),
        (UnrankedReason::Physics, |it| {
            Physics::ALL
                .into_iter()
                .rev()
                .for_each(|to| play::apply(it.app.world_mut(), ReplayEvent::Physics(to)));
        }),
    ];
    for (unranked, unrank) in ways {
        let (mut desk, _) = TestApp::on_the_lane();
        unrank(&mut desk);
        assert_eq!(desk.win(&[ArrowRight]).unranked, Some(unranked));
        assert_eq!(desk.record(), None);
        assert!(desk.get::<Progress>().level("own.lane").is_cleared());
    }
}

#[test]
fn a_changed_level_has_a_new_record_and_the_old_run_is_kept() {
    let (mut desk, file) = TestApp::on_the_lane();
    let old = desk.win(&[ArrowRight, KeyX]);
    fs::write(&file, LANE.replace('T', ".")).unwrap();
    let new = desk.wait(1).keys(&[KeyR]).win(&[ArrowRight]);
    assert!(new.is_record() && new.time > old.time);
    assert_eq!(desk.record(), Some(new.time));
    assert_eq!(Replay::load(&old.file.unwrap()).unwrap().length(), old.time);
}

#[test]
fn each_medal_has_its_time_and_the_best_needs_the_solvers() {
    let entry = Catalogue::find(None).entries()[0].clone();
    let medals =
        Medals::of(&entry.id, &entry.load().level.unwrap(), Physics::Ice, TestApp::new().get())
            .unwrap();
    let mut below = None;
    for medal in Medal::ALL {
        assert_eq!(medals.for_time(medals.time(medal).unwrap()), Some(medal));
        assert_eq!(medals.for_time(medals.time(medal).unwrap() + Ticks(1)), below);
        below = Some(medal);
    }
}

#[test]
fn the_lab_stops_time_and_moves_it_a_tick_either_way() {
    let (mut desk, _) = TestApp::on_the_lane();
    let stopped = desk.wait(10).keys(&[F1, KeyP]).game().time();
    assert_eq!(desk.wait(10).game().time(), stopped);
    assert_eq!(desk.keys(&[KeyN]).wait(5).game().time(), stopped + Ticks(1));
    assert_eq!(desk.keys(&[KeyB]).wait(5).game().time(), stopped);
    assert!(desk.shows("Cyclon"));
}

#[test]
fn the_lab_takes_a_key_that_comes_with_its_own_but_not_one_held_from_before() {
    let (mut desk, _) = TestApp::on_the_lane();
    assert_eq!(desk.wait(10).hold(60, &[F1, KeyB]).wait(5).game().time(), Ticks::ZERO);

    let (mut desk, _) = TestApp::on_the_lane();
    let opened = desk.down(KeyB).wait(20).keys(&[F1]).game().time();
    assert_eq!(desk.wait(10).game().time(), opened + Ticks(10));
}

#[test]
fn rewinding_and_playing_the_same_inputs_again_reaches_the_same_state() {
    let (mut desk, _) = TestApp::on_the_lane();
    let mut random = fastrand::Rng::with_seed(5);
    let inputs: Vec<_> =
        (0..700).map(|_| Buttons(random.u8(..).into()).without(Button::Right)).collect();
    let mut moments = Vec::new();
    for &buttons in &inputs {
        moments.push(desk.moment());
        play::tick(desk.app.world_mut(), buttons);
    }
    let end = desk.moment();
    for moment in moments.iter().rev() {
        play::rewind(desk.app.world_mut());
        assert_eq!(desk.moment(), *moment);
    }
    inputs.iter().for_each(|&buttons| play::tick(desk.app.world_mut(), buttons));
    assert_eq!(desk.moment(), end);
    desk.assert_the_recording_plays_back();
}

#[test]
fn the_predicted_arc_is_the_arc_then_flown() {
    use Button::{Jump, Right, Run};
    let map = r"
        ...........#..........
        ......................
        ......................
        ......................
        .@.......B...//##.....
        ######################";
    for (physics, jump) in Physics::ALL.into_iter().flat_map(|it| [(it, 1), (it, 200)]) {
        let mut play = play_with(map, "").under(physics);
        play.hold(40, &[Right, Run]);
        let predicted = Oracle::default().arc(&mut play, held(&[Right, Run]), Ticks(jump));
        let buttons = |tick| if tick < jump { &[Right, Run, Jump][..] } else { &[Right, Run] };
        let flown: Vec<_> =
            (0..predicted.len() as u32).map(|tick| play.step(buttons(tick)).at).collect();
        assert_eq!(predicted, flown);
        assert!(predicted.len() > 20 && play.body().is_grounded());
    }
}

#[test]
fn a_retry_after_a_reload_goes_to_the_checkpoint() {
    let (mut desk, file) = TestApp::on_the_lane();
    desk.hold(70, &[ArrowRight]);
    fs::write(&file, LANE.replace("..G", "o.G")).unwrap();
    assert_eq!(desk.wait(1).keys(&[KeyR]).game().hero().1.feet().x, 7 * 16 + 8);
}

#[test]
fn a_change_that_is_made_and_undone_after_a_win_is_not_played_next() {
    let (mut desk, file) = TestApp::on_the_lane();
    desk.reach_the_goal(&[ArrowRight]);
    for text in [&LANE.replace("Normal", "Ice"), LANE] {
        fs::write(&file, text).unwrap();
        desk.wait(1);
    }
    assert_eq!(desk.keys(&[KeyR]).physics(), Physics::Normal);
}

#[test]
fn a_record_whose_run_is_damaged_still_stands_and_the_file_is_kept() {
    let (mut desk, _) = TestApp::on_the_lane();
    let first = desk.wait(30).win(&[ArrowRight, KeyX]);
    let file = first.file.unwrap();
    fs::write(&file, "Replay(inp").unwrap();
    assert!(!desk.win(&[ArrowRight]).is_record());
    assert_eq!(desk.record(), Some(first.time));
    assert!(desk.win(&[ArrowRight, KeyX]).is_record());
    assert_eq!(fs::read_to_string(file.with_extension("kept-1.ron")).unwrap(), "Replay(inp");
}
