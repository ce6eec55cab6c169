//! The sound that answers each thing that happens.

use bevy::prelude::*;

use super::{Mute, Sound};
use crate::{
    level::{Thing, ThingId},
    rules::{Aim, FALL_CAP, Physics, Pixel, Ticks},
    sim::{
        Arena, Clock, Game, GameCamera, GameEvent, Occurrence,
        foes::{boss, frog, guard},
        props::{cannon, crates, crumble},
    },
    view::{changes::TickChanges, hud::Speech, things::Footwork},
};

/// The notes of a streak of tangerines, in semitones. A longer streak goes round the last few.
const PENTATONIC: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
const LAST_FEW: usize = 3;
/// A streak ends after this long without a tangerine.
const STREAK_GAP: Ticks = Ticks(45);
/// How far outside the view an event is still heard, in pixels.
const EARSHOT: i32 = 32;
/// How often a skid and a slide sound again, in ticks.
const SKID_GAP: u32 = 12;
const SLIDE_GAP: u32 = 18;
/// Sounds that come thick and fast go round these few semitones, so that they don't drone.
const WOBBLE: [f32; 5] = [0.0, 0.7, -0.5, 0.3, -0.8];

/// The tangerines that have been collected in quick succession.
#[derive(Resource, Default)]
pub(in crate::view) struct Streak {
    note: usize,
    ends: Ticks,
}

impl Streak {
    fn next_note(&mut self, now: Ticks) -> f32 {
        self.note = match self.note + 1 {
            _ if now >= self.ends => 0,
            note if note == PENTATONIC.len() => note - LAST_FEW,
            note => note,
        };
        self.ends = now + STREAK_GAP;
        PENTATONIC[self.note].into()
    }
}

pub(in crate::view) fn cue(
    (game, changes, speech, mute): (Res<Game>, Res<TickChanges>, Res<Speech>, Res<Mute>),
    mut streak: ResMut<Streak>,
    mut out: MessageWriter<Sound>,
) {
    if mute.0 {
        return;
    }
    let now = game.get::<Clock>().run;
    let wobble = WOBBLE[now.0 as usize % WOBBLE.len()];
    let heard = game.get::<GameCamera>().view().grown(EARSHOT).union(game.hero().1.area());
    let is_heard = |at: Pixel| heard.grown(1).contains(at);

    let mut sounds = Vec::new();
    for &Occurrence { event, source, .. } in changes.events.iter().filter(|it| is_heard(it.at)) {
        let sound = sound_of(event, source, &game, wobble);
        if sounds.iter().all(|other: &Sound| other.name != sound.name) {
            let climbs = event == GameEvent::GotTangerine;
            sounds.push(if climbs { sound.raised(streak.next_note(now)) } else { sound });
        }
    }
    sounds.extend(changes.footwork.and_then(scuff).map(|sound| sound.raised(wobble)));
    sounds.extend(changes.flipped.map(|physics| match physics {
        Physics::Ice => Sound::new("freeze"),
        Physics::Normal => Sound::new("thaw"),
    }));
    sounds.extend(speech.has_just_begun().then_some(Sound::new("sign")));
    out.write_batch(sounds);
}

fn scuff(footwork: Footwork) -> Option<Sound> {
    match footwork {
        Footwork::Step => Some(Sound::new("step")),
        Footwork::Climb => Some(Sound::new("climb")),
        Footwork::Skid(time) => time.0.is_multiple_of(SKID_GAP).then_some(Sound::new("skid")),
        Footwork::Slide(time) => time.0.is_multiple_of(SLIDE_GAP).then_some(Sound::new("slide")),
    }
}

fn sound_of(event: GameEvent, source: Option<ThingId>, game: &Game, wobble: f32) -> Sound {
    match event {
        GameEvent::Appeared => Sound::new("appear"),
        GameEvent::Jumped => Sound::new("jump"),
        GameEvent::Landed(speed) => {
            Sound::new("land").gain((speed.0 as f32 / FALL_CAP.0 as f32).clamp(0.4, 1.0))
        }
        GameEvent::Rolled => Sound::new("roll"),
        GameEvent::GrabbedVine => Sound::new("grab"),
        GameEvent::Shot(_) => Sound::new("shoot").raised(wobble),
        GameEvent::Parried => Sound::new("parry"),
        GameEvent::Stomped => Sound::new("stomp"),
        GameEvent::Bowled => Sound::new("stomp").raised(4.0),
        GameEvent::Rebounded => Sound::new("stomp").raised(-5.0),
        GameEvent::Hurt => Sound::new("hurt"),
        GameEvent::Died => Sound::new("die").jingle(),
        GameEvent::Won => Sound::new("win").jingle(),

        GameEvent::GotTangerine => Sound::new("tangerine"),
        GameEvent::GotStar => Sound::new("star"),
        GameEvent::GotHeart => Sound::new("heart"),
        GameEvent::ReachedCheckpoint => Sound::new("checkpoint"),

        GameEvent::Sprang => Sound::new("spring"),
        cannon::LOADED => Sound::new("cannon_load"),
        GameEvent::Launched(_) => Sound::new("cannon_fire"),
        crumble::CRACKED => Sound::new("crumble_crack").raised(wobble),
        crumble::FELL => Sound::new("crumble_fall").raised(wobble),
        crates::BROKE => Sound::new("crate").raised(wobble),

        GameEvent::PipStopped => Sound::new("pip_wall").raised(wobble),
        GameEvent::BulletStopped => Sound::new("bullet_wall").raised(wobble),
        GameEvent::FoeHit if game.get::<Arena>().0.is_some() => {
            Sound::new("boss_hit").raised(wobble)
        }
        GameEvent::FoeHit => Sound::new("foe_hit").raised(wobble),
        GameEvent::ReturnHit => Sound::new("boss_slam").raised(5.0),
        GameEvent::FoeDefeated => match source.map(|id| &game.level().things[id].thing) {
            Some(Thing::Turret(_) | Thing::Guard(_)) => Sound::new("machine_die"),
            _ => Sound::new("foe_die"),
        },
        frog::HOPPED => Sound::new("frog_hop"),
        GameEvent::GunWarned => Sound::new("warn"),
        GameEvent::GunFired(Aim::Konami, _) => Sound::new("fire_konami"),
        GameEvent::GunFired(Aim::Cyclon, _) => Sound::new("fire_cyclon"),
        GameEvent::GunFired(Aim::Sharp, _) => Sound::new("fire_sharp"),

        boss::ROARED => Sound::new("boss_roar"),
        boss::LANDED => Sound::new("boss_slam"),
        boss::BLASTED => Sound::new("machine_die").raised(3.0 * wobble).gain(0.7),
        boss::DEFEATED => Sound::new("boss_die").jingle(),
        guard::ALERTED | GameEvent::Cue(_) => Sound::new("alert"),
    }
}
