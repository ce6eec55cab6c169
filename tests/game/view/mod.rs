//! What the view shows and sounds, through its real schedules.

mod effects;
mod locks;
mod map;
mod mixing;
mod secrets;
mod signs;
mod sounds;
mod things;

use std::sync::Arc;

use arctangutan::{
    level,
    rules::{Area, Button, Buttons, Pixel},
    sim::{Clock, Game, GameCamera, ReplayEvent, Setup},
    view::{self, Layer, Painter, Scene, Sound},
};
use bevy::prelude::*;

/// A game and its view, with no window.
struct Show {
    app: App,
    /// Every sound so far.
    heard: Vec<Sound>,
}

impl Show {
    /// `fields` are those of a level, after its map.
    fn new(map: &str, fields: &str) -> Self {
        let text = format!("Level(map: r\"\n{map}\n\", {fields})");
        let level = Arc::new(level::parse("test.ron", &text).into_result().unwrap());
        let mut app = App::new();
        app.add_plugins(view::plugin).insert_resource(Game::new(level.clone(), Setup::of(&level)));
        let mut show = Self { app, heard: Vec::new() };
        show.change(|_| {});
        show
    }

    fn game(&self) -> &Game {
        self.app.world().resource()
    }

    fn resource<R: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.resource());
        view::after_tick(self.app.world_mut());
        let sounds: Vec<_> = self.resource::<Messages<Sound>>().drain().collect();
        self.heard.extend(sounds);
    }

    fn apply(&mut self, event: ReplayEvent) {
        self.change(|game| game.apply(event));
    }

    fn hold(&mut self, ticks: u32, buttons: &[Button]) {
        let held = Buttons::from_iter(buttons.iter().copied());
        (0..ticks).for_each(|_| self.change(|game| game.tick(held)));
    }

    /// Holds buttons until `done`, which must come within ten seconds.
    #[track_caller]
    fn hold_until(&mut self, buttons: &[Button], done: impl Fn(&mut Self) -> bool) {
        let came = (0..600).any(|_| {
            self.hold(1, buttons);
            done(self)
        });
        assert!(came, "it never happened");
    }

    /// The sheet and the box of everything in one layer of a fresh picture.
    fn painted(&mut self, layer: Layer) -> Vec<(&'static str, Area)> {
        let (camera, clock) =
            (self.game().get::<GameCamera>().view().min, self.game().get::<Clock>().run);
        self.app.insert_resource(Scene { camera, clock, ..default() });
        view::paint(self.app.world_mut());
        self.app.world().resource::<Painter>().contents(layer).collect()
    }

    fn count(&mut self, layer: Layer, sheet: &str) -> usize {
        self.painted(layer).iter().filter(|(name, _)| *name == sheet).count()
    }

    fn shows(&mut self, layer: Layer, sheet: &str) -> bool {
        self.count(layer, sheet) > 0
    }

    fn times_heard(&self, name: &str) -> usize {
        self.heard.iter().filter(|sound| sound.name == name).count()
    }

    fn feet(&self) -> Pixel {
        self.game().hero().1.feet()
    }
}

/// Two rows of air, this row, and a floor.
fn floor(row: &str) -> String {
    let line = |glyph: &str| glyph.repeat(row.len());
    [line("."), line("."), row.into(), line("#")].join("\n")
}
