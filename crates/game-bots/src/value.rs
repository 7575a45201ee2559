//! Evaluations and outcomes on one scale.

use game_trait::{GameState, Outcome, Team};

/// How a team stands. It is wider than an evaluation, so that a win beats every one of them.
pub(crate) type Value = i64;

pub(crate) const WIN: Value = 1 << 40;

/// A bot shares it with its clones. On processors without atomics it cannot, and is not `Clone`.
#[cfg(feature = "alloc")]
pub(crate) type Evaluation<G> = game_support::Shared<dyn Fn(&G, Team) -> i32 + Send + Sync>;

/// A game that nobody won is even.
#[inline]
pub(crate) fn of_outcome(outcome: Outcome, team: Team) -> Value {
    outcome.winner().map_or(0, |winner| if winner == team { WIN } else { -WIN })
}

/// The outcome if there is one, or else the evaluation.
#[inline]
pub(crate) fn of_state<G: GameState>(
    state: &G,
    team: Team,
    evaluate: impl Fn(&G, Team) -> i32,
) -> Value {
    let outcome = state.turn().outcome();
    outcome.map_or_else(|| evaluate(state, team).into(), |outcome| of_outcome(outcome, team))
}
