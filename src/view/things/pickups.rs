//! What the hero gains by touching it: tangerines, stars, hearts, checkpoints and the goal.

use super::prelude::*;
use crate::sim::Tally;

const TANGERINE: Sheet = sheets::TANGERINE;
const HEART: Sheet = sheets::HEART;
const STAR: Sheet = sheets::STAR;
const TWINKLE: Sheet = sheets::FX_TWINKLE;
const FURLED: Sheet = sheets::CHECKPOINT_OFF;
const GOAL: Sheet = sheets::GOAL;
/// One bob, up and down.
const BOB: u32 = 96;
/// From the middle of a star to its glint.
const GLINT: i32 = 11;

pub(super) fn afloat(sheet: Sheet, at: Pixel, height: i32, time: Ticks) -> Stamp {
    let bob = Pixel::new(0, Angle::of_turn(time.0, BOB).sin(Speed(height)).0);
    Stamp::new(sheet, at + bob).frame(sheet.looping(time))
}

pub(super) struct TangerineView;

impl KindView for TangerineView {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(TANGERINE, MIDDLE)]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        if !it.taken {
            ctx.prop(afloat(TANGERINE, it.cell.centre(), 1, it.time));
        }
    }
}

pub(super) struct HeartView;

impl KindView for HeartView {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(HEART, MIDDLE)]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        ctx.prop(afloat(HEART, it.cell.centre(), 2, it.time));
    }
}

pub(super) struct StarView;

impl KindView for StarView {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(STAR, MIDDLE), Stamp::new(TWINKLE, Pixel::new(GLINT, 0))]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        if !it.taken {
            let corner = (ctx.clock.0 / TWINKLE.duration().0) as u8;
            let glint = along(Angle::from_degrees(corner.wrapping_mul(102)), GLINT);
            ctx.prop(afloat(STAR, it.cell.centre(), 2, ctx.clock));
            ctx.prop(ctx.looped(TWINKLE, it.cell.centre() + glint));
        }
    }
}

pub(super) struct CheckpointView;

impl KindView for CheckpointView {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(FURLED, Pixel::new(0, 18))]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        let flying = ctx.looped(sheets::CHECKPOINT_ON, it.cell.feet());
        ctx.prop(if it.taken { flying } else { Stamp::new(FURLED, it.cell.feet()) });
    }
}

pub(super) struct GoalView;

impl KindView for GoalView {
    fn icon(&self, _: Theme) -> Vec<Stamp> {
        vec![Stamp::new(GOAL, Pixel::new(0, 28))]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        ctx.prop(match ctx.game.get::<Tally>().bosses_left {
            0 => Stamp::new(GOAL, it.cell.feet()).frame(GOAL.looping(it.time)),
            _ => Stamp::new(sheets::GOAL_SHUT, it.cell.feet()),
        });
    }
}
