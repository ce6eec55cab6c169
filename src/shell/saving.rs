//! Loads the settings and the progress at the start, and saves each whenever it changes.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    level::reading::printable,
    store::{self, Folders, Progress, Settings, Stored},
};

pub(super) fn plugin(app: &mut App) {
    store::sweep(app.world().resource());
    app.init_resource::<Notices>().add_plugins((keep::<Settings>, keep::<Progress>));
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

fn keep<T: Stored + Resource + Clone + PartialEq>(app: &mut App) {
    let mut last: T = store::load(app.world().resource()).unwrap_or_else(|error| {
        app.world_mut().resource_mut::<Notices>().tell(error);
        T::default()
    });
    app.insert_resource(last.clone());
    let save = move |value: Res<T>, folders: Res<Folders>, mut notices: ResMut<Notices>| {
        if value.is_changed() && *value != last {
            last = value.clone();
            store::save(&folders, &last).unwrap_or_else(|error| notices.tell(error));
        }
    };
    app.add_systems(Last, save);
}
