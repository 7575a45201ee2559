//! Many episodes, stepped together.

use alloc::{vec, vec::Vec};
use core::{fmt, ops::Range};

use super::env::{DEFAULT_MAX_STEPS, legal};
use super::episode::Learn;
use super::error::{LearnError, check_length, check_room};
use super::layout::{ActionId, Layout};
use super::outputs::{Buffers, Outputs, Widths};
use super::slot::{Opponent, Plan, Run, Slot};
use crate::{LiveGame, SeededRandom, Team, Turn};

/// The most games in one [`VectorEnv`].
pub const MAX_ENVS: usize = 1 << 20;
/// The most threads that share a step.
pub const MAX_THREADS: usize = 256;

/// More than a new game allocates, with a history of hundreds of moves.
const BYTES_PER_GAME: usize = 1 << 18;
/// More than the history of a game grows by, for each action in it.
const BYTES_PER_ACTION: usize = 256;
/// More than a thread's stack, or an opponent's search.
const BYTES_PER_WORKER: usize = 16 << 20;

/// Many games that each take one action in a step. One that ends or is truncated restarts at once.
///
/// Game `n` draws its chance events from stream `n` of the seed, so a run depends on the seed and
/// the actions alone. On one thread, an ordinary step does not allocate, unless it keeps games.
/// On a board, it does for a position with dozens of captures, or after 128 reversible plies where
/// only repetition draws.
#[derive(Clone)]
pub struct VectorEnv<E: Learn> {
    slots: Vec<Slot<E>>,
    plan: Plan<E>,
    widths: Widths,
    threads: usize,
}

/// One of the two episodes that a game of a [`VectorEnv`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The one under way.
    Current,
    /// The last one that ended or was truncated.
    Finished,
}

impl<E: Learn> VectorEnv<E> {
    /// `num_envs` games, whose episodes begin as `start`.
    ///
    /// # Errors
    /// `num_envs` is 0 or over [`MAX_ENVS`], `start` is over, or memory is short.
    pub fn new(start: E, num_envs: usize, seed: u64) -> Result<Self, LearnError> {
        Self::shard(start, 0..num_envs as u64, seed)
    }

