//! Why a FEN is refused.

use game_trait::Excerpt;

use crate::invalid::SetupError;
use crate::piece::Color;
use crate::position::BoardPosition;

/// Why a text is not the FEN of a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(bound = "P: crate::stored::Stored"))]
#[non_exhaustive]
pub enum ParsePositionError<P: BoardPosition> {
    /// The first field is not `B` or `W`.
    #[error("a FEN starts with the side to move, B or W, and not with {0}")]
    NoSideToMove(Excerpt),
    /// There is no field for this side's pieces.
    #[error("the FEN has no list of {0}'s pieces")]
    MissingSide(Color),
    /// A field is unknown, or comes twice.
    #[error("the FEN has an unknown or repeated field, {0}")]
    UnexpectedField(Excerpt),
    /// A square does not exist.
    #[error("{0}")]
    Square(#[source] P::ParseSquareError),
    /// This square is listed twice.
    #[error("square {0} is listed twice")]
    SquareTwice(P::Square),
    /// A range runs from a higher square to a lower.
    #[error("the range {first}-{last} runs backward")]
    BackwardRange {
        /// Its first square.
        first: P::Square,
        /// Its last.
        last: P::Square,
    },
    /// The text was read, but the position is not valid.
    #[error("{0}")]
    Invalid(#[source] SetupError<P::Square>),
    /// The side to move is given twice, as in `W:B:W24:B10`.
    #[error(
        "the FEN gives the turn twice, to {first} and then to {second}: delete one of its first \
         two fields"
    )]
    DoubledTurn {
        /// The side that the first field names.
        first: Color,
        /// The side that the second names.
        second: Color,
    },
    /// The text is longer than the reader's limit.
    #[error("the FEN is longer than the limit of {max_bytes} bytes")]
    TooLong {
        /// That limit.
        max_bytes: usize,
    },
    /// There is no list of pieces at all.
    #[error("the FEN lists no piece")]
    NoPieces,
    /// A range of algebraic names does not keep to one rank.
    #[error("the range {first}-{last} does not keep to one rank")]
    RangeAcrossRanks {
        /// Its first square.
        first: P::Square,
        /// Its last.
        last: P::Square,
    },
    /// An item of the field that counts kings' steps is not a square and a number.
    #[error("{0} is not a king's square and its steps, as in `C28=3`")]
    NotKingSteps(Excerpt),
}
