//! Random checkers games in vector lanes.

use checkers_rules::batch::{self, Batch};
use checkers_rules::{Captures, Position};

use crate::{Arguments, report::Report, tally::Tally};
use common::bad_argument;

pub(crate) fn play(arguments: &Arguments, captures: Captures) -> common::Result<Report> {
    let rules = batch::RULES.with_captures(captures);
    let best = Batch::new(Position::new(rules)).map_err(bad_argument)?;
    let batch =
        arguments.instructions.and_then(|set| best.with_instruction_set(set)).unwrap_or(best);
    let games = arguments.games.unwrap_or(1_000_000);
    let report = arguments.in_blocks(games, 1 << 17, |games, random| {
        let games = games.end - games.start;
        let played = batch.play(games, random);
        Ok(Tally {
            games,
            moves: played.plies,
            wins: [played.wins, played.losses, 0, 0],
            draws: played.draws,
            ..Tally::default()
        })
    })?;
    Ok(report.named("checkers", rules, &["Black", "White"]))
}
