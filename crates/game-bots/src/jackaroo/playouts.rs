//! Playing a guess out to the end of the round, and learning how the viewer's hand is best played.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use game_trait::search::Budget;
use game_trait::{GameState, Player, Turn};
use jackaroo_rules::{Cell, Move, Position, View};

use super::evaluation::{limited, worth};
use crate::value::Value;

/// A smaller budget is better spent on more guesses than on learning from them.
const MIN_NODES_TO_LEARN: u64 = 12_000;
/// A move is tried if it trails by less than this, over the root of its trials and [`TRUST`].
const DOUBT: Value = 240;
/// The evaluation counts as this many trials.
const TRUST: Value = 5;
/// More trials than this would take time from the guesses.
const MAX_TRIALS: Value = 48;
/// A correction is kept in these parts of a point, so that small changes add up.
const PARTS: Value = 16;

/// A hash of the viewer's cards and marbles after a move. It recurs from one guess to the next.
type Stage = u64;

/// How much better a stage has turned out than it evaluates, beside others that were on offer.
#[derive(Clone, Copy, Default)]
struct Correction {
    parts: Value,
    trials: Value,
}

/// A move of the viewer in one guess.
#[derive(Clone, Copy)]
struct Choice {
    mv: Move,
    stage: Stage,
    expected: Value,
    trials: Value,
}

/// Everyone plays greedily, and sees no other hand. But one move ahead is too short a sight to
/// plan a hand, so the viewer's later moves are corrected by what they led to in earlier guesses.
/// Ties are not broken at random, as that would bring back some luck.
pub(super) struct Playouts {
    viewer: Player,
    /// Whose marbles the viewer moves.
    side: Player,
    corrections: BTreeMap<Stage, Correction>,
}

impl Playouts {
    /// `None` unless a player is to move in `view`, who is taken to be its viewer.
    pub(super) fn new(view: &View) -> Option<Self> {
        Some(Self {
            viewer: view.player_to_move()?,
            side: view.side()?,
            corrections: BTreeMap::new(),
        })
    }

    /// What `mv` leads to in `guess`. `None` if the budget runs out first.
    pub(super) fn result(
        &mut self,
        guess: &Position,
        mv: Move,
        budget: &mut Budget<'_>,
    ) -> Option<Value> {
        budget.spend(1)?;
        let learns = budget.max_nodes().is_none_or(|nodes| nodes >= MIN_NODES_TO_LEARN);
        self.play_out(*guess, mv, learns, budget)
    }

    fn play_out(
        &mut self,
        mut position: Position,
        first: Move,
        learns: bool,
        budget: &mut Budget<'_>,
    ) -> Option<Value> {
        position.play_unchecked(first);
        while let Turn::Player(player) = position.turn() {
            let moves = position.legal_moves();
            budget.spend(moves.len() as u64)?;
            let best = if let [only] = *moves {
                only
            } else if player != self.viewer || position.hand(player).len() == 1 {
                let after = |&mv: &Move| position.peek(mv, |next| worth(next, player));
                moves.iter().copied().max_by_key(after)?
            } else {
                let choices = moves.iter().map(|&mv| self.choice(&mut position, mv));
                let mut choices = Vec::from_iter(choices);
                choices.sort_by_key(|choice| Reverse(choice.expected));
                if learns {
                    return self.try_out(&position, &choices, budget);
                }
                choices.first()?.mv
            };
            position.play_unchecked(best);
        }
        Some(limited(worth(&position, self.viewer)))
    }

    fn choice(&self, position: &mut Position, mv: Move) -> Choice {
        position.peek(mv, |next| {
            let stage = self.stage(next);
            let Correction { parts, trials } =
                self.corrections.get(&stage).copied().unwrap_or_default();
            Choice { mv, stage, expected: worth(next, self.viewer) + parts / PARTS, trials }
        })
    }

    /// The result of the first of `choices`. A close runner-up is played out too, but only to
    /// correct later guesses: to take the better result would be to see the hidden cards.
    fn try_out(
        &mut self,
        position: &Position,
        choices: &[Choice],
        budget: &mut Budget<'_>,
    ) -> Option<Value> {
        let (best, others) = choices.split_first()?;
        let result = self.play_out(*position, best.mv, true, budget)?;
        let is_in_doubt = |other: &&Choice| {
            let trials = other.trials.min(best.trials);
            trials < MAX_TRIALS && best.expected - other.expected < DOUBT / (TRUST + trials).isqrt()
        };
        if let Some(other) = others.iter().find(|it| it.stage != best.stage).filter(is_in_doubt) {
            // Both meet the same cards, so the luck of this guess drops out of the difference.
            let lead = result - self.play_out(*position, other.mv, false, budget)?;
            let surprise = lead - (limited(best.expected) - limited(other.expected));
            self.correct(best.stage, surprise / 2);
            self.correct(other.stage, -surprise / 2);
        }
        Some(result)
    }

    fn correct(&mut self, stage: Stage, surprise: Value) {
        let correction = self.corrections.entry(stage).or_default();
        correction.trials += 1;
        correction.parts += PARTS * surprise / (TRUST + correction.trials);
    }

    fn stage(&self, position: &Position) -> Stage {
        let number =
            |cell: Cell| cell.safe_number().map(|depth| u8::MAX - depth).or(cell.track_number());
        let cells = position.marbles(self.side).filter_map(number);
        let ranks = position.hand(self.viewer).iter().map(|card| card.rank() as u8);
        ranks
            .chain(cells)
            .fold(1, |hash: u64, part| hash.wrapping_mul(257).wrapping_add(part.into()))
    }
}

#[cfg(test)]
mod tests {
    use game_trait::{LiveGame, Observe, SeededRandom};

    use super::*;

    #[test]
    fn what_it_learns_from_some_guesses_plays_the_hand_better_in_others() {
        let (mut random, mut budget) = (SeededRandom::new(1), Budget::nodes(u64::MAX));
        let mut gains = Vec::new();
        for _ in 0..12 {
            let mut game = jackaroo_rules::Game::new("2n".parse().unwrap());
            game_trait::playout(&mut game, &mut random, 48);
            while let Some(mv) = game.random_move(&mut random) {
                game.play_unchecked(mv);
            }
            game.deal_if_due(&mut random);
            let view = game.view(game.player_to_move().unwrap().into());
            let mv = view.legal_moves()[0];
            let [mut taught, mut plain] = [(); 2].map(|()| Playouts::new(&view).unwrap());
            let mut guess = || Position::determinize(&view, &mut random);
            for _ in 0..200 {
                taught.play_out(guess(), mv, true, &mut budget);
            }
            let gain = |_| {
                let guess = guess();
                let [taught, plain] = [&mut taught, &mut plain]
                    .map(|playouts| playouts.play_out(guess, mv, false, &mut budget).unwrap());
                taught - plain
            };
            gains.push((0..100).map(gain).sum::<Value>());
        }
        let [better, worse] =
            [1, -1].map(|sign| gains.iter().filter(|it| it.signum() == sign).count());
        assert!(better > 2 * worse && gains.iter().sum::<Value>() > 0, "{gains:?}")
    }
}
