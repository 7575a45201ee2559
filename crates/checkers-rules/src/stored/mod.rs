//! The `serde` forms. Everything is stored as its text, and loaded through the same validation.

use alloc::{format, string::String, vec::Vec};

use draughts_core::stored::{Stored, StoredPosition};

use crate::board::{Square, SquareSet};
use crate::moves::Move;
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
    Position => StoredPosition<Position>,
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

impl Position {
    fn store(&self) -> StoredPosition<Self> {
        StoredPosition::of(self)
    }

    fn load(stored: StoredPosition<Self>) -> Result<Self, String> {
        stored.load()
    }
}

impl Stored for Position {}
