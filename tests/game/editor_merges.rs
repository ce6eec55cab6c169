//! Unsaved cells, while a text editor changes the same map.

use std::fs;

use arctangutan::{
    editor::document::{Block, Document, Keep, LevelFile, SyncOutcome},
    level::{Catalogue, Cell},
};
use fastrand::Rng;

use crate::{
    editor_files::{Disk, crash},
    editor_text::paint,
};

type Rows = Vec<Vec<char>>;

/// No map here has any of these until one side paints them.
const OURS: char = 'α';
const THEIRS: char = 'ω';

fn text_of(rows: &Rows) -> String {
    let rows: Vec<_> = rows.iter().map(String::from_iter).collect();
    format!("Level(map: r\"\n{}\n\")", rows.join("\n"))
}

fn rows_of(document: &Document) -> Rows {
    document.draft().glyphs(document.draft().block())
}

fn turned(rows: &Rows) -> Rows {
    (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect()
}

/// Removes a row and doubles another, so that they cancel; or does just one, or neither. Gives each
/// row's old number. A change that leaves the same picture is none.
fn rearrange(rows: &mut Rows, random: &mut Rng) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..rows.len()).collect();
    let (removes, adds) = [(true, true), (true, true), (true, false), (false, true)]
        .get(random.usize(..7))
        .map_or((false, false), |it| *it);
    if removes {
        numbers.remove(random.usize(..numbers.len()));
    }
    if adds {
        let at = random.usize(..numbers.len());
        numbers.insert(at, numbers[at]);
    }
    let new: Rows = numbers.iter().map(|&number| rows[number].clone()).collect();
    if std::mem::replace(rows, new) == *rows { (0..rows.len()).collect() } else { numbers }
}

/// One side paints a cell, while the other shifts lines about and paints another. Unless the user
/// is asked, the first must be in its true row and column. Says whether the user was asked.
fn asks(old: &Rows, seed: u64) -> bool {
    let random = &mut Rng::with_seed(seed);
    let mut spot = |rows: &Rows| (random.usize(..rows[0].len()), random.usize(..rows.len()));
    let ((x, y), random) = (spot(old), &mut Rng::with_seed(!seed));
    let mut painted = old.clone();
    painted[y][x] = OURS;
    let mut shifted = old.clone();
    let ys = rearrange(&mut shifted, random);
    shifted = turned(&shifted);
    let xs = rearrange(&mut shifted, random);
    shifted = turned(&shifted);
    let typed = spot(&shifted);
    shifted[typed.1][typed.0] = THEIRS;

    // The editor can shift a map too, by moving a selection.
    let we_shift = (xs.len(), ys.len()) == (old[0].len(), old.len()) && random.bool();
    let (ours, theirs) = if we_shift { (&shifted, &painted) } else { (&painted, &shifted) };
    let disk = Disk::with(text_of(old));
    let mut file = disk.edit(|draft| {
        draft.paint(draft.block().cells().zip(ours.concat()));
        Ok(())
    });
    disk.write(text_of(theirs));
    if let Some(SyncOutcome::Question(kept)) = file.save().unwrap() {
        let read = |path| fs::read_to_string(path).unwrap();
        assert_eq!([read(kept.ours), read(kept.theirs)], [text_of(ours), text_of(theirs)]);
        assert_eq!([disk.text(), file.document.text()], [text_of(theirs), text_of(theirs)]);
        file.answer(Keep::Ours).unwrap();
        assert_eq!(rows_of(&file.document), *ours, "seed {seed}");
        return true;
    }
    assert!(xs.get(x) == Some(&x) && ys.get(y) == Some(&y), "seed {seed}\n{}", disk.text());
    shifted[y][x] = OURS;
    assert_eq!(disk.text(), text_of(&shifted), "seed {seed}");
    false
}

#[test]
fn no_cell_is_misplaced_in_a_random_map() {
    let asked = (0..400).filter(|&seed| {
        let random = &mut Rng::with_seed(seed + 1000);
        // From nearly all sky, where most lines look alike, to nearly none.
        let sky = random.usize(1..12);
        let mut glyph = || ['#', '=', 'o'].get(random.usize(..3 * sky)).map_or('.', |it| *it);
        asks(&(0..10).map(|_| (0..16).map(|_| glyph()).collect()).collect(), seed)
    });
    // Asking every time would be safe too, but tiresome.
    let asked = asked.count();
    assert!((100..360).contains(&asked), "{asked}");
}

#[test]
fn no_cell_is_misplaced_among_the_equal_lines_of_a_real_level() {
    for (level, entry) in (0..).zip(Catalogue::new(None, None).entries()) {
        let mut old = rows_of(&Document::new("", entry.built_in_text().unwrap()).unwrap());
        old.iter_mut().for_each(|row| row.truncate(40));
        old.iter_mut().flatten().filter(|it| "@\\".contains(**it)).for_each(|it| *it = '.');
        (0..15).for_each(|round| _ = asks(&old, level * 100 + round));
    }
}

const FLAT: &str = "(map: r\"\n@....o....o..G\n##############\")";

/// A beetle is painted between the tangerines, while a column goes and another comes.
fn asked_about_a_shift(disk: &Disk) -> LevelFile {
    let mut file = disk.edit(|draft| paint(draft, 7, 0, 'B'));
    disk.write(FLAT.replace("@....o....o..", "@...o....o...") + "// theirs");
    assert!(matches!(file.sync(), Ok(Some(SyncOutcome::Question(_)))));
    file
}

#[test]
fn each_answer_gives_its_map_and_keeps_the_rest_of_the_file() {
    for (keep, row) in [
        (Keep::Theirs, "@...o....o...G"),
        (Keep::Ours, "@....o.B..o..G"),
        (Keep::Both, "@...o..B.o...G"),
    ] {
        let disk = Disk::with(FLAT);
        let mut file = asked_about_a_shift(&disk);
        assert_eq!((file.answer(keep), file.save()), (Ok(Vec::new()), Ok(None)));
        assert_eq!(disk.text(), FLAT.replace("@....o....o..G", row) + "// theirs");
    }
}

#[test]
fn a_question_that_was_never_answered_is_asked_again() {
    let disk = Disk::with(FLAT);
    crash(asked_about_a_shift(&disk));
    let (mut file, news) = disk.open();
    assert!(matches!(news, Some(SyncOutcome::Question(_))), "{news:?}");
    file.answer(Keep::Ours).unwrap();
    assert!(file.document.text().contains("o.B..o"));
}

#[test]
fn our_map_comes_back_with_its_size_and_an_entry_that_they_removed() {
    let disk = Disk::with("(map: r\"\n@.k.G\n#####\", legend: { 'k': Frog(every: 9) })");
    let mut file = disk.edit(|draft| draft.resize(Block::sized(Cell::new(-2, -1), 7, 3)));
    let ours = file.document.level().clone();
    disk.write("(map: r\"\n@.G\n###\")");
    assert!(matches!(file.sync(), Ok(Some(SyncOutcome::Question(_)))));
    file.answer(Keep::Ours).unwrap();
    let now = file.document.level();
    assert_eq!((&now.grid, &now.things, now.start), (&ours.grid, &ours.things, ours.start));
}
