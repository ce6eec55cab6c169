//! What each thing becomes when left and right change places.

use super::{
    Thing,
    thing::{Beetle, Cannon, Lift, Wasp},
};
use crate::rules::Angle;

impl Thing {
    /// The thing that does to the left what this one does to the right.
    pub fn mirrored(&self) -> Self {
        match *self {
            Self::Cannon(it) => {
                let angle = (Angle::LEFT - Angle::from_degrees(it.angle)).degrees();
                Self::Cannon(Cannon { angle, ..it })
            }
            Self::Lift(it) => Self::Lift(Lift { right: -it.right, ..it }),
            Self::Beetle(it) => Self::Beetle(Beetle { facing: it.facing.opposite(), ..it }),
            Self::Wasp(it) => Self::Wasp(Wasp { across: -it.across, ..it }),
            // Spelt out, so that a new kind has to say whether it has a direction.
            Self::Goal
            | Self::Checkpoint
            | Self::Tangerine
            | Self::Star
            | Self::Heart
            | Self::Sign(_)
            | Self::Spring
            | Self::Crumble
            | Self::Crate(_)
            | Self::Frog(_)
            | Self::Turret(_)
            | Self::Guard(_)
            | Self::Boss(_) => self.clone(),
        }
    }
}
