//! Opening files of unknown kind.

mod collections;
mod cuts;
mod encodings;
mod faults;
mod neighbours;
mod tags;

use any_game::{Game, Kind, ReadError, Reader, Record, SeededRandom};

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Record {
    let record =
        Reader::from_bytes(text.as_ref()).into_record().unwrap_or_else(|error| panic!("{error}"));
    let written = record.to_string();
    let again = Reader::from_text(&written)
        .into_record()
        .unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert_eq!((&again, again.outcome(), again.to_string()), (&record, record.outcome(), written));
    record
}

#[track_caller]
fn refuse(text: impl AsRef<[u8]>) -> ReadError {
    Reader::from_bytes(text.as_ref()).into_record().unwrap_err()
}

/// Each game's rules, or its error's code.
fn told(text: impl AsRef<[u8]>) -> Vec<String> {
    let games = Reader::from_bytes(text.as_ref());
    games
        .map(|game| game.map_or_else(|error| error.code().into(), |it| it.rules().to_string()))
        .collect()
}

fn winner(record: &Record) -> &'static str {
    record
        .outcome()
        .and_then(|outcome| outcome.winner())
        .map_or("nobody", |team| ["Black", "White"][team.index()])
}

fn warnings(record: &Record) -> Vec<String> {
    record.warnings().into_iter().map(|warning| warning.code).collect()
}

/// A game of up to `plies` random moves.
fn random_game(rules: &str, plies: usize, seed: u64) -> Game {
    let kind = Kind::ALL.into_iter().find(|&kind| Game::new(kind, Some(rules), None).is_ok());
    let (mut game, mut random) =
        (Game::new(kind.unwrap(), Some(rules), None).unwrap(), SeededRandom::new(seed));
    while game.ply() < plies && game.outcome().is_none() {
        game.deal_if_due(&mut random);
        game.play(any_game::game_trait::choose(&game.legal_moves(), &mut random).unwrap()).unwrap();
    }
    game
}
