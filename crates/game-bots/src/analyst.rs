//! Opponents, hints and reviews for code that serves every game alike.

use alloc::vec::Vec;

use game_trait::search::{Analysis, Budget, ReviewedMove, Verdict, review_by};
use game_trait::{LiveGame, Observe};

use crate::{Judge, Level, LevelBot};

/// A game that has levels and a best judge: the `Game` of each rules crate, behind its feature.
pub trait Playable: LiveGame {
    /// What the judge searches: the game, or a position if that knows as much.
    type Searched: Observe<View = Self::View, Move = Self::Move>;

    /// The opponent of this level, with seed 0.
    fn bot(level: Level) -> LevelBot<Self>;

    /// The search that gives this game's hints and verdicts, set up as `analyst` says.
    fn judge(analyst: Analyst) -> impl Judge<Self::Searched>;

    /// Reviews the game of `record` by that judge, with `budget` for each search, and writes each
    /// mistake into it: its mark, both scores and the better play. The record keeps its own notes.
    fn mark_mistakes(record: &mut Self::Record, analyst: Analyst, budget: Budget<'_>);
}

/// Analyses and reviews any [`Playable`] game by its best judge. It keeps nothing between calls.
///
/// ```
/// use checkers_rules::{Color, Game};
/// use game_bots::{Analyst, Budget, Grade};
///
/// let mut game = Game::from_position("B:W15:B6".parse()?);
/// let analyst = Analyst::new().endgames(false);
/// let hint = analyst.analyze::<Game>(&game.view(Color::Black.into()), Budget::default());
/// assert_eq!(hint.expect("Black is to move").best_move().to_string(), "6-9");
///
/// game.play_text("6-10")?;
/// let verdict = analyst.review(&game, Budget::nodes(2_000)).remove(0).verdict;
/// assert_eq!(verdict.map(|verdict| verdict.grade()), Some(Grade::Blunder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analyst {
    pub(crate) seed: u64,
    pub(crate) endgames: bool,
}

impl Analyst {
    /// The analyst with seed 0, and with endgame tables except in WebAssembly.
    pub const fn new() -> Self {
        Self { seed: 0, endgames: !cfg!(target_family = "wasm") }
    }

    /// Makes other guesses at the secrets, and chooses otherwise between equal moves.
    #[must_use]
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether the engine uses the tables of `Engine::small_endgames`, which need the feature `std`.
    #[must_use]
    pub const fn endgames(self, endgames: bool) -> Self {
        Self { endgames, ..self }
    }

    /// As [`Judge::analyze_within`].
    pub fn analyze<G: Playable>(
        self,
        view: &G::View,
        budget: Budget<'_>,
    ) -> Option<Analysis<G::Move>> {
        G::judge(self).analyze_within(view, budget)
    }

    /// As [`Judge::judge_within`].
    pub fn judge<G: Playable>(
        self,
        view: &G::View,
        played: G::Move,
        budget: Budget<'_>,
    ) -> Option<Verdict<G::Move>> {
        G::judge(self).judge_within(view, played, budget)
    }

    /// As [`review`](crate::review()), with `budget` for each search.
    pub fn review<G: Playable>(
        self,
        game: &G,
        mut budget: Budget<'_>,
    ) -> Vec<ReviewedMove<G::Move>> {
        let mut judge = G::judge(self);
        review_by(game, |game, player, played| {
            judge.judge_within(&game.view(player.into()), played, budget.renewed())
        })
    }
}

impl Default for Analyst {
    fn default() -> Self {
        Self::new()
    }
}
