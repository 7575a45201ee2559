//! Looking back over a game: what each move lost, and what was better.

use alloc::vec::Vec;

use game_trait::{LiveGame, Observe, Player};

use crate::score::Score;

/// What a proved win counts for in [`Verdict::loss`]: ten clear leads.
const MAX_WORTH: i32 = 1_000;

/// A bot that can say how a move compares with its own choice.
pub trait Judge<G: Observe> {
    /// Compares the viewer's legal move `played` with the best that it finds. `None` unless it is
    /// the viewer's turn, or if the budget is too small to compare them.
    fn judge(&mut self, view: &G::View, played: G::Move) -> Option<Verdict<G::Move>>;
}

/// How a move compares with the best one, for the team that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict<M> {
    score: Score,
    better: Option<(M, Score)>,
}

impl<M: Copy> Verdict<M> {
    /// The verdict on a move worth `score`, where the best move found is worth `best_score`.
    pub fn new(score: Score, best_move: M, best_score: Score) -> Self {
        Self { score, better: (best_score > score).then_some((best_move, best_score)) }
    }

    /// What the move played is worth.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// A move that is worth more, if one was found.
    pub fn better_move(&self) -> Option<M> {
        self.better.map(|(mv, _)| mv)
    }

    /// What the best move is worth.
    pub fn best_score(&self) -> Score {
        self.better.map_or(self.score, |(_, score)| score)
    }

    /// How much the move gave away, where about 100 is a clear lead. A win counts as 1,000 however
    /// slow it is, and no estimate counts for more.
    pub fn loss(&self) -> u32 {
        let worth = |score| match score {
            Score::Win(_) => MAX_WORTH,
            Score::Loss(_) => -MAX_WORTH,
            Score::Estimate(estimate) => estimate.clamp(-MAX_WORTH, MAX_WORTH),
        };
        worth(self.best_score()).abs_diff(worth(self.score))
    }
}

/// One move of a game, with its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove<M> {
    /// Who played it.
    pub player: Player,
    /// The move.
    pub played: M,
    /// `None` if the move was forced, or the judge could not tell.
    pub verdict: Option<Verdict<M>>,
}

/// Judges each move of `game`, in order, on what its player knew at the time.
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
    let (mut game, mut reviewed) = (game.clone(), Vec::new());
    while let Some((played, player)) = game.undo().zip(game.turn().player()) {
        let had_a_choice = game.count_moves() > 1;
        let verdict = had_a_choice.then(|| judge.judge(&game.view(player.into()), played));
        reviewed.push(ReviewedMove { player, played, verdict: verdict.flatten() });
    }
    reviewed.reverse();
    reviewed
}
