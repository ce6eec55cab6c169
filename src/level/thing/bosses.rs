//! The foes that must be beaten.

use super::*;
use crate::{
    level::{Severity, TILE, lint::Site},
    rules::SCREEN,
};

kinds! { bosses:
    /// fights in an arena one screen in size, centred on it
    Boss(Boss {
        /// its method, which picks which of the three it is
        aim: Aim = Aim::Cyclon;
    }) { glyph: Some('M'), stands: true, bars_goal: true, check: check_arena }
}

fn check_arena(_: &Thing, site: &mut Site) {
    let width = SCREEN.x / TILE;
    if site.cell.x.min(site.level.grid.width() - site.cell.x) < width / 2 {
        let help = format!("it is {width} tiles wide, with the boss in the middle");
        site.say(Severity::Warning, "this boss's arena doesn't fit on the map", &help);
    }
}
