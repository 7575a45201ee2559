//! Searches that give an opinion: on a position, on a move, and on a whole game.

use alloc::vec::Vec;

use game_trait::search::{Analysis, Budget, ReviewedMove, Verdict, review_by};
use game_trait::{LiveGame, Observe};

/// A search that can say what moves are worth. The default budget is its own number of nodes.
pub trait Judge<G: Observe> {
    /// The best moves that it finds within `budget`. `None` unless it is the viewer's turn.
    fn analyze_within(&mut self, view: &G::View, budget: Budget<'_>) -> Option<Analysis<G::Move>>;

    /// Compares the viewer's legal move `played` with the best, in at most two searches of `budget`.
    /// `None` unless it is the viewer's turn, or if the budget is too small to compare them.
    fn judge_within(
        &mut self,
        view: &G::View,
        played: G::Move,
        budget: Budget<'_>,
    ) -> Option<Verdict<G::Move>>;

    /// As [`judge_within`](Self::judge_within), with the default budget.
    fn judge(&mut self, view: &G::View, played: G::Move) -> Option<Verdict<G::Move>> {
        self.judge_within(view, played, Budget::default())
    }
}

/// Judges each move of `game` on what its player knew at the time, and gives them in order.
///
/// The judge may search any type that shares the game's view, such as its `Position`.
///
/// ```
/// use checkers_rules::Game;
/// use game_bots::{AlphaBeta, review};
///
/// let mut game = Game::default();
/// for text in ["11-15", "22-18", "15x22", "25x18", "10-14", "24-20", "7-10", "18-15"] {
///     game.play_text(text)?;
/// }
/// for reviewed in review(&game, &mut AlphaBeta::new(Game::evaluate).nodes(2_000)) {
///     let Some(verdict) = reviewed.verdict else { continue };
///     if let Some(better) = verdict.better_move() {
///         println!("{} loses {}: {better} was better", reviewed.played, verdict.loss());
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review<G, S>(game: &G, judge: &mut (impl Judge<S> + ?Sized)) -> Vec<ReviewedMove<G::Move>>
where
    G: LiveGame,
    S: Observe<View = G::View, Move = G::Move>,
{
    review_by(game, |game, player, played| judge.judge(&game.view(player.into()), played))
}
