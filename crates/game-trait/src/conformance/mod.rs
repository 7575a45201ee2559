//! Tests that any implementation of the traits can run on itself.
//!
//! ```
//! use game_trait::conformance::{Conformance, Violation};
//! use game_trait::Observe;
//!
//! fn test<G: Observe + PartialEq + std::fmt::Debug>(start: &G) -> Result<(), Violation> {
//!     let kit = Conformance::new().games(50);
//!     kit.check_rules(start)?;
//!     kit.check_views(start)
//! }
//! ```

mod learning;
mod rules;
mod secrecy;
mod violation;

use alloc::vec::Vec;
use core::fmt::Debug;

use crate::{GameState, SeededRandom, Turn};
use violation::ensure;
pub use violation::{Law, Violation};

/// Plays seeded random games, and checks the traits' laws in every state on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conformance {
    games: u64,
    max_steps: u64,
    seed: u64,
    must_end: bool,
}

impl Default for Conformance {
    fn default() -> Self {
        Self::new()
    }
}

impl Conformance {
    /// Plays 20 games, each for at most 2,000 moves and chance events, from seed 0.
    pub const fn new() -> Self {
        Self { games: 20, max_steps: 2_000, seed: 0, must_end: false }
    }

    /// Plays this many games, and at least one.
    #[must_use]
    pub fn games(self, games: u64) -> Self {
        Self { games: games.max(1), ..self }
    }

    /// Leaves a game after this many moves and chance events.
    #[must_use]
    pub const fn max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// Also requires every game to end within [`max_steps`](Self::max_steps).
    #[must_use]
    pub const fn require_ending(self) -> Self {
        Self { must_end: true, ..self }
    }

    /// Plays other games.
    #[must_use]
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Calls `check` on each state of each game, with moves that were legal at other times.
    fn for_each_state<G: GameState + PartialEq + Debug>(
        &self,
        start: &G,
        mut check: impl FnMut(&G, &[G::Move], &mut SeededRandom) -> Result<(), Violation>,
    ) -> Result<(), Violation> {
        const MOVES_KEPT: usize = 24;
        let mut random = SeededRandom::new(self.seed);
        let mut seen = Vec::new();
        for _ in 0..self.games {
            let mut state = start.clone();
            for steps in 0..=self.max_steps {
                check(&state, &seen, &mut random)?;
                if let Turn::Over(_) = state.turn() {
                    break;
                }
                let may_go_on = steps < self.max_steps || !self.must_end;
                ensure!(may_go_on, Law::GamesEnd, state, "it is not over after {steps} steps");
                seen.extend(state.random_move(&mut random));
                if seen.len() > MOVES_KEPT {
                    seen.swap_remove(crate::Random::below(&mut random, seen.len()));
                }
                let replayed = advance(&state, &mut random.clone())?;
                let next = advance(&state, &mut random)?;
                ensure!(next == replayed, Law::SeedReplays, state, "one seed gave two results");
                state = next;
            }
        }
        Ok(())
    }
}

/// The state after one random move or chance event.
fn advance<G: GameState + Debug>(state: &G, random: &mut SeededRandom) -> Result<G, Violation> {
    let mut next = state.clone();
    if let Some(mv) = state.random_move(random) {
        let played = next.play(mv);
        ensure!(played.is_ok(), Law::ListedMovesAreLegal, state, "{mv:?} gave {played:?}");
    } else {
        let resolved = state.sample_chance(random).map(|chance| next.resolve(chance));
        let accepted = matches!(resolved, Some(Ok(())));
        ensure!(accepted, Law::ChanceFitsTurn, state, "a sampled event gave {resolved:?}");
    }
    Ok(next)
}
