//! One episode, with its chance events resolved and its length limited.

use super::episode::Learn;
use super::error::LearnError;
use super::layout::ActionId;
use crate::{GameState, Observe, SeededRandom, Team, Turn};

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
    /// With none, it stops where a chance event is due.
    random: Option<SeededRandom>,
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
    pub fn new(start: E, random: SeededRandom) -> Self {
        Self::begun(start, Some(random))
    }

    /// An environment that begins as [`Learn::from_view`] does. It resolves no chance event, so
    /// it shows the viewer nothing that was made up.
    pub fn from_view(view: &<E::Game as Observe>::View) -> Self {
        Self::begun(E::from_view(view), None)
    }

    fn begun(start: E, random: Option<SeededRandom>) -> Self {
        let episode = start.clone();
        let mut env = Self { episode, steps: 0, max_steps: DEFAULT_MAX_STEPS, start, random };
        env.resolve_chance();
        env
    }

    /// Draws the chance events to come from `random`.
    pub fn reseed(&mut self, random: SeededRandom) {
        self.random = Some(random);
        self.resolve_chance();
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

    /// The generator of its chance events to come, unless it was made from a view.
    pub const fn random(&self) -> Option<&SeededRandom> {
        self.random.as_ref()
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

    /// As [`Learn::reward`].
    #[inline]
    pub fn reward(&self, team: Team) -> f32 {
        self.episode.reward(team)
    }

    /// Begins a new episode. The random stream goes on, so its deals are new.
    pub fn reset(&mut self) {
        self.episode.clone_from(&self.start);
        self.resolve_chance();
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
        let legal = legal(&self.episode, action, None)?;
        let played = self.episode.act_unchecked(legal);
        self.resolve_chance();
        self.steps += 1;
        Ok(Step { played, terminated: self.is_terminated(), truncated: self.is_truncated() })
    }

    fn resolve_chance(&mut self) {
        if let Some(random) = &mut self.random {
            self.episode.resolve_chance(random);
        }
    }
}

/// The action with this number, if it is legal. The error names `game`.
#[inline]
pub(super) fn legal(
    episode: &impl Learn,
    action: i64,
    game: Option<usize>,
) -> Result<ActionId, LearnError> {
    let id = u16::try_from(action).ok().map(ActionId::new);
    id.filter(|&id| episode.is_legal(id)).ok_or(LearnError::IllegalAction { game, action })
}
