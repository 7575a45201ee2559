//! Judging moves that were played, and writing the verdicts into a game's record.

use alloc::{format, vec::Vec};

use draughts_core::Game;
use draughts_core::pdn::{self, Note, Record};
use game_trait::search::{Budget, Verdict, review_by};

use crate::engine::Engine;
use crate::games::EnginePosition;

const MAX_VARIATION_PLIES: usize = 8;

impl<P: EnginePosition> Engine<P> {
    /// Searches for the best move, and then `played`, each within `budget`.
    ///
    /// `None` if `played` is not legal, or the budget is too small to look at every move.
    pub fn compare(
        &mut self,
        game: &Game<P>,
        played: P::Move,
        budget: Budget<'_>,
    ) -> Option<Verdict<P::Move>> {
        game.check(played).ok()?;
        Verdict::by_search(played, &game.legal_moves(), budget, |moves, budget| {
            self.search(game, moves, budget, None)
        })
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
    pub fn annotate(&mut self, record: &mut Record<P>, mut budget: Budget<'_>) {
        let game = record.to_game();
        let reviewed =
            review_by(&game, |game, _, played| self.compare(game, played, budget.renewed()));
        let mut position = *game.start();
        for (ply, reviewed) in (1..).zip(reviewed) {
            for note in reviewed.verdict.iter().flat_map(|verdict| notes(position, verdict)) {
                let is_there = |old: &Note<P>| {
                    *old == note || matches!((old, &note), (Note::Strength(_), Note::Strength(_)))
                };
                if !record.main_line().notes(ply).iter().any(is_there) {
                    let added = record.annotate(ply, note);
                    debug_assert_eq!(added, Ok(()));
                }
            }
            position.play_unchecked(reviewed.played);
        }
    }
}

fn notes<P: EnginePosition>(position: P, verdict: &Verdict<P::Move>) -> Vec<Note<P>> {
    let Some((mark, mv)) = verdict.grade().mark().zip(verdict.better_move()) else {
        return Vec::new();
    };
    let mut better = pdn::Line::new(position);
    for &mv in verdict.better_line().iter().take(MAX_VARIATION_PLIES) {
        better.play(mv).expect("the engine's lines are legal");
    }
    let (side, played, best) = (position.side_to_move(), verdict.score(), verdict.best_score());
    let comment = format!("{side}: {played}, against {best} after {mv}");
    Vec::from([Note::Strength(mark.into()), Note::Comment(comment), Note::Variation(better)])
}
