//! Draws a position of either game as SVG.

mod common;

use std::io::{self, Write};
use std::process::ExitCode;

use common::{Kind, bad_argument};

/// Plays moves from a position, and prints the result as SVG with the last move marked.
#[derive(clap::Parser)]
struct Arguments {
    /// The game that the position is of
    game: Kind,
    /// The position's text
    position: String,
    /// The moves to play
    moves: Vec<String>,
}

fn main() -> ExitCode {
    common::run(|Arguments { game, position, moves }| {
        let picture = match game {
            Kind::Checkers => checkers(&position, &moves),
            Kind::Jackaroo => jackaroo(&position, &moves),
        };
        Ok(io::stdout().write_all(picture.map_err(bad_argument)?.as_bytes())?)
    })
}

fn checkers(position: &str, moves: &[String]) -> common::Result<String> {
    let mut game = checkers_rules::Game::from_position(position.parse()?);
    for mv in moves {
        game.play_text(mv)?;
    }
    Ok(game.diagram().svg().to_string())
}

fn jackaroo(position: &str, moves: &[String]) -> common::Result<String> {
    let mut game = jackaroo_rules::Game::from_position(position.parse()?);
    for mv in moves {
        game.play_text(mv)?;
    }
    Ok(game.diagram().svg().to_string())
}
