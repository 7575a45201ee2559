//! Why a game cannot be read.

use alloc::vec::Vec;

use game_support::Joined;

use super::flaw::Flaw;
use crate::fen::ParsePositionError;
use crate::position::BoardPosition;

/// The reason for a [`ReadError`](super::ReadError).
#[derive(Debug, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(bound = "P: crate::stored::Stored"))]
#[non_exhaustive]
pub enum ReadErrorKind<P: BoardPosition> {
    /// A move of the main line is unreadable, illegal or ambiguous.
    #[error("{0}")]
    Move(#[source] P::MoveTextError),
    /// The `FEN` tag is not a valid position.
    #[error("in the FEN tag, {0}")]
    Fen(#[source] ParsePositionError<P>),
    /// The `Rules` tag has an unknown option.
    #[error("in the Rules tag, {0}")]
    Rules(#[source] P::RulesError),
    /// No tag names the game. It fits each of these, and they differ in the boards or the winner.
    #[error(
        "no tag names the game, and it may be {} draughts, which differ in the boards or the \
         winner: name it in a GameType tag (21 is checkers and 25 Russian), or tell the reader \
         which to assume",
        Joined(.0, " or ")
    )]
    InDoubt(Vec<P::Rules>),
    /// The text is at fault, whatever game it is of. It serialises as the flaw alone.
    #[cfg_attr(feature = "serde", serde(untagged))]
    #[error(transparent)]
    Flaw(#[from] Flaw),
}
