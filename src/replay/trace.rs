//! A run as CSV, tick by tick.

use std::{
    io::{self, Write},
    sync::Arc,
};

use super::{Playback, Replay};
use crate::{
    level::Level,
    sim::{
        Game,
        shots::{Serial, bullet::Bullet},
    },
};

impl Replay {
    /// Plays it, and writes a row for the hero after each tick, or else one for each bullet.
    pub fn trace<W: Write>(self, level: &Arc<Level>, bullets: bool, out: &mut W) -> io::Result<()> {
        let mut game = Game::new(level.clone(), self.setup(level));
        let mut playback = Playback::new(self);
        let (header, rows): (_, fn(&mut Game, &mut W) -> _) = match bullets {
            true => ("tick,id,x,y,vx,vy", bullet_rows),
            false => ("tick,x,y,vx,vy,grounded,hearts,state", hero_row),
        };
        writeln!(out, "{header}")?;
        rows(&mut game, out)?;
        while !game.is_won() && playback.tick(&mut game) {
            rows(&mut game, out)?;
        }
        out.flush()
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
