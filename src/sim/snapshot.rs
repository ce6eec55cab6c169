//! A copy of everything that a tick can change, for searching, predicting and rewinding.

use std::{any::Any, fmt::Debug, marker::PhantomData, sync::Arc};

#[cfg(test)]
use bevy::ecs::component::ComponentId;
use bevy::ecs::{
    bundle::NoBundleEffect,
    component::Mutable,
    query::{IterQueryData, QueryItem, ReadOnlyQueryData},
};

use super::{
    hero::{HeroBundle, Player},
    prelude::*,
};
use crate::rules::Ticks;

/// The whole state of a game at one moment: each resource, and each kind of entity that there is
/// any of. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot(Box<[Option<Arc<dyn Saved>>]>);

impl Snapshot {
    /// One of the game's resources.
    pub fn get<R: Resource>(&self) -> &R {
        self.find().expect("the resource is kept in snapshots")
    }

    /// The entities that are made of just a key and these components, in the order of their keys.
    pub fn entities<K: Component, B: Bundle>(&self) -> &[(K, B)] {
        self.find::<Vec<_>>().map_or(&[], Vec::as_slice)
    }

    pub fn hero(&self) -> (&Hero, &Body) {
        let (_, (hero, body, _)) = &self.entities::<Player, HeroBundle>()[0];
        (hero, body)
    }

    pub fn time(&self) -> Ticks {
        self.get::<Clock>().run
    }

    /// About how many bytes it holds, for those who keep many.
    pub fn size(&self) -> usize {
        size_of_val(&*self.0) + self.0.iter().flatten().map(|saved| saved.size()).sum::<usize>()
    }

    fn find<T: Any>(&self) -> Option<&T> {
        self.0.iter().flatten().find_map(|saved| saved.value().downcast_ref())
    }
}

pub(super) trait SnapshotApp {
    fn snapshot_resource<R: Resource<Mutability = Mutable> + Value>(&mut self) -> &mut Self;

    /// Keeps each entity that is made of a key, which puts them in order, and these components.
    fn snapshot_entities<K: Component<Mutability = Mutable> + Value + Ord, B: Parts>(
        &mut self,
    ) -> &mut Self;
}

impl SnapshotApp for App {
    fn snapshot_resource<R: Resource<Mutability = Mutable> + Value>(&mut self) -> &mut Self {
        let world = self.world_mut();
        let saver = Box::new(ResourceSaver::<R>(PhantomData));
        world.get_resource_or_init::<Savers>().0.push(saver);
        self
    }

    fn snapshot_entities<K: Component<Mutability = Mutable> + Value + Ord, B: Parts>(
        &mut self,
    ) -> &mut Self {
        let world = self.world_mut();
        let saver = Box::new(EntitySaver::<K, B> { read: world.query(), write: world.query() });
        world.get_resource_or_init::<Savers>().0.push(saver);
        self
    }
}

/// All that has been registered for snapshots.
#[derive(Resource, Default)]
pub(super) struct Savers(Vec<Box<dyn Saver>>);

impl Savers {
    pub fn save(&mut self, world: &World) -> Snapshot {
        Snapshot(self.0.iter_mut().map(|saver| saver.save(world)).collect())
    }

    pub fn restore(&mut self, world: &mut World, snapshot: &Snapshot) {
        for (saver, saved) in self.0.iter_mut().zip(&snapshot.0) {
            saver.restore(world, saved.as_deref().map(Saved::value));
        }
    }

    /// The components that each saver keeps.
    #[cfg(test)]
    pub fn layouts(&self, world: &mut World) -> Vec<Vec<ComponentId>> {
        self.0.iter().map(|saver| saver.layout(world)).collect()
    }
}

trait Saver: Send + Sync {
    fn save(&mut self, world: &World) -> Option<Arc<dyn Saved>>;
    fn restore(&mut self, world: &mut World, saved: Option<&dyn Any>);
    #[cfg(test)]
    fn layout(&self, world: &mut World) -> Vec<ComponentId>;
}

struct ResourceSaver<R>(PhantomData<R>);

