//! The games that are in the module's memory. JavaScript chooses their slots, and bounds their number.

use std::cell::RefCell;

use crate::rules::Game;

thread_local! {
    static GAMES: RefCell<Vec<Game>> = const { RefCell::new(Vec::new()) };
}

/// Calls `action` with the game in `slot`.
pub(crate) fn with_game<T>(slot: usize, action: impl FnOnce(&mut Game) -> T) -> T {
    GAMES.with_borrow_mut(|games| action(&mut games[slot]))
}

/// Puts `game` in `slot`, and drops the game that was there.
pub(crate) fn put(slot: usize, game: Game) {
    GAMES.with_borrow_mut(|games| {
        if games.len() <= slot {
            games.resize_with(slot + 1, Game::default);
        }
        games[slot] = game;
    });
}
