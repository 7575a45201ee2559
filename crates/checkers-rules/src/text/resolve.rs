//! Finding the legal move that a text means.

use core::fmt;

use game_support::{padded, write_joined};
use game_trait::GameState;

use super::moves::Written;
use crate::board::Square;
use crate::moves::{IllegalMove, Move, ParseMoveError};
use crate::position::Position;

impl Position {
    /// The legal move that `text` means.
    ///
    /// Squares are numbers or algebraic, and `-`, `x` or `:` may separate them in any move. A text
    /// that is a legal move's whole path means that move. Otherwise two squares are a capture's
    /// two ends.
    ///
    /// # Errors
    /// The text is not a move, or no legal move fits it, or several do.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
        self.find_written(&text.parse()?)
    }

    /// Plays the move that `text` means, and returns it.
    ///
    /// # Errors
    /// As [`parse_move`](Self::parse_move). Nothing has changed.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move(text).inspect(|&mv| self.play_unchecked(mv))
    }

    pub(crate) fn find_written(&self, written: &Written) -> Result<Move, MoveTextError> {
        match written {
            Written::Huff(square) => self.checked(Move::huff(*square)),
            Written::Path(path) => self.find_move(path),
        }
    }

    /// The legal move with this whole path, or else with these two ends.
    pub(crate) fn find_move(&self, path: &[Square]) -> Result<Move, MoveTextError> {
        let whole =
            Move::from_path(path).map_err(MoveTextError::from).and_then(|mv| self.checked(mv));
        let (Err(error), &[from, to]) = (whole, path) else { return whole };
        let candidates = AmbiguousMove { position: *self, from, to };
        let mut captures = candidates.moves();
        match (captures.next(), captures.next(), error) {
            (Some(only), None, _) => Ok(only),
            (Some(_), Some(_), _) => Err(MoveTextError::Ambiguous(candidates)),
            (None, _, MoveTextError::Syntax(_)) => {
                self.check_owner(from)?;
                Err(MoveTextError::NoSuchMove { from, to })
            }
            (None, _, error) => Err(error),
        }
    }

    fn checked(&self, mv: Move) -> Result<Move, MoveTextError> {
        self.check(mv)?;
        Ok(mv)
    }
}

/// Two ends that several legal captures share.
#[derive(Clone, Copy, Debug, Eq)]
pub struct AmbiguousMove {
    pub(crate) position: Position,
    pub(crate) from: Square,
    pub(crate) to: Square,
}

impl AmbiguousMove {
    /// The captures that fit, sorted by path.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let ends = (self.from, self.to);
        let fits = move |mv: &Move| mv.is_capture() && (mv.from(), mv.to()) == ends;
        let mut moves = self.position.legal_moves();
        moves.sort_unstable();
        moves.into_iter().filter(fits)
    }
}

impl PartialEq for AmbiguousMove {
    fn eq(&self, other: &Self) -> bool {
        self.moves().eq(other.moves())
    }
}

impl fmt::Display for AmbiguousMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            write!(f, "{}x{} is ambiguous: it may be ", self.from, self.to)?;
            write_joined(f, self.moves(), " or ")
        })
    }
}

/// Why a text is not a legal move here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MoveTextError {
    /// It is not a move in any position.
    #[error("{0}")]
    Syntax(#[from] ParseMoveError),
    /// It is a move, but not a legal one.
    #[error("{0}")]
    Illegal(#[from] IllegalMove),
    /// It names two squares that no step, jump or legal capture joins.
    #[error("no legal move goes from {from} to {to}")]
    NoSuchMove {
        /// The first square.
        from: Square,
        /// The second.
        to: Square,
    },
    /// Several captures have these two ends.
    #[error("{0}")]
    Ambiguous(AmbiguousMove),
}
