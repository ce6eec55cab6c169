//! What covers the whole picture: the iris over a death, a flash, and the sweep of frost or thaw.
//!
//! With flashes off, none of them shows.

use bevy::prelude::*;

use crate::{
    rules::{Area, Physics, Pixel, Ticks},
    sim::{
        Game, GameEvent,
        hero::{State, harm::DEATH},
    },
    store::Settings,
    view::{
        Canvas, Colour, Layer, Painter, Scene, Sheet, Stamp, changes::TickChanges, sheets,
        things::share,
    },
};

const OPENING: Ticks = Ticks(20);
const CLOSING: Ticks = Ticks(24);
/// The iris is shut for this long before the hero comes back.
const SHUT: Ticks = Ticks(2);
const SWEEP: Ticks = Ticks(36);
const SWEEP_WIDTH: i32 = 96;
/// The sweep is drawn in strips this high, each a step behind the one above.
const STRIP: i32 = 8;
const FROST: Colour = Colour::hex(0xC8F0FF);
const THAW: Colour = Colour::hex(0xFFD890);
const GLINT: Sheet = sheets::FX_TWINKLE;
/// How much of its opacity a flash loses on each tick.
const FLASH_FADE: u8 = 14;

/// The timers count down.
#[derive(Resource, Default)]
pub(in crate::view) struct ScreenEffects {
    opening: Ticks,
    sweep: Option<(Physics, Ticks)>,
    flash: Option<Colour>,
}

pub(in crate::view) fn advance_screen_effects(
    changes: Res<TickChanges>,
    mut effects: ResMut<ScreenEffects>,
) {
    let fade = |flash: Colour| Some(flash.alpha(flash.opacity().checked_sub(FLASH_FADE)?));
    let sweep = effects.sweep.map(|(physics, left)| (physics, left - Ticks(1)));
    *effects = ScreenEffects {
        opening: if changes.has(GameEvent::Appeared) {
            OPENING
        } else {
            effects.opening - Ticks(1)
        },
        sweep: changes.flipped.map(|to| (to, SWEEP)).or(sweep).filter(|(_, left)| !left.is_zero()),
        flash: changes.feedback.flash.or(effects.flash.and_then(fade)),
    };
}

pub(in crate::view) fn draw_screen_effects(
    (game, effects, settings): (Res<Game>, Res<ScreenEffects>, Res<Settings>),
    (scene, canvas): (Res<Scene>, Res<Canvas>),
    mut painter: ResMut<Painter>,
) {
    if !settings.flashes {
        return;
    }
    let size = canvas.size();
    if let Some(flash) = effects.flash {
        // It stays behind the hero, the foes and their bullets.
        painter.fill(Layer::Props, scene.view(size), flash);
    }
    if let Some((physics, left)) = effects.sweep {
        draw_sweep(&mut painter, size, physics, SWEEP - left);
    }
    let (hero, body) = game.hero();
    let open = match hero.state {
        State::Dead(since) => share(DEATH - SHUT - since, CLOSING),
        _ => share(OPENING - effects.opening, OPENING),
    };
    if open < u8::MAX {
        let Pixel { x, y } = scene.to_canvas(body.centre());
        draw_iris(&mut painter, size, Pixel::new(x.clamp(0, size.x), y.clamp(0, size.y)), open);
    }
}

fn draw_iris(painter: &mut Painter, canvas: Pixel, centre: Pixel, open: u8) {
    let corner = Pixel::new(centre.x.max(canvas.x - centre.x), centre.y.max(canvas.y - centre.y));
    let widest = corner.length_squared().isqrt() as i32 + 2;
    // It is slowest when it is small, which keeps the eye on the hero.
    let open = i32::from(open);
    let radius = widest * open / 255 * (open + 85) / 340;
    painter.ring(Layer::Hud, centre, radius..widest, Colour::INK);
}

/// A slanted band with a bright front crosses the picture: rightward to freeze, leftward to thaw.
fn draw_sweep(painter: &mut Painter, canvas: Pixel, physics: Physics, time: Ticks) {
    let (freezes, slant) = (physics == Physics::Ice, canvas.y / 2);
    let colour = if freezes { FROST } else { THAW };
    let lead = (canvas.x + slant + SWEEP_WIDTH) * i32::from(share(time, SWEEP)) / 255;
    let place = |x: i32, y| Pixel::new(if freezes { x } else { canvas.x - x }, y);
    for strip in 0..=canvas.y / STRIP {
        let (y, front) = (strip * STRIP, lead - strip * STRIP / 2);
        for width in [SWEEP_WIDTH, SWEEP_WIDTH / 2, SWEEP_WIDTH / 4, SWEEP_WIDTH / 12] {
            let band = Area::around(place(front - width / 2, y), Pixel::new(width, STRIP));
            painter.fill(Layer::Hud, band, colour.alpha(50));
        }
        let behind = strip * 37 % SWEEP_WIDTH;
        let glint = Stamp::new(GLINT, place(front - behind, y)).flash(freezes);
        painter.stamp(Layer::Hud, glint.frame(1 + behind as u32 / 20));
    }
}
