//! Why a call was refused.

use alloc::vec::Vec;
use core::fmt;

use super::vector::MAX_ENVS;
use crate::Team;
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
    /// A [`VectorEnv`](super::VectorEnv) has no game of this index.
    NoSuchGame(usize),
    /// The game of this index has finished no episode since it was reset.
    NoneFinished(usize),
    /// The table has no such team.
    NoSuchTeam(Team),
    /// There is no start, or the starts differ in their layouts or their seats.
    UnlikeStarts,
    /// It needs an environment from [`VectorEnv::from_games`](super::VectorEnv::from_games).
    NoGamesKept,
    /// There is not enough memory for so many games.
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
            Self::NoSuchGame(game) => pad(f, format_args!("there is no game {game}")),
            Self::NoneFinished(game) => {
                pad(f, format_args!("game {game} has finished no episode since it was reset"))
            }
            Self::NoSuchTeam(team) => pad(f, format_args!("there is no {team}")),
            Self::UnlikeStarts => {
                f.pad("there must be a start, and all must have the same layout and seats")
            }
            Self::NoGamesKept => f.pad("only an environment that is made from games keeps them"),
            Self::OutOfMemory => f.pad("there is not enough memory: ask for fewer games"),
        }
    }
}
