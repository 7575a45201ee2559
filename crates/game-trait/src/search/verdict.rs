//! What a move gave away, and how bad that is.

use alloc::vec::Vec;

use super::analysis::{Analysis, Line};
use super::budget::Budget;
use super::score::Score;

/// A game is as good as won with this lead, so more gains nothing, and a slower win is no mistake.
const MAX_LEAD: i32 = 150;
/// The lead that a proved loss counts as.
const LOST: i32 = -1_000;

/// How bad a move is, by what it gives away. A worse grade is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub enum Grade {
    /// It gives away less than 20.
    Sound,
    /// It gives away 20 or more.
    Inaccuracy,
    /// It gives away 40 or more.
    Mistake,
    /// It gives away 75 or more.
    Blunder,
}

impl Grade {
    const fn least_loss(self) -> u32 {
        [0, 20, 40, 75][self as usize]
    }

    /// `?!`, `?` or `??`, as a record marks it. A sound move has none.
    pub const fn mark(self) -> Option<&'static str> {
        [None, Some("?!"), Some("?"), Some("??")][self as usize]
    }

    /// The grade that this [loss](Verdict::loss) earns.
    pub fn of(loss: u32) -> Self {
        let worst_first = [Self::Blunder, Self::Mistake, Self::Inaccuracy];
        worst_first.into_iter().find(|grade| loss >= grade.least_loss()).unwrap_or(Self::Sound)
    }
}

/// How a move compares with the best one, for the team that played it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify), tsify(type_params = "M = Move"))]
pub struct Verdict<M> {
    /// What the move played is worth.
    score: Score,
    /// The move played, and the best play after it.
    line: Vec<M>,
    /// What the best move is worth.
    best_score: Score,
    /// A move that is worth more, if one was found.
    better_move: Option<M>,
    /// That move and the best play after it, or nothing.
    better_line: Vec<M>,
    /// How much the move gave away, where about 100 is a clear lead.
    loss: u32,
    /// How bad that is.
    grade: Grade,
}

impl<M: Copy> Verdict<M> {
    /// The verdict on the line that was `played`, beside the `best` that a search found.
    pub fn new(played: &Line<M>, best: &Line<M>) -> Self {
        let better = Some(best).filter(|best| best.score.rank() > played.score.rank());
        let loss = better.map_or(0, |better| loss(better.score, played.score));
        Self {
            score: played.score,
            line: played.moves.clone(),
            best_score: better.unwrap_or(played).score,
            better_move: better.map(Line::first_move),
            better_line: better.map(|better| better.moves.clone()).unwrap_or_default(),
            loss,
            grade: Grade::of(loss),
        }
    }

    /// The verdict of a deepening `search`, which finds the best of the moves that it is given.
    ///
    /// It searches all the `legal` moves and then `played`, each within `budget`. `None` if that is
    /// too small to look at every move.
    pub fn by_search(
        played: M,
        legal: &[M],
        mut budget: Budget<'_>,
        mut search: impl FnMut(&[M], Budget<'_>) -> Option<Analysis<M>>,
    ) -> Option<Self>
    where
        M: PartialEq,
    {
        let all = search(legal, budget.renewed()).filter(|found| found.depth() > 0)?;
        let best = &all.lines()[0];
        if best.first_move() == played {
            return Some(Self::new(best, best));
        }
        // Estimates compare only at one depth. But a proof ends a search early, and the move played
        // may have one of its own further on.
        let depth = if best.score.is_decisive() { budget.max_depth() } else { all.depth() };
        let alone = search(&[played], budget.renewed().depth(depth))?;
        (alone.depth() > 0).then(|| Self::new(&alone.lines()[0], best))
    }

    /// What the move played is worth.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The move played, and the best play after it.
    pub fn line(&self) -> &[M] {
        &self.line
    }

    /// What the best move is worth.
    pub const fn best_score(&self) -> Score {
        self.best_score
    }

    /// A move that is worth more, if one was found.
    pub const fn better_move(&self) -> Option<M> {
        self.better_move
    }

    /// That move and the best play after it, or nothing.
    pub fn better_line(&self) -> &[M] {
        &self.better_line
    }

    /// How much the move gave away, where about 100 is a clear lead.
    ///
    /// A lead counts up to 150, as a win does. A deficit counts in full, and a proved loss as one
    /// of 1,000. A move that brings a loss on, or nearer, is never [sound](Grade::Sound).
    pub const fn loss(&self) -> u32 {
        self.loss
    }

    /// How bad that is.
    pub const fn grade(&self) -> Grade {
        self.grade
    }

    /// The same with each move as another type.
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> Verdict<N> {
        let Self { score, best_score, loss, grade, .. } = self;
        let [line, better_line] =
            [self.line, self.better_line].map(|line| line.into_iter().map(&convert).collect());
        let better_move = self.better_move.map(convert);
        Verdict { score, line, best_score, better_move, better_line, loss, grade }
    }
}

/// What it costs to settle for `played`, which is worse than `best`.
fn loss(best: Score, played: Score) -> u32 {
    let lead = |score| match score {
        Score::Estimate(lead) => lead.min(MAX_LEAD),
        Score::Win(_) => MAX_LEAD,
        Score::Loss(_) => LOST,
        Score::Draw => 0,
    };
    let given_away = lead(best).max(lead(played)).abs_diff(lead(played));
    let unsound = Grade::Inaccuracy.least_loss();
    match (best, played) {
        (Score::Loss(later), Score::Loss(sooner)) => unsound.saturating_add(later - sooner),
        (_, Score::Loss(_)) => given_away.max(unsound),
        _ => given_away,
    }
}
