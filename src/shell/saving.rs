//! Loads the settings and the progress at the start, and saves each whenever it changes.

use std::collections::VecDeque;

use bevy::{ecs::component::Mutable, prelude::*};

use super::writes::{self, Writes};
use crate::{
    level::reading::printable,
    store::{self, Flaw, Folders, Progress, Settings, StoreError, Stored},
};

pub(super) fn plugin(app: &mut App) {
    store::sweep(app.world().resource());
    app.init_resource::<Notices>().add_plugins((
        writes::plugin,
        keep::<Settings>,
        keep::<Progress>,
    ));
}

/// Things to tell the player, oldest first. Whoever shows one takes it out.
#[derive(Resource, Default)]
pub struct Notices(pub VecDeque<String>);

impl Notices {
    /// Tells the player of trouble, here and in the terminal.
    pub fn tell(&mut self, trouble: impl ToString) {
        let notice = printable(&trouble.to_string());
        if !self.0.contains(&notice) {
            warn!("{notice}");
            self.0.push_back(notice);
        }
    }
}

fn keep<T: Stored + Resource<Mutability = Mutable> + PartialEq>(app: &mut App) {
    let (mut last, trouble) = store::load::<T>(app.world().resource());
    app.insert_resource(last.clone());
    if let Some(trouble) = trouble {
        if is_unread(&trouble) {
            app.add_systems(First, load_late::<T>);
        } else if let StoreError::KeptAside { flaw: Flaw::Mended(_), .. } = trouble {
            let folders = app.world().resource::<Folders>().clone();
            save(&mut app.world_mut().resource_mut(), folders, last.clone());
        }
        app.world_mut().resource_mut::<Notices>().tell(trouble);
    }
    let save_changes = move |value: Res<T>, folders: Res<Folders>, mut writes: ResMut<Writes>| {
        if value.is_changed() && *value != last {
            last = value.clone();
            save(&mut writes, folders.clone(), last.clone());
        }
    };
    app.add_systems(Last, save_changes.before(writes::WriteSystems));
}

fn save<T: Stored + Resource>(writes: &mut Writes, folders: Folders, value: T) {
    writes.ask(T::path(&folders), move |news| {
        let saved = store::save(&folders, &value, |moved| news.push(moved.to_string()));
        saved.map_err(|error| error.to_string())
    });
}

fn is_unread(trouble: &StoreError) -> bool {
    matches!(trouble, StoreError::LeftAlone { flaw: Flaw::Unreadable(_), .. })
}

/// Goes on trying a file that couldn't be read at the start.
fn load_late<T: Stored + Resource<Mutability = Mutable> + PartialEq>(
    (mut value, folders, mut notices): (ResMut<T>, Res<Folders>, ResMut<Notices>),
    (mut is_loaded, mut updates): (Local<bool>, Local<u32>),
) {
    *updates = (*updates + 1) % writes::RETRY_EVERY;
    if *is_loaded || *updates != 1 {
        return;
    }
    let (loaded, trouble) = store::load::<T>(&folders);
    if !trouble.as_ref().is_some_and(is_unread) {
        *is_loaded = true;
        trouble.into_iter().for_each(|trouble| notices.tell(trouble));
        match *value == T::default() {
            true => *value = loaded,
            false => value.absorb(loaded),
        }
    }
}
