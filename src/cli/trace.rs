//! `trace`: runs the real game without a window, and prints each tick.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    sync::Arc,
};

use clap::Args;

use super::{Outcome, level_arg::LevelArg};
use crate::{
    replay::Playback,
    sim::{
        Game,
        shots::{Serial, bullet::Bullet},
    },
};

/// Play a replay without a window, and print the hero's state after each tick as CSV
///
/// Positions and speeds are in 256ths of a pixel. Row 0 is the start. It ends with the inputs, or
/// on the row whose state is `won`.
#[derive(Args)]
pub(super) struct Trace {
    #[command(flatten)]
    level: LevelArg,
    /// The replay to take the buttons from
    #[arg(long, value_name = "FILE")]
    inputs: PathBuf,
    /// Print a row for each live enemy bullet instead
    #[arg(long)]
    bullets: bool,
}

impl Trace {
    pub fn run(self) -> Outcome {
        let level = Arc::new(self.level.load()?);
        let replay = self.level.replay(&self.inputs, &level)?;
        let mut game = Game::new(level.clone(), replay.setup(&level));
        let mut playback = Playback::new(replay);

        let mut out = BufWriter::new(io::stdout().lock());
        let (header, rows): (_, fn(&mut Game, &mut _) -> _) = match self.bullets {
            true => ("tick,id,x,y,vx,vy", bullet_rows),
            false => ("tick,x,y,vx,vy,grounded,hearts,state", hero_row),
        };
        writeln!(out, "{header}")?;
        rows(&mut game, &mut out)?;
        while !game.is_won() && playback.tick(&mut game) {
            rows(&mut game, &mut out)?;
        }
        Ok(out.flush()?)
    }
}

fn hero_row(game: &mut Game, out: &mut impl Write) -> io::Result<()> {
    let (tick, (hero, body)) = (game.time().0, game.hero());
    let (x, y, vx, vy) = (body.at.x.0, body.at.y.0, body.velocity.x.0, body.velocity.y.0);
    let grounded = u8::from(body.is_grounded());
    writeln!(out, "{tick},{x},{y},{vx},{vy},{grounded},{},{}", hero.hearts, hero.state.word())
}

fn bullet_rows(game: &mut Game, out: &mut impl Write) -> io::Result<()> {
    let now = game.snapshot();
    now.entities::<Serial, (Bullet,)>().iter().try_for_each(|(serial, (bullet,))| {
        let (x, y, vx, vy) =
            (bullet.at.x.0, bullet.at.y.0, bullet.velocity.x.0, bullet.velocity.y.0);
        writeln!(out, "{},{},{x},{y},{vx},{vy}", now.time().0, serial.0)
    })
}
