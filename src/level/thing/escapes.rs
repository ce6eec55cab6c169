//! What hurries the hero along.

use super::*;
use crate::{
    level::{Cell, Severity, lint::Site},
    rules::Pixel,
};

kinds! { escapes:
    /// once it is passed, something deadly comes from behind
    Chase(Chase {
        /// what comes: a flood rises, and the others come from one side
        of: Peril = Peril::Avalanche;
        /// its pace, in 256ths of a pixel a tick; if not set, 0x0050 for a flood and else 0x01A0
        speed: Option<Speed> = None, range(0x0010..=0x0600);
        /// how many tiles past this cell it goes
        length: i32 = 60, range(4..=2048), unit(Unit::Tiles);
        /// the side that it comes from, unless it is a flood
        from: Side = Side::Left;
    }) { stands: true, goes_far: true, check: check_course }

    /// carries the hero along the ground until it meets a wall
    Cart(Cart {
        /// its pace on the flat, in 256ths of a pixel a tick
        speed: Speed = Speed(0x0400), range(CART_SPEEDS);
        /// the way that it goes
        facing: Side = Side::Right;
    }) { stands: true, height: 2, must_be_reached: true, check: check_track }
}

pub const CART_SPEEDS: RangeInclusive<i32> = 0x0200..=0x0600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Peril {
    Flood,
    Avalanche,
    Fire,
}
crate::schema!(words Peril);

impl Chase {
    pub fn pace(self) -> Speed {
        self.speed.unwrap_or(Speed(if self.of == Peril::Flood { 0x0050 } else { 0x01A0 }))
    }

    /// One pixel in the way that it goes.
    pub fn heading(self) -> Pixel {
        match self.of {
            Peril::Flood => Pixel::new(0, -1),
            Peril::Avalanche | Peril::Fire => Pixel::new(self.from.opposite().sign(), 0),
        }
    }

    /// The cell this many tiles on from `cell`.
    pub fn cell_past(self, cell: Cell, tiles: i32) -> Cell {
        cell.offset(self.heading().x * tiles, self.heading().y * tiles)
    }
}

fn check_course(thing: &Thing, site: &mut Site) {
    let Thing::Chase(chase) = thing else { return };
    if !site.level.grid.contains(chase.cell_past(site.cell, 3)) {
        let help = "a flood rises; the others go right, or left with `from: Right`";
        site.say(Severity::Warning, "this chase goes straight off the map", help);
    }
}

fn check_track(thing: &Thing, site: &mut Site) {
    let Thing::Cart(cart) = thing else { return };
    if site.level.grid.tile(site.cell.offset(cart.facing.sign(), 0)) == Tile::Rock {
        let help = format!("move it, or write `facing: {:?}`", cart.facing.opposite());
        site.say(Severity::Warning, "this cart faces a wall", &help);
    }
}
