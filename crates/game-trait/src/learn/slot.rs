//! One game of a vector environment: its episode, the one before, and what they are replayed from.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use alloc::{boxed::Box, vec::Vec};
use core::mem;

use super::episode::Learn;
use super::layout::ActionId;
use crate::{GameState, LiveGame, Observe, Player, Random, SeededRandom, Team, Turn};

/// Who plays the other teams in [`VectorEnv::with_opponent`](super::VectorEnv::with_opponent).
///
/// A function of a view and a seed is one. If it gives no legal move, the first legal one is played.
pub trait Opponent<G: Observe>: Fn(&G::View, u64) -> Option<G::Move> + Send + Sync {}

impl<G: Observe, F: Fn(&G::View, u64) -> Option<G::Move> + Send + Sync> Opponent<G> for F {}

/// What all the games share.
#[derive(Clone)]
pub(super) struct Plan<E: Learn> {
    pub(super) starts: Vec<E>,
    /// The game of each start. Empty if they were not given, and then no actions are kept.
    pub(super) games: Vec<E::Game>,
    pub(super) max_steps: u32,
    pub(super) forfeits: bool,
    pub(super) opponent: Option<Shared<dyn Opponent<E::Game>>>,
    /// The caller's team against the opponent. With none, each episode draws one.
    pub(super) team: Option<Team>,
    /// The most moves behind any of `games`, once there is an opponent.
    pub(super) longest: usize,
}

impl<E: Learn<Game: LiveGame>> Plan<E> {
    pub(super) fn seat(&mut self, opponent: impl Opponent<E::Game> + 'static, team: Option<Team>) {
        self.opponent = Some(Shared::new(opponent));
        self.team = team;
        self.longest = self.games.iter().map(LiveGame::ply).max().unwrap_or(0);
    }
}

/// One episode. A step touches only its first fields, which are kept together for the cache.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Run<E: Learn> {
    /// Everyone's actions.
    pub(super) actions: Vec<ActionId>,
    contest: Option<Box<Contest<E::Game>>>,
    /// How many actions the caller has taken.
    steps: u32,
    /// Who took the last of them.
    pub(super) last_player: Player,
    pub(super) episode: E,
    pub(super) random: SeededRandom,
    /// The index of its start, and the generator as it was then.
    start: (usize, SeededRandom),
}

/// What an episode against the opponent adds.
#[derive(Clone)]
struct Contest<G> {
    /// The episode as a game, which has the views that the opponent needs.
    game: G,
    callers: Team,
    seed: u64,
}

#[derive(Clone)]
pub(super) struct Slot<E: Learn> {
    pub(super) now: Run<E>,
    /// The episode before, once `has_finished`.
    pub(super) last: Run<E>,
    pub(super) has_finished: bool,
    /// Which game of the whole run it is.
    number: u64,
    /// How many episodes it has begun.
    begun: u64,
    /// Its own stream of chance, set aside while it plays a copy of another's episode.
    own_random: Option<SeededRandom>,
    /// Draws the caller's team and the opponent's seed.
    draws: SeededRandom,
}

impl<E: Learn> Slot<E> {
    pub(super) fn new(plan: &Plan<E>, number: u64, seed: u64) -> Self {
        let random = SeededRandom::new(seed).with_stream(number);
        let run = Run {
            episode: plan.starts[0].clone(),
            steps: 0,
            last_player: Player::new(0),
            actions: Vec::new(),
            start: (0, random.clone()),
            random,
            contest: None,
        };
        let (now, draws) = (run.clone(), SeededRandom::new(!seed).with_stream(number));
        let mut slot =
            Self { now, last: run, has_finished: false, number, begun: 0, own_random: None, draws };
        // So that it too has all the room that an episode needs.
        slot.last.episode.clone_from(&plan.starts[0]);
        slot.begin(plan);
        // A first reset then keeps the start.
        Self { begun: 0, ..slot }
    }

    pub(super) fn reset(&mut self, plan: &Plan<E>) {
        self.has_finished = false;
        self.begin(plan);
    }

    /// Keeps the episode that has ended, and begins the next.
    pub(super) fn restart(&mut self, plan: &Plan<E>) {
        mem::swap(&mut self.now, &mut self.last);
        self.now.random.clone_from(&self.last.random);
        (self.last.contest, self.has_finished) = (None, true);
        self.begin(plan);
    }

    /// Goes on from where `source` stands, with its deals. The next episode is its own again.
    pub(super) fn take_over(&mut self, source: Run<E>) {
        let replaced = mem::replace(&mut self.now, source);
        self.own_random.get_or_insert(replaced.random);
    }

