//! A position as text.

use core::{fmt, str::FromStr};

use draughts_core::fen::{FenPart, read_fen, write_fen};
use game_support::{Lenient, padded};
use game_trait::Excerpt;

use crate::board::{Board, Color, Piece, Square, SquareSet};
use crate::position::{KingSteps, Position, Setup};
use crate::rules::Rules;

/// The letter of the field that counts Frisian kings' steps.
const STEPS_FIELD: &str = "C";

/// Why a text is not the FEN of a valid position.
pub type ParsePositionError = draughts_core::fen::ParsePositionError<Position>;

impl Position {
    /// The longest FEN that is read, unless [`from_fen_with_limit`](Self::from_fen_with_limit)
    /// says otherwise. The longest that is written has under 300 bytes.
    pub const MAX_TEXT_BYTES: usize = game_support::MAX_POSITION_BYTES;

    /// Reads a FEN, to be played under `rules`. `parse` does the same in the international game.
    ///
    /// It takes either colour first, squares in any order, ranges, either kind of name on an 8×8
    /// board, spaces, lower case, a trailing dot, clock fields and the `[FEN "…"]` wrapper.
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
        read_setup(fen, rules.board(), max_bytes)?.build(rules).map_err(ParsePositionError::Invalid)
    }
}

impl Setup {
    /// Reads a FEN in the names of `board`, without validating the position.
    ///
    /// # Errors
    /// The text is not a FEN, or is longer than [`Position::MAX_TEXT_BYTES`].
    pub fn from_fen(fen: &str, board: Board) -> Result<Self, ParsePositionError> {
        read_setup(fen, board, Position::MAX_TEXT_BYTES)
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(fen: &str) -> Result<Self, ParsePositionError> {
        Self::from_fen(fen, Rules::default())
    }
}

/// Writes FEN, such as `W:WK28,50:B1`. Frisian kings' steps are a last field, such as `:C28=3`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            write_fen(f, self, Self::pieces)?;
            let mut counted = Color::ALL.map(|color| self.king_steps(color));
            counted.sort_unstable();
            for (index, KingSteps { square, steps }) in counted.into_iter().flatten().enumerate() {
                let (mark, letter) = if index == 0 { (':', STEPS_FIELD) } else { (',', "") };
                write!(f, "{mark}{letter}{square}={steps}")?;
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

fn read_setup(fen: &str, board: Board, max_bytes: usize) -> Result<Setup, ParsePositionError> {
    let (mut setup, mut steps) = (Setup::default(), alloc::vec::Vec::new());
    read_fen(fen, max_bytes, STEPS_FIELD, |part| match part {
        FenPart::Turn(side) => {
            setup.set_side_to_move(side);
            Ok(())
        }
        FenPart::Pieces(piece, first, last) => {
            let range = range(square(board, first)?, square(board, last)?, first)?;
            range.iter().try_for_each(|square| place(&mut setup, square, piece))
        }
        FenPart::KingSteps(field) => {
            field.split('+').skip(1).filter(|side| *side != "0").try_for_each(|side| {
                // A count of one digit, and then the king's square.
                let (count, king) = side.split_at_checked(1).unwrap_or_default();
                let count =
                    count.number().ok_or(ParsePositionError::NotKingSteps(Excerpt::new(field)))?;
                steps.push((square(board, king)?, count));
                Ok(())
            })
        }
        FenPart::Extra(list) => list.split_terminator(',').try_for_each(|item| {
            steps.push(read_steps(board, item)?);
            Ok(())
        }),
    })?;
    // Last, as the field may come before the kings that it counts.
    let mut counted = SquareSet::EMPTY;
    for (square, steps) in steps {
        if counted.contains(square) {
            return Err(ParsePositionError::SquareTwice(square));
        }
        counted.insert(square);
        setup.set_king_steps(square, steps);
    }
    Ok(setup)
}

/// The squares from `first` to `last` by number. In algebraic names, those of one rank.
fn range(first: Square, last: Square, name: &str) -> Result<SquareSet, ParsePositionError> {
    if first == last {
        return Ok(first.into());
    }
    let board = first.board();
    if board.is_algebraic() && name.number().is_none() && first.row() != last.row() {
        return Err(ParsePositionError::RangeAcrossRanks { first, last });
    }
    if last < first {
        return Err(ParsePositionError::BackwardRange { first, last });
    }
    Ok((first.number()..=last.number()).filter_map(|number| board.square(number)).collect())
}

fn square(board: Board, name: &str) -> Result<Square, ParsePositionError> {
    board.parse_square(name).map_err(ParsePositionError::Square)
}

fn place(setup: &mut Setup, square: Square, piece: Piece) -> Result<(), ParsePositionError> {
    if setup.piece_at(square).is_some() {
        return Err(ParsePositionError::SquareTwice(square));
    }
    setup.put(square, piece);
    Ok(())
}

/// Reads `28=3`.
fn read_steps(board: Board, item: &str) -> Result<(Square, u8), ParsePositionError> {
    let counted = item.split_once('=').and_then(|(square, steps)| Some((square, steps.number()?)));
    let (name, steps) = counted.ok_or(ParsePositionError::NotKingSteps(Excerpt::new(item)))?;
    Ok((square(board, name)?, steps))
}
