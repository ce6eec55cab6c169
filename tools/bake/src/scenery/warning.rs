//! The sign that stands where a chase begins.

use glam::{IVec2, vec2};

use super::{
    colour::{Air, BRASS, STEEL},
    relief::{Relief, Wrap},
};
use crate::sheet::{Layout, Sheet};

pub fn sheet() -> Sheet {
    let layout = Layout { cell: (24, 32), origin: (12, 32), frames: 1, rows: 1, ticks: 1 };
    Sheet::new("warning", layout, |_, _| {
        let mut art = Relief::new(IVec2::new(-12, -32), IVec2::new(24, 32), Wrap::Never, 0);
        art.ink(STEEL, 0.1).limb(vec2(0.0, -12.0), vec2(0.0, 0.0), (1.4, 1.4));
        art.shadow = 0.0;
        art.ink(BRASS, 0.0).cover(|at| {
            let down = at.y + 31.0;
            (down < 19.0 && at.x.abs() < down * 0.58).then_some(0.98 - down * 0.01)
        });
        art.ink(STEEL, 0.0).cover(|at| {
            let is_mark = (-25.0..-18.0).contains(&at.y) || (-16.0..-14.0).contains(&at.y);
            (at.x.abs() < 1.0 && is_mark).then_some(0.0)
        });
        art.outline();
        art.develop(Air::CLEAR)
    })
}
