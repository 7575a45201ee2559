//! Why a FEN is refused.

use core::fmt;

use game_support::padded;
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
    NoSideToMove(Excerpt),
    /// There is no field for this side's pieces.
    MissingSide(Color),
    /// A field is unknown, or comes twice.
    UnexpectedField(Excerpt),
    /// A square does not exist.
    Square(#[source] P::ParseSquareError),
    /// This square is listed twice.
    SquareTwice(P::Square),
    /// A range runs from a higher square to a lower.
    BackwardRange {
        /// Its first square.
        first: P::Square,
        /// Its last.
        last: P::Square,
    },
    /// The text was read, but the position is not valid.
    Invalid(#[source] SetupError<P::Square>),
    /// The side to move is given twice, as in `W:B:W24:B10`.
    DoubledTurn {
        /// The side that the first field names.
        first: Color,
        /// The side that the second names.
        second: Color,
    },
    /// The text is longer than the reader's limit.
    TooLong {
        /// That limit.
        max_bytes: usize,
    },
    /// There is no list of pieces at all.
    NoPieces,
    /// A range of algebraic names does not keep to one rank.
    RangeAcrossRanks {
        /// Its first square.
        first: P::Square,
        /// Its last.
        last: P::Square,
    },
    /// An item of the field that counts kings' steps is not a square and a number.
    NotKingSteps(Excerpt),
}

impl<P: BoardPosition> fmt::Display for ParsePositionError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match *self {
            Self::NoSideToMove(field) => {
                write!(f, "a FEN starts with the side to move, B or W, and not with {field}")
            }
            Self::MissingSide(color) => write!(f, "the FEN has no list of {color}'s pieces"),
            Self::UnexpectedField(field) => {
                write!(f, "the FEN has an unknown or repeated field, {field}")
            }
            Self::NoPieces => f.write_str("the FEN lists no piece"),
            Self::Square(reason) => write!(f, "{reason}"),
            Self::SquareTwice(square) => write!(f, "square {square} is listed twice"),
            Self::BackwardRange { first, last } => {
                write!(f, "the range {first}-{last} runs backward")
            }
            Self::Invalid(reason) => write!(f, "{reason}"),
            Self::DoubledTurn { first, second } => write!(
                f,
                "the FEN gives the turn twice, to {first} and then to {second}: delete one of its \
                 first two fields"
            ),
            Self::TooLong { max_bytes } => {
                write!(f, "the FEN is longer than the limit of {max_bytes} bytes")
            }
            Self::RangeAcrossRanks { first, last } => {
                write!(f, "the range {first}-{last} does not keep to one rank")
            }
            Self::NotKingSteps(item) => {
                write!(f, "{item} is not a king's square and its steps, as in `C28=3`")
            }
        })
    }
}
