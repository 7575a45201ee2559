//! Estimates and proofs on one scale.

use crate::Score;

/// How the side to move stands. A win is [`WIN`] less its distance in plies from the root.
pub(crate) type Value = i32;

/// One point of a reported estimate. The search tells finer differences apart.
pub(crate) const POINT: Value = 3;
pub(crate) const MAX_ESTIMATE: Value = 2000 * POINT;
pub(crate) const WIN: Value = 30_000;
pub(crate) const INFINITY: Value = WIN + 1;
/// Every value from here up is a win. No estimate comes near it, even with a margin added.
const SLOWEST_WIN: Value = 20_000;

#[inline]
pub(crate) const fn win_at(ply: usize) -> Value {
    WIN - ply as Value
}

#[inline]
pub(crate) const fn is_win(value: Value) -> bool {
    value >= SLOWEST_WIN
}

#[inline]
pub(crate) const fn is_loss(value: Value) -> bool {
    is_win(-value)
}

#[inline]
pub(crate) const fn is_decisive(value: Value) -> bool {
    is_win(value.abs())
}

/// How many plies away the end of a win or a loss is.
#[inline]
pub(crate) const fn distance(value: Value) -> u32 {
    (WIN - value.abs()) as u32
}

/// The same value, with its distance counted from `plies` earlier.
#[inline]
pub(crate) const fn delayed(value: Value, plies: i32) -> Value {
    if is_decisive(value) { value - value.signum() * plies } else { value }
}

pub(crate) const fn score(value: Value) -> Score {
    match value {
        _ if is_win(value) => Score::Win(distance(value)),
        _ if is_loss(value) => Score::Loss(distance(value)),
        _ => Score::Estimate((value + value.signum() * POINT / 2) / POINT),
    }
}
