//! The two passes: everything onto the canvas, and the canvas onto the window.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::PipelineCache,
        renderer::{RenderDevice, RenderQueue},
        view::{ExtractedView, ViewTarget},
    },
    window::RawHandleWrapper,
};

use super::{pipeline, rest::Picture, screen::Screen, stamps::Stamps};
use crate::view::{Canvas, Layer};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(claim_window);
    app.sub_app_mut(RenderApp)
        .init_resource::<Canvas>()
        .add_systems(ExtractSchedule, (open_screen, extract_canvas))
        // Bevy's own step would run an empty graph, and send the driver a second, empty batch.
        .configure_sets(Render, RenderSystems::Render.run_if(|| false))
        .add_systems(
            Render,
            (compile_shaders, draw_canvas.pipe(draw_window))
                .chain()
                .after(RenderSystems::Render)
                .before(RenderSystems::Cleanup),
        );
}

/// Left in the render world when a picture has gone to the window.
#[derive(Resource)]
pub(super) struct Presented;

/// A window that is waiting for its [`Screen`].
#[derive(Resource)]
struct Claimed(RawHandleWrapper);

/// Takes the window's handle before Bevy's renderer sees it and makes a swap chain of its own.
fn claim_window(
    added: On<Add, RawHandleWrapper>,
    handles: Query<&RawHandleWrapper>,
    mut commands: Commands,
) -> Result {
    commands.insert_resource(Claimed(handles.get(added.entity)?.clone()));
    commands.entity(added.entity).remove::<RawHandleWrapper>();
    Ok(())
}

fn open_screen(renderer: &mut World) {
    let Some(Claimed(window)) = renderer.resource_mut::<MainWorld>().remove_resource() else {
        return;
    };
    if let Some(screen) = Screen::new(&window, renderer) {
        renderer.insert_resource(screen);
    } else {
        error!("the graphics driver cannot draw on this display; install one that can");
        renderer.resource_mut::<MainWorld>().write_message(AppExit::error());
    }
}

fn extract_canvas(main: Res<MainWorld>, mut canvas: ResMut<Canvas>) {
    *canvas = main.resource::<Picture>().canvas;
}

fn compile_shaders(mut pipelines: ResMut<PipelineCache>) {
    pipelines.process_queue();
}

/// Gives the commands so far, and the texture that they draw on.
fn draw_canvas(
    world: &World,
    view: Single<(Entity, &ExtractedView, &ViewTarget)>,
    (stamps, phases): (Res<Stamps>, Res<ViewSortedRenderPhases<Transparent2d>>),
    device: Res<RenderDevice>,
) -> (wgpu::CommandEncoder, wgpu::TextureView) {
    let (entity, view, target) = *view;
    let (mut encoder, canvas) =
        (device.create_command_encoder(&default()), &**target.main_texture_view());
    let mut pass = TrackedRenderPass::new(&device, pipeline::begin(&mut encoder, canvas));
    stamps.draw(..Layer::Terrain, pass.wgpu_pass());
    if let Some(tilemaps) = phases.get(&view.retained_view_entity)
        && let Err(error) = tilemaps.render(&mut pass, world, entity)
    {
        error_once!("the terrain could not be drawn: {error}");
    }
    stamps.draw(Layer::Terrain.., pass.wgpu_pass());
    drop(pass);
    (encoder, canvas.clone())
}

fn draw_window(
    In((mut encoder, source)): In<(wgpu::CommandEncoder, wgpu::TextureView)>,
    (canvas, queue): (Res<Canvas>, Res<RenderQueue>),
    screen: Option<ResMut<Screen>>,
    mut commands: Commands,
) {
    let frame = screen.and_then(|mut screen| {
        let frame = screen.acquire(canvas.window)?;
        screen.enlarge(&mut encoder, *canvas, &source, &frame.texture);
        Some(frame)
    });
    // Uploads pile up until something is submitted, so this is done even for a hidden window.
    queue.submit([encoder.finish()]);
    if let Some(frame) = frame {
        frame.present();
        commands.insert_resource(Presented);
    }
}
