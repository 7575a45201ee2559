//! Evaluations and outcomes on one scale.

#[cfg(feature = "alloc")]
use game_trait::search::Score;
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

/// The same, after the listed move `mv`.
#[inline]
pub(crate) fn after<G: GameState>(
    state: &mut G,
    mv: G::Move,
    team: Team,
    evaluate: impl Fn(&G, Team) -> i32,
) -> Value {
    state.peek(mv, |next| of_state(next, team, evaluate))
}

/// A win or a loss is [`WIN`] less its distance in plies.
#[cfg(feature = "alloc")]
pub(crate) fn score(value: Value) -> Score {
    let plies = (WIN - value.abs()) as u32;
    match i32::try_from(value) {
        Ok(estimate) => Score::Estimate(estimate),
        Err(_) if value > 0 => Score::Win(plies),
        Err(_) => Score::Loss(plies),
    }
}
