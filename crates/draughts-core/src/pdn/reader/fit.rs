//! Which games a draft could be of, by its own FEN and moves.

use alloc::{string::ToString, vec::Vec};

use game_support::Lenient;

use crate::fen::{FenPart, read_fen};
use crate::notation::Written;
use crate::pdn::header::Claim;
use crate::pdn::resolve::playable;
use crate::pdn::syntax::{Draft, tag};
use crate::pdn::{Convention, Dialect};

/// A game, by its place among [`Dialect::games`].
pub(super) type Candidate = usize;

/// A set of candidates.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Candidates(u32);

impl Candidates {
    pub(super) const fn has(self, game: Candidate) -> bool {
        self.0 >> game & 1 != 0
    }

    pub(super) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> + Clone {
        (0..(u32::BITS - self.0.leading_zeros()) as usize).filter(move |&game| self.has(game))
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(games: I) -> Self {
        Self(games.into_iter().fold(0, |set, game| set | 1 << game))
    }
}

/// What a draft tells its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Vote {
    /// The games in which all of it can be played.
    pub(super) fits: Candidates,
    /// Whether it would be checkers if it stood alone.
    pub(super) suggests_checkers: bool,
    pub(super) is_algebraic: bool,
}

/// A draft that names no game, as it is tried in each.
pub(super) struct Trial<'a, P: Dialect> {
    draft: &'a Draft,
    claim: Claim<P>,
    pub(super) games: &'a [P],
    pub(super) moves: usize,
    pub(super) is_algebraic: bool,
    /// Whether it has a move in the Russian short form, which checkers does not use.
    is_short: bool,
}

/// How far a draft goes in one game.
pub(super) struct Run<P> {
    pub(super) end: P,
    pub(super) played: usize,
    is_repaired: bool,
}

impl<'a, P: Dialect> Trial<'a, P> {
    /// `None` if the tags name the game, or are at fault.
    pub(super) fn of(draft: &'a Draft, games: &'a [P]) -> Option<Self> {
        let claim = Claim::of(draft).ok().filter(|claim| !claim.names_a_game())?;
        let (moves, mut is_algebraic) = (draft.moves().count(), draft.has_algebraic_moves());
        if let Some(fen) = draft.stated(tag::FEN).filter(|_| moves == 0) {
            _ = read_fen::<P>(&fen.replace('?', "W"), usize::MAX, "C", |part| {
                is_algebraic |=
                    matches!(part, FenPart::Pieces(_, name, _) if name.number().is_none());
                Ok(())
            });
        }
        let is_short = is_algebraic
            && draft.moves().any(|mv| matches!(mv.word.written, Some(Written::Short(..))));
        Some(Self { draft, claim, games, moves, is_algebraic, is_short })
    }

    /// Whether it has nothing to go by, as a forfeit.
    pub(super) fn is_blank(&self) -> bool {
        self.moves == 0 && self.draft.stated(tag::FEN).is_none()
    }

    /// Whether its FEN has more squares above 32 than a slip of the finger would explain.
    pub(super) fn has_a_large_start(&self) -> bool {
        self.draft.numbers_in_fen().iter().filter(|&&number| number > 32).count() > 1
    }

    /// `None` if the game does not name its squares so, or has no such start.
    pub(super) fn run(&self, game: Candidate) -> Option<Run<P>> {
        let convention = self.games[game].convention();
        let takes_letters = convention.is_algebraic || (convention.is_checkers() && !self.is_short);
        if self.is_algebraic && !takes_letters {
            return None;
        }
        let start = self.draft.untagged_start(&self.claim.opening(self.games[game].rules()));
        let (end, played) =
            playable(&start.position.ok()?, self.draft.moves().map(|written| &written.word));
        Some(Run { end, played, is_repaired: !start.crowned.is_empty() })
    }

    pub(super) fn whole_run(&self, game: Candidate) -> Option<Run<P>> {
        self.run(game).filter(|run| run.played == self.moves)
    }

    /// `None` if it is blank.
    pub(super) fn vote(&self) -> Option<Vote> {
        (!self.is_blank()).then(|| {
            let runs = Vec::from_iter((0..self.games.len()).map(|game| self.whole_run(game)));
            let checkers = self.checkers().and_then(|game| runs[game].as_ref());
            Vote {
                fits: (0..runs.len()).filter(|&game| runs[game].is_some()).collect(),
                suggests_checkers: self.may_default_to_checkers()
                    && checkers.is_some_and(|run| !run.is_repaired),
                is_algebraic: self.is_algebraic,
            }
        })
    }

    pub(super) fn checkers(&self) -> Option<Candidate> {
        self.games.iter().map(P::convention).position(Convention::is_checkers)
    }

    /// Most algebraic games are Russian or Czech, where White starts. So they default to checkers
    /// only if nothing in the record would name the wrong side.
    pub(super) fn may_default_to_checkers(&self) -> bool {
        let names_a_side =
            ["White", "Black", tag::FEN].iter().any(|name| self.draft.stated(name).is_some());
        !(self.is_algebraic && (names_a_side || self.draft.has_score()))
    }

    /// Whether all these games give the same last board and the same winner.
    pub(super) fn is_alike_in(&self, games: Candidates) -> bool {
        let mut readings = games.iter().filter_map(|game| self.whole_run(game)).map(|run| {
            (run.end.to_string(), run.end.convention().starter, run.end.turn().outcome())
        });
        let first = readings.next();
        (self.is_blank() && !self.draft.has_score())
            || readings.all(|other| Some(&other) == first.as_ref())
    }
}
