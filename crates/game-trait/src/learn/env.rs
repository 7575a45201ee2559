//! One episode, with its chance events resolved and its length limited.

use super::episode::Learn;
use super::error::LearnError;
use super::layout::ActionId;
use crate::{GameState, Outcome, SeededRandom, Team, Turn};

/// After how many actions an episode is truncated, unless another limit is chosen.
pub const DEFAULT_MAX_STEPS: u32 = 2_000;

/// One episode in which a player is always to move, until it ends or is truncated.
///
/// It does not restart by itself. Its [`episode`](Self::episode) gives any seat's observation.
#[derive(Clone, Debug)]
pub struct Env<E> {
    episode: E,
    steps: u32,
    max_steps: u32,
    start: E,
    random: SeededRandom,
}

/// What [`Env::step`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<M> {
    /// The move that the action completed, if it did.
    pub played: Option<M>,
    /// Whether the game has ended by its rules.
    pub terminated: bool,
    /// Whether it has reached the limit on steps without ending.
    pub truncated: bool,
}

impl<E: Learn> Env<E> {
    /// An environment whose episodes begin as `start`, with chance drawn from `random`.
    pub fn new(start: E, mut random: SeededRandom) -> Self {
        let mut episode = start.clone();
        episode.resolve_chance(&mut random);
        Self { episode, steps: 0, max_steps: DEFAULT_MAX_STEPS, start, random }
    }

    /// Truncates an episode after this many actions, and at least one.
    #[must_use]
    pub fn with_max_steps(self, max_steps: u32) -> Self {
        Self { max_steps: max_steps.max(1), ..self }
    }

    /// The episode as it stands.
    #[inline]
    pub const fn episode(&self) -> &E {
        &self.episode
    }

    /// How many actions this episode has taken.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether the game has ended by its rules.
    #[inline]
    pub fn is_terminated(&self) -> bool {
        matches!(self.episode.turn(), Turn::Over(_))
    }

    /// Whether the episode has reached the limit on steps without ending.
    #[inline]
    pub fn is_truncated(&self) -> bool {
        self.steps >= self.max_steps && !self.is_terminated()
    }

    /// 1 if `team` has won, −1 if another has, and otherwise 0.
    #[inline]
    pub fn reward(&self, team: Team) -> f32 {
        let winner = self.episode.turn().outcome().and_then(Outcome::winner);
        winner.map_or(0.0, |winner| if winner == team { 1.0 } else { -1.0 })
    }

    /// Begins a new episode. The random stream goes on, so its deals are new.
    pub fn reset(&mut self) {
        self.episode.clone_from(&self.start);
        self.episode.resolve_chance(&mut self.random);
        self.steps = 0;
    }

    /// Takes `action` for the player to move, and resolves any chance event that follows.
    ///
    /// # Errors
    /// The action is illegal, or the episode has ended or was truncated. Nothing has changed.
    pub fn step(
        &mut self,
        action: impl Into<i64>,
    ) -> Result<Step<<E::Game as GameState>::Move>, LearnError> {
        let action = action.into();
        if self.is_terminated() || self.is_truncated() {
            return Err(LearnError::EpisodeOver);
        }
        let legal = self.legal(action).ok_or(LearnError::IllegalAction { game: None, action })?;
        Ok(self.step_unchecked(legal))
    }

    /// The action with this number, if it is legal.
    #[inline]
    pub(super) fn legal(&self, number: i64) -> Option<ActionId> {
        u16::try_from(number).ok().map(ActionId::new).filter(|&id| self.episode.is_legal(id))
    }

    #[inline]
    pub(super) fn step_unchecked(
        &mut self,
        action: ActionId,
    ) -> Step<<E::Game as GameState>::Move> {
        let played = self.episode.act_unchecked(action);
        self.episode.resolve_chance(&mut self.random);
        self.steps += 1;
        Step { played, terminated: self.is_terminated(), truncated: self.is_truncated() }
    }
}
