//! Why a FEN is refused.

use crate::board::{Color, ParseSquareError, Square};
use crate::position::SetupError;

game_support::fen_error! { variants {} messages {} }
