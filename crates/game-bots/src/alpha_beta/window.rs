//! The values of a search: which of them matter, and how a win ages.

use super::table::Bound;
use crate::value::Value;

/// Values outside `alpha..beta` cannot change the choice at the root.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) fn bound_of(self, value: Value) -> Bound {
        if value <= self.alpha {
            Bound::AtMost
        } else if value >= self.beta {
            Bound::AtLeast
        } else {
            Bound::Exact
        }
    }
}

/// Whether it is a win or a loss, and no evaluation.
pub(super) fn is_decisive(value: Value) -> bool {
    i32::try_from(value).is_err()
}

/// The value when it comes `plies` later: a late win is worth less, and a late loss more.
pub(super) fn delayed(value: Value, plies: Value) -> Value {
    if is_decisive(value) { value - value.signum() * plies } else { value }
}
