//! The command line: a file for each command.

mod aim;
mod check;
mod edit;
mod failure;
mod film;
mod level_arg;
mod map;
mod new;
mod output;
mod play;
mod rate;
mod share;
mod solve;
mod trace;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use failure::{Failure, Outcome};

/// A platformer and shooter with 8.8 fixed-point movement and table-aimed bullets.
///
/// With no command, plays the game.
#[derive(Parser)]
#[command(name = "arctangutan", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Aim(aim::AimErrors),
    Check(check::Check),
    Edit(edit::Edit),
    Film(film::Film),
    Map(map::Map),
    New(new::New),
    Rate(rate::Rate),
    Share(share::Share),
    Solve(solve::Solve),
    Trace(trace::Trace),
}

/// Runs the command line. The status is 0 for success, 1 for a failure and 2 for a bad command.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => play::open_window(|_| ()),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Aim(aim)) => aim.run(),
        Some(Command::Check(check)) => check.run(),
        Some(Command::Edit(edit)) => edit.run(),
        Some(Command::Film(film)) => film.run(),
        Some(Command::Map(map)) => map.run(),
        Some(Command::New(new)) => new.run(),
        Some(Command::Rate(rate)) => rate.run(),
        Some(Command::Share(share)) => share.run(),
        Some(Command::Solve(solve)) => solve.run(),
        Some(Command::Trace(trace)) => trace.run(),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
