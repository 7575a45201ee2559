//! Draws a position of any game as SVG.

use std::io::{self, Write};
use std::process::ExitCode;

use common::{Kind, Variant, bad_argument};

/// Plays moves from a position, and prints the result as SVG with the last move marked.
#[derive(clap::Parser)]
struct Arguments {
    /// The game that the position is of
    game: Kind,
    /// The position's text
    position: String,
    /// The moves to play
    moves: Vec<String>,
    /// Jackaroo only: draw what this player sees, from that seat
    #[arg(long)]
    seat: Option<u8>,
    #[command(flatten)]
    variant: Variant,
}

fn main() -> ExitCode {
    common::run(|Arguments { game, position, moves, seat, variant }| {
        // As in the terminal game, `checkers --variant` is that draughts game.
        let is_variant = game == Kind::Checkers && variant.variant.is_some();
        let game = if is_variant { Kind::Draughts } else { game };
        let rules = variant.rules(Some(game))?;
        let picture = match game {
            Kind::Jackaroo => jackaroo(&position, &moves, seat),
            _ if seat.is_some() => Err("--seat is for jackaroo".into()),
            Kind::Checkers => checkers(&position, &moves),
            Kind::Draughts => draughts(rules, &position, &moves),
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

fn draughts(rules: draughts_rules::Rules, fen: &str, moves: &[String]) -> common::Result<String> {
    let start = draughts_rules::Position::from_fen(fen, rules)?;
    let mut game = draughts_rules::Game::from_position(start);
    for mv in moves {
        game.play_text(mv)?;
    }
    Ok(game.diagram().svg().to_string())
}

fn jackaroo(position: &str, moves: &[String], seat: Option<u8>) -> common::Result<String> {
    let mut game = jackaroo_rules::Game::from_position(position.parse()?);
    for mv in moves {
        game.play_text(mv)?;
    }
    let Some(seat) = seat.map(jackaroo_rules::Player::new) else {
        return Ok(game.diagram().svg().to_string());
    };
    game.rules().base(seat).ok_or(jackaroo_rules::IllegalMove::NoSuchPlayer(seat))?;
    let events = game.events(seat.into(), game.ply().saturating_sub(1));
    let diagram = game.view(seat.into()).diagram();
    Ok(diagram.last_move(events.iter().map(|logged| &logged.event)).svg().to_string())
}