    /// Plays the episode from its start up to the caller's first turn.
    pub(super) fn open(&mut self, plan: &Plan<E>) {
        let run = &mut self.now;
        let Some(opponent) = &plan.opponent else { return run.rewind(plan, None) };
        let drawn = Team::new(self.draws.below(run.episode.team_count()) as u8);
        let seed = self.draws.next_u64();
        run.rewind(plan, Some((plan.team.unwrap_or(drawn), seed)));
        let first = run.episode.team_of(run.mover());
        run.answer(&**opponent);
        if run.is_over() {
            run.rewind(plan, Some((first, seed)));
        }
    }

    fn begin(&mut self, plan: &Plan<E>) {
        if let Some(own) = self.own_random.take() {
            self.now.random = own;
        }
        let start = self.number.wrapping_add(self.begun) % plan.starts.len() as u64;
        self.begun += 1;
        self.now.start = (start as usize, self.now.random.clone());
        self.open(plan);
    }
}

impl<E: Learn> Run<E> {
    /// Takes the caller's action, which is legal, and then the opponent's. It tells whether the
    /// episode was terminated, and whether it was truncated.
    #[inline]
    pub(super) fn step(&mut self, action: ActionId, plan: &Plan<E>) -> (bool, bool) {
        self.last_player = self.mover();
        self.act(action, !plan.games.is_empty());
        if let Some(opponent) = &plan.opponent {
            self.answer(&**opponent);
        }
        self.steps += 1;
        (self.is_over(), !self.is_over() && self.steps >= plan.max_steps)
    }

    /// Notes that the player to move has lost by an illegal action, and returns that player's team.
    pub(super) fn forfeit(&mut self) -> Team {
        self.last_player = self.mover();
        self.episode.team_of(self.last_player)
    }

    /// The player to move, in an episode that is not over.
    #[inline]
    pub(super) fn mover(&self) -> Player {
        self.episode.turn().player().unwrap_or(Player::new(0))
    }

    /// The game of its whole moves. `None` unless the plan has games.
    pub(super) fn replayed(&self, plan: &Plan<E>) -> Option<E::Game> {
        let game = plan.games.get(self.start.0)?.clone();
        let contest = Some(Box::new(Contest { game, callers: Team::new(0), seed: 0 }));
        let (episode, random) = (plan.starts[self.start.0].clone(), self.start.1.clone());
        let (start, actions) = (self.start.clone(), Vec::new());
        let mut run = Self { episode, random, start, actions, contest, ..*self };
        run.resolve_chance();
        self.actions.iter().for_each(|&action| _ = run.act(action, false));
        Some(run.contest?.game)
    }

    fn is_over(&self) -> bool {
        matches!(self.episode.turn(), Turn::Over(_))
    }

    /// Goes back to its start.
    fn rewind(&mut self, plan: &Plan<E>, contest: Option<(Team, u64)>) {
        let start = self.start.0;
        self.episode.clone_from(&plan.starts[start]);
        self.random.clone_from(&self.start.1);
        self.actions.clear();
        self.steps = 0;
        self.contest = contest.map(|(callers, seed)| {
            Box::new(Contest { game: plan.games[start].clone(), callers, seed })
        });
        self.resolve_chance();
    }

    /// Tells whether the action made a move whole.
    #[inline]
    fn act(&mut self, action: ActionId, is_kept: bool) -> bool {
        let played = self.episode.act_unchecked(action);
        if is_kept {
            self.actions.push(action);
        }
        if let (Some(contest), Some(mv)) = (&mut self.contest, played) {
            contest.game.play_unchecked(mv);
        }
        self.resolve_chance();
        played.is_some()
    }

    #[inline]
    fn resolve_chance(&mut self) {
        if self.episode.turn() != Turn::Chance {
            return;
        }
        if let Some(Contest { game, .. }) = self.contest.as_deref_mut() {
            let mut same = self.random.clone();
            while game.sample_chance(&mut same).is_some_and(|event| game.resolve(event).is_ok()) {}
        }
        self.episode.resolve_chance(&mut self.random);
    }

    /// Plays the opponent's moves, until it is the caller's turn or the game is over.
    fn answer(&mut self, opponent: &dyn Opponent<E::Game>) {
        while let (Some(player), Some(contest)) = (self.episode.turn().player(), &self.contest) {
            if self.episode.team_of(player) == contest.callers {
                return;
            }
            let (game, seed) =
                (&contest.game, contest.seed.wrapping_add(self.actions.len() as u64));
            let chosen = opponent(&game.view(player.into()), seed);
            let legal = chosen.filter(|&mv| game.check(mv).is_ok());
            let Some(mv) = legal.or_else(|| game.legal_moves().first().copied()) else { return };
            loop {
                let Some(action) = self.episode.action_toward(mv) else { return };
                if self.act(action, true) {
                    break;
                }
            }
        }
    }
}
