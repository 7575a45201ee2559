//! Every test runs on every kind of game.

mod bots;
mod games;
mod learning;
mod messages;
mod notes;
mod reader;
mod refusals;

use any_game::{Game, Kind, SeededRandom};

const TABLES: [(Kind, &str); 9] = [
    (Kind::Checkers, "tournament"),
    (Kind::Checkers, "tournament+captures=huffing"),
    (Kind::Draughts, "international"),
    (Kind::Draughts, "russian"),
    (Kind::Draughts, "italian"),
    (Kind::Draughts, "frisian"),
    (Kind::Draughts, "turkish"),
    (Kind::Jackaroo, "4c"),
    (Kind::Jackaroo, "3n+fold"),
];

/// A game at each table, after up to `plies` random moves and any deal that was then due.
fn games_after(plies: u64) -> impl Iterator<Item = Game> {
    TABLES.into_iter().map(move |(kind, rules)| {
        let mut game = Game::new(kind, Some(rules), None).unwrap();
        let mut random = SeededRandom::new(plies);
        game.playout(&mut random, plies);
        game.deal_if_due(&mut random);
        game
    })
}
