//! Judging moves that were played, and writing the verdicts into a game's record.

use alloc::{format, string::ToString, vec::Vec};

use checkers_rules::pdn::{self, Note, Record};
use checkers_rules::{Game, Move};

use crate::analysis::{Line, Score};
use crate::budget::Budget;
use crate::engine::Engine;

/// The marks, each with the least that a move must give away to earn it.
const MARKS: [(&str, i32); 3] = [("??", 75), ("?", 40), ("?!", 20)];
/// A game is as good as won with this lead, so nothing is gained by more.
const MAX_LEAD: i32 = 150;
const MAX_VARIATION_PLIES: usize = 8;

/// A move that was played, beside the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Comparison {
    best: Line,
    played: Line,
}

impl Comparison {
    /// The best line. It is the played one if no other is worth more.
    pub const fn best(&self) -> &Line {
        &self.best
    }

    /// The move that was played, and the best play after it.
    pub const fn played(&self) -> &Line {
        &self.played
    }

    fn mark(&self) -> Option<&'static str> {
        let lead = |line: &Line| match line.score() {
            Score::Estimate(lead) => lead.clamp(-MAX_LEAD, MAX_LEAD),
            Score::Win(_) => MAX_LEAD,
            Score::Loss(_) => -MAX_LEAD,
            Score::Draw => 0,
        };
        let lost = lead(&self.best) - lead(&self.played);
        MARKS.into_iter().find(|&(_, least)| lost >= least).map(|(mark, _)| mark)
    }
}

impl Engine {
    /// Searches for the best move, then `played` to the same depth, each within `budget`.
    ///
    /// `None` if `played` is not legal, or the budget is too small to look at every move.
    pub fn compare(
        &mut self,
        game: &Game,
        played: Move,
        mut budget: Budget<'_>,
    ) -> Option<Comparison> {
        game.check(played).ok()?;
        let mut analysis = self.analyze(game, budget.renewed()).filter(|found| found.depth > 0)?;
        let best = analysis.lines.pop()?;
        if best.first_move() == played {
            return Some(Comparison { played: best.clone(), best });
        }
        let budget = budget.renewed().depth(analysis.depth);
        let mut second = self.search(game, &[played], budget, None)?;
        // A stop before the first depth leaves a line with no real score.
        let played = second.lines.pop().filter(|_| second.depth > 0)?;
        let best = if best.score().rank() > played.score().rank() { best } else { played.clone() };
        Some(Comparison { best, played })
    }

    /// Marks each mistake of the main line with `?!`, `?` or `??`, a comment that gives its score,
    /// and a better line. The record keeps its notes, and a move keeps a mark that it had.
    /// Each move is [compared](Self::compare) within `budget`, from the last to the first.
    ///
    /// ```
    /// use checkers_engine::{Budget, Engine};
    /// use checkers_rules::pdn::Record;
    ///
    /// let mut record: Record = "1. 11-15 22-18 2. 15x22 25x18 3. 10-14 18-15 4. 14-17".parse()?;
    /// Engine::new().annotate(&mut record, Budget::nodes(20_000));
    /// assert!(record.to_string().contains("14-17?"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn annotate(&mut self, record: &mut Record, mut budget: Budget<'_>) {
        let mut game = record.to_game();
        // From the end, so that each search knows where the game went.
        while let Some(played) = game.undo() {
            let has_choice = game.legal_moves().len() > 1;
            let comparison =
                has_choice.then(|| self.compare(&game, played, budget.renewed())).flatten();
            for note in comparison.iter().flat_map(|comparison| notes(&game, comparison)) {
                let ply = game.ply() + 1;
                let is_there = |old: &Note| {
                    *old == note || matches!((old, &note), (Note::Strength(_), Note::Strength(_)))
                };
                if !record.main_line().notes(ply).iter().any(is_there) {
                    let added = record.annotate(ply, note);
                    debug_assert_eq!(added, Ok(()));
                }
            }
        }
    }
}

fn notes(game: &Game, comparison: &Comparison) -> Vec<Note> {
    let Some(mark) = comparison.mark() else { return Vec::new() };
    let mut better = pdn::Line::new(*game.position());
    for &mv in comparison.best.moves().iter().take(MAX_VARIATION_PLIES) {
        better.play(mv).expect("the engine's lines are legal");
    }
    let (played, best) = (comparison.played.score(), comparison.best.score());
    let side = game.position().side_to_move();
    let comment =
        format!("{side}: {played}, against {best} after {}", comparison.best.first_move());
    Vec::from([Note::Strength(mark.to_string()), Note::Comment(comment), Note::Variation(better)])
}
