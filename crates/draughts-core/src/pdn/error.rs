//! Why a game cannot be read.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use game_support::{padded, write_joined};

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
    Move(#[source] P::MoveTextError),
    /// The `FEN` tag is not a valid position.
    Fen(#[source] ParsePositionError<P>),
    /// The `Rules` tag has an unknown option.
    Rules(#[source] P::RulesError),
    /// No tag names the game. It is not the one that was assumed, but may be another.
    OtherVariant {
        /// The game that was assumed.
        assumed: P::Rules,
        /// What is wrong with the record in that game.
        reason: Box<Self>,
        /// The games that fit.
        variants: Vec<P::Rules>,
    },
    /// The text is at fault, whatever game it is of. It serialises as the flaw alone.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Flaw(#[from] Flaw),
}

impl<P: BoardPosition> fmt::Display for ReadErrorKind<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::Move(reason) => write!(f, "{reason}"),
            Self::Fen(reason) => write!(f, "in the FEN tag, {reason}"),
            Self::Rules(reason) => write!(f, "in the Rules tag, {reason}"),
            Self::OtherVariant { assumed, reason, variants } => {
                write!(
                    f,
                    "{reason}; no tag names the game, and it is not {assumed} draughts, but it fits "
                )?;
                write_joined(f, variants, " or ")
            }
            Self::Flaw(flaw) => write!(f, "{flaw}"),
        })
    }
}
