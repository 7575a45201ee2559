//! The draughts games, held against the reference of their tests.

#[path = "../../crates/draughts-rules/tests/it/reference/mod.rs"]
mod reference;

use draughts_rules::{Game, Position, View, pdn};
use game_trait::{Observe, SeededRandom, Viewer};

use crate::{play_on, stored};

pub fn check_position(position: &Position) {
    play_on(*position, 1, |position| {
        assert_eq!(Position::from_fen(&position.to_string(), position.rules()), Ok(*position));
        // The reference does not know that a king ends a game of breakthrough.
        reference::compare(&position.with_rules(position.variant().into()).unwrap());
    });
}

pub fn check_game(game: &Game) {
    check_position(game.position());
    let mut played_on = play_on(game.clone(), 2, |_| ());
    stored::assert_reloads(&played_on);
    stored::assert_reloads(&played_on.view(Viewer::Spectator));
    let record: pdn::Record = pdn::Record::from_game(&played_on).to_string().parse().unwrap();
    assert!(record.moves().eq(played_on.moves()), "{record}");
    assert_eq!((record.position(), record.outcome()), (played_on.position(), played_on.outcome()));
    while played_on.undo().is_some() {}
    assert_eq!(played_on.position(), game.start());
}

pub fn check_view(view: &View) {
    let game = Game::determinize(view, &mut SeededRandom::new(0));
    assert_eq!(game.view(view.viewer()), *view);
    assert_eq!(view.snapshot().legal_moves.len(), view.legal_moves().len());
    check_game(&game);
}
