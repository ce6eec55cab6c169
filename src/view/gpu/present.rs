//! The camera's two passes: everything onto the canvas, and the canvas onto the window.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        MainWorld, RenderApp,
        render_phase::ViewSortedRenderPhases,
        renderer::{RenderContext, RenderGraphSystems, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget},
    },
    window::RawHandleWrapper,
};

use super::{
    rest::Picture,
    screen::{Screen, cleared},
};
use crate::view::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(claim_window);
    app.sub_app_mut(RenderApp)
        .init_resource::<Frame>()
        .add_systems(ExtractSchedule, (open_screen, extract_canvas))
        .add_systems(DrawPicture, (draw_canvas, draw_window).chain_ignore_deferred())
        .add_systems(RenderGraph, present.in_set(RenderGraphSystems::Finish));
}

/// The camera's render schedule.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawPicture;

/// Left in the render world when a picture has gone to the window.
#[derive(Resource)]
pub(super) struct Presented;

/// A window that is waiting for its [`Screen`].
#[derive(Resource)]
struct Claimed(RawHandleWrapper);

/// The picture that is being drawn.
#[derive(Resource, Default)]
struct Frame {
    canvas: Canvas,
    texture: Option<wgpu::SurfaceTexture>,
}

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

fn extract_canvas(main: Res<MainWorld>, mut frame: ResMut<Frame>) {
    frame.canvas = main.resource::<Picture>().canvas;
}

fn draw_canvas(
    world: &World,
    view: ViewQuery<(Entity, &ExtractedView, &ViewTarget, &ViewDepthTexture)>,
    phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    mut context: RenderContext,
) -> Result {
    let (entity, view, target, depth) = view.into_inner();
    let mut pass = context.begin_tracked_render_pass(wgpu::RenderPassDescriptor {
        color_attachments: &[Some(cleared(target.main_texture_view()))],
        // Nothing writes depth, but Bevy's pipelines all expect a buffer.
        depth_stencil_attachment: Some(depth.get_attachment(wgpu::StoreOp::Store)),
        ..default()
    });
    if let Some(phase) = phases.get(&view.retained_view_entity) {
        phase.render(&mut pass, world, entity)?;
    }
    Ok(())
}

fn draw_window(
    target: ViewQuery<&ViewTarget>,
    mut screen: If<ResMut<Screen>>,
    mut frame: ResMut<Frame>,
    mut context: RenderContext,
) {
    frame.texture = screen.acquire(frame.canvas.window);
    if let Some(texture) = &frame.texture {
        let source = target.into_inner().main_texture_view();
        screen.enlarge(context.command_encoder(), &frame.canvas, source, texture);
    }
}

fn present(mut frame: ResMut<Frame>, mut commands: Commands) {
    if let Some(texture) = frame.texture.take() {
        texture.present();
        commands.insert_resource(Presented);
    }
}
