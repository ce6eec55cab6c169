//! Joins systems that always run one after another into a single system.
//!
//! The tick's systems are so small that the executor's three virtual calls to each cost about as
//! much as their work. Joined, they call each other directly. Unlike with `pipe`, a system that is
//! skipped for want of entities doesn't stop those after it.

use bevy::ecs::{
    prelude::*,
    system::{CombinatorSystem, Combine, RunSystemError, SystemIn},
};

/// One system that runs these in order.
macro_rules! phase {
    ($last:expr $(,)?) => { $last };
    ($first:expr, $($rest:expr),+ $(,)?) => { phase::join($first, phase!($($rest),+)) };
}

pub(super) fn join<A, B>(
    first: impl IntoSystem<(), (), A>,
    second: impl IntoSystem<(), (), B>,
) -> impl System<In = (), Out = ()> {
    let (first, second) = (IntoSystem::into_system(first), IntoSystem::into_system(second));
    let name = first.name();
    CombinatorSystem::<InTurn, _, _>::new(first, second, name)
}

struct InTurn;

impl<A: System<In = (), Out = ()>, B: System<In = (), Out = ()>> Combine<A, B> for InTurn {
    type In = ();
    type Out = ();

    #[inline]
    fn combine<T>(
        (): (),
        world: &mut T,
        first: impl FnOnce(SystemIn<'_, A>, &mut T) -> Result<(), RunSystemError>,
        second: impl FnOnce(SystemIn<'_, B>, &mut T) -> Result<(), RunSystemError>,
    ) -> Result<(), RunSystemError> {
        // Bevy has already reported any failure by now, so an error here can only be a skip.
        _ = first((), world);
        _ = second((), world);
        Ok(())
    }
}
