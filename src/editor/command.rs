//! Everything that a key or a button can ask for, and the one table of keys, labels and tips.

use bevy::prelude::Event;

use super::{
    document::{Keep, Setting},
    tools::Tool,
};
use crate::{level::Cell, rules::Pixel};

/// What labels call the key of the shortcuts. Ctrl and Cmd both work everywhere.
pub(super) const CONTROL: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

/// The user asks for a command. Any gesture is dealt with first, and may use it up.
#[derive(Event)]
pub(super) struct Request(pub Command);

/// A key, by what is on its cap, and the modifiers that were held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chord {
    pub key: String,
    pub control: bool,
    pub shift: bool,
}

/// Each job observes these, and carries out its own.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Leave,
    Save,
    SaveAndLeave,
    Undo,
    Redo,
    Use(Tool),
    /// Picks the brush at this place in the palette.
    Brush(usize),
    NextBrush(i32),
    ScrollPalette(i32),
    Fields,
    FieldsAt(Cell),
    Tidy,
    SelectAll,
    Cut,
    Copy,
    Paste,
    Clear,
    Mirror,
    /// Moves the edge that lies this way by one cell: out for 1, and in for −1.
    Nudge(Pixel, i32),
    Settings,
    Cycle(Setting),
    Play,
    PlayFromStart,
    Solve,
    Rate,
    Share,
    NextProblem(i32),
    Zoom(i32),
    GoToStart,
    GoToGoal,
    Grid,
    Help,
    /// The scroll bar.
    Scroll,
    Answer(Answer),
}

/// What a dialog's buttons give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Accept,
    Cancel,
    KeepDraft,
    Discard,
    Keep(Keep),
    Focus(usize),
    /// A row, and how many steps to move its value by.
    Adjust(usize, i32),
    /// A row, and which of its words.
    Choose(usize, usize),
}

/// A command's line in the table.
pub(super) struct Entry {
    pub command: Command,
    /// The first is the one that is shown. `^` is Ctrl.
    pub keys: &'static [&'static str],
    pub label: &'static str,
    pub tip: &'static str,
}

const fn entry(
    command: Command,
    keys: &'static [&'static str],
    label: &'static str,
    tip: &'static str,
) -> Entry {
    Entry { command, keys, label, tip }
}

#[rustfmt::skip]
const TABLE: &[Entry] = {
    use {Command::*, Setting::{Mood, Physics, Theme}};
    &[
        entry(Leave, &["Esc", "F2"], "Leave", "Go back to where you came from"),
        entry(Save, &["^S"], "Save", "Write the file. Only what you edited changes"),
        entry(Undo, &["^Z"], "Undo", "Take back the last step"),
        entry(Redo, &["^Y", "^Shift+Z"], "Redo", "Do again what was undone"),
        entry(Use(Tool::Paint), &["B"], "Brush", "Paint. The right button erases, and Shift drags a box"),
        entry(Use(Tool::Box), &["R"], "Box", "Drag a rectangle"),
        entry(Use(Tool::Fill), &["F"], "Fill", "Flood all the joined cells of one kind"),
        entry(Use(Tool::Erase), &["E"], "Erase", "Rub out. The right button does this with any tool"),
        entry(Use(Tool::Pick), &["I"], "Pick", "Paint with what is under the cursor. So does Ctrl+click"),
        entry(Use(Tool::Select), &["V"], "Select", "Drag to select. Drag a selection or a thing to move it"),
        entry(NextBrush(-1), &["["], "", ""),
        entry(NextBrush(1), &["]"], "", ""),
        entry(Fields, &["Tab"], "Fields", "Set the fields of the thing under the cursor, or else the brush's"),
        entry(Tidy, &[], "Tidy", "Take the entries that aren't on the map out of the legend"),
        entry(SelectAll, &["^A"], "", ""),
        entry(Cut, &["^X"], "Cut", "Copy the selection, and clear it"),
        entry(Copy, &["^C"], "Copy", "Copy the selection"),
        entry(Paste, &["^V"], "Paste", "Then click to put the copy down. H mirrors it"),
        entry(Clear, &["Delete", "Backspace"], "", ""),
        entry(Mirror, &["H"], "", ""),
        entry(Nudge(Pixel::new(-1, 0), 1), &["^←"], "", ""),
        entry(Nudge(Pixel::new(1, 0), 1), &["^→"], "", ""),
        entry(Nudge(Pixel::new(0, -1), 1), &["^↑"], "", ""),
        entry(Nudge(Pixel::new(0, 1), 1), &["^↓"], "", ""),
        entry(Nudge(Pixel::new(-1, 0), -1), &["^Shift+←"], "", ""),
        entry(Nudge(Pixel::new(1, 0), -1), &["^Shift+→"], "", ""),
        entry(Nudge(Pixel::new(0, -1), -1), &["^Shift+↑"], "", ""),
        entry(Nudge(Pixel::new(0, 1), -1), &["^Shift+↓"], "", ""),
        entry(Settings, &["N"], "", "The level's name, physics and looks"),
        entry(Cycle(Physics), &["P"], "", "Switch the physics"),
        entry(Cycle(Theme), &["T"], "", "Switch the theme: the scenery and the music"),
        entry(Cycle(Mood), &["M"], "", "Switch the mood: the backdrop and the light"),
        entry(Play, &["Enter", "F5"], "Play", "The key plays from the cursor, this button from the start. Esc comes back"),
        entry(PlayFromStart, &["Shift+Enter", "Shift+F5"], "", ""),
        entry(Solve, &["F6"], "Solve", "Search for a winning route, and draw it. Again to stop, or to hide it"),
        entry(Rate, &["F7"], "Rate", "Have simulated players try it, and mark where they die. Again to stop, or to hide it"),
        entry(Share, &["L"], "Share", "Copy a link that holds the level as it stands"),
        entry(NextProblem(1), &["F8"], "", "Go to the next problem"),
        entry(NextProblem(-1), &["Shift+F8"], "", ""),
        entry(Zoom(-1), &["-", "Z"], "", "Zoom out. So does the wheel"),
        entry(Zoom(1), &["+", "=", "X"], "", "Zoom in. So does the wheel"),
        entry(GoToStart, &["Home"], "", ""),
        entry(GoToGoal, &["End"], "", ""),
        entry(Grid, &["G"], "Grid", "Show or hide the grid"),
        entry(Help, &["F1", "?"], "Help", "Every key, on one page"),
    ]
};

/// The keys of the palette's first slots after air.
pub(super) const BRUSH_KEYS: &str = "1234567890";

impl Command {
    pub fn entry(self) -> Option<&'static Entry> {
        TABLE.iter().find(|entry| entry.command == self)
    }

    pub fn bound_to(Chord { key, control, shift }: &Chord) -> Option<Self> {
        let control = if *control { "^" } else { "" };
        let find = |name: String| TABLE.iter().find(|entry| entry.keys.contains(&name.as_str()));
        let shifted = shift.then(|| find(format!("{control}Shift+{key}"))).flatten();
        let entry = shifted.or_else(|| find(format!("{control}{key}")));
        entry
            .map(|entry| entry.command)
            .or(BRUSH_KEYS.find(key).map(|place| Self::Brush(place + 1)))
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Nudge(..) | Self::NextBrush(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_commands() {
        let mut keys: Vec<_> = TABLE.iter().flat_map(|entry| entry.keys).collect();
        keys.sort();
        assert_eq!(keys.windows(2).find(|pair| pair[0] == pair[1]), None);
    }
}
