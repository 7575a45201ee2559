//! Telling the game of a draft that names none, from itself and from its untagged neighbours.

use alloc::vec::Vec;

use super::fit::{Candidate, Candidates, Trial, Vote};
use crate::pdn::Dialect;

/// So many more neighbours settle between games that differ only in their rules of capture.
const CLEAR_LEAD: usize = 3;

/// Among so many neighbours, one is enough for that if none speaks for the other game.
const LARGE_SAMPLE: usize = 8;

/// So many plies past a move that is illegal in its neighbours' game show that a record is not
/// merely damaged.
const PLIES_OF_PROOF: usize = 4;

/// So many records in a row that keep to 32 squares and fit checkers are not on a larger board.
const RUN_OF_CHECKERS: usize = 8;

/// What a draft was found to be.
pub(super) enum Verdict {
    /// The only game that is left.
    Certain(Candidate),
    /// The commonest of those that are left, which later drafts need only fit.
    Usual(Candidate),
    /// The best guess for this draft alone. If it does not fit, reading it will say why.
    Likely(Candidate),
    /// These games fit, and differ.
    InDoubt(Candidates),
}

/// The votes around a draft in the order of the file, with its own at `here` unless it is blank.
pub(super) struct Neighbours {
    pub(super) votes: Vec<Vote>,
    pub(super) here: usize,
}

impl Neighbours {
    pub(super) fn verdict<P: Dialect>(&self, trial: &Trial<'_, P>) -> Verdict {
        let all = Candidates::from_iter(0..trial.games.len());
        let fits = if trial.is_blank() { all } else { self.votes[self.here].fits };
        let suggesting = self.count(|vote| vote.suggests_checkers);
        let is_among_checkers = 2 * suggesting > self.votes.len() || self.is_in_run_of_checkers();
        let default_among = |games: Candidates| {
            trial.checkers().filter(|&game| games.has(game) && is_among_checkers)
        };
        let (left, leaders) = (self.unbeaten(trial, fits), self.unbeaten(trial, all));
        let leaders =
            default_among(leaders).map_or(leaders, |checkers| [checkers].into_iter().collect());
        if !left.meets(leaders) {
            let (leader, played) = self.furthest(trial, leaders);
            let alike = self.count(|vote| vote.fits.meets(left) && !vote.fits.meets(leaders));
            let is_proved = trial.moves - played >= PLIES_OF_PROOF
                || trial.has_a_large_start()
                || 4 * alike.saturating_sub(1) > self.votes.len();
            if !(is_proved && fits.meets(all)) {
                return Verdict::Likely(leader);
            }
        }
        let checkers = default_among(left).filter(|_| trial.may_default_to_checkers());
        let mut games = left.iter();
        match (games.next(), games.next(), checkers) {
            (Some(only), None, _) => Verdict::Certain(only),
            (_, _, Some(checkers)) => Verdict::Usual(checkers),
            (Some(commonest), ..) if trial.is_alike_in(left) => Verdict::Likely(commonest),
            _ => Verdict::InDoubt(left),
        }
    }

    /// Those of `games` that no other of them fits clearly more of the neighbours than.
    fn unbeaten<P: Dialect>(&self, trial: &Trial<'_, P>, games: Candidates) -> Candidates {
        let beats = |winner: Candidate, loser: Candidate| {
            let only = |this, not| self.count(|vote| vote.fits.has(this) && !vote.fits.has(not));
            let (ahead, behind) = (only(winner, loser), only(loser, winner));
            let [won, lost] = [winner, loser].map(|game| trial.games[game].convention());
            let is_kin =
                (won.starter, won.size) == (lost.starter, lost.size) && !lost.is_checkers();
            // A few damaged records may fit some other game by chance, but not a quarter of them.
            let is_unopposed = behind == 0 && self.votes.len() >= LARGE_SAMPLE;
            let is_clear = 4 * ahead > self.votes.len()
                || (is_kin && (ahead >= behind + CLEAR_LEAD || is_unopposed));
            // Every checkers position is also one of a larger board, so that takes a majority.
            let is_shielded = lost.is_checkers()
                && ahead <= self.count(|vote| vote.suggests_checkers)
                && (won.size > lost.size || ahead == 1);
            let is_in_run =
                lost.is_checkers() && won.size > lost.size && self.is_in_run_of_checkers();
            ahead > 2 * behind && is_clear && !is_shielded && !is_in_run
        };
        games.iter().filter(|&game| !games.iter().any(|other| beats(other, game))).collect()
    }

    /// Of `games`, the one in which the draft goes furthest, and how many moves that is.
    fn furthest<P: Dialect>(&self, trial: &Trial<'_, P>, games: Candidates) -> (Candidate, usize) {
        let checkers = trial.checkers().filter(|_| trial.may_default_to_checkers());
        let merit = |game| {
            let played = trial.run(game).map(|run| run.played);
            let votes = self.count(|vote| vote.fits.has(game));
            (
                played,
                Some(game) == checkers,
                Some(game) != trial.checkers(),
                votes,
                core::cmp::Reverse(game),
            )
        };
        let best = games.iter().map(merit).max();
        best.map_or((0, 0), |(played, .., game)| (game.0, played.unwrap_or(0)))
    }

    /// Where a file joins two collections, the records on one side tell more than the whole.
    fn is_in_run_of_checkers(&self) -> bool {
        let (before, from_here) = self.votes.split_at(self.here);
        let suggests = |vote: &&Vote| vote.suggests_checkers;
        let after = from_here.iter().take_while(suggests).count();
        after > 0 && after + before.iter().rev().take_while(suggests).count() >= RUN_OF_CHECKERS
    }

    fn count(&self, wanted: impl Fn(&Vote) -> bool) -> usize {
        self.votes.iter().filter(|vote| wanted(vote)).count()
    }
}
