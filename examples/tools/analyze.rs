//! Gives the checkers engine's verdict on positions as JSON, for scripts.

use std::{process::ExitCode, time::Duration};

use checkers_engine::{Budget, Engine, Line};
use checkers_rules::{Captures, Game, Position, Rules};
use game_trait::search::system_clock;
use serde_json::{Value, json};

/// For each line of standard input, a checkers FEN and then any moves played from it, prints one
/// JSON line with the best move and what it is worth.
#[derive(clap::Parser)]
struct Arguments {
    /// How many positions to visit for each line. The answers are then the same on every platform [default: the engine's]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// How many milliseconds to search for each line, in place of --nodes
    #[arg(long, value_name = "N", conflicts_with = "nodes")]
    ms: Option<u64>,
    /// Adds `lines`: this many best moves, each with its own score and line
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    lines: Option<u16>,
    /// forced, optional or huffing
    #[arg(long, value_name = "RULE", default_value_t)]
    captures: Captures,
    #[command(flatten)]
    engine: common::engine::EngineOptions,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let mut engine = arguments.engine.engine()?;
        files::lines::answer_each_line(|line| {
            let answer = arguments.answer(&mut engine, line);
            answer.unwrap_or_else(|error| json!({ "error": error.to_string() }))
        })
    })
}

impl Arguments {
    fn answer(&self, engine: &mut Engine, line: &str) -> common::Result<Value> {
        let game = read(line, Rules::TOURNAMENT.with_captures(self.captures))?;
        if let Some(ending) = game.ending() {
            return Err(format!("the game is over: {ending}").into());
        }
        let time = self.ms.map(Duration::from_millis);
        let budget = Budget::new(self.nodes, time, system_clock());
        // So that an answer does not depend on the lines before it.
        engine.clear();
        engine.prepare(&game);
        let analysis = engine.analyze(&game, budget.lines(self.lines.unwrap_or(1).into()));
        let analysis = analysis.expect("the game is not over");
        let describe = |line: &Line| {
            let mut after = *game.position();
            after.play(line.first_move()).expect("the engine's moves are legal");
            let (best, score) = (line.first_move(), line.score());
            json!({ "best": best, "after": after.to_string(), "score": score, "line": line.moves() })
        };
        let mut answer = describe(&analysis.lines()[0]);
        answer["depth"] = analysis.depth().into();
        answer["nodes"] = analysis.nodes().into();
        if self.lines.is_some() {
            answer["lines"] = analysis.lines().iter().map(describe).collect();
        }
        Ok(answer)
    }
}

/// A FEN may have spaces in it, so it is the longest run of words from the start that is one.
fn read(line: &str, rules: Rules) -> common::Result<Game> {
    /// More than a FEN has, with a space around each square and comma.
    const MAX_FEN_WORDS: usize = 128;
    let words: Vec<_> = line.split_whitespace().collect();
    let fen = |length: usize| Position::from_fen(&words[..length].join(" "), rules);
    let is_move = |word: &str| word.parse::<checkers_rules::Move>().is_ok();
    let found = (1..=words.len().min(MAX_FEN_WORDS)).rev().find(|&length| fen(length).is_ok());
    let length = found.unwrap_or_else(|| words.iter().take_while(|word| !is_move(word)).count());
    let mut game = Game::from_position(fen(length)?);
    for (number, text) in (1..).zip(&words[length..]) {
        game.play_text(text).map_err(|error| format!("move {number}: {error}"))?;
    }
    Ok(game)
}
