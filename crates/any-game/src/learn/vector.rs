//! Many games, stepped together.

use core::ops::Range;

use game_bots::{Bot, Level, Playable};
use game_trait::learn::{
    Buffers, DEFAULT_MAX_STEPS, Env, Learn, LearnError, Outputs, VectorEnv as Many, Which,
};
use game_trait::{SeededRandom, Team};

use super::state::State;
use crate::Game;

/// What a [`VectorEnv`] may be given beside its games and its seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// As [`with_max_steps`](Many::with_max_steps). With none, it is [`DEFAULT_MAX_STEPS`].
    pub max_steps: Option<u32>,
    /// As [`with_threads`](Many::with_threads).
    pub threads: usize,
    /// As [`with_forfeits`](Many::with_forfeits).
    pub forfeits: bool,
    /// The level that plays against the caller, and the caller's team, as in
    /// [`with_opponent`](Many::with_opponent).
    pub opponent: Option<(Level, Option<Team>)>,
}

/// A [`game_trait::learn::VectorEnv`] of any game, which says what each call does and refuses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum VectorEnv {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(Many<checkers_rules::learn::Episode>),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(Many<draughts_rules::learn::Episode>),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(Many<jackaroo_rules::learn::Episode>),
}

#[expect(clippy::missing_errors_doc, reason = "they are those of the calls that it forwards to")]
impl VectorEnv {
    /// As [`from_games`](Many::from_games).
    pub fn new(
        starts: &[Game],
        games: Range<u64>,
        seed: u64,
        settings: Settings,
    ) -> Result<Self, LearnError> {
        wrap!(Game => Self: starts.first().ok_or(LearnError::UnlikeStarts)?, first, any => {
            let alike = |start: &Game| {
                each!(Game: start, start => same_type(first, start)).ok_or(LearnError::UnlikeStarts)
            };
            let starts = starts.iter().map(alike).collect::<Result<_, _>>()?;
            configured(Many::from_games(starts, games, seed)?, settings).map(any)
        })
    }

    /// As [`Many::try_clone`].
    pub fn try_clone(&self) -> Result<Self, LearnError> {
        wrap!(Self => Self: self, games, any => games.try_clone().map(any))
    }

    /// As [`Many::try_buffers`].
    pub fn try_buffers(&self) -> Result<Buffers, LearnError> {
        each!(Self: self, games => games.try_buffers())
    }

    /// As [`Many::reset`].
    pub fn reset(&mut self, outputs: Outputs<'_>) -> Result<(), LearnError> {
        each!(Self: self, games => games.reset(outputs))
    }

    /// As [`Many::step`].
    pub fn step(&mut self, actions: &[i64], outputs: Outputs<'_>) -> Result<(), LearnError> {
        each!(Self: self, games => games.step(actions, outputs))
    }

    /// As [`Many::copy_games`].
    pub fn copy_games(
        &mut self,
        sources_and_targets: &[(usize, usize)],
        outputs: Outputs<'_>,
    ) -> Result<(), LearnError> {
        each!(Self: self, games => games.copy_games(sources_and_targets, outputs))
    }

    /// As [`Many::last_observation`].
    pub fn last_observation(&self, game: usize, observation: &mut [u8]) -> Result<(), LearnError> {
        each!(Self: self, games => games.last_observation(game, observation))
    }

    /// As [`Many::game`], with the generator of its deals to come.
    pub fn game(&self, game: usize, which: Which) -> Result<(Game, SeededRandom), LearnError> {
        wrap!(Self => Game: self, games, any => {
            Ok((any(games.game(game, which)?), games.episode(game, which)?.1.clone()))
        })
    }

    /// An [`episode`](Many::episode) to go on with alone. It may be in the middle of a capture.
    pub fn state(&self, game: usize, which: Which) -> Result<State, LearnError> {
        wrap!(Self => State: self, games, any => {
            let (episode, random) = games.episode(game, which)?;
            Ok(any(Env::new(episode.clone(), random.clone()).with_max_steps(u32::MAX)))
        })
    }
}

/// A copy of `other`, if it is of the type of the first.
fn same_type<G: Clone + 'static>(_: &G, other: &dyn core::any::Any) -> Option<G> {
    other.downcast_ref().cloned()
}

fn configured<E: Learn<Game: Playable>>(
    games: Many<E>,
    Settings { max_steps, threads, forfeits, opponent }: Settings,
) -> Result<Many<E>, LearnError> {
    let games = games
        .with_max_steps(max_steps.unwrap_or(DEFAULT_MAX_STEPS))
        .with_threads(threads)
        .with_forfeits(forfeits);
    let Some((level, team)) = opponent else { return Ok(games) };
    games.with_opponent(move |view: &_, seed| E::Game::bot(level).seed(seed).choose(view), team)
}
