//! What the view asks of each kind of thing.

use super::prelude::*;

/// How a kind of thing looks and sounds. A value of the type stands for one thing of a level, and
/// holds its fields if they matter.
///
/// Every kind has an icon, and either [`draw`](Self::draw) or [`draw_fixture`](Self::draw_fixture).
pub(in crate::view) trait KindView {
    /// At rest, with its middle at (0, 0): for the editor's palette, and for a beaten foe's fall.
    fn icon(&self, theme: Theme) -> Vec<Stamp>;

    /// Draws every entity of the kind.
    fn draw(_ctx: &mut DrawContext)
    where
        Self: Sized,
    {
    }

    /// Draws a thing that has no entity, unless it is gone from the terrain.
    fn draw_fixture(&self, _ctx: &mut DrawContext, _fixture: Fixture) {}

    /// Gives the sound, particles, shake and flash of an event whose source is this thing.
    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        fx.general(event, at);
    }

    /// Runs on every tick, for effects that last as long as a state does.
    fn emit(_fx: &mut Effects)
    where
        Self: Sized,
    {
    }

    /// Where it goes and reaches, for the editor and the map.
    fn guides(&self, _cell: Cell) -> Vec<Guide> {
        Vec::new()
    }

    /// What it leaves when it is beaten.
    fn remains(&self) -> Remains {
        Remains::CREATURE
    }
}

/// A thing that never moves, and is read straight from the level.
#[derive(Clone, Copy)]
pub(in crate::view) struct Fixture {
    pub cell: Cell,
    /// Whether the hero has collected or reached it.
    pub taken: bool,
    /// The clock, staggered by column so that a wave runs along a row.
    pub time: Ticks,
}

/// Declares `view_of`, `draw_kinds` and `emit_kinds` from rows of `pattern => module::View(fields)`.
macro_rules! kind_views {
    ($($pattern:pat => $module:ident::$view:ident $(($spec:expr))?,)+) => {
        pub(super) fn view_of(thing: &Thing) -> Box<dyn KindView> {
            use Thing::*;
            match thing.clone() {
                $($pattern => Box::new($module::$view $(($spec))?),)+
            }
        }

        fn draw_kinds(ctx: &mut DrawContext) {
            $($module::$view::draw(ctx);)+
        }

        pub(super) fn emit_kinds(fx: &mut Effects) {
            $($module::$view::emit(fx);)+
        }
    };
}

pub(super) use kind_views;
