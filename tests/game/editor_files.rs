//! The editor's document and the disk: saving, merging and recovering.

use std::{fs, path::PathBuf};

use arctangutan::{
    editor::document::{Block, Conflict, Draft, Keep, LevelFile, Refusal, Setting, SyncOutcome},
    level::{Catalogue, Cell, Value},
};
use tempfile::TempDir;

use crate::editor_text::{ODD_FILES, any_step, frog, paint};

const CAVE: &str = "Level(
    physics: Normal,
    theme: Jungle,
    map: r\"
        ......
        .@..oG
        ##.###
    \",
)
";

pub struct Disk(TempDir);

impl Disk {
    pub fn with(bytes: impl AsRef<[u8]>) -> Self {
        let disk = Self(TempDir::new().unwrap());
        disk.write(bytes);
        disk
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("cave.ron")
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(), bytes).unwrap();
    }

    pub fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    pub fn open(&self) -> (LevelFile, Option<SyncOutcome>) {
        let (file, news) =
            LevelFile::open(&self.path(), CAVE, &self.0.path().join("recovery")).unwrap();
        (file, news.unwrap())
    }

    pub fn edit(&self, edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>) -> LevelFile {
        let (mut file, _) = self.open();
        file.document.edit(edit).unwrap();
        file.document.commit();
        file
    }
}

/// What is saved when we make `edit` while a text editor writes `theirs`.
fn merged(theirs: &str, edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>) -> String {
    let disk = Disk::with(CAVE);
    let mut file = disk.edit(edit);
    disk.write(theirs);
    assert_eq!(file.save(), Ok(Some(SyncOutcome::Merged)));
    disk.text()
}

/// Answers the question that `news` must be with "both".
fn keep_both(file: &mut LevelFile, news: Option<SyncOutcome>) -> Vec<Conflict> {
    assert!(matches!(news, Some(SyncOutcome::Question(_))), "{news:?}");
    file.answer(Keep::Both).unwrap()
}

/// Ends with no warning, as soon as the recovery copy is written.
pub fn crash(mut file: LevelFile) {
    file.back_up();
    file.finish_back_up().unwrap();
}

#[test]
fn opening_and_saving_a_level_leaves_its_bytes_unchanged() {
    let catalogue = Catalogue::new(None, None);
    let shipped = catalogue.entries().iter().map(|entry| entry.built_in_text().unwrap());
    for text in shipped.chain(ODD_FILES) {
        let disk = Disk::with(text);
        let (mut file, _) = disk.open();
        // With the file gone, only a real save can bring it back.
        fs::remove_file(disk.path()).unwrap();
        assert_eq!(file.save(), Ok(None));
        assert_eq!(disk.text(), text);
    }
}

#[test]
fn a_save_keeps_the_encoding_and_the_line_endings() {
    fn wide(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
    }
    let forms: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| wide(text, u16::to_le_bytes),
        |text| wide(text, u16::to_be_bytes),
    ];
    for form in forms {
        let disk = Disk::with(form(CAVE));
        disk.edit(|draft| paint(draft, 2, 2, '=')).save().unwrap();
        assert_eq!(fs::read(disk.path()).unwrap(), form(&CAVE.replace("##.", "##=")));
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let disk = Disk::with(CAVE);
    let mut permissions = disk.path().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(disk.path(), permissions).unwrap();
    let mut file = disk.edit(|draft| paint(draft, 2, 2, '='));
    assert!(file.save().unwrap_err().0.contains("read-only"));
    assert!(file.is_modified() && disk.text() == CAVE);
}

#[test]
fn a_file_with_errors_opens_if_its_map_can_be_read() {
    let broken = CAVE.replace("physics", "physcs").replace("@.", "?.");
    let disk = Disk::with(&broken);
    disk.edit(|draft| paint(draft, 1, 1, '@')).save().unwrap();
    assert_eq!(disk.text(), CAVE.replace("physics", "physcs"));
}

#[test]
fn a_change_from_outside_is_loaded_when_we_have_none() {
    let (disk, theirs) =
        (Disk::with(CAVE), format!("// new\n{}", CAVE.replace("......\n", "*\n        ..\n")));
    let (mut file, _) = disk.open();
    disk.write(&theirs);
    assert_eq!(file.sync(), Ok(Some(SyncOutcome::Reloaded)));
    assert!(file.document.text() == theirs && !file.is_modified());
    assert_eq!(file.document.level().start, Cell::new(1, 2));
}

