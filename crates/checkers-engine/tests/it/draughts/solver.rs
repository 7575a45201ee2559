//! A plain solver: it tries every move with the rules' own `Game`, and shares no code with the engine.

use std::collections::HashMap;

use checkers_engine::Score;
use draughts_core::Draws;
use draughts_rules::{Game, GameState};

/// It does not count repetitions, which no quickest win has, so its games must have them off.
#[derive(Default)]
pub(super) struct Solver(HashMap<(u64, u64, usize), Score>);

impl Solver {
    pub(super) fn solve(&mut self, game: &mut Game) -> Score {
        if let Some(outcome) = game.outcome() {
            return outcome.winner().map_or(Score::Draw, |_| Score::Loss(0));
        }
        let key = (game.position().key(), game.draws().key(), game.plies_without_progress());
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut best = Score::Loss(0);
        for mv in game.legal_moves() {
            best = best.max(match game.peek(mv, |game| self.solve(game)) {
                Score::Win(plies) => Score::Loss(plies + 1),
                Score::Loss(plies) => Score::Win(plies + 1),
                level => level,
            });
        }
        self.0.insert(key, best);
        best
    }
}
