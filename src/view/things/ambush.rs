//! An ambush is a plate in the floor with a lamp for each wave, and its foes come in beams of light.

use bevy::math::Vec2;

use super::{arena, prelude::*};
use crate::{
    level::{ThingId, Things},
    sim::{
        self, Body, GameCamera,
        foes::ambush::{self, Ambush, Stage},
    },
    view::Pen,
};

const WARP: Sheet = sheets::FX_WARP;
const PLATE: Colour = Colour::hex(0x6C6480);
const TO_COME: Colour = Colour::hex(0xFF4038);
const BEATEN: Colour = Colour::hex(0x9CF050);
/// From one lamp to the next.
const PITCH: i32 = 7;
const NUMBERS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub(super) struct View;

impl KindView for View {
    fn icon(&self, theme: Theme) -> Vec<Stamp> {
        let gate = |x| Stamp::new(sheets::GATE, Pixel::new(x, -TILE / 2)).row(theme as u32);
        vec![Stamp::new(WARP, MIDDLE).frame(WARP.layout().frames / 2), gate(-22), gate(6)]
    }

    fn draw_fixture(&self, ctx: &mut DrawContext, it: Fixture) {
        let things = &ctx.game.level().things;
        let Some((id, _)) = things.at(it.cell) else { return };
        let waves = things.wiring.waves(id).len().min(NUMBERS.len());
        let awake = ctx.game.all::<(&SpawnId, &Ambush)>().into_iter().find(|it| it.0.0 == id);
        let beaten = if it.taken { waves } else { awake.map_or(0, |(_, it)| it.beaten) };
        let size = Pixel::new(PITCH * waves as i32 + 5, 4);
        let plate = Area::standing(sim::arena::floor_of(it.cell) + Pixel::new(0, 1), size);
        ctx.painter.fill(Layer::Props, plate.grown(1), Colour::INK);
        ctx.painter.fill(Layer::Props, plate, PLATE);
        for wave in 0..waves {
            let lamp =
                Area::new(plate.min + Pixel::new(4 + PITCH * wave as i32, 1), Pixel::new(4, 2));
            ctx.painter.fill(Layer::Props, lamp, if wave < beaten { BEATEN } else { TO_COME });
        }
    }

    fn draw(ctx: &mut DrawContext) {
        let game = ctx.game;
        for (id, ambush) in game.all::<(&SpawnId, &Ambush)>() {
            let waves = game.level().things.wiring.waves(id.0);
            let Some(wave) = waves.get(ambush.beaten).filter(|_| ambush.stage != Stage::Waiting)
            else {
                continue;
            };
            let caption = format!("Wave {} of {}", ambush.beaten + 1, waves.len());
            let at = Pixel::new(ctx.view.centre().x, ctx.view.max.y - Pen::LINE - 4);
            ctx.painter.text(
                Layer::Marks,
                at,
                &caption,
                Pen::new(Colour::WHITE).outline().centred(),
            );
            for (foe, body) in game.all::<(&SpawnId, &Body)>() {
                if ambush.is_warping() && wave.contains(&foe.0) {
                    let beam = Stamp::new(WARP, body.centre()).frame(WARP.once(ambush.time));
                    ctx.painter.stamp(Layer::Effects, beam);
                }
            }
        }
    }

    fn respond(&self, event: GameEvent, at: Pixel, fx: &mut Effects) {
        match event {
            ambush::SHUT => {
                fx.sound(sounds::GATE_SHUT);
                fx.shake(4);
            }
            ambush::SENT_A_WAVE => fx.sound(sounds::WARP_IN),
            ambush::RECALLED => _ = fx.play(WARP, at),
            ambush::CLEARED => {
                fx.sound(sounds::AMBUSH_CLEAR.jingle());
                fx.confetti(at, 24, 3.0);
                fx.say("Clear!", Colour::GOLD, at);
                let Area { min, max } = fx.game.get::<GameCamera>().view();
                for y in (min.y..max.y).step_by(2 * TILE as usize) {
                    for x in [min.x + TILE / 2, max.x - TILE / 2] {
                        fx.play(Effects::POP, Pixel::new(x, y)).moving(Vec2::NEG_Y);
                    }
                }
            }
            _ => fx.general(event, at),
        }
    }

    fn guides(&self, cell: Cell) -> Vec<Guide> {
        arena::guides(cell)
    }
}

/// The number of the wave beside each foe that a thing sends.
pub(super) fn wave_numbers(things: &Things, id: ThingId) -> impl Iterator<Item = Guide> {
    let waves = things.wiring.waves(id);
    waves.iter().zip(NUMBERS).enumerate().flat_map(move |(index, (wave, number))| {
        wave.iter().map(move |foe| {
            let earlier = waves[..index].iter().filter(|wave| wave.contains(foe)).count() as i32;
            let corner = things[*foe].cell.area().min + Pixel::new(earlier * TILE / 2, -2 * TILE);
            Guide(GuideRole::Danger, GuideShape::Label(corner, number))
        })
    })
}
