//! Many episodes, stepped together.

use alloc::vec::Vec;
use core::ops::Range;

use super::env::Env;
use super::episode::Learn;
use super::error::{LearnError, check_length};
use super::layout::{ActionId, Layout};
use super::outputs::{Buffers, Outputs, Widths};
use crate::{Player, SeededRandom, Team, Turn};

/// The most games in one [`VectorEnv`].
pub const MAX_ENVS: usize = 1 << 20;

/// Many games that each take one action in a step. One that ends or is truncated restarts at once.
///
/// Game `n` draws its chance events from stream `n` of the seed, so a run depends on the seed and
/// the actions alone. On one thread, an ordinary step does not allocate.
#[derive(Clone, Debug)]
pub struct VectorEnv<E> {
    envs: Vec<Env<E>>,
    widths: Widths,
    #[cfg(feature = "std")]
    threads: usize,
}

impl<E: Learn> VectorEnv<E> {
    /// `num_envs` games, whose episodes begin as `start`.
    ///
    /// # Errors
    /// `num_envs` is 0 or over [`MAX_ENVS`], or `start` is over.
    pub fn new(start: E, num_envs: usize, seed: u64) -> Result<Self, LearnError> {
        Self::shard(start, 0..num_envs as u64, seed)
    }

    /// Only these `games` of a larger run, such as one machine's share. Its indices count from 0.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn shard(start: E, games: Range<u64>, seed: u64) -> Result<Self, LearnError> {
        let count = games.end.saturating_sub(games.start);
        if !(1..=MAX_ENVS as u64).contains(&count) {
            return Err(LearnError::EnvCount(count));
        }
        if let Turn::Over(_) = start.turn() {
            return Err(LearnError::EpisodeOver);
        }
        let (layout, random) = (start.layout(), SeededRandom::new(seed));
        Ok(Self {
            envs: games.map(|game| Env::new(start.clone(), random.with_stream(game))).collect(),
            widths: Widths {
                observation: layout.observation_len(),
                mask: layout.action_count(),
                rewards: start.team_count(),
            },
            #[cfg(feature = "std")]
            threads: 1,
        })
    }

    /// As [`Env::with_max_steps`], for every game.
    #[must_use]
    pub fn with_max_steps(mut self, max_steps: u32) -> Self {
        self.envs = self.envs.into_iter().map(|env| env.with_max_steps(max_steps)).collect();
        self
    }

    /// Shares each step among this many threads, from 1 to 256, and with the same results.
    ///
    /// The threads are started anew in each step, which pays only with thousands of games for each.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        const MAX_THREADS: usize = 256;
        Self { threads: threads.clamp(1, MAX_THREADS).min(self.envs.len()), ..self }
    }

    /// The games, to read their episodes.
    pub fn envs(&self) -> &[Env<E>] {
        &self.envs
    }

    /// The sizes of one game's mask and observation.
    pub fn layout(&self) -> Layout {
        self.envs[0].episode().layout()
    }

    /// How many rewards one game has.
    pub const fn team_count(&self) -> usize {
        self.widths.rewards
    }

    /// New storage of the right sizes for the outputs.
    pub fn buffers(&self) -> Buffers {
        Buffers::new(self.envs.len(), self.widths)
    }

    /// Restarts every game as [`Env::reset`] does, and writes all the outputs.
    ///
    /// # Errors
    /// A slice has the wrong length. Nothing has changed.
    pub fn reset(&mut self, mut outputs: Outputs<'_>) -> Result<(), LearnError> {
        outputs.check(self.envs.len(), self.widths)?;
        outputs.rewards.fill(0.0);
        outputs.terminated.fill(false);
        outputs.truncated.fill(false);
        for env in &mut self.envs {
            env.reset();
            show(env.episode(), outputs.split_off(1, self.widths));
        }
        Ok(())
    }

    /// Takes one action in each game, and writes all the outputs. An action is an [`ActionId`] or
    /// its number.
    ///
    /// # Errors
    /// An action is illegal, or a slice has the wrong length. No game and no output has changed.
    pub fn step<A>(&mut self, actions: &[A], outputs: Outputs<'_>) -> Result<(), LearnError>
    where
        A: Copy + Into<i64> + Sync,
    {
        check_length("actions", self.envs.len(), actions.len())?;
        outputs.check(self.envs.len(), self.widths)?;
        for (game, (env, &action)) in self.envs.iter().zip(actions).enumerate() {
            let action = action.into();
            env.legal(action).ok_or(LearnError::IllegalAction { game: Some(game), action })?;
        }
        #[cfg(feature = "std")]
        if self.threads > 1 {
            self.step_on_threads(actions, outputs);
            return Ok(());
        }
        step_each(&mut self.envs, actions, outputs, self.widths);
        Ok(())
    }

    #[cfg(feature = "std")]
    fn step_on_threads<A>(&mut self, actions: &[A], mut outputs: Outputs<'_>)
    where
        A: Copy + Into<i64> + Sync,
    {
        let (share, widths) = (self.envs.len().div_ceil(self.threads), self.widths);
        let shares = (self.envs.chunks_mut(share).zip(actions.chunks(share)))
            .map(|(envs, actions)| (envs, actions, outputs.split_off(actions.len(), widths)));
        let shares = std::sync::Mutex::new(shares);
        let next_share = || shares.lock().ok()?.next();
        let work = || {
            while let Some((envs, actions, outputs)) = next_share() {
                step_each(envs, actions, outputs, widths);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                // A thread that cannot start leaves its share to the others.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }
}

/// Takes `actions`, which are all legal.
fn step_each<E: Learn, A: Copy + Into<i64>>(
    envs: &mut [Env<E>],
    actions: &[A],
    mut outputs: Outputs<'_>,
    widths: Widths,
) {
    outputs.rewards.fill(0.0);
    for (env, &action) in envs.iter_mut().zip(actions) {
        let own = outputs.split_off(1, widths);
        let step = env.step_unchecked(ActionId::new(action.into() as u16));
        (own.terminated[0], own.truncated[0]) = (step.terminated, step.truncated);
        if step.terminated || step.truncated {
            for (team, reward) in (0..=u8::MAX).zip(own.rewards.iter_mut()) {
                *reward = env.reward(Team::new(team));
            }
            env.reset();
        }
        show(env.episode(), own);
    }
}

/// Writes what the player to move is given, into the outputs of one game.
#[inline]
fn show(episode: &impl Learn, own: Outputs<'_>) {
    let player = episode.turn().player().unwrap_or(Player::new(0));
    own.players[0] = player.number();
    episode.write_observation(player.into(), own.observations);
    episode.write_mask(own.masks);
}
