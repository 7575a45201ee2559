//! Beyond the last depth: playing on until the position is calm enough to estimate.

use checkers_rules::Captures;

use super::order::{Picker, booty};
use super::value::{INFINITY, POINT, Value};
use super::{Node, Search};
use crate::games::Searchable;

/// What declining a capture is taken to cost where it is punished by a huff.
const HUFF: Value = 100 * POINT;

impl<P: Searchable> Search<'_, '_, P> {
    pub(super) fn settle(
        &mut self,
        node: &Node<P>,
        mut alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        let (position, mut best) = (node.position(), -INFINITY);
        let captures = position.captures();
        if !(position.must_huff() || node.can_capture && captures == Captures::Forced) {
            best = self.estimate(node);
            if !node.can_capture {
                return Some(best);
            }
            best -= if captures == Captures::Huffing { HUFF } else { 0 };
        }
        let mut steps = P::Steps::default();
        self.list(node, &mut steps)?;
        let mut picker = Picker::new((steps.len() == 1).then_some(0));
        while best < beta
            && let Some(place) = picker.next(&steps, |step| booty(position, step))
            && position.victims_of(steps[place]).is_some()
        {
            alpha = alpha.max(best);
            let value = self.try_move(node, steps[place], 0, alpha, beta)?;
            if value > alpha && value < beta {
                self.adopt(node, steps[place]);
            }
            best = best.max(value);
        }
        Some(best)
    }
}
