//! Checks the level in the background, and steps through what is wrong with it.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, TaskPool, futures::check_ready},
};

use super::{
    EditorSystems,
    camera::{EditorCamera, Shifted},
    command::Command,
    document::LevelFile,
    gesture::Press,
    init_per_level,
    status::{Say, Status},
};
use crate::{
    level::{self, Diagnostic, Diagnostics, Level},
    shell::Step,
};

pub(super) fn plugin(app: &mut App) {
    init_per_level::<Problems>(app)
        .add_observer(next_problem)
        .add_observer(|_: On<Press>, mut problems: ResMut<Problems>| problems.shown = None)
        .add_observer(|_: On<Shifted>, mut it: ResMut<Problems>| it.set_conflicts(Vec::new()))
        .add_systems(Step, check.in_set(EditorSystems::Jobs));
}

/// What the last check of the open level found.
#[derive(Resource, Default)]
pub struct Problems {
    /// Any conflicts, then the errors, then the warnings.
    pub all: Vec<Diagnostic>,
    /// Whether there are more than the check would list.
    pub has_more: bool,
    /// The one that has been stepped to.
    pub shown: Option<usize>,
    /// The legend's glyphs that aren't on the map.
    pub unused: Vec<char>,
    conflicts: Vec<Diagnostic>,
    checking: Option<Task<Diagnostics>>,
    /// The revision of the document that was last checked.
    checked: Option<u64>,
}

impl Problems {
    /// Replaces the conflicts, and has the list made again.
    pub fn set_conflicts(&mut self, conflicts: Vec<Diagnostic>) {
        (self.conflicts, self.checked) = (conflicts, None);
    }

    fn list(&mut self, found: &Diagnostics) {
        let shown = self.shown.and_then(|place| self.all.get(place)).cloned();
        self.all = self.conflicts.iter().chain(found.iter()).cloned().collect();
        self.has_more = found.omitted() > 0;
        self.shown = self.all.iter().position(|it| Some(it) == shown.as_ref());
    }

    fn show(&mut self, place: usize, camera: &mut EditorCamera) {
        self.shown = Some(place);
        if let Some(cell) = self.all[place].cell {
            camera.centre = cell.centre();
        }
    }
}

/// Takes in a check that has ended, and starts another if the document has moved on.
fn check(mut problems: ResMut<Problems>, file: Res<LevelFile>) {
    if let Some(found) = problems.checking.as_mut().and_then(check_ready) {
        problems.checking = None;
        problems.list(&found);
    }
    let (document, revision) = (&file.document, Some(file.document.revision()));
    if document.is_mid_step() || problems.checking.is_some() || problems.checked == revision {
        return;
    }
    let (name, text) = (document.name().to_owned(), document.text());
    // The solver may have the only thread of the compute pool for half a minute.
    let pool = IoTaskPool::get_or_init(TaskPool::new);
    problems.checking = Some(pool.spawn(async move { level::parse(&name, &text).diagnostics }));
    problems.checked = revision;
    let is_unused = |&glyph: &char| document.draft().find(glyph).next().is_none();
    problems.unused = document.legend().glyphs().filter(is_unused).collect();
}

/// Goes to the first error, or gives the level if it has none.
pub(super) fn show_first_error(
    mut problems: ResMut<Problems>,
    mut camera: ResMut<EditorCamera>,
    file: Res<LevelFile>,
) -> Option<Level> {
    let loaded = level::parse(file.document.name(), &file.document.text());
    if loaded.level.is_none() {
        problems.list(&loaded.diagnostics);
        let first = problems.conflicts.len();
        problems.show(first, &mut camera);
    }
    loaded.level
}

/// The level, if it has no errors. If it has, the user is asked to mend the first.
pub(super) fn playable(world: &mut World) -> Option<Level> {
    let level = world.run_system_cached(show_first_error).expect("a level is open");
    if level.is_none() {
        world.trigger(Say::error("Mend this error first."));
    }
    level
}

fn next_problem(
    command: On<Command>,
    mut problems: ResMut<Problems>,
    mut camera: ResMut<EditorCamera>,
    mut status: ResMut<Status>,
) {
    let Command::NextProblem(by) = *command else { return };
    let count = problems.all.len() as i32;
    status.0 = (count == 0).then(|| Say::info("This level has no problems."));
    let next = problems.shown.map_or(by.min(0), |shown| shown as i32 + by);
    if let Some(next) = next.checked_rem_euclid(count) {
        problems.show(next as usize, &mut camera);
    }
}
