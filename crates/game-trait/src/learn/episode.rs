//! The trait that a game implements in order to be learned.

use super::error::{LearnError, check_length};
use super::layout::{ActionId, Layout};
use crate::{GameState, Observe, Outcome, Player, Random, SeededRandom, Team, Turn, Viewer};

/// An episode: a game that is played by numbered actions, and seen as a list of 0s and 1s.
///
/// A move takes one action or several, such as the hops of a capture. An episode keeps the game's
/// rules, automatic draws included, but no record. Like the game, it holds every secret.
///
/// ```
/// use game_trait::learn::{ActionId, Learn, LearnError};
/// use game_trait::{GameState, Observe};
///
/// /// The move that a trained `policy` makes, knowing only what the player to move may know.
/// fn choose<E: Learn>(
///     view: &<E::Game as Observe>::View,
///     mut policy: impl FnMut(&[u8], &[bool]) -> ActionId,
/// ) -> Result<<E::Game as GameState>::Move, LearnError> {
///     let mut episode = E::from_view(view);
///     let mut observation = vec![0; episode.layout().observation_len()];
///     let mut mask = vec![false; episode.layout().action_count()];
///     loop {
///         episode.observe(E::Game::viewer(view), &mut observation, &mut mask)?;
///         if let Some(mv) = episode.act(policy(&observation, &mask))? {
///             return Ok(mv);
///         }
///     }
/// }
/// ```
pub trait Learn: Clone + Send + Sync {
    /// The game that it is an episode of.
    type Game: Observe + Send + Sync;

    /// The episode that goes on from where `game` stands.
    fn from_game(game: &Self::Game) -> Self;

    /// An episode that looks to the viewer as the real one does. Its other secrets are made up.
    fn from_view(view: &<Self::Game as Observe>::View) -> Self {
        Self::from_game(&Self::Game::determinize(view, &mut SeededRandom::new(0)))
    }

    /// Takes from `game` any chance event that it holds for later, such as a deal that was undone.
    /// It then goes on as its episode does.
    fn forget_future(game: &mut Self::Game) {
        let _ = game;
    }

    /// The sizes of its masks and observations. They depend on the rules alone.
    fn layout(&self) -> Layout;

    /// As [`GameState::player_count`].
    fn player_count(&self) -> usize;

    /// As [`GameState::team_count`].
    #[inline]
    fn team_count(&self) -> usize {
        self.player_count()
    }

    /// As [`GameState::team_of`].
    #[inline]
    fn team_of(&self, player: Player) -> Team {
        Team::new(player.number())
    }

    /// What the episode waits for. The turn stays with a player until the move is whole.
    fn turn(&self) -> Turn;

    /// 1 if `team` has won, −1 if another has, and otherwise 0.
    #[inline]
    fn reward(&self, team: Team) -> f32 {
        let winner = self.turn().outcome().and_then(Outcome::winner);
        winner.map_or(0.0, |winner| if winner == team { 1.0 } else { -1.0 })
    }

    /// Draws and applies the chance events that are due, if there are any. It uses `random` as
    /// [`GameState::sample_chance`] does, so a seed gives the episode and the game the same deals.
    #[inline]
    fn resolve_chance(&mut self, random: &mut (impl Random + ?Sized)) {
        let _ = random;
    }

    /// Whether the player to move may take `action`.
    fn is_legal(&self, action: ActionId) -> bool;

    /// Takes `action`. If that completes a move, it plays the move and returns it.
    ///
    /// # Errors
    /// The action is illegal, or the episode is over. Nothing has changed.
    #[inline]
    fn act(
        &mut self,
        action: ActionId,
    ) -> Result<Option<<Self::Game as GameState>::Move>, LearnError> {
        match self.turn() {
            Turn::Over(_) => Err(LearnError::EpisodeOver),
            _ if self.is_legal(action) => Ok(self.act_unchecked(action)),
            _ => Err(LearnError::IllegalAction { game: None, action: action.into() }),
        }
    }

    /// As [`act`](Self::act), for an action that is known to be legal.
    ///
    /// Any other may leave a wrong state, but never causes undefined behaviour or a hang.
    fn act_unchecked(&mut self, action: ActionId) -> Option<<Self::Game as GameState>::Move>;

    /// The next action of `mv`. `None` if the move is illegal, or is not the one under way.
    fn action_toward(&self, mv: <Self::Game as GameState>::Move) -> Option<ActionId>;

    /// Writes all of `observation` and `mask` for `viewer`. The mask allows nothing unless it is
    /// the viewer's turn.
    ///
    /// # Errors
    /// A slice does not have the length that the [`layout`](Self::layout) gives.
    fn observe(
        &self,
        viewer: Viewer,
        observation: &mut [u8],
        mask: &mut [bool],
    ) -> Result<(), LearnError> {
        let layout = self.layout();
        check_length("observation", layout.observation_len(), observation.len())?;
        check_length("mask", layout.action_count(), mask.len())?;
        self.write_observation(viewer, observation);
        if self.turn().player().map(Viewer::Player) == Some(viewer) {
            self.write_mask(mask);
        } else {
            mask.fill(false);
        }
        Ok(())
    }

    /// Writes what `viewer` may know, from the viewer's side. A slice of the wrong length is left
    /// with entries that mean nothing; [`observe`](Self::observe) checks it.
    fn write_observation(&self, viewer: Viewer, observation: &mut [u8]);

    /// Writes [`is_legal`](Self::is_legal) for each action, which may tell the mover's secrets.
    /// It does not check the length either.
    fn write_mask(&self, mask: &mut [bool]) {
        for (number, allowed) in (0..=u16::MAX).zip(mask) {
            *allowed = self.is_legal(ActionId::new(number));
        }
    }
}
