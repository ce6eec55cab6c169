//! What every kind of thing draws from and on, and the sums that they share.

use bevy::ecs::query::{ROQueryItem, ReadOnlyQueryData, ReleaseStateQueryData};

use crate::{
    rules::{Angle, Area, Pixel, Speed, Ticks},
    sim::{Body, Game, SpawnId, foes::Foe},
    view::{Colour, Layer, Painter, Sheet, Stamp},
};

/// The middle of an icon.
pub(super) const MIDDLE: Pixel = Pixel::new(0, 0);
/// No picture reaches farther than this from its thing's box.
const OVERHANG: i32 = 64;
/// A slanting line is a box for each pixel, so a picture has no more long ones than this.
const MOST_LONG_LINES: u32 = 32;
/// Stands in for the white of a hit when flashes are off.
const SORE: Colour = Colour::hex(0xFF8070);

pub(in crate::view) struct DrawContext<'a> {
    pub painter: &'a mut Painter,
    pub game: &'a Game,
    pub view: Area,
    pub clock: Ticks,
    pub flashes: bool,
    /// How many sight lines and comets' tails have been asked for.
    pub long_lines: u32,
}

impl<'a> DrawContext<'a> {
    /// The part of the map in which a thing may show.
    pub fn near(&self) -> Area {
        self.view.grown(OVERHANG)
    }

    /// The actors in view that have these components, in the level's order.
    pub fn actors<D: ReadOnlyQueryData + ReleaseStateQueryData>(
        &self,
    ) -> impl Iterator<Item = (&'a Body, ROQueryItem<'a, 'static, D>)> + use<'a, D> {
        let mut actors = self.game.all::<(&SpawnId, &Body, D)>();
        actors.retain(|(_, body, _)| body.area().overlaps(self.near()));
        actors.sort_unstable_by_key(|(id, ..)| **id);
        actors.into_iter().map(|(_, body, rest)| (body, rest))
    }

    /// Counts a sight line or a comet's tail, and says whether the picture has room for it.
    pub fn admits_long_line(&mut self) -> bool {
        self.long_lines += 1;
        self.long_lines <= MOST_LONG_LINES
    }

    /// The frame of a sheet that goes round and round.
    pub fn looped(&self, sheet: Sheet, at: Pixel) -> Stamp {
        Stamp::new(sheet, at).frame(sheet.looping(self.clock))
    }

    /// The row of a sheet that has one for each theme.
    pub fn theme_row(&self) -> u32 {
        self.game.level().theme as u32
    }

    /// −1 and 1 by turns, slowly enough to show at 30 frames a second.
    pub fn shiver(&self) -> i32 {
        if self.clock.0 % 4 < 2 { -1 } else { 1 }
    }

    pub fn prop(&mut self, stamp: Stamp) {
        self.painter.stamp(Layer::Props, stamp);
    }

    /// Draws a part of a foe, lit up if that has just been hit.
    pub fn foe(&mut self, foe: &Foe, stamp: Stamp) {
        let stamp = match (foe.flash.is_zero(), self.flashes) {
            (true, _) => stamp,
            (false, true) => stamp.flash(true),
            (false, false) => stamp.tint(SORE),
        };
        self.painter.stamp(Layer::Foes, stamp);
    }
}

/// The frame nearest to `angle`, of a sheet whose frames go once round the circle.
pub(super) fn turned(sheet: Sheet, at: Pixel, angle: Angle) -> Stamp {
    let frame = (u32::from(angle.0) * sheet.layout().frames + 0x8000) >> 16;
    Stamp::new(sheet, at).frame(frame)
}

/// The offset of this length at this angle, to the nearest pixel.
pub(in crate::view) fn along(angle: Angle, length: i32) -> Pixel {
    let offset = angle.velocity(Speed(length));
    Pixel::new(offset.x.0, offset.y.0)
}

/// How much of `whole` has gone by, from 0 to 255.
pub(in crate::view) fn share(part: Ticks, whole: Ticks) -> u8 {
    (part.min(whole).0 * u32::from(u8::MAX) / whole.0) as u8
}
