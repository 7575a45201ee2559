//! What a client or a bot is given.

use super::Game;
use crate::board::Color;
use crate::moves::{Ending, Move, MoveList};
use crate::position::Position;
use crate::rules::Rules;

game_support::open_view! {
    /// A [`Game`] or a [`Position`] as one viewer sees it.
    ///
    /// Checkers has no secrets. A view holds the position and the last move. Where an automatic draw is
    /// on, it holds every ply since the last capture, huff or man's move, so a bot can see one coming.
    ///
    /// ```
    /// use checkers_rules::{Color, Game};
    ///
    /// let game = Game::default();
    /// assert_eq!(game.view(Color::Black.into()).legal_moves().len(), 7);
    /// assert!(game.view(Color::White.into()).legal_moves().is_empty());
    /// ```
}
