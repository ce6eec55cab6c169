//! Shows the [`Notices`] one at a time, over any screen.

use bevy::prelude::*;

use super::ui::TEXT;
use crate::{
    rules::{Area, Pixel, Ticks},
    shell::{Notices, Step, StepSystems},
    view::{Canvas, Layer, Paint, PaintSystems, Painter},
};

/// A toast stays up for this long, and then for as long as it takes to read.
const GLANCE: Ticks = Ticks(120);
const TICKS_A_LETTER: u32 = 3;
const SLIDE: Ticks = Ticks(8);
const PADDING: Pixel = Pixel::new(10, 8);
const MARGIN: i32 = 18;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, take_turns.in_set(StepSystems::React))
        .add_systems(Paint, paint.in_set(PaintSystems::Draw));
}

#[derive(Resource)]
struct Toast {
    text: String,
    age: Ticks,
    left: Ticks,
}

fn take_turns(mut commands: Commands, toast: Option<ResMut<Toast>>, mut notices: ResMut<Notices>) {
    if let Some(mut toast) = toast {
        toast.age.count_up();
        toast.left.count_down();
        if toast.left.is_zero() {
            // It stays in the queue until now, so that the same trouble isn't queued again.
            notices.0.retain(|notice| *notice != toast.text);
            commands.remove_resource::<Toast>();
        }
    } else if let Some(text) = notices.0.front().cloned() {
        let left = GLANCE + Ticks(text.chars().count() as u32 * TICKS_A_LETTER);
        commands.insert_resource(Toast { text, age: Ticks::ZERO, left });
    }
}

fn paint(toast: If<Res<Toast>>, canvas: Res<Canvas>, mut painter: ResMut<Painter>) {
    let room = canvas.size();
    let pen = TEXT.wrap(room.x - 2 * (MARGIN + PADDING.x));
    let size = pen.measure(&toast.text) + PADDING + PADDING - Pixel::new(0, 2);
    let shown = toast.age.min(toast.left).min(SLIDE);
    let drop = (size.y + MARGIN) * shown.0 as i32 / SLIDE.0 as i32;
    let corner = Pixel::new((room.x - size.x) / 2, drop - size.y);
    painter.panel(Layer::Notice, Area::new(corner, size));
    painter.text(Layer::Notice, corner + PADDING, &toast.text, pen);
}
