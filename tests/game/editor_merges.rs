//! Unsaved cells, while a text editor adds and removes rows and columns.

use std::fs;

use arctangutan::{
    editor::document::{Conflict, Document, News},
    level::{Catalogue, Cell},
};
use fastrand::Rng;

use crate::{editor_files::Disk, editor_text::paint};

type Rows = Vec<Vec<char>>;

/// No map here has any of these until we paint them.
const OURS: [char; 4] = ['α', 'β', 'γ', 'δ'];

fn text_of(rows: &Rows) -> String {
    let rows: Vec<_> = rows.iter().map(String::from_iter).collect();
    format!("Level(map: r\"\n{}\n\")", rows.join("\n"))
}

fn turned(rows: &Rows) -> Rows {
    (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect()
}

fn any_glyph(random: &mut Rng) -> char {
    random.choice(['.', '.', '.', '#', '#', '=', 'o']).unwrap()
}

/// Adds or removes a run of rows in each of so many parts of the map, and gives each row's old
/// number. A new row is a copy of its neighbour, as it is or touched up.
fn rearrange(rows: &mut Rows, runs: usize, random: &mut Rng) -> Vec<Option<usize>> {
    let mut numbers: Vec<_> = (0..rows.len()).map(Some).collect();
    let part = rows.len() / runs.max(1);
    for first in (0..runs).rev().map(|run| run * part) {
        let length = random.usize(1..=3);
        let at = first + random.usize(..part - length - 2);
        let mut row = rows[at].clone();
        for _ in 0..random.usize(..3) {
            let x = random.usize(..row.len());
            row[x] = '^';
        }
        let (removed, added) = if random.bool() { (length, 0) } else { (0, length) };
        rows.splice(at..at + removed, vec![row; added]);
        numbers.splice(at..at + removed, vec![None; added]);
    }
    numbers
}

/// Paints a few cells while the file gets so many runs of rows and of columns added or removed.
/// Each must end up in its true place or be reported; this counts those that needed no report.
fn cells_followed(old: &Rows, (row_runs, column_runs): (usize, usize), seed: u64) -> usize {
    let random = &mut Rng::with_seed(seed);
    let mut new = old.clone();
    let ys = rearrange(&mut new, row_runs, random);
    new = turned(&new);
    let xs = rearrange(&mut new, column_runs, random);
    new = turned(&new);

    let (width, height) = (old[0].len(), old.len());
    let free = (0..width * height).map(|it| (it % width, it / width));
    let spots = random.choose_multiple(free.filter(|&(x, y)| old[y][x] != '@'), OURS.len());
    let disk = Disk::with(text_of(old));
    let mut file = disk.edit(|draft| {
        spots.iter().zip(OURS).try_for_each(|(&(x, y), it)| paint(draft, x as i32, y as i32, it))
    });
    let ours = file.document.text();
    disk.write(text_of(&new));
    let conflicts = match file.save().unwrap().unwrap() {
        News::Conflicts { conflicts, kept } => {
            assert_eq!((disk.text(), fs::read_to_string(kept).unwrap()), (text_of(&new), ours));
            conflicts
        }
        _ => Vec::new(),
    };

    let draft = file.document.draft();
    let merged = draft.glyphs(draft.block()).concat();
    assert_eq!(merged.len(), new.concat().len(), "seed {seed}");
    let mut cells = merged.iter().zip(new.concat());
    assert!(cells.all(|(is, theirs)| *is == theirs || OURS.contains(is)), "seed {seed}");

    let is_followed = |&(&(x, y), glyph): &(&(usize, usize), char)| {
        let find = |numbers: &[Option<usize>], old| numbers.iter().position(|&it| it == Some(old));
        let truth = find(&xs, x).zip(find(&ys, y)).map(|(x, y)| Cell::new(x as i32, y as i32));
        let landed = draft.find(glyph).next();
        let is_reported = match landed {
            Some(cell) => conflicts.contains(&Conflict::Unsure(cell)),
            None => !conflicts.is_empty(),
        };
        let is_right = landed.is_some() && landed == truth;
        assert!(is_reported || is_right, "seed {seed}: {truth:?}\n{}\n{draft}", text_of(old));
        !is_reported
    };
    spots.iter().zip(OURS).filter(is_followed).count()
}

#[test]
fn a_cell_follows_several_runs_of_rows_and_columns_or_is_reported() {
    let followed = (0..60).map(|seed| {
        let random = &mut Rng::with_seed(seed);
        let old = (0..24).map(|_| (0..40).map(|_| any_glyph(random)).collect()).collect();
        cells_followed(&old, (random.usize(1..=3), random.usize(1..=4)), seed)
    });
    // Reporting every cell would be safe too, but of no use.
    let followed: usize = followed.sum();
    assert!(followed > 60 * OURS.len() / 2, "{followed}");
}

#[test]
fn a_cell_among_the_equal_lines_of_a_real_level_is_followed_or_reported() {
    for (seed, entry) in (0..).zip(Catalogue::new(None, None).entries()) {
        let document = Document::new("", entry.built_in_text().unwrap()).unwrap();
        let mut old = document.draft().glyphs(document.draft().block());
        old.iter_mut().for_each(|row| row.truncate(60));
        cells_followed(&old, (1, 1), seed);
    }
}

#[test]
fn a_cell_in_a_stretch_that_grew_is_kept_and_marked_and_stops_the_save() {
    let disk = Disk::with("(map: r\"\n@....o..G\n#########\")");
    let mut file = disk.edit(|draft| paint(draft, 2, 0, 'B').and(paint(draft, 6, 0, '*')));
    disk.write("(map: r\"\n@......o..G\n###########\")");
    let Ok(Some(News::Conflicts { conflicts, .. })) = file.save() else { panic!("no conflict") };
    assert_eq!(conflicts, [Conflict::Unsure(Cell::new(2, 0))]);
    assert!(file.document.text().contains("@.B....o*.G"));
}
