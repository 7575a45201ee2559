//! The `serde` forms. Everything is stored as its text, and loaded through the same validation.
//!
//! A square or a move means nothing without its board or its position, so on their own they only
//! serialise.

use alloc::{format, string::String, string::ToString, vec::Vec};

use game_trait::Excerpt;
use serde::{Serialize, Serializer};

use crate::board::{Square, SquareSet};
use crate::game::{Game, View};
use crate::moves::{Ending, Move};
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
    Position => StoredPosition,
    Game => StoredGame: version 1,
    View => StoredView: version 1,
}

game_support::stored_games!();

type StoredMove = String;

fn store_move(mv: Move) -> String {
    mv.to_string()
}

fn play_stored(game: &mut Game, text: &str) -> Result<Move, MoveTextError> {
    game.play_text(text)
}

/// They are read and not compared as texts, as another release may have listed other paths.
fn load_legal_moves(view: &View, texts: Vec<String>) -> Result<Vec<Move>, String> {
    let legal = view.position().legal_moves();
    // A list that is too long is refused anyway, so parse only one more than can be legal.
    let texts = texts.iter().take(legal.len() + 1);
    let moves = texts.map(|text| view.position().parse_move_among(text, &legal));
    moves
        .collect::<Result<_, _>>()
        .map_err(|error| format!("a stored legal move is not one: {error}"))
}

fn quote(text: &str) -> Excerpt {
    Excerpt::new(text)
}
