//! Gives the engine's verdict on positions as JSON, for scripts.

use std::{process::ExitCode, time::Duration};

use checkers_engine::Budget;
use checkers_engine::generic::{Engine, EnginePosition};
use checkers_rules::Captures;
use draughts_core::Game;
use game_trait::search::{Line, system_clock};
use serde_json::{Value, json};

/// For each line of standard input, a FEN and then any moves played from it, prints one JSON line
/// with the best move and what it is worth.
#[derive(clap::Parser)]
struct Arguments {
    /// The draughts game, such as russian or frisian+giveaway [default: checkers]
    #[arg(long, value_name = "NAME")]
    variant: Option<draughts_rules::Rules>,
    /// How many positions to visit for each line. The answers are then the same on every platform [default: the engine's]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// How many milliseconds to search for each line, in place of --nodes
    #[arg(long, value_name = "N", conflicts_with = "nodes")]
    ms: Option<u64>,
    /// Adds `lines`: this many best moves, each with its own score and line
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    lines: Option<u16>,
    /// Keeps the transposition table from line to line, as in a game
    #[arg(long)]
    keep_table: bool,
    /// Checkers: forced, optional or huffing
    #[arg(long, value_name = "RULE", default_value_t, conflicts_with = "variant")]
    captures: Captures,
    #[command(flatten)]
    engine: common::engine::EngineOptions,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| match arguments.variant {
        Some(rules) => arguments.serve::<draughts_rules::Position>(rules),
        None => arguments.serve::<checkers_rules::Position>(
            checkers_rules::Rules::TOURNAMENT.with_captures(arguments.captures),
        ),
    })
}

impl Arguments {
    fn serve<P: EnginePosition>(&self, rules: P::Rules) -> common::Result {
        let mut engine = self.engine.engine::<P>(rules)?;
        files::lines::answer_each_line(|line| {
            let answer = read(line, rules).and_then(|game| self.answer(&mut engine, &game));
            answer.unwrap_or_else(|error| json!({ "error": error.to_string() }))
        })
    }

    fn answer<P: EnginePosition>(
        &self,
        engine: &mut Engine<P>,
        game: &Game<P>,
    ) -> common::Result<Value> {
        if let Some(ending) = game.ending() {
            return Err(format!("the game is over: {ending}").into());
        }
        let time = self.ms.map(Duration::from_millis);
        let budget = Budget::new(self.nodes, time, system_clock());
        if !self.keep_table {
            engine.clear();
        }
        engine.prepare(game);
        let analysis = engine.analyze(game, budget.lines(self.lines.unwrap_or(1).into()));
        let analysis = analysis.expect("the game is not over");
        let describe = |line: &Line<P::Move>| {
            let mut after = *game.position();
            after.play_unchecked(line.first_move());
            let moves: Vec<_> = line.moves().iter().map(P::Move::to_string).collect();
            json!({ "best": moves[0], "after": after.to_string(), "score": line.score(), "line": moves })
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
fn read<P: EnginePosition>(line: &str, rules: P::Rules) -> common::Result<Game<P>> {
    /// More than a FEN has, with a space around each square and comma.
    const MAX_FEN_WORDS: usize = 256;
    let words: Vec<_> = line.split_whitespace().collect();
    let fen = |length: usize| P::from_fen(&words[..length].join(" "), rules);
    let is_move = |word: &str| word.contains(['-', 'x']) && !word.contains([':', ',']);
    let found = (1..=words.len().min(MAX_FEN_WORDS)).rev().find(|&length| fen(length).is_ok());
    let length = found.unwrap_or_else(|| words.iter().take_while(|word| !is_move(word)).count());
    let mut game = Game::from_position(fen(length)?);
    for (number, text) in (1..).zip(&words[length..]) {
        game.play_text(text).map_err(|error| format!("move {number}: {error}"))?;
    }
    Ok(game)
}
