//! What a client or a bot is given.

use super::Game;
use crate::board::Color;
use crate::moves::{Ending, Move, MoveList};
use crate::position::Position;
use crate::rules::Rules;

game_support::open_view! {
    /// A [`Game`] or a [`Position`] as one viewer sees it.
    ///
    /// Draughts has no secrets. A view holds the position and the last move, and every ply that an
    /// automatic draw depends on, so a bot can see one coming.
    ///
    /// ```
    /// use draughts_rules::{Color, Game};
    ///
    /// let game = Game::default();
    /// assert_eq!(game.view(Color::White.into()).legal_moves().len(), 9);
    /// assert!(game.view(Color::Black.into()).legal_moves().is_empty());
    /// ```
}
