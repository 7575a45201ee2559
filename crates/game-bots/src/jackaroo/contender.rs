//! The moves of one search, and what is known of each so far.

use alloc::vec::Vec;
use core::cmp::Reverse;

use game_trait::search::{Line, Score};
use game_trait::{GameState, Player};
use jackaroo_rules::{Move, Position};

use super::evaluation::{limited, worth};
use super::natural::handicaps;
use super::network::CLEAR_LEAD;
use crate::value::{self, Value};

/// A move's own evaluation counts as this many guesses, which steadies a small budget.
const FIRST_IMPRESSION: Value = 4;
/// How much two moves are taken to differ from guess to guess, until that has been seen.
const USUAL_SPREAD: Value = 200;
/// A lead that is not worth looking for.
const TRIFLE: Value = 4;

/// A move, and the sum of what it led to.
pub(super) struct Contender {
    pub(super) mv: Move,
    pub(super) wins: bool,
    /// What it loses in each result for looking wrong to a person.
    handicap: Value,
    total: Value,
    results: Value,
    /// The sum of the squares of its differences from the first contender, in the same guesses.
    squares: Value,
}

impl Contender {
    /// A move of `viewer` with no result yet.
    pub(super) fn new(position: &mut Position, mv: Move, viewer: Player) -> Self {
        let team = position.team_of(viewer);
        let wins = value::after(position, mv, team, |_, _| 0) == value::WIN;
        Self { mv, wins, handicap: 0, total: 0, results: 0, squares: 0 }
    }

    /// Every move of `viewer` with its first impression, from the best.
    pub(super) fn all(position: &mut Position, viewer: Player) -> Vec<Self> {
        let (moves, team) = (position.legal_moves(), position.team_of(viewer));
        let handicaps = handicaps(position, &moves, team);
        let mut all = Vec::from_iter(moves.iter().zip(handicaps).map(|(&mv, handicap)| {
            let mut contender = Self { handicap, ..Self::new(position, mv, viewer) };
            let impression = position.peek(mv, |next| worth(next, viewer));
            contender.add(limited(impression), FIRST_IMPRESSION);
            contender
        }));
        all.sort_by_key(|contender| Reverse((contender.wins, contender.total)));
        all
    }

    fn add(&mut self, result: Value, times: Value) {
        self.total += times * (result - self.handicap);
        self.results += times;
    }

    /// Gives each contender its result in one guess.
    pub(super) fn record(contenders: &mut [Self], results: &[Value]) {
        for (contender, &result) in contenders.iter_mut().zip(results) {
            contender.add(result, 1);
            contender.squares += (result - results[0]).pow(2);
        }
    }

    /// Puts the best first, and drops all but `fewest` of those that have little hope of passing it:
    /// they are two standard errors short of leading by a trifle.
    pub(super) fn sift(contenders: &mut Vec<Self>, fewest: usize) {
        contenders.sort_by_key(|contender| Reverse(contender.total));
        let Some(&Self { total: best, squares: best_squares, .. }) = contenders.first() else {
            return;
        };
        let mut place = 0;
        contenders.retain(|&Self { total, results, squares, .. }| {
            let assumed = (FIRST_IMPRESSION * USUAL_SPREAD).pow(2) / results;
            let error = (assumed + squares.max(best_squares)).isqrt();
            place += 1;
            place <= fewest || best - total + TRIFLE * results < 2 * error
        });
    }

    /// As a score, a clear lead is 100.
    pub(super) fn line(&self, guesses: u64) -> Line<Move> {
        if self.wins {
            return Line::new(Score::Win(1), self.mv, []);
        }
        let mean = 100 * self.total / (Value::from(CLEAR_LEAD) * self.results.max(1));
        Line::sampled(value::score(mean), self.mv, guesses)
    }
}
