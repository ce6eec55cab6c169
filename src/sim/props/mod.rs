//! The things that help the hero along, or get in the way, without being foes.

pub mod cannon;
pub mod cart;
pub mod crates;
pub mod crumble;
pub mod lift;
pub mod spring;
pub mod weapon;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        cannon::plugin,
        cart::plugin,
        crates::plugin,
        crumble::plugin,
        lift::plugin,
        spring::plugin,
        weapon::plugin,
    ));
}
