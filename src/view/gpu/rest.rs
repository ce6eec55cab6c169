//! Lets the renderer sleep through every update that has no new picture.

use bevy::{
    asset::{AssetEventSystems, AssetTrackingSystems},
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    prelude::*,
    render::{RenderApp, render_resource::PipelineCache},
    time::TimeReceiver,
    window::{WindowFocused, WindowOccluded},
};

use super::present::Presented;
use crate::view::{Canvas, Layer, Painter, Scene, stamp::Quad};

/// A still picture is drawn again this often, since Bevy does not say when a window is uncovered.
const REFRESH_EVERY: u32 = 15;
/// A tilemap can take a picture longer than the scene that it follows.
const PICTURES_TO_SETTLE: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    // Bevy's systems that feed the renderer sleep with it, so that it misses none of their news.
    let awake = || resource_equals(Awake(true));
    app.init_resource::<Awake>()
        .init_resource::<Picture>()
        .init_resource::<Drawn>()
        .add_systems(PostUpdate, compare.in_set(Compare))
        .configure_sets(PreUpdate, AssetTrackingSystems.run_if(awake()))
        .configure_sets(
            PostUpdate,
            (
                Prepare.before(AssetEventSystems).before(CameraUpdateSystems),
                AssetEventSystems,
                CameraUpdateSystems,
                TransformSystems::Propagate.after(Prepare),
                VisibilitySystems::UpdateFrusta,
                VisibilitySystems::CalculateBounds,
                VisibilitySystems::VisibilityPropagate,
                VisibilitySystems::CheckVisibility,
                VisibilitySystems::MarkNewlyHiddenEntitiesInvisible,
            )
                .after(Compare)
                .run_if(awake()),
        );
    // Bevy's clock would wait to hear from the renderer on every update.
    app.world_mut().remove_resource::<TimeReceiver>();

    let renderer = app.sub_app_mut(RenderApp);
    let (Some(mut extract), Some(render)) =
        (renderer.take_extract(), renderer.update_schedule.take())
    else {
        unreachable!("`RenderPlugin` sets both");
    };
    renderer.set_extract(move |main, renderer| {
        if main.resource::<Awake>().0 {
            extract(main, renderer);
            renderer.run_schedule(render);
            take_stock(main, renderer);
        }
    });
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Compare;

/// Systems that get the [`Picture`] ready for the renderer, when it is to be drawn.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Prepare;

/// Whether this update is drawn.
#[derive(Resource, Default, PartialEq)]
struct Awake(bool);

/// How many whole pictures have reached the window.
#[derive(Resource, Default)]
pub struct Drawn(pub u64);

/// The picture that is in the window, or on its way there.
#[derive(Resource, Default)]
pub(super) struct Picture {
    pub canvas: Canvas,
    pub scene: Scene,
    pub quads: Vec<(Layer, Quad)>,
    /// How many more times to draw it, even if it stays the same.
    owed: u32,
    /// How many times it has been painted since it was last drawn.
    skipped: u32,
}

fn compare(
    (painter, scene, canvas): (Res<Painter>, Res<Scene>, Res<Canvas>),
    mut focus: MessageReader<WindowFocused>,
    mut cover: MessageReader<WindowOccluded>,
    mut picture: ResMut<Picture>,
    mut awake: ResMut<Awake>,
    mut quads: Local<Vec<(Layer, Quad)>>,
) {
    awake.0 = false;
    if focus.read().count() + cover.read().count() > 0 {
        picture.owed = PICTURES_TO_SETTLE;
    }
    if !painter.is_changed() {
        return;
    }
    quads.clear();
    quads.extend(painter.visible(&scene, canvas.size()));
    let moved = *scene != picture.scene && scene.level.is_some() | picture.scene.level.is_some();
    if moved || *canvas != picture.canvas {
        picture.owed = PICTURES_TO_SETTLE;
    }
    let scrolled = (scene.camera, scene.zoom) != (picture.scene.camera, picture.scene.zoom);
    picture.skipped += 1;
    if picture.owed > 0 || scrolled || *quads != picture.quads || picture.skipped >= REFRESH_EVERY {
        awake.0 = true;
        std::mem::swap(&mut picture.quads, &mut quads);
        (picture.canvas, picture.scene) = (*canvas, scene.clone());
        (picture.owed, picture.skipped) = (picture.owed.saturating_sub(1), 0);
    }
}

/// Counts the picture, or asks for it again if the window or a shader was not ready.
fn take_stock(main: &mut World, renderer: &mut World) {
    let compiling = renderer.resource::<PipelineCache>().waiting_pipelines().next().is_some();
    if renderer.remove_resource::<Presented>().is_some() && !compiling {
        main.resource_mut::<Drawn>().0 += 1;
    } else {
        main.resource_mut::<Picture>().owed = PICTURES_TO_SETTLE;
    }
}
