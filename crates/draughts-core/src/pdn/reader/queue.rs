//! The drafts that are read ahead, to tell the game of one that names none.

use alloc::{collections::VecDeque, vec::Vec};

use super::fit::{Candidate, Candidates, Trial, Vote};
use super::tell::{Neighbours, Verdict};
use crate::pdn::syntax::{Draft, Parser};
use crate::pdn::{Dialect, flaw::Limits};

/// The records on each side of one that have a say in its game.
const MAX_NEIGHBOURS: usize = 32;

/// The game that a draft is to be read as, unless its tags name one.
#[derive(Debug)]
pub(crate) enum Told<R> {
    /// It may be written in the tags.
    Certain(R),
    Likely(R),
    InDoubt(Vec<R>),
}

pub(super) struct Queue<P> {
    /// The opening position of each candidate.
    games: Vec<P>,
    /// Each with its vote, if it has one.
    ahead: VecDeque<(Draft, Option<Vote>)>,
    behind: VecDeque<Vote>,
    /// The game of the last draft and whether that was certain, if the next need only fit it.
    /// Trying every game on every draft would take many times as long as reading it.
    settled: Option<(Candidate, bool)>,
}

impl<P: Dialect> Queue<P> {
    pub(super) fn new() -> Self {
        let (ahead, behind, settled) = Default::default();
        Self { games: P::games().map(P::new).collect(), ahead, behind, settled }
    }

    /// The next draft, and its game. `assumed` is the one that the caller named.
    pub(super) fn next<S>(
        &mut self,
        parser: &mut Parser<S>,
        assumed: Option<P::Rules>,
    ) -> Option<(Draft, Told<P::Rules>)> {
        let (draft, vote) = self.ahead.pop_front().or_else(|| Some((parser.next()?, None)))?;
        let told = match (assumed, Trial::of(&draft, &self.games)) {
            (Some(rules), _) => Told::Certain(rules),
            (None, Some(trial)) if self.games.len() > 1 => {
                let settled =
                    self.settled.filter(|&(game, _)| vote.is_none() && still_fits(&trial, game));
                let verdict = match settled {
                    Some((game, true)) => Verdict::Certain(game),
                    Some((game, false)) => Verdict::Usual(game),
                    None => {
                        // With a vote, it was read ahead for another draft, and so were its neighbours.
                        if vote.is_none() || self.settled.is_none() {
                            read_ahead(&mut self.ahead, parser, &self.games);
                        }
                        let own = vote.or_else(|| trial.vote());
                        // A game in letters is not from a collection in numbers.
                        let has_a_say = |vote: &Vote| vote.is_algebraic || !trial.is_algebraic;
                        let mut votes =
                            Vec::from_iter(self.behind.iter().copied().filter(has_a_say));
                        let here = votes.len();
                        let later = self.ahead.iter().filter_map(|(_, vote)| *vote);
                        votes.extend(own.into_iter().chain(later.filter(has_a_say)));
                        self.behind.extend(own);
                        self.behind.drain(..self.behind.len().saturating_sub(MAX_NEIGHBOURS));
                        Neighbours { votes, here }.verdict(&trial)
                    }
                };
                self.settle(verdict)
            }
            _ => Told::Likely(P::Rules::default()),
        };
        Some((draft, told))
    }

    fn settle(&mut self, verdict: Verdict) -> Told<P::Rules> {
        let rules = |game: Candidate| self.games[game].rules();
        let (settled, told) = match verdict {
            Verdict::Certain(game) => (Some((game, true)), Told::Certain(rules(game))),
            Verdict::Usual(game) => (Some((game, false)), Told::Likely(rules(game))),
            Verdict::Likely(game) => (None, Told::Likely(rules(game))),
            Verdict::InDoubt(games) => {
                (None, Told::InDoubt(Candidates::iter(games).map(rules).collect()))
            }
        };
        self.settled = settled;
        told
    }
}

/// Whether a draft fits the game of the last one, and gives no sign that another collection begins.
fn still_fits<P: Dialect>(trial: &Trial<'_, P>, game: Candidate) -> bool {
    let may_be_checkers = trial.checkers().filter(|_| trial.may_default_to_checkers());
    let is_unchallenged = match Some(game) == trial.checkers() {
        true => may_be_checkers.is_some(),
        false => {
            trial.is_blank()
                || may_be_checkers.and_then(|checkers| trial.whole_run(checkers)).is_none()
        }
    };
    is_unchallenged && trial.whole_run(game).is_some()
}

fn read_ahead<P: Dialect, S>(
    ahead: &mut VecDeque<(Draft, Option<Vote>)>,
    parser: &mut Parser<S>,
    games: &[P],
) {
    let mut bytes: usize = ahead.iter().map(|(draft, _)| draft.bytes).sum();
    while ahead.len() < MAX_NEIGHBOURS && bytes < Limits::DEFAULT.bytes / 4 {
        let Some(draft) = parser.next() else { return };
        let vote = Trial::of(&draft, games).and_then(|trial| trial.vote());
        bytes = bytes.saturating_add(draft.bytes);
        ahead.push_back((draft, vote));
    }
}
