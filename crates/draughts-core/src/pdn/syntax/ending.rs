//! Whether a game's text ends where it was meant to.

use game_support::Lenient;

use super::{draft::Draft, score::Score, tag, token::Kind};
use crate::pdn::flaw::Flaw;
use crate::pdn::syntax::Place;

/// The last token of a game, not counting what follows its result.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Last {
    #[default]
    Other,
    Number,
    /// A move, or what may be a part of one.
    Word,
    /// A score, or `*`.
    Terminator(Option<Score>),
}

impl Last {
    pub(super) const fn of(kind: &Kind) -> Self {
        match kind {
            Kind::Number(_) => Self::Number,
            Kind::Move(_) | Kind::Prose(_) => Self::Word,
            Kind::Result(score) => Self::Terminator(*score),
            _ => Self::Other,
        }
    }
}

impl Draft {
    /// `ends_input` tells whether `last`, which stands at `place`, has the file's last byte.
    pub(super) fn check_ending(&mut self, mut last: Last, place: Place, ends_input: bool) {
        if last == Last::Word && self.drop_score_that_looks_like_a_move() {
            last = Last::Terminator(None);
        }
        let promised =
            self.stated(tag::PLY_COUNT).and_then(|count| count.trimmed().parse::<usize>().ok());
        let is_short = promised.is_some_and(|plies| self.moves().count() < plies);
        let is_cut = match last {
            Last::Number => true,
            Last::Word if ends_input => promised.is_some(),
            Last::Word | Last::Other => is_short,
            // `1-1` may have been `1-12`.
            Last::Terminator(score) => is_short && ends_input && score == Some(Score::Draw),
        };
        if is_cut {
            self.fail(place, Flaw::CutShort);
        }
    }

    /// Some 10×10 tournaments share ten points. Such a score, as in `4-6`, looks like a last move,
    /// and is only known by being the `Result` tag's value.
    fn drop_score_that_looks_like_a_move(&mut self) -> bool {
        let result = self.stated(tag::RESULT).filter(|result| Score::out_of_ten(result).is_some());
        let at = self.main_line.iter().rposition(|item| item.as_move().is_some());
        let is_result = |&at: &usize| {
            self.main_line[at].as_move().map(|last| &*last.word.text) == result.as_deref()
        };
        at.filter(is_result).map(|at| self.main_line.remove(at)).is_some()
    }
}
