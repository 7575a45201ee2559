//! Opponents, hints and reviews.

use alloc::vec::Vec;

use game_bots::{Analysis, Analyst, Bot as _, Budget, Level, Playable, ReviewedMove, Verdict};

use crate::game::Game;
use crate::record::Record;
use crate::values::Move;
use crate::view::View;

/// A view, as the way to name its game.
trait ViewOf: Sized {
    type Game: Playable<View = Self>;

    fn choose_until(
        &self,
        level: Level,
        seed: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<MoveIn<Self>> {
        Self::Game::bot(level).seed(seed).choose_until(self, stop)
    }

    fn analyze(&self, analyst: Analyst, budget: Budget<'_>) -> Option<Analysis<MoveIn<Self>>> {
        analyst.analyze::<Self::Game>(self, budget)
    }

    fn judge(
        &self,
        analyst: Analyst,
        mv: MoveIn<Self>,
        budget: Budget<'_>,
    ) -> Option<Verdict<MoveIn<Self>>> {
        analyst.judge::<Self::Game>(self, mv, budget)
    }
}

type MoveIn<V> = <<V as ViewOf>::Game as game_trait::GameState>::Move;

#[cfg(feature = "checkers")]
impl ViewOf for checkers_rules::View {
    type Game = checkers_rules::Game;
}

#[cfg(feature = "draughts")]
impl ViewOf for draughts_rules::View {
    type Game = draughts_rules::Game;
}

#[cfg(feature = "jackaroo")]
impl ViewOf for jackaroo_rules::View {
    type Game = jackaroo_rules::Game;
}

/// An opponent for any game. Its two fields are all that there is to store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    /// How strong it is.
    pub level: Level,
    /// The seed of its next move.
    pub seed: u64,
}

impl Bot {
    /// As [`View::choose_until`]. With each move that it makes, its seed moves on.
    pub fn choose_until(&mut self, view: &View, stop: &mut dyn FnMut() -> bool) -> Option<Move> {
        // Odd, so that one bot's seeds never repeat, and far from those of other small seeds.
        const STEP: u64 = 0x9E37_79B9_7F4A_7C15;
        let mv = view.choose_until(self.level, self.seed, stop)?;
        self.seed = self.seed.wrapping_add(STEP);
        Some(mv)
    }
}

impl View {
    /// The move of an opponent of this level. `None` unless it is the viewer's turn.
    ///
    /// The same view and seed give the same move, so draw a new seed for each move of a game.
    pub fn choose(&self, level: Level, seed: u64) -> Option<Move> {
        self.choose_until(level, seed, &mut || false)
    }

    /// As [`choose`](Self::choose), but it answers sooner once `stop` returns `true`.
    pub fn choose_until(
        &self,
        level: Level,
        seed: u64,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<Move> {
        wrap!(Self => Move: self, view, any => view.choose_until(level, seed, stop).map(any))
    }

    /// The viewer's best moves. `None` unless it is the viewer's turn.
    pub fn analyze(&self, analyst: Analyst, budget: Budget<'_>) -> Option<Analysis<Move>> {
        wrap!(Self => Move: self, view, any => Some(view.analyze(analyst, budget)?.map(any)))
    }

    /// What `mv` would give away. `None` unless it is a legal move of the viewer's.
    pub fn judge(&self, analyst: Analyst, mv: Move, budget: Budget<'_>) -> Option<Verdict<Move>> {
        let verdict = both!(Self: self, Move: mv, (view, mv, any) => {
            Ok::<_, crate::Refusal>(view.judge(analyst, mv, budget).map(|verdict| verdict.map(any)))
        });
        verdict.ok()?
    }
}

impl Game {
    /// A verdict on each move, by what its player knew, with `budget` for each search.
    pub fn review(&self, analyst: Analyst, budget: Budget<'_>) -> Vec<ReviewedMove<Move>> {
        wrap!(Self => Move: self, game, any => {
            analyst.review(game, budget).into_iter().map(|reviewed| reviewed.map(any)).collect()
        })
    }
}

impl Record {
    /// As [`Playable::mark_mistakes`].
    pub fn mark_mistakes(&mut self, analyst: Analyst, budget: Budget<'_>) {
        match self {
            #[cfg(feature = "checkers")]
            Self::Checkers(record) => checkers_rules::Game::mark_mistakes(record, analyst, budget),
            #[cfg(feature = "draughts")]
            Self::Draughts(record) => draughts_rules::Game::mark_mistakes(record, analyst, budget),
            #[cfg(feature = "jackaroo")]
            Self::Jackaroo(record) => jackaroo_rules::Game::mark_mistakes(record, analyst, budget),
        }
    }
}
