//! Why a game cannot be read.

use alloc::vec::Vec;
use core::{error::Error, fmt};

use game_support::{padded, write_joined};

use super::flaw::Flaw;
use crate::fen::ParsePositionError;
use crate::position::BoardPosition;

/// The reason for a [`ReadError`](super::ReadError).
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "serde", serde(bound = "P: crate::stored::Stored"))]
#[non_exhaustive]
pub enum ReadErrorKind<P: BoardPosition> {
    /// A move of the main line is unreadable, illegal or ambiguous.
    Move(P::MoveTextError),
    /// The `FEN` tag is not a valid position.
    Fen(ParsePositionError<P>),
    /// The `Rules` tag has an unknown option.
    Rules(P::RulesError),
    /// No tag names the game. It fits each of these, and they differ in the boards or the winner.
    InDoubt(Vec<P::Rules>),
    /// The text is at fault, whatever game it is of. It serialises as the flaw alone.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Flaw(Flaw),
}

impl<P: BoardPosition> From<Flaw> for ReadErrorKind<P> {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

impl<P: BoardPosition> Error for ReadErrorKind<P> {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Move(reason) => Some(reason),
            Self::Fen(reason) => Some(reason),
            Self::Rules(reason) => Some(reason),
            Self::InDoubt(_) => None,
            Self::Flaw(flaw) => flaw.source(),
        }
    }
}

impl<P: BoardPosition> fmt::Display for ReadErrorKind<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::Move(reason) => write!(f, "{reason}"),
            Self::Fen(reason) => write!(f, "in the FEN tag, {reason}"),
            Self::Rules(reason) => write!(f, "in the Rules tag, {reason}"),
            Self::InDoubt(games) => {
                f.write_str("no tag names the game, and it may be ")?;
                write_joined(f, games, " or ")?;
                f.write_str(
                    " draughts, which differ in the boards or the winner: name it in a GameType \
                     tag (21 is checkers and 25 Russian), or tell the reader which to assume",
                )
            }
            Self::Flaw(flaw) => write!(f, "{flaw}"),
        })
    }
}
