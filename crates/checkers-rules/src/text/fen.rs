//! A position as text.

use core::{fmt, str::FromStr};

use game_support::{FenPart, padded, read_fen, write_fen};

use super::fen_error::{ParsePositionError, refusal};
use crate::board::{Color, Piece, Square, SquareSet};
use crate::position::{Position, Setup};
use crate::rules::Rules;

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
        Ok(read_setup(fen, max_bytes)?.build(rules)?)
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
            write_fen(f, self.side as usize, |side| {
                self.pieces(Color::ALL[side]).iter().map(|on| (on, self.kings().contains(on)))
            })?;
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
    let (mut setup, refuse) = (Setup::default(), |fault| refusal(fault, max_bytes));
    read_fen(fen, (max_bytes, "X"), refuse, |part| {
        match part {
            FenPart::Turn(side) => _ = setup.set_side_to_move(Color::ALL[side]),
            FenPart::Pieces { side, kings, first, last } => {
                let piece = if kings { Piece::King } else { Piece::Man }(Color::ALL[side]);
                place(&mut setup, piece, first.parse()?, last.parse()?)?;
            }
            FenPart::Extra(list) => _ = setup.set_huffable(read_huffable(list)?),
        }
        Ok(())
    })?;
    Ok(setup)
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
        let square = item.parse()?;
        if huffable.contains(square) {
            return Err(ParsePositionError::SquareTwice(square));
        }
        huffable.insert(square);
    }
    Ok(huffable)
}
