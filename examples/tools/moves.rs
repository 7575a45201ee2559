//! Lists the legal moves of positions as JSON, for scripts and for comparing implementations.

use std::fmt::Display;
use std::process::ExitCode;

use checkers_rules::{Captures, Rules};
use common::{Kind, Variant};
use files::lines::answer_each_line;
use game_trait::GameState;
use serde_json::{Value, json};

/// For each position on standard input, prints one JSON line with its moves and where they lead.
#[derive(clap::Parser)]
struct Arguments {
    /// The game that the positions are of
    game: Kind,
    /// Checkers: forced, optional or huffing [default: forced]
    #[arg(long, value_name = "RULE")]
    captures: Option<Captures>,
    #[command(flatten)]
    variant: Variant,
}

fn main() -> ExitCode {
    common::run(|Arguments { game, captures, variant }| {
        let variant = variant.rules(Some(game))?;
        match (game, captures) {
            (Kind::Checkers, captures) => {
                let rules = Rules::TOURNAMENT.with_captures(captures.unwrap_or_default());
                answer_each_line(|fen| describe(checkers_rules::Position::from_fen(fen, rules)))
            }
            (Kind::Draughts, None) => {
                answer_each_line(|fen| describe(draughts_rules::Position::from_fen(fen, variant)))
            }
            (Kind::Jackaroo, None) => {
                answer_each_line(|text| describe(text.parse::<jackaroo_rules::Position>()))
            }
            (_, Some(_)) => Err(common::bad_argument("--captures is for checkers").into()),
        }
    })
}

fn describe<G: GameState<Move: Display> + Display>(position: Result<G, impl Display>) -> Value {
    let position = match position {
        Ok(position) => position,
        Err(error) => return json!({ "error": error.to_string() }),
    };
    let describe_move = |mv: G::Move| {
        let mut after = position.clone();
        after.play_unchecked(mv);
        json!({ "move": mv.to_string(), "after": after.to_string() })
    };
    let moves: Vec<Value> = position.legal_moves().into_iter().map(describe_move).collect();
    json!({ "position": position.to_string(), "moves": moves })
}