#[test]
fn both_sides_can_work_in_one_row_and_on_neighbouring_lines() {
    let theirs = CAVE.replace("......", "*.....").replace("Normal,", "Ice, // slippery");
    let saved = merged(&theirs, |draft| {
        paint(draft, 4, 0, 'o').and(draft.choose(Setting::Theme, &Value::Choice("Works".into())))
    });
    assert_eq!(saved, theirs.replace("*.....", "*...o.").replace("Jungle", "Works"));
}

#[test]
fn their_cells_follow_a_map_that_we_resized() {
    let saved = merged(&CAVE.replace("oG", "*G"), |draft| {
        draft.resize(Block::sized(Cell::new(-2, 1), 9, 2)).and(paint(draft, 0, 0, 'B'))
    });
    assert!(saved.contains("r\"\n        B..@..*G.\n        ####.####\n    \""), "{saved}");
}

#[test]
fn a_glyph_that_both_sides_took_keeps_both_meanings() {
    let theirs = CAVE.replace("......", "f.....").replace("\n)", "\n    legend: { 'f': Star },\n)");
    let saved =
        merged(&theirs, |draft| draft.glyph_for(&frog(9)).and_then(|it| paint(draft, 2, 0, it)));
    assert_eq!(saved, theirs.replace("f...", "f.r.").replace("Star", "Star, 'r': Frog(every: 9)"));
}

#[test]
fn a_conflict_stops_the_save_keeps_both_and_says_where() {
    let (disk, theirs) = (Disk::with(CAVE), CAVE.replace("Jungle", "Glacier"));
    let mut file = disk.edit(|draft| {
        paint(draft, 0, 0, '*').and(draft.choose(Setting::Theme, &Value::Choice("Works".into())))
    });
    let ours = file.document.text();
    disk.write(&theirs);
    let Ok(Some(SyncOutcome::Conflicts { conflicts, kept })) = file.save() else {
        panic!("no conflict")
    };
    assert_eq!(conflicts, [Conflict::Setting(Setting::Theme)]);
    assert_eq!(disk.text(), theirs);
    assert_eq!(file.save(), Ok(None));
    assert_eq!(disk.text(), theirs.replace("......", "*....."));
    assert_eq!(fs::read_to_string(kept).unwrap(), ours);
}

#[test]
fn a_cell_that_both_sides_changed_is_a_question_and_then_a_conflict() {
    let (disk, theirs) = (Disk::with(CAVE), CAVE.replace("##.", "##^"));
    let mut file = disk.edit(|draft| paint(draft, 2, 2, '=').and(paint(draft, 0, 0, '*')));
    disk.write(&theirs);
    let news = file.save().unwrap();
    assert_eq!(keep_both(&mut file, news), [Conflict::Cell(Cell::new(2, 2))]);
    assert_eq!(file.document.text(), theirs.replace("......", "*....."));
}

#[test]
fn cutting_off_what_they_changed_is_a_question_and_then_a_conflict() {
    let disk = Disk::with(CAVE);
    let mut file = disk.edit(|draft| draft.resize(Block::sized(Cell::new(0, 1), 6, 2)));
    disk.write(CAVE.replace("......", "..*..."));
    let news = file.sync().unwrap();
    assert_eq!(keep_both(&mut file, news), [Conflict::Size]);
    assert_eq!(file.document.text(), disk.text());
}

#[test]
fn a_file_that_has_become_unreadable_is_not_written_over() {
    let (disk, theirs) = (Disk::with(CAVE), CAVE.replace("Normal,", "Normal"));
    let mut file = disk.edit(|draft| paint(draft, 2, 2, '='));
    disk.write(&theirs);
    assert!(file.save().unwrap_err().0.contains("line 2"));
    assert!(disk.text() == theirs && file.is_modified());
}

