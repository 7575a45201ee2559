//! How the low levels err.

use game_trait::{Observe, Random, SeededRandom, Team};

use crate::bot::{Bot, guess, own_random};
use crate::value::{self, Value};

/// A greedy bot that misjudges each move by a random amount.
///
/// Unlike one that sometimes moves at random, it never misses a win at hand, and never picks a
/// move that it rates more than `blur` below the best.
pub(crate) struct Blurred<G> {
    evaluate: fn(&G, Team) -> i32,
    blur: usize,
    random: SeededRandom,
}

impl<G> Blurred<G> {
    pub(crate) fn new(evaluate: fn(&G, Team) -> i32, blur: usize, seed: u64) -> Self {
        Self { evaluate, blur, random: own_random(seed) }
    }
}

impl<G: Observe> Bot<G> for Blurred<G> {
    fn choose(&mut self, view: &G::View) -> Option<G::Move> {
        let (mut state, team) = guess::<G>(view, &mut self.random)?;
        state.legal_moves().iter().copied().max_by_key(|&mv| {
            let error = self.random.below(self.blur + 1) as Value;
            value::after(&mut state, mv, team, self.evaluate) + error
        })
    }
}
