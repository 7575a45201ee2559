//! A position as text.

use core::{fmt, str::FromStr};

use draughts_core::fen::{FenPart, read_fen, write_fen};
use game_support::padded;
use game_trait::Excerpt;

use crate::board::{Piece, Square, SquareSet};
use crate::position::{Position, Setup};
use crate::rules::Rules;

/// Why a text is not the FEN of a valid position.
pub type ParsePositionError = draughts_core::fen::ParsePositionError<Position>;

impl Position {
    /// The longest FEN that is read, unless [`from_fen_with_limit`](Self::from_fen_with_limit)
    /// says otherwise. The longest that is written has under 200 bytes.
    pub const MAX_TEXT_BYTES: usize = game_support::MAX_POSITION_BYTES;

    /// Reads a FEN, to be played under `rules`. `parse` does the same under the default rules.
    ///
    /// It takes either colour first, squares in any order, ranges, algebraic squares, spaces,
    /// lower case, a trailing dot, clock fields and the `[FEN "…"]` wrapper.
    ///
    /// # Errors
    /// The text is not a FEN or is longer than [`MAX_TEXT_BYTES`](Self::MAX_TEXT_BYTES), or the
    /// position is not valid.
    pub fn from_fen(fen: &str, rules: Rules) -> Result<Self, ParsePositionError> {
        Self::from_fen_with_limit(fen, rules, Self::MAX_TEXT_BYTES)
    }

    /// As [`from_fen`](Self::from_fen), with another limit on the length of the text.
    ///
    /// # Errors
    /// The text is not a FEN or is longer than `max_bytes`, or the position is not valid.
    pub fn from_fen_with_limit(
        fen: &str,
        rules: Rules,
        max_bytes: usize,
    ) -> Result<Self, ParsePositionError> {
        read_setup(fen, max_bytes)?.build(rules).map_err(ParsePositionError::Invalid)
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(fen: &str) -> Result<Self, ParsePositionError> {
        Self::from_fen(fen, Rules::default())
    }
}

/// Writes FEN, such as `B:WK10,18,24:B12,16`. A pending huff is a last field, such as `:X14`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            write_fen(f, self, Self::pieces)?;
            if self.huffable != 0 {
                write!(f, ":X{}", self.huffable())?;
            }
            Ok(())
        })
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {})", self.rules)
    }
}

/// Reads a FEN without validating the position.
impl FromStr for Setup {
    type Err = ParsePositionError;

    fn from_str(fen: &str) -> Result<Self, ParsePositionError> {
        read_setup(fen, Position::MAX_TEXT_BYTES)
    }
}

fn read_setup(fen: &str, max_bytes: usize) -> Result<Setup, ParsePositionError> {
    let mut setup = Setup::default();
    read_fen(fen, max_bytes, "X", |part| {
        match part {
            FenPart::Turn(side) => _ = setup.set_side_to_move(side),
            FenPart::Pieces(piece, first, last) => {
                place(&mut setup, piece, square(first)?, square(last)?)?;
            }
            FenPart::KingSteps(field) => {
                return Err(ParsePositionError::UnexpectedField(Excerpt::new(field)));
            }
            FenPart::Extra(list) => _ = setup.set_huffable(read_huffable(list)?),
        }
        Ok(())
    })?;
    Ok(setup)
}

fn square(name: &str) -> Result<Square, ParsePositionError> {
    name.parse().map_err(ParsePositionError::Square)
}

fn place(
    setup: &mut Setup,
    piece: Piece,
    first: Square,
    last: Square,
) -> Result<(), ParsePositionError> {
    if last < first {
        return Err(ParsePositionError::BackwardRange { first, last });
    }
    for &square in &Square::ALL[first.index()..=last.index()] {
        if setup.piece_at(square).is_some() {
            return Err(ParsePositionError::SquareTwice(square));
        }
        setup.put(square, piece);
    }
    Ok(())
}

fn read_huffable(list: &str) -> Result<SquareSet, ParsePositionError> {
    let mut huffable = SquareSet::EMPTY;
    for item in list.split_terminator(',') {
        let square = square(item)?;
        if huffable.contains(square) {
            return Err(ParsePositionError::SquareTwice(square));
        }
        huffable.insert(square);
    }
    Ok(huffable)
}
