//! Looking back over a game.

use alloc::vec::Vec;

use super::verdict::Verdict;
use crate::{LiveGame, Player};

/// One move of a game, with its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify), tsify(type_params = "M = Move"))]
#[non_exhaustive]
pub struct ReviewedMove<M> {
    /// Who played it.
    pub player: Player,
    /// The move.
    pub played: M,
    /// `None` if the move was forced, or the budget was too small to tell.
    pub verdict: Option<Verdict<M>>,
}

impl<M: Copy> ReviewedMove<M> {
    /// The same with each move as another type.
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> ReviewedMove<N> {
        let verdict = self.verdict.map(|verdict| verdict.map(&convert));
        ReviewedMove { player: self.player, played: convert(self.played), verdict }
    }
}

/// The moves of `game` in order, each with the verdict of `judge` unless it was forced.
///
/// `judge` is given the game before the move, the player and the move. It is asked from the last
/// move to the first, so that a search with a memory knows where the game went.
pub fn review_by<G: LiveGame>(
    game: &G,
    mut judge: impl FnMut(&G, Player, G::Move) -> Option<Verdict<G::Move>>,
) -> Vec<ReviewedMove<G::Move>> {
    let (mut game, mut reviewed) = (game.clone(), Vec::new());
    while let Some((played, player)) = game.undo().zip(game.turn().player()) {
        let verdict = (game.count_moves() > 1).then(|| judge(&game, player, played)).flatten();
        reviewed.push(ReviewedMove { player, played, verdict });
    }
    reviewed.reverse();
    reviewed
}
