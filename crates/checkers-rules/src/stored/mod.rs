//! The `serde` forms. Everything is stored as its text, and loaded through the same validation.

use alloc::{format, string::String, vec::Vec};

use draughts_core::stored::{Stored, StoredPosition};

use crate::board::{Color, Piece, Square, SquareSet};
use crate::moves::Move;
use crate::position::{Position, Setup};
use crate::rules::{Captures, Rules};
use crate::text::AmbiguousMove;

game_support::serde_as_text! {
    Rules => "checkers rules, such as \"tournament\"",
    Captures => "a capture rule, such as \"forced\"",
    Move => "a checkers move, such as \"11-15\"",
}

game_support::serde_through! {
    Square => u8,
    SquareSet => Vec<Square>,
    AmbiguousMove => Vec<Move>,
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

impl AmbiguousMove {
    fn store(&self) -> Vec<Move> {
        self.moves().collect()
    }

    /// A board with only the piece and its victims has the same captures between the same ends.
    fn load(mut captures: Vec<Move>) -> Result<Self, &'static str> {
        captures.sort_unstable();
        let board_with = |piece: Piece| {
            let (first, mut setup) =
                (*captures.first().filter(|_| captures.len() > 1)?, Setup::default());
            for victim in captures.iter().flat_map(|capture| capture.captured()) {
                setup.put(victim, Piece::Man(!piece.color()));
            }
            setup.put(first.from(), piece).set_side_to_move(piece.color());
            let position = setup.build(Rules::default()).ok()?;
            Some(Self { position, from: first.from(), to: first.to() })
        };
        let pieces =
            [Piece::Man(Color::Black), Piece::Man(Color::White), Piece::King(Color::Black)];
        let mut boards = pieces.into_iter().filter_map(board_with);
        boards
            .find(|board| board.store() == captures)
            .ok_or("these are not captures with the same ends")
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

impl Stored for Position {
    type Version = game_support::Version<1>;
}