    /// Only these `games` of a larger run, such as one machine's share. Its indices count from 0.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn shard(start: E, games: Range<u64>, seed: u64) -> Result<Self, LearnError> {
        Self::planned(vec![start], Vec::new(), games, seed)
    }

    /// As [`shard`](Self::shard), but it keeps each episode's [`game`](Self::game).
    ///
    /// Game `n` begins as `starts[n % starts.len()]`, and each later episode takes the next of them.
    ///
    /// # Errors
    /// As [`new`](Self::new), or the starts are not of one table.
    pub fn from_games(
        mut starts: Vec<E::Game>,
        games: Range<u64>,
        seed: u64,
    ) -> Result<Self, LearnError> {
        starts.iter_mut().for_each(E::forget_future);
        Self::planned(starts.iter().map(E::from_game).collect(), starts, games, seed)
    }

    fn planned(
        starts: Vec<E>,
        games: Vec<E::Game>,
        numbers: Range<u64>,
        seed: u64,
    ) -> Result<Self, LearnError> {
        let count = numbers.end.saturating_sub(numbers.start);
        if !(1..=MAX_ENVS as u64).contains(&count) {
            return Err(LearnError::EnvCount(count));
        }
        let table = |start: &E| (start.layout(), start.player_count(), start.team_count());
        let first @ (layout, _, rewards) = table(starts.first().ok_or(LearnError::UnlikeStarts)?);
        if starts.iter().any(|start| table(start) != first) {
            return Err(LearnError::UnlikeStarts);
        }
        if starts.iter().any(|start| matches!(start.turn(), Turn::Over(_))) {
            return Err(LearnError::EpisodeOver);
        }
        let plan = Plan {
            starts,
            games,
            max_steps: DEFAULT_MAX_STEPS,
            forfeits: false,
            opponent: None,
            team: None,
            longest: 0,
        };
        let slots =
            collected(count as usize, |i| Slot::new(&plan, numbers.start + i as u64, seed))?;
        let (observation, mask) = (layout.observation_len(), layout.action_count());
        Ok(Self { slots, plan, widths: Widths { observation, mask, rewards }, threads: 1 })
    }

    /// Truncates an episode after this many of the caller's actions, and at least one.
    #[must_use]
    pub fn with_max_steps(mut self, max_steps: u32) -> Self {
        self.plan.max_steps = max_steps.max(1);
        self
    }

    /// Takes an action that the mask forbids as a forfeit, and not as an error. It terminates the
    /// episode where it stands, with a reward of −1 for that team and 0 for the others.
    #[must_use]
    pub fn with_forfeits(mut self, forfeits: bool) -> Self {
        self.plan.forfeits = forfeits;
        self
    }

    /// Shares each step among this many threads, from 1 to [`MAX_THREADS`], with the same results.
    ///
    /// The threads are started anew in each step, which pays only with thousands of games for each,
    /// or with an opponent.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MAX_THREADS).min(self.slots.len()), ..self }
    }

    /// Leaves the caller one team, and has `opponent` play the others within each step. The
    /// episodes under way go back to their starts.
    ///
    /// With no `team`, each episode draws one. Where the opponent would end a game before that
    /// team's first turn, the caller plays the team that begins.
    ///
    /// # Errors
    /// It was not made by [`from_games`](Self::from_games), there is no such team, or memory is short.
    pub fn with_opponent(
        mut self,
        opponent: impl Opponent<E::Game> + 'static,
        team: Option<Team>,
    ) -> Result<Self, LearnError>
    where
        E::Game: LiveGame,
    {
        if self.plan.games.is_empty() {
            return Err(LearnError::NoGamesKept);
        }
        if let Some(team) = team.filter(|team| team.index() >= self.team_count()) {
            return Err(LearnError::NoSuchTeam(team));
        }
        self.plan.seat(opponent, team);
        self.make_room()?;
        self.slots.iter_mut().for_each(|slot| slot.open(&self.plan));
        Ok(self)
    }

    /// How many games there are.
    pub const fn num_envs(&self) -> usize {
        self.slots.len()
    }

    /// The sizes of one game's mask and observation.
    pub fn layout(&self) -> Layout {
        self.plan.starts[0].layout()
    }

    /// How many rewards one game has.
    pub const fn team_count(&self) -> usize {
        self.widths.rewards
    }

    /// New storage of the right sizes for the outputs.
    pub fn buffers(&self) -> Buffers {
        Buffers::new(self.slots.len(), self.widths)
    }

    /// As [`buffers`](Self::buffers).
    ///
    /// # Errors
    /// Memory is short.
    pub fn try_buffers(&self) -> Result<Buffers, LearnError> {
        check_room(self.slots.len() * self.widths.bytes() + BYTES_PER_WORKER)?;
        Ok(self.buffers())
    }

    /// As `clone`.
    ///
    /// # Errors
    /// Memory is short.
    pub fn try_clone(&self) -> Result<Self, LearnError> {
        let slots = collected(self.slots.len(), |game| self.slots[game].clone())?;
        check_room(self.plan.starts.len() * (size_of::<E>() + size_of::<E::Game>()) * 2)?;
        Ok(Self { slots, plan: self.plan.clone(), ..*self })
    }

    /// An episode of one game, and the generator of its deals to come.
    ///
    /// # Errors
    /// There is no such game, or it has finished no episode.
    pub fn episode(&self, game: usize, which: Which) -> Result<(&E, &SeededRandom), LearnError> {
        self.run(game, which).map(|run| (&run.episode, &run.random))
    }

    /// An episode as a game, with its start's history and all its whole moves.
    ///
    /// # Errors
    /// As [`episode`](Self::episode), or it was not made by [`from_games`](Self::from_games).
    pub fn game(&self, game: usize, which: Which) -> Result<E::Game, LearnError> {
        self.run(game, which)?.replayed(&self.plan).ok_or(LearnError::NoGamesKept)
    }

    /// Writes how the game's last finished episode ended, as the last player whom the caller moved
    /// for sees it.
    ///
    /// # Errors
    /// As [`episode`](Self::episode), or the slice has the wrong length.
    pub fn last_observation(&self, game: usize, observation: &mut [u8]) -> Result<(), LearnError> {
        check_length("observation", self.widths.observation, observation.len())?;
        let run = self.run(game, Which::Finished)?;
        run.episode.write_observation(run.last_player.into(), observation);
        Ok(())
    }

    /// Makes each target go on from where its source stood, with the same deals and the same
    /// opponent, until it restarts. It writes all the outputs, with no reward and no flag.
    ///
    /// # Errors
    /// There is no such game, a slice has the wrong length, or memory is short. Nothing has changed.
    pub fn copy_games(
        &mut self,
        sources_and_targets: &[(usize, usize)],
        outputs: Outputs<'_>,
    ) -> Result<(), LearnError> {
        outputs.check(self.slots.len(), self.widths)?;
        for &(source, target) in sources_and_targets {
            self.run(source, Which::Current).and(self.run(target, Which::Current))?;
        }
        let source = |pair: usize| self.slots[sources_and_targets[pair].0].now.clone();
        let copies = collected(sources_and_targets.len(), source)?;
        for (&(_, target), copy) in sources_and_targets.iter().zip(copies) {
            self.slots[target].take_over(copy);
        }
        self.show_all(outputs);
        Ok(())
    }

    /// Restarts every game, and writes all the outputs. The random streams go on, so the deals are new.
    ///
    /// # Errors
    /// A slice has the wrong length, or memory is short. Nothing has changed.
    pub fn reset(&mut self, outputs: Outputs<'_>) -> Result<(), LearnError> {
        outputs.check(self.slots.len(), self.widths)?;
        self.make_room()?;
        self.slots.iter_mut().for_each(|slot| slot.reset(&self.plan));
        self.show_all(outputs);
        Ok(())
    }

    /// Takes one action in each game, and writes all the outputs. An action is an [`ActionId`] or
    /// its number.
    ///
    /// # Errors
    /// An action is illegal, a slice has the wrong length, or memory is short. No game and no
    /// output has changed.
    pub fn step<A>(&mut self, actions: &[A], outputs: Outputs<'_>) -> Result<(), LearnError>
    where
        A: Copy + Into<i64> + Sync,
    {
        check_length("actions", self.slots.len(), actions.len())?;
        outputs.check(self.slots.len(), self.widths)?;
        for (game, (slot, &action)) in self.slots.iter().zip(actions).enumerate() {
            let action = action.into();
            if !(self.plan.forfeits && (0..self.widths.mask as i64).contains(&action)) {
                legal(&slot.now.episode, action, Some(game))?;
            }
        }
        self.make_room()?;
        #[cfg(feature = "std")]
        if self.threads > 1 {
            self.step_on_threads(actions, outputs);
            return Ok(());
        }
        step_each(&mut self.slots, actions, outputs, &self.plan, self.widths);
        Ok(())
    }

    fn run(&self, game: usize, which: Which) -> Result<&Run<E>, LearnError> {
        let slot = self.slots.get(game).ok_or(LearnError::NoSuchGame(game))?;
        match which {
            Which::Current => Ok(&slot.now),
            Which::Finished if slot.has_finished => Ok(&slot.last),
            Which::Finished => Err(LearnError::NoneFinished(game)),
        }
    }

    /// Makes sure of the memory that a step or a restart may take, before either changes anything.
    fn make_room(&mut self) -> Result<(), LearnError> {
        if self.plan.games.is_empty() {
            return Ok(());
        }
        let mut actions = 0;
        for Slot { now, .. } in &mut self.slots {
            now.actions.try_reserve(1).map_err(|_| LearnError::OutOfMemory)?;
            actions += self.plan.longest + now.actions.len() + 16;
        }
        check_room(match (&self.plan.opponent, self.threads) {
            (None, 1) => BYTES_PER_GAME,
            (None, threads) => threads * BYTES_PER_WORKER,
            (_, threads) => (threads * BYTES_PER_WORKER)
                .saturating_add(actions.saturating_mul(BYTES_PER_ACTION)),
        })
    }

    fn show_all(&self, mut outputs: Outputs<'_>) {
        outputs.rewards.fill(0.0);
        outputs.terminated.fill(false);
        outputs.truncated.fill(false);
        self.slots.iter().for_each(|slot| show(&slot.now, outputs.split_off(1, self.widths)));
    }

    #[cfg(feature = "std")]
    fn step_on_threads<A>(&mut self, actions: &[A], mut outputs: Outputs<'_>)
    where
        A: Copy + Into<i64> + Sync,
    {
        let (share, widths) = (self.slots.len().div_ceil(self.threads), self.widths);
        let shares = (self.slots.chunks_mut(share).zip(actions.chunks(share)))
            .map(|(slots, actions)| (slots, actions, outputs.split_off(actions.len(), widths)));
        let shares = std::sync::Mutex::new(shares);
        let next_share = || shares.lock().ok()?.next();
        let work = || {
            while let Some((slots, actions, outputs)) = next_share() {
                step_each(slots, actions, outputs, &self.plan, widths);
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

impl<E: Learn> fmt::Debug for VectorEnv<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("VectorEnv").field("num_envs", &self.slots.len()).finish_non_exhaustive()
    }
}

/// `count` games from `make`, or else an error before memory runs out.
fn collected<T>(count: usize, make: impl Fn(usize) -> T) -> Result<Vec<T>, LearnError> {
    const BATCH: usize = 64;
    let mut all = Vec::new();
    all.try_reserve_exact(count).map_err(|_| LearnError::OutOfMemory)?;
    for first in (0..count).step_by(BATCH) {
        let batch = first..count.min(first + BATCH);
        check_room(batch.len() * BYTES_PER_GAME)?;
        all.extend(batch.map(&make));
    }
    Ok(all)
}

/// Takes `actions`, which are all legal, or else forfeits.
fn step_each<E: Learn, A: Copy + Into<i64>>(
    slots: &mut [Slot<E>],
    actions: &[A],
    mut outputs: Outputs<'_>,
    plan: &Plan<E>,
    widths: Widths,
) {
    outputs.rewards.fill(0.0);
    for (slot, &action) in slots.iter_mut().zip(actions) {
        let own = outputs.split_off(1, widths);
        let action = ActionId::new(action.into() as u16);
        let is_forfeit = plan.forfeits && !slot.now.episode.is_legal(action);
        let (terminated, truncated) =
            if is_forfeit { (true, false) } else { slot.now.step(action, plan) };
        (own.terminated[0], own.truncated[0]) = (terminated, truncated);
        if terminated || truncated {
            for (team, reward) in (0..=u8::MAX).zip(own.rewards.iter_mut()) {
                *reward = slot.now.episode.reward(Team::new(team));
            }
            if is_forfeit {
                own.rewards[slot.now.forfeit().index()] = -1.0;
            }
            slot.restart(plan);
        }
        show(&slot.now, own);
    }
}

/// Writes what the player to move is given, into the outputs of one game.
#[inline]
fn show(run: &Run<impl Learn>, own: Outputs<'_>) {
    let player = run.mover();
    own.players[0] = player.number();
    run.episode.write_observation(player.into(), own.observations);
    run.episode.write_mask(own.masks);
}
