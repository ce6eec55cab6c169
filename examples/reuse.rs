//! The movement and the aiming of `rules`, in a Bevy app of your own: `cargo run --example reuse`.
//!
//! The arrows move, Shift runs and Space jumps. Change `PHYSICS` and `AIM` to feel the others.

use arctangutan::rules::{
    self, Aim, Button, Buttons, Coord, Physics, Pixel, Point, Speed, Velocity,
};
use bevy::prelude::*;

const PHYSICS: Physics = Physics::Normal;
const AIM: Aim = Aim::Cyclon;
const FLOOR: Coord = Coord::at(80);
const MUZZLE: Pixel = Pixel::new(120, -60);
const KEYS: [(KeyCode, Button); 4] = [
    (KeyCode::ArrowLeft, Button::Left),
    (KeyCode::ArrowRight, Button::Right),
    (KeyCode::ShiftLeft, Button::Run),
    (KeyCode::Space, Button::Jump),
];

#[derive(Component)]
struct Body {
    at: Point,
    velocity: Velocity,
}

#[derive(Component)]
struct Hero;

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .add_systems(Startup, set_the_scene)
        .add_systems(FixedUpdate, (steer, fire, travel).chain())
        .run()
}

/// A plain box that is centred on `at`.
fn block(at: Pixel, velocity: Velocity, size: Vec2, hue: f32) -> impl Bundle {
    (Body { at: Point::at(at), velocity }, Sprite::from_color(Color::hsl(hue, 0.8, 0.6), size))
}

fn set_the_scene(mut commands: Commands) {
    commands.spawn((Camera2d, Transform::from_scale(Vec3::new(1.0 / 3.0, 1.0 / 3.0, 1.0))));
    commands.spawn((Hero, block(Pixel::new(-80, 0), Velocity::ZERO, vec2(14.0, 28.0), 30.0)));
    commands.spawn(block(MUZZLE, Velocity::ZERO, Vec2::splat(16.0), 210.0));
    commands.spawn(block(Pixel::new(0, 110), Velocity::ZERO, vec2(800.0, 32.0), 110.0));
}

fn steer(
    mut hero: Single<&mut Body, With<Hero>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut before: Local<Buttons>,
) {
    let held: Buttons = KEYS.iter().filter(|it| keys.pressed(it.0)).map(|it| it.1).collect();
    if (held - *before).has(Button::Jump) && hero.at.y == FLOOR {
        hero.velocity.y = rules::JUMP;
    }
    *before = held;
    hero.velocity.y = rules::fall(hero.velocity.y, held.has(Button::Jump)).min(FLOOR - hero.at.y);
    hero.velocity.x = rules::approach(hero.velocity.x, rules::target_speed(held), PHYSICS);
}

fn fire(mut commands: Commands, hero: Single<&Body, With<Hero>>, mut ticks: Local<u32>) {
    *ticks += 1;
    if ticks.is_multiple_of(30) {
        let velocity = AIM.angle(hero.at.pixel() - MUZZLE).velocity(Speed(0x0200));
        commands.spawn(block(MUZZLE, velocity, Vec2::splat(4.0), 0.0));
    }
}

fn travel(
    mut commands: Commands,
    mut bodies: Query<(Entity, &mut Body, &mut Transform, Has<Hero>)>,
) {
    for (entity, mut body, mut transform, is_hero) in &mut bodies {
        body.at = body.at + body.velocity;
        // In `rules` y grows down, and in Bevy it grows up.
        let pixel = body.at.pixel();
        transform.translation = vec3(pixel.x as f32, -pixel.y as f32, 0.0);
        if !is_hero && !pixel.is_within(400) {
            commands.entity(entity).despawn();
        }
    }
}
