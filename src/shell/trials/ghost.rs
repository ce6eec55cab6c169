//! The ghost: a second game, played by a replay in step with the first.

use bevy::prelude::*;

use super::{best_run, route, runs::earlier_run};
use crate::{
    level::ThingId,
    replay::{Playback, Replay},
    rules::{Pixel, Ticks},
    shell::{
        Writes,
        play::{Began, Purpose, Session, Ticked},
    },
    sim::{Game, GameEvent, Rules},
    store::{Folders, Rival, Settings},
    view::{Align, Canvas, Colour, HeroLook, Hud, Layer, Paint, PaintSystems, Painter, Pen},
};

const SPLIT_SHOWN: Ticks = Ticks(150);
/// From the top right corner of the canvas.
const TO_BEAT_AT: Pixel = Pixel::new(-8, 21);
const TINT: Colour = Colour::hex(0x9FE0FF).alpha(160);
const AHEAD: Colour = Colour::hex(0x8CF58A);
const BEHIND: Colour = Colour::hex(0xFF8A7A);

pub(super) fn plugin(app: &mut App) {
    let racing = || resource_exists::<Ghost>.and_then(resource_exists::<Session>);
    app.add_systems(Began, summon)
        .add_systems(Ticked, keep_up.run_if(racing()))
        .add_systems(Paint, paint.in_set(PaintSystems::Draw).run_if(racing()));
}

/// Somewhere that a time is taken: a checkpoint, or with `None` the goal.
type Line = Option<ThingId>;

/// The player's time at the last line crossed, and the ghost's.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub player: Ticks,
    pub ghost: Ticks,
}

#[derive(Resource)]
struct Ghost {
    replay: Replay,
    runner: Runner,
    times: Vec<(Line, Ticks)>,
    /// Its time, if it is a challenge.
    to_beat: Option<Ticks>,
}

struct Runner {
    game: Game,
    playback: Playback,
    pose: HeroLook,
}

impl Runner {
    fn new(replay: &Replay, beside: &Game) -> Self {
        let game = Game::new(beside.level().clone(), replay.setup(beside.level()));
        Self { game, playback: Playback::new(replay.clone()), pose: default() }
    }

    fn tick(&mut self) -> bool {
        let moved = !self.game.is_won() && self.playback.tick(&mut self.game);
        self.pose.advance(&self.game);
        moved
    }
}

fn lines_crossed(game: &Game) -> impl Iterator<Item = Line> {
    game.events().iter().filter_map(|it| match it.event {
        GameEvent::ReachedCheckpoint => Some(it.source),
        GameEvent::Won => Some(None),
        _ => None,
    })
}

fn summon(
    mut commands: Commands,
    session: Res<Session>,
    game: Res<Game>,
    settings: Res<Settings>,
    folders: Res<Folders>,
    mut writes: ResMut<Writes>,
) {
    commands.remove_resource::<Ghost>();
    commands.remove_resource::<Split>();
    let is_race = session.launch.purpose == Purpose::Play && session.unranked().is_none();
    let Some(entry) = session.launch.entry.as_ref().filter(|_| is_race) else { return };
    let (level, physics) = (game.level(), game.get::<Rules>().physics);
    let challenge = session.challenge(&game);
    let replay = match settings.rival {
        _ if challenge.is_some() => challenge.map(|it| it.run.clone()),
        Rival::Nobody => None,
        Rival::Best => {
            // The run may have been won only a moment ago.
            writes.flush();
            let earlier = |id: String| earlier_run(&folders, &id, level, physics);
            best_run(&folders, &entry.id, level, physics).or_else(|| {
                [entry.id.clone()].into_iter().chain(entry.former_id()).find_map(earlier)
            })
        }
        Rival::Solver => route(&entry.id, level, physics),
    };
    let Some(replay) = replay else { return };

    let (mut scout, mut times) = (Runner::new(&replay, &game), Vec::new());
    while scout.tick() {
        times.extend(lines_crossed(&scout.game).map(|line| (line, scout.game.time())));
    }
    let (runner, to_beat) = (Runner::new(&replay, &game), challenge.and_then(|it| it.time));
    commands.insert_resource(Ghost { runner, replay, times, to_beat });
}

fn keep_up(mut commands: Commands, mut ghost: ResMut<Ghost>, game: Res<Game>) {
    // After a rewind it is ahead of the clock, and runs again from the start.
    if ghost.runner.game.time() >= game.time() {
        ghost.runner = Runner::new(&ghost.replay, &game);
    }
    while ghost.runner.game.time() < game.time() && ghost.runner.tick() {}

    for line in lines_crossed(&game) {
        if let Some(&(_, time)) = ghost.times.iter().find(|(crossed, _)| *crossed == line) {
            commands.insert_resource(Split { player: game.time(), ghost: time });
        }
    }
}

fn paint(
    ghost: Res<Ghost>,
    split: Option<Res<Split>>,
    game: Res<Game>,
    (canvas, hud): (Res<Canvas>, Res<Hud>),
    mut painter: ResMut<Painter>,
) {
    let Runner { game: other, pose, .. } = &ghost.runner;
    if other.time() == game.time() {
        pose.draw(&mut painter, other, TINT);
    }
    if !hud.shown {
        return;
    }
    if let Some(split) =
        split.filter(|split| (split.player..split.player + SPLIT_SHOWN).contains(&game.time()))
    {
        let (sign, colour) = if split.player <= split.ghost { ('-', AHEAD) } else { ('+', BEHIND) };
        let gap = split.player.0.abs_diff(split.ghost.0) * 100 / Ticks::SECOND.0;
        let text = format!("{sign}{}.{:02}", gap / 100, gap % 100);
        painter.text(
            Layer::Hud,
            Pixel::new(canvas.size().x / 2, 4),
            &text,
            Pen::new(colour).outline().centred().scale(2),
        );
    }
    if let Some(time) = ghost.to_beat {
        let pen = Pen::new(if game.time() < time { TINT.alpha(u8::MAX) } else { BEHIND });
        let under_clock = Pixel::new(canvas.size().x, 0) + TO_BEAT_AT;
        let text = format!("Beat {time}");
        painter.text(Layer::Hud, under_clock, &text, pen.outline().align(Align::Right));
    }
}
