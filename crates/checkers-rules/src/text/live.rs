//! A game as a room sees it, where moves arrive as text.

use super::resolve::MoveTextError;
use crate::board::Color;
use crate::game::Game;
use crate::moves::Move;
#[cfg(doc)]
use crate::position::Position;

game_support::live_game!();