impl<R: Resource<Mutability = Mutable> + Value> Saver for ResourceSaver<R> {
    fn save(&mut self, world: &World) -> Option<Arc<dyn Saved>> {
        Some(Arc::new(Measured(world.resource::<R>().clone(), 0)))
    }

    fn restore(&mut self, world: &mut World, saved: Option<&dyn Any>) {
        let saved = saved.and_then(|it| it.downcast_ref()).expect("it is of the same level");
        R::clone_from(&mut world.resource_mut(), saved);
    }

    #[cfg(test)]
    fn layout(&self, world: &mut World) -> Vec<ComponentId> {
        vec![world.register_component::<R>()]
    }
}

struct EntitySaver<K: Component<Mutability = Mutable>, B: Parts> {
    read: QueryState<(&'static K, B::Shared)>,
    write: QueryState<(Entity, &'static mut K, B::Unique)>,
}

impl<K: Component<Mutability = Mutable> + Value + Ord, B: Parts> Saver for EntitySaver<K, B> {
    fn save(&mut self, world: &World) -> Option<Arc<dyn Saved>> {
        let row = |(key, parts)| (K::clone(key), B::cloned(parts));
        let mut rows: Vec<(K, B)> = self.read.iter(world).map(row).collect();
        rows.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let size = size_of_val(&rows[..]);
        (!rows.is_empty()).then(|| Arc::new(Measured(rows, size)) as _)
    }

    /// Overwrites entities in place, and spawns or despawns only the difference in number.
    fn restore(&mut self, world: &mut World, saved: Option<&dyn Any>) {
        let rows = saved.and_then(|it| it.downcast_ref::<Vec<(K, B)>>());
        let (mut rows, mut spare) = (rows.into_iter().flatten().cloned(), Vec::new());
        for (entity, mut key, parts) in self.write.iter_mut(world) {
            match rows.next() {
                Some(row) => {
                    *key = row.0;
                    row.1.overwrite(parts);
                }
                None => spare.push(entity),
            }
        }
        rows.for_each(|row| _ = world.spawn(row));
        spare.into_iter().for_each(|entity| _ = world.despawn(entity));
    }

    #[cfg(test)]
    fn layout(&self, world: &mut World) -> Vec<ComponentId> {
        world.register_bundle::<(K, B)>().explicit_components().to_vec()
    }
}

/// What a snapshot can hold.
pub(super) trait Value: Clone + Debug + PartialEq + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Send + Sync + 'static> Value for T {}

/// A [`Value`] of any type.
trait Saved: Debug + Send + Sync {
    fn value(&self) -> &dyn Any;
    fn size(&self) -> usize;
    fn equals(&self, other: &dyn Any) -> bool;
}

/// A value, and the bytes that it holds on the heap.
#[derive(Debug)]
struct Measured<T>(T, usize);

impl<T: Value> Saved for Measured<T> {
    fn value(&self) -> &dyn Any {
        &self.0
    }

    fn size(&self) -> usize {
        size_of::<[usize; 4]>() + size_of::<Self>() + self.1
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(&self.0)
    }
}

impl PartialEq for dyn Saved {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other.value())
    }
}

/// A tuple of components, which can be copied out of an entity and back in.
pub(super) trait Parts: Bundle<Effect: NoBundleEffect> + Value {
    type Shared: ReadOnlyQueryData + 'static;
    type Unique: IterQueryData + 'static;

    fn cloned(parts: QueryItem<Self::Shared>) -> Self;
    fn overwrite(self, parts: QueryItem<Self::Unique>);
}

macro_rules! parts {
    ($(($($T:ident $index:tt),*))*) => {$(
        impl<$($T: Component<Mutability = Mutable> + Value),*> Parts for ($($T,)*) {
            type Shared = ($(&'static $T,)*);
            type Unique = ($(&'static mut $T,)*);

            fn cloned(parts: QueryItem<Self::Shared>) -> Self {
                ($(parts.$index.clone(),)*)
            }

            fn overwrite(self, mut parts: QueryItem<Self::Unique>) {
                $(*parts.$index = self.$index;)*
            }
        }
    )*};
}

parts!((A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));
