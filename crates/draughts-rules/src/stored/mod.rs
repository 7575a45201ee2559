//! The `serde` forms. Everything is stored as its text, and loaded through the same validation.
//!
//! A square or a move means nothing without its board or its position, so on their own they only
//! serialise.

use alloc::string::String;

use draughts_core::stored::{Stored, StoredPosition};
use serde::{Serialize, Serializer};

use crate::board::{Square, SquareSet};
use crate::moves::{Move, MoveList};
use crate::position::Position;
use crate::rules::{Rules, Variant};
use crate::text::MoveTextError;

game_support::serde_as_text! {
    Rules => "draughts rules, such as \"russian+giveaway\"",
    Variant => "a draughts game, such as \"international\"",
}

/// Its name.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The list of its squares.
impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

/// Its text, which [`Position::parse_move`] reads.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

game_support::serde_through! {
    Position => StoredPosition<Position>,
}

impl Position {
    fn store(&self) -> StoredPosition<Self> {
        StoredPosition::of(self)
    }

    fn load(stored: StoredPosition<Self>) -> Result<Self, String> {
        stored.load()
    }
}

impl Stored for Position {
    type Version = game_support::Version<2>;

    fn parse_move_among(&self, text: &str, legal: &MoveList) -> Result<Move, MoveTextError> {
        self.parse_move_among(text, legal)
    }
}
