//! The tool and the brush that are in hand.

use bevy::prelude::*;

use super::{EditorSystems, brush::Brush, command::Command, document::LevelFile, init_per_level};
use crate::{
    shell::Step,
    view::{Sound, sounds},
};

pub(super) fn plugin(app: &mut App) {
    init_per_level::<Tools>(app)
        .add_observer(obey)
        .add_observer(take_brush)
        .add_systems(Step, drop_undefined_brush.in_set(EditorSystems::Follow));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Paint,
    Box,
    Fill,
    Erase,
    Pick,
    Select,
}

#[derive(Resource)]
pub(super) struct Tools {
    pub tool: Tool,
    pub brush: Brush,
}

impl Default for Tools {
    fn default() -> Self {
        Self { tool: Tool::Paint, brush: Brush::ROCK }
    }
}

/// Paint with this from now on.
#[derive(Event)]
pub(super) struct TakeBrush(pub Brush);

fn obey(
    command: On<Command>,
    mut tools: ResMut<Tools>,
    file: Res<LevelFile>,
    mut commands: Commands,
) {
    let legend = file.document.legend();
    let place = match *command {
        Command::Use(tool) => return tools.tool = tool,
        Command::SelectAll => return tools.tool = Tool::Select,
        Command::Brush(place) => place as i32,
        Command::NextBrush(by) => tools.brush.place(legend).unwrap_or(0) as i32 + by,
        _ => return,
    };
    let palette = Brush::palette(legend);
    commands.trigger(TakeBrush(palette[place.rem_euclid(palette.len() as i32) as usize].clone()));
}

fn take_brush(
    take: On<TakeBrush>,
    mut tools: ResMut<Tools>,
    file: Res<LevelFile>,
    mut sounds: MessageWriter<Sound>,
) {
    tools.brush = take.0.clone();
    // Nobody wants a box, or a flood, of goals.
    if !matches!(tools.tool, Tool::Box | Tool::Fill)
        || !take.0.paints_strokes(file.document.legend())
    {
        tools.tool = Tool::Paint;
    }
    sounds.write(sounds::MENU_MOVE);
}

fn drop_undefined_brush(mut tools: ResMut<Tools>, file: Res<LevelFile>) {
    if !file.document.is_mid_step() && tools.brush.place(file.document.legend()).is_none() {
        tools.brush = Brush::ROCK;
    }
}
