//! The `serde` forms. Everything is stored as its text, and loaded through the same validation.

use alloc::{format, string::String, string::ToString, vec::Vec};

use crate::board::{Square, SquareSet};
use crate::game::{Game, View};
use crate::moves::{Ending, IllegalMove, Move};
use crate::position::Position;
use crate::rules::{Captures, Rules};

game_support::serde_as_text! {
    Rules => "checkers rules, such as \"tournament\"",
    Captures => "a capture rule, such as \"forced\"",
    Move => "a checkers move, such as \"11-15\"",
}

game_support::serde_through! {
    Square => u8,
    SquareSet => Vec<Square>,
    Position => StoredPosition,
    Game => StoredGame: version 1,
    View => StoredView: version 1,
}

impl Square {
    fn store(&self) -> u8 {
        self.number()
    }

    fn load(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("there is no square {number}: squares are 1 to 32"))
    }
}

impl SquareSet {
    fn store(&self) -> Vec<Square> {
        self.iter().collect()
    }

    fn load(squares: Vec<Square>) -> Result<Self, String> {
        Ok(squares.into_iter().collect())
    }
}

game_support::stored_games!();

type StoredMove = Move;

const fn store_move(mv: Move) -> Move {
    mv
}

fn play_stored(game: &mut Game, &mv: &Move) -> Result<(), IllegalMove> {
    game.play(mv)
}

const fn load_legal_moves(_: &View, moves: Vec<Move>) -> Result<Vec<Move>, String> {
    Ok(moves)
}

const fn quote(mv: &Move) -> &Move {
    mv
}
