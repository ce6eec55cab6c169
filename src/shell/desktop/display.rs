//! The monitor that the window is on: its size, its rate, and keeping it awake.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor},
};

use crate::{
    rules::{SCREEN, Ticks},
    shell::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, assume_primary).add_observer(note_and_unlink);
    app.add_systems(Update, keep_awake.run_if(state_changed::<Screen>));
}

/// What is known of the window's monitor. With none, there is no such resource.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Display {
    /// In physical pixels.
    size: UVec2,
    millihertz: Option<u32>,
}

impl Display {
    fn of(monitor: &Monitor) -> Self {
        Self { size: monitor.physical_size(), millihertz: monitor.refresh_rate_millihertz }
    }

    /// The largest scale at which the window takes no more than `percent` of each side.
    pub fn scale_within(self, percent: u32) -> u8 {
        let screen = IVec2::new(SCREEN.x, SCREEN.y).as_uvec2();
        (self.size * percent / 100 / screen).min_element().clamp(1, u8::MAX.into()) as u8
    }

    /// The time between refreshes, if a whole number of them is near enough to one tick.
    pub fn refresh_in_step(self) -> Option<Duration> {
        let (rate, ticks) = (self.millihertz?, 1000 * Ticks::SECOND.0);
        let multiple = (rate + ticks / 2) / ticks;
        // Windows reports 59.94 Hz as 59.
        let is_near = multiple > 0 && rate.abs_diff(multiple * ticks) <= 1000;
        is_near.then(|| Duration::from_secs(1000) / (multiple * ticks))
    }
}

fn assume_primary(monitors: Query<(&Monitor, Has<PrimaryMonitor>)>, mut commands: Commands) {
    if let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) {
        commands.insert_resource(Display::of(monitor));
    }
}

/// Bevy despawns a window with its monitor, which would end the game when one sleeps or is unplugged.
fn note_and_unlink(
    linked: On<Insert, OnMonitor>,
    (links, monitors): (Query<&OnMonitor>, Query<&Monitor>),
    mut commands: Commands,
) {
    if let Ok(monitor) = links.get(linked.entity).and_then(|link| monitors.get(link.0)) {
        commands.insert_resource(Display::of(monitor));
    }
    commands.entity(linked.entity).remove::<OnMonitor>();
}

/// A desktop doesn't count a pad as activity. Windows ties the request to the thread that made it.
fn keep_awake(
    screen: Res<State<Screen>>,
    mut request: Local<Option<keepawake::KeepAwake>>,
    _main_thread: bevy::ecs::system::NonSendMarker,
) {
    let mut builder = keepawake::Builder::default();
    builder.display(true).app_name("Arctangutan").reason("A level is being played");
    *request = (*screen.get() == Screen::Play).then(|| builder.create().ok()).flatten();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn monitor(physical_width: u32, physical_height: u32, millihertz: u32) -> Monitor {
        Monitor {
            name: None,
            physical_width,
            physical_height,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: Some(millihertz),
            scale_factor: 2.0,
            video_modes: Vec::new(),
        }
    }

    #[test]
    fn the_window_outlives_its_monitor() {
        let mut world = World::new();
        world.add_observer(note_and_unlink);
        let monitor = world.spawn(monitor(2880, 1800, 60_000)).id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get::<Window>(window).is_some());
        assert_eq!(world.resource::<Display>().size, UVec2::new(2880, 1800));
    }

    #[test]
    fn the_scale_goes_by_physical_pixels() {
        let sizes = [(300, 200), (1366, 768), (1920, 1080), (2880, 1800), (3840, 2160)];
        let scales = sizes.map(|(x, y)| Display::of(&monitor(x, y, 0)).scale_within(75));
        assert_eq!(scales, [1, 2, 3, 5, 7]);
    }

    #[test]
    fn only_a_display_near_a_multiple_of_sixty_is_in_step() {
        let in_step = |rate| Display::of(&monitor(1, 1, rate)).refresh_in_step().is_some();
        assert!([59_000, 59_940, 60_000, 119_880, 240_000].into_iter().all(in_step));
        assert!(![0, 30_000, 50_000, 75_000, 144_000].into_iter().any(in_step));
    }
}
