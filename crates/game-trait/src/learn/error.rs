//! Why a call was refused.

use alloc::vec::Vec;
use core::fmt;

use super::vector::MAX_ENVS;
use crate::Team;

/// Why an episode or an environment refused a call. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum LearnError {
    /// The mask does not allow this action.
    #[error(fmt = write_illegal_action)]
    IllegalAction {
        /// In a [`VectorEnv`](super::VectorEnv), the index of the first game with such an action.
        game: Option<usize>,
        /// The number that was given.
        action: i64,
    },
    /// The episode has ended, or was truncated.
    #[error("the episode is over")]
    EpisodeOver,
    /// A slice is too short or too long.
    #[error("`{slice}` must have {expected} entries, but has {found}")]
    WrongLength {
        /// The name of the argument or the field.
        slice: &'static str,
        /// The length that it must have.
        expected: usize,
        /// The length that it has.
        found: usize,
    },
    /// This many games were asked for: none, or more than [`MAX_ENVS`].
    #[error("there must be 1 to {MAX_ENVS} games, not {0}")]
    EnvCount(u64),
    /// A [`VectorEnv`](super::VectorEnv) has no game of this index.
    #[error("there is no game {0}")]
    NoSuchGame(usize),
    /// The game of this index has finished no episode since it was reset.
    #[error("game {0} has finished no episode since it was reset")]
    NoneFinished(usize),
    /// The table has no such team.
    #[error("there is no {0}")]
    NoSuchTeam(Team),
    /// There is no start, or the starts differ in their layouts or their seats.
    #[error("there must be a start, and all must have the same layout and seats")]
    UnlikeStarts,
    /// It needs an environment from [`VectorEnv::from_games`](super::VectorEnv::from_games).
    #[error("only an environment that is made from games keeps them")]
    NoGamesKept,
    /// There is not enough memory for so many games.
    #[error("there is not enough memory: ask for fewer games")]
    OutOfMemory,
}

/// Fails unless `bytes` more can be had. It comes before work that allocates, which would abort.
pub(super) fn check_room(bytes: usize) -> Result<(), LearnError> {
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes).map_err(|_| LearnError::OutOfMemory)?;
    // Or else the compiler may take the allocation away.
    core::hint::black_box(&mut trial);
    Ok(())
}

#[inline]
pub(super) fn check_length(
    slice: &'static str,
    expected: usize,
    found: usize,
) -> Result<(), LearnError> {
    if expected == found { Ok(()) } else { Err(LearnError::WrongLength { slice, expected, found }) }
}

fn write_illegal_action(
    game: &Option<usize>,
    action: &i64,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match game {
        None => write!(f, "action {action} is illegal: the mask does not allow it"),
        Some(game) => {
            write!(f, "action {action} is illegal in game {game}: its mask does not allow it")
        }
    }
}
