//! Beyond the last depth: playing on until the position is calm enough to estimate.

use checkers_rules::{Captures, MoveList};

use super::Search;
use super::known::must_take;
use super::node::Node;
use super::order::{Picker, booty};
use super::value::{INFINITY, POINT, Value};

/// What declining a capture is taken to cost where it is punished by a huff.
const HUFF: Value = 100 * POINT;

impl Search<'_, '_> {
    pub(super) fn settle(&mut self, node: &Node, mut alpha: Value, beta: Value) -> Option<Value> {
        let position = &node.position;
        let mut best = -INFINITY;
        if !must_take(position) {
            best = self.estimate(node);
            let captures = position.rules().captures();
            if captures == Captures::Forced || !position.can_capture(position.side_to_move()) {
                return Some(best);
            }
            best -= if captures == Captures::Huffing { HUFF } else { 0 };
        }
        let mut moves = MoveList::default();
        position.legal_moves_into(&mut moves);
        let mut picker = Picker::new((moves.len() == 1).then_some(0));
        while best < beta
            && let Some(place) = picker.next(&moves, |mv| booty(position, mv))
            && !moves[place].captured().is_empty()
        {
            alpha = alpha.max(best);
            let value = self.try_move(node, moves[place], 0, alpha, beta)?;
            if value > alpha && value < beta {
                self.adopt(node, moves[place]);
            }
            best = best.max(value);
        }
        Some(best)
    }
}
