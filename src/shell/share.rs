//! Plays a link, and makes one when a Share button is pressed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Notices,
    play::{self, Launch, Session},
};
use crate::{
    level::{Diagnostics, Level, catalogue::Entry},
    link::{Challenge, Link, LinkError},
    replay::Replay,
    sim::{Game, Rules, Tally},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Site>().add_message::<LinkMade>();
}

/// The page that the Share buttons link to.
#[derive(Resource, Clone, Debug)]
pub struct Site(pub String);

impl Default for Site {
    fn default() -> Self {
        Self(option_env!("ARCTANGUTAN_SITE").unwrap_or("http://localhost:8000/").into())
    }
}

/// A link that the player has asked for. The platform hands it over, and tells them so.
#[derive(Message, Clone, Debug)]
pub struct LinkMade(pub String);

/// Plays a link's level from any screen, with its run as the ghost. A broken level changes nothing.
pub fn open(world: &mut World, link: &Link) -> Result<(), Diagnostics> {
    let level = Arc::new(link.level.parse().into_result()?);
    let challenge = link.run.as_ref().and_then(|run| challenge(run, &level, world));
    let launch = Launch {
        physics: challenge.as_ref().map(|it| it.physics),
        challenge: challenge.filter(|it| !it.run.inputs.is_empty()).map(Arc::new),
        ..Launch::new(level.clone(), Some(Entry::shared(&level, link.stem())))
    };
    play::end(world);
    play::begin(world, launch);
    Ok(())
}

fn challenge(run: &Replay, level: &Arc<Level>, world: &mut World) -> Option<Challenge> {
    let mut notices = world.resource_mut::<Notices>();
    // With no inputs it only chooses the physics, which any rules can follow.
    let run = &Replay { rules: run.rules.filter(|_| !run.inputs.is_empty()), ..run.clone() };
    let challenge = Challenge::new(run, level);
    match (&challenge, run.mismatch(level)) {
        (Err(why), _) => notices.tell(format!("This link's run can't be raced: {why}.")),
        (Ok(_), Some(why)) => notices.tell(format!("The ghost's time may have changed: {why}.")),
        (Ok(_), None) => {}
    }
    challenge.ok()
}

/// Sends a [`LinkMade`].
pub fn offer(world: &mut World, link: &Link) -> Result<(), LinkError> {
    let url = link.to_url(&world.resource::<Site>().0)?;
    world.write_message(LinkMade(url));
    Ok(())
}

/// Offers the level that has just been won, with the run if that could set a record.
pub(super) fn offer_win(world: &mut World) {
    let (session, game) = (world.resource::<Session>(), world.resource::<Game>());
    let alone = Link::alone(game.level(), game.get::<Rules>().physics);
    let mut run = session.recording(game);
    run.cut(game.get::<Tally>().time.unwrap_or(game.time()));
    let left_out = match session.unranked() {
        Some(why) => why.to_string(),
        None if offer(world, &Link { run: Some(run), ..alone.clone() }).is_ok() => return,
        None => "it is too long".into(),
    };
    let news = match offer(world, &alone) {
        Ok(()) => format!("The link holds the level without your run: {left_out}."),
        Err(error) => error.to_string(),
    };
    world.resource_mut::<Notices>().tell(news);
}
