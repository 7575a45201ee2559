//! Lists the legal moves of positions as JSON, for scripts and for comparing implementations.

mod common;

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use checkers_rules::{Captures, Rules};
use common::Kind;
use game_trait::GameState;
use serde_json::{Value, json};

/// No position comes near this length, and so a longer line need not be kept in memory.
const LONGEST_LINE: usize = 64 * 1024;

/// For each position on standard input, prints one JSON line with its moves and where they lead.
#[derive(clap::Parser)]
struct Arguments {
    /// The game that the positions are of
    game: Kind,
    /// Checkers: forced, optional or huffing [default: forced]
    #[arg(long, value_name = "RULE")]
    captures: Option<Captures>,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| match (arguments.game, arguments.captures) {
        (Kind::Checkers, captures) => {
            let rules = Rules::TOURNAMENT.with_captures(captures.unwrap_or_default());
            answer_each_line(|fen| describe(checkers_rules::Position::from_fen(fen, rules)))
        }
        (Kind::Jackaroo, None) => {
            answer_each_line(|text| describe(text.parse::<jackaroo_rules::Position>()))
        }
        (Kind::Jackaroo, Some(_)) => Err(common::bad_argument("--captures is for checkers").into()),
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

/// Answers each line as it arrives, so that a script can wait for one answer before the next.
fn answer_each_line(answer: impl Fn(&str) -> Value) -> common::Result {
    let (mut line, mut out) = (Vec::new(), io::stdout().lock());
    for byte in io::stdin().lock().bytes().chain([Ok(b'\n')]) {
        match byte? {
            b'\n' | b'\r' => {
                if line.len() == LONGEST_LINE {
                    writeln!(
                        out,
                        "{}",
                        json!({ "error": "the line is too long to be a position" })
                    )?;
                } else if !line.trim_ascii().is_empty() {
                    writeln!(out, "{}", answer(&String::from_utf8_lossy(&line)))?;
                }
                line.clear();
            }
            byte if line.len() < LONGEST_LINE => line.push(byte),
            _ => {}
        }
    }
    Ok(())
}