#[test]
fn any_edits_survive_a_comment_being_added_meanwhile() {
    for seed in 0..40 {
        let (original, mut random) = (ODD_FILES[0], fastrand::Rng::with_seed(seed));
        let disk = Disk::with(original);
        let (mut file, _) = disk.open();
        (0..6).for_each(|_| any_step(&mut file.document, &mut random));
        let ours = file.document.level().clone();
        disk.write(format!("{original}// theirs\n"));
        let news = file.save();
        assert!(
            matches!(news, Ok(Some(SyncOutcome::Merged | SyncOutcome::Reloaded))),
            "seed {seed}: {news:?}"
        );
        let now = file.document.level();
        assert!(
            (&now.grid, &now.things, now.start) == (&ours.grid, &ours.things, ours.start),
            "seed {seed}"
        );
        assert_eq!((&now.name, now.physics, now.theme), (&ours.name, ours.physics, ours.theme));
        assert!(disk.text().ends_with("// theirs\n"));
    }
}

#[test]
fn unsaved_work_comes_back_after_a_crash_and_can_be_undone() {
    let disk = Disk::with(CAVE);
    crash(disk.edit(|draft| paint(draft, 2, 2, '=')));
    let (mut file, news) = disk.open();
    assert_eq!(
        (news, file.document.text()),
        (Some(SyncOutcome::Restored), CAVE.replace("##.", "##="))
    );
    assert_eq!(disk.text(), CAVE);
    file.document.undo();
    assert!(!file.is_modified());
}

#[test]
fn recovered_work_is_merged_with_what_the_file_has_become() {
    let disk = Disk::with(CAVE);
    crash(disk.edit(|draft| draft.resize(Block::sized(Cell::new(-1, 0), 7, 3))));
    disk.write(CAVE.replace("oG", "*G"));
    assert!(disk.open().0.document.text().contains(" ..@..*G\n"));
}

#[test]
fn a_recovery_copy_of_the_first_format_is_read() {
    let disk = Disk::with(CAVE);
    // The copy's name comes from the level's path, so the editor is left to choose it.
    crash(disk.edit(|draft| paint(draft, 0, 0, '#')));
    for copy in fs::read_dir(disk.0.path().join("recovery")).unwrap() {
        let copy = copy.unwrap().path();
        let fixture = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/recovery-1");
        if let Some(extension) = copy.extension().filter(|&it| it != "lock") {
            fs::copy(fixture.with_extension(extension), &copy).unwrap();
        }
    }
    disk.write(CAVE.replace("oG", "*G"));
    let both = include_str!("../fixtures/recovery-1.ron").replace("oG", "*G");
    assert_eq!(disk.open().0.document.text(), both);
}

#[test]
fn a_level_that_was_never_saved_is_recovered_too() {
    let disk = Disk(TempDir::new().unwrap());
    crash(disk.edit(|draft| paint(draft, 2, 2, '=')));
    assert!(!disk.path().exists());
    assert_eq!(disk.open().1, Some(SyncOutcome::Restored));
}

#[test]
fn a_save_leaves_no_recovery_copy() {
    let disk = Disk::with(CAVE);
    let mut file = disk.edit(|draft| paint(draft, 2, 2, '='));
    file.back_up();
    file.save().unwrap();
    assert_eq!(fs::read_dir(disk.0.path().join("recovery")).unwrap().count(), 0);
}

#[test]
fn one_editor_neither_takes_nor_clears_the_work_of_another_that_is_running() {
    let disk = Disk::with(CAVE);
    let mut first = disk.edit(|draft| paint(draft, 2, 2, '='));
    first.back_up();
    first.finish_back_up().unwrap();
    assert_eq!(disk.open().1, None);
    disk.edit(|draft| paint(draft, 0, 0, '*')).save().unwrap();
    drop(first);
    let both = CAVE.replace("##.", "##=").replace("......", "*.....");
    assert_eq!(disk.open().0.document.text(), both);
}

#[test]
fn the_work_of_two_editors_that_crashed_comes_back_once_and_together() {
    let disk = Disk::with(CAVE);
    let editors = [(2, 2), (0, 0)].map(|(x, y)| disk.edit(|draft| paint(draft, x, y, '=')));
    editors.into_iter().for_each(crash);
    // This one crashes too, before it has done anything.
    drop(disk.open());
    let (mut file, news) = disk.open();
    let both = CAVE.replace("##.", "##=").replace("......", "=.....");
    assert_eq!((news, file.document.text()), (Some(SyncOutcome::Restored), both));
    file.discard();
    assert_eq!(disk.open().1, None);
}
