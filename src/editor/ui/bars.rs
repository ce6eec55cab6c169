//! The two bars at the top.

use bevy::prelude::*;

use super::{BACK, BAR, GOOD, WARNING, Widget, Widgets, command_button, map_room};
use crate::{
    editor::{
        autosave::Autosave,
        command::Command::{self, *},
        document::{LevelFile, Setting},
        gesture::{ActiveGesture, Gesture},
        rating_job::RatingJob,
        selection::{Clipboard, Selection},
        solver_job::SolverJob,
        tools::{Tool, Tools},
    },
    platform::files,
    rules::{Area, Pixel},
    shell::widgets::{Face, Look, PEN, line_up},
    view::{Align, Canvas},
};

pub(super) const MARGIN: i32 = 2;
const LONGEST_NAME: i32 = 64;
const TOOLS: [Tool; 6] =
    [Tool::Paint, Tool::Box, Tool::Fill, Tool::Erase, Tool::Pick, Tool::Select];

pub(super) fn button(command: Command, look: Look) -> Option<Widget> {
    command_button(command, None, look)
}

pub(super) fn labelled(command: Command, label: &str, look: Look) -> Option<Widget> {
    command_button(command, Some(label), look)
}

pub(super) fn file_bar(
    mut widgets: ResMut<Widgets>,
    (file, autosave): (Res<LevelFile>, Res<Autosave>),
    (solver, rating): (Res<SolverJob>, Res<RatingJob>),
    canvas: Res<Canvas>,
) {
    let (level, corner) =
        (file.document.level(), Pixel::new(canvas.size().x, map_room(canvas.area()).min.y));
    widgets.push(Widget::new(Area::new(default(), corner), Face::Fill(BACK)));
    let needs_saving = autosave.is_modified || !files::exists(file.path());
    let save = button(Save, if needs_saving { Look::Coloured(WARNING) } else { Look::Idle });
    let name = labelled(Settings, &PEN.clipped(&level.name, LONGEST_NAME), Look::Plain);
    let switches = [Setting::Physics, Setting::Theme, Setting::Mood]
        .map(|it| labelled(Cycle(it), &it.of(level).to_string(), Look::Plain));
    let left = [button(Leave, Look::Plain), save, None, name].into_iter().chain(switches);
    widgets.extend(line_up(Pixel::new(MARGIN, MARGIN), Align::Left, left));

    let job = |command, percent| match percent {
        Some(percent) => labelled(command, &format!("Stop {percent}%"), Look::Chosen),
        None => button(command, Look::Plain),
    };
    let (solve, rate) = (job(Solve, solver.percent()), job(Rate, rating.percent()));
    let right = [button(Play, Look::Coloured(GOOD)), solve, rate, button(Help, Look::Plain)];
    widgets.extend(line_up(Pixel::new(corner.x - MARGIN, MARGIN), Align::Right, right));
}

pub(super) fn tool_bar(
    mut widgets: ResMut<Widgets>,
    (tools, gesture): (Res<Tools>, Res<ActiveGesture>),
    (selection, clipboard): (Res<Selection>, Res<Clipboard>),
    file: Res<LevelFile>,
    canvas: Res<Canvas>,
) {
    let left = TOOLS.map(|tool| button(Use(tool), Look::chosen_if(tools.tool == tool)));
    widgets.extend(line_up(Pixel::new(MARGIN, BAR + 1), Align::Left, left));

    let selected = Look::idle_unless(selection.0.is_some());
    let paste = match gesture.0 {
        Some(Gesture::Paste { .. }) => Look::Chosen,
        _ => Look::idle_unless(clipboard.0.is_some()),
    };
    let right = [
        button(Undo, Look::idle_unless(file.document.can_undo())),
        button(Redo, Look::idle_unless(file.document.can_redo())),
        None,
        button(Cut, selected),
        button(Copy, selected),
        button(Paste, paste),
        None,
        button(Share, Look::Plain),
    ];
    widgets.extend(line_up(Pixel::new(canvas.size().x - MARGIN, BAR + 1), Align::Right, right));
}
