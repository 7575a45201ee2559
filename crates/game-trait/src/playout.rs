//! Playing on at random.

use crate::{GameState, Outcome, Random};

/// What [`playout`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Playout {
    /// How the game came out. `None` if it was still going at the limit, or if a faulty game gave
    /// neither a move nor a chance event.
    pub outcome: Option<Outcome>,
    /// How many moves were played. Chance events are not counted.
    pub plies: u64,
}

/// Plays uniformly random moves and chance events until the game ends, or for `max_plies` moves.
///
/// A seed gives the same playout within one release only, as it depends on the order of move lists.
#[inline]
pub fn playout<G: GameState>(
    state: &mut G,
    random: &mut (impl Random + ?Sized),
    max_plies: u64,
) -> Playout {
    let plies = state.play_at_random(random, max_plies);
    Playout { outcome: state.turn().outcome(), plies }
}
