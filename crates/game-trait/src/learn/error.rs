//! Why a call was refused.

use core::fmt;

use super::vector::MAX_ENVS;
use crate::display::pad;

/// Why an episode or an environment refused a call. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum LearnError {
    /// The mask does not allow this action.
    IllegalAction {
        /// In a [`VectorEnv`](super::VectorEnv), the index of the first game with such an action.
        game: Option<usize>,
        /// The number that was given.
        action: i64,
    },
    /// The episode has ended, or was truncated.
    EpisodeOver,
    /// A slice is too short or too long.
    WrongLength {
        /// The name of the argument or the field.
        slice: &'static str,
        /// The length that it must have.
        expected: usize,
        /// The length that it has.
        found: usize,
    },
    /// This many games were asked for: none, or more than [`MAX_ENVS`].
    EnvCount(u64),
}

#[inline]
pub(super) fn check_length(
    slice: &'static str,
    expected: usize,
    found: usize,
) -> Result<(), LearnError> {
    if expected == found { Ok(()) } else { Err(LearnError::WrongLength { slice, expected, found }) }
}

impl fmt::Display for LearnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::IllegalAction { game: None, action } => {
                pad(f, format_args!("action {action} is illegal: the mask does not allow it"))
            }
            Self::IllegalAction { game: Some(game), action } => pad(
                f,
                format_args!(
                    "action {action} is illegal in game {game}: its mask does not allow it"
                ),
            ),
            Self::EpisodeOver => f.pad("the episode is over"),
            Self::WrongLength { slice, expected, found } => {
                pad(f, format_args!("`{slice}` must have {expected} entries, but has {found}"))
            }
            Self::EnvCount(count) => {
                pad(f, format_args!("there must be 1 to {MAX_ENVS} games, not {count}"))
            }
        }
    }
}
