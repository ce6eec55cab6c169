//! The level editor.
//!
//! The window's events become `input`s. A key or a button gives a `command`, and the mouse on the
//! map makes a `gesture`; both change the [`document`]. Then `upkeep` keeps it safe, `problems`
//! checks it and `survey` solves it, each in the background, and `ui` draws it all.

mod actions;
mod camera;
mod command;
mod conflicts;
pub mod document;
mod drag;
mod form;
mod gesture;
mod ink;
mod input;
mod input_method;
mod problems;
mod react;
mod survey;
mod target;
mod ui;
mod upkeep;
mod visit;

use bevy::prelude::*;
pub use visit::open;

use self::{
    camera::Viewpoint,
    document::{Block, Clip, Copies, Document, Draft, LevelFile, Refusal},
    form::Form,
    gesture::{Gesture, Tool},
    ink::Ink,
    input::{Hands, Inputs},
    problems::Problems,
    survey::Survey,
    upkeep::Upkeep,
    visit::{Errand, Origin},
};
use crate::{
    level::{Cell, reading::printable},
    rules::Ticks,
    shell::{Screen, Step, StepSystems},
    view::{Canvas, Sound, sounds},
};

/// How long a message stays up, with a little more for each of its characters.
const MESSAGE_SHOWN: Ticks = Ticks(120);
const READING_TIME: u32 = 4;

/// Makes [`Screen::Editor`] work.
pub fn plugin(app: &mut App) {
    let editing = in_state(Screen::Editor).and_then(resource_exists::<Editor>);
    app.add_plugins((input::plugin, input_method::plugin, visit::plugin, ui::plugin)).add_systems(
        Step,
        (work, visit::run_errand).chain().in_set(StepSystems::Logic).run_if(editing),
    );
}

/// An open level, and all that is going on round it. It lasts through a test play.
#[derive(Resource)]
pub struct Editor {
    file: LevelFile,
    origin: Origin,
    view: Viewpoint,
    hands: Hands,
    tool: Tool,
    ink: Ink,
    gesture: Option<Gesture>,
    selection: Option<Block>,
    clipboard: Option<Clip>,
    dialog: Option<Dialog>,
    shows_grid: bool,
    /// How many rows of the palette have been scrolled out of sight.
    palette_scroll: i32,
    /// The draft's drift, as far as the view has followed it.
    drift: Cell,
    upkeep: Upkeep,
    problems: Problems,
    survey: Survey,
    message: Option<Message>,
    sounds: Vec<Sound>,
    errand: Option<Errand>,
}

/// Something that has the keys and the mouse to itself.
enum Dialog {
    Help,
    Leaving,
    /// Asks which map to go on with.
    Merging(Copies),
    Form(Form),
}

struct Message {
    text: String,
    is_bad: bool,
    left: Ticks,
}

impl Editor {
    fn new(file: LevelFile, origin: Origin) -> Self {
        Self {
            view: Viewpoint::new(file.document.level().start.centre()),
            upkeep: Upkeep::new(file.path()),
            file,
            origin,
            hands: default(),
            tool: Tool::Paint,
            ink: Ink::ROCK,
            gesture: None,
            selection: None,
            clipboard: None,
            dialog: None,
            shows_grid: true,
            palette_scroll: 0,
            drift: default(),
            problems: default(),
            survey: default(),
            message: None,
            sounds: Vec::new(),
            errand: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.file.document
    }

    /// What the editor is telling the user, if anything.
    pub fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }

    fn map(&self) -> Block {
        self.document().draft().block()
    }

    /// The cell under the mouse, while that is over the map's part of the canvas.
    fn cursor(&self) -> Option<Cell> {
        let pointer = self.hands.pointer.filter(|&pointer| self.view.room.contains(pointer));
        pointer.map(|pointer| self.view.cell_at(pointer))
    }

    /// Edits the open step, and tells the user if that is refused.
    fn edit(&mut self, edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>) {
        if let Err(refusal) = self.file.document.edit(edit) {
            self.refuse(refusal);
        }
    }

    /// Makes an edit that is a step by itself.
    fn step(&mut self, edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>) {
        self.edit(edit);
        self.file.document.commit();
    }

    /// Moves the view with the cells when the map's left or top edge has moved, and lets go of
    /// whatever the document no longer has.
    fn follow_document(&mut self) {
        let drift = self.document().draft().drift();
        let before = std::mem::replace(&mut self.drift, drift);
        if drift != before {
            self.view.centre = self.view.centre + drift.centre() - before.centre();
            (self.selection, self.survey) = default();
            self.problems.set_conflicts(Vec::new());
        }
        self.selection = self.selection.and_then(|block| self.map().overlap(block));
        if !self.document().is_mid_step() && self.ink.place(self.document().legend()).is_none() {
            self.ink = Ink::ROCK;
        }
    }

    fn say(&mut self, text: impl ToString) {
        let text = printable(&text.to_string());
        let left = MESSAGE_SHOWN + Ticks(READING_TIME * text.len() as u32);
        self.message = Some(Message { text, is_bad: false, left });
    }

    fn refuse(&mut self, why: impl ToString) {
        if self.message() != Some(&why.to_string()) {
            self.sounds.push(sounds::MENU_DENIED);
        }
        self.say(why);
        self.message.iter_mut().for_each(|message| message.is_bad = true);
    }
}

fn work(
    mut editor: ResMut<Editor>,
    mut inputs: ResMut<Inputs>,
    canvas: Res<Canvas>,
    mut sounds: MessageWriter<Sound>,
) {
    editor.view.room = ui::map_room(canvas.area());
    for (input, hands) in inputs.take() {
        editor.hands = hands;
        editor.react(input, canvas.area());
    }
    editor.hands = inputs.hands();
    editor.scroll();
    editor.drag();
    editor.keep_up();
    editor.follow_document();
    editor.check();
    editor.follow_survey();
    editor.message.take_if(|message| {
        message.left.count_down();
        message.left.is_zero()
    });
    editor.sounds.dedup_by_key(|sound| sound.name);
    sounds.write_batch(editor.sounds.drain(..));
}
