//! The `Result`, `ResultFormat` and `Termination` tags.

use alloc::string::String;

use game_support::{Lenient, Tags};
use game_trait::{Excerpt, Outcome, Stop};

use super::{Start, Style, stated};
use crate::pdn::syntax::{Draft, Place, Score, tag};
use crate::pdn::{Convention, Dialect, Flaw, Line, WarningKind};
use crate::{ending::loser_in, piece::Color};

/// The tag that replaces a game's usual scores. In every format of the standard a win is `2-0`.
pub(crate) const RESULT_FORMAT: &str = "ResultFormat";

/// PDN takes the values of `Termination` from PGN, where a resignation and a draw are "normal".
pub(crate) const fn termination(ending: Stop) -> &'static str {
    match ending {
        Stop::Resignation(_) | Stop::Agreement => "normal",
        Stop::Timeout(_) => "time forfeit",
        Stop::Adjudication(_) => "adjudication",
        Stop::Abandonment => "abandoned",
    }
}

/// What a `Termination` tag, of any program, makes of `outcome`.
pub(crate) fn declared(tags: &Tags, outcome: Outcome, has_moves: bool) -> Stop {
    let why = stated(tags, tag::TERMINATION).map(|why| why.to_lowercase());
    let says = |wanted: &[&str]| {
        let mut words = why.iter().flat_map(|why| why.split(|c: char| !c.is_alphabetic()));
        words.any(|word| wanted.contains(&word))
    };
    // With no move and no reason, it is a problem or a forfeit, and nobody resigned.
    let is_normal = (why.is_none() && has_moves) || says(&["normal"]);
    match (outcome, loser_in(outcome).map(Color::player)) {
        (_, Some(loser)) if says(&["time", "timeout"]) => Stop::Timeout(loser),
        (_, Some(loser))
            if is_normal || says(&["resignation", "resigned", "resigns", "resign"]) =>
        {
            Stop::Resignation(loser)
        }
        (Outcome::Draw, _) if is_normal || says(&["agreement", "agreed"]) => Stop::Agreement,
        (Outcome::NoResult, _) => Stop::Abandonment,
        (_, loser) => Stop::Adjudication(loser),
    }
}

/// Writes the `Result` tag for `outcome`. A game that was abandoned has no score.
pub(crate) fn restate_result(
    tags: &mut Tags,
    outcome: Option<Outcome>,
    style: Style,
    convention: &Convention,
) {
    let score = outcome.and_then(|outcome| match outcome.winner() {
        Some(team) if team == style.first.team() => Some(Score::First),
        Some(_) => Some(Score::Second),
        None => (outcome == Outcome::Draw).then_some(Score::Draw),
    });
    let doubled = convention.doubles_scores || stated(tags, RESULT_FORMAT).is_some();
    tags.put(tag::RESULT, Some(Score::text(score, doubled)));
}

/// Whether `value` is a draw in which one side had the better of it, in a format of the standard:
/// "Plus draw", "Delfts" or "Goes".
fn is_uneven_draw(value: &str) -> bool {
    let value: String = value.split_whitespace().collect();
    let is_fraction = |points: &str| points.parse().is_ok_and(|p: f32| 0.0 < p && p < 2.0);
    let in_decimals = value.split_once('-').is_some_and(|(a, b)| is_fraction(a) && is_fraction(b));
    in_decimals || ["1+-1-", "1--1+", "11/2-1/2", "1/2-11/2"].contains(&value.as_str())
}

impl Draft {
    /// The result that the tag reports, or else the score after the moves, or else the board.
    /// Where those leave the winner in doubt, it comes with the fault.
    pub(crate) fn read_outcome<P: Dialect>(
        &mut self,
        line: &Line<P>,
        start: &Start<P>,
    ) -> (Option<Outcome>, Option<(Place, Flaw)>) {
        let outcome_of = |score| match score {
            Score::First => Outcome::Win(start.style.first.team()),
            Score::Second => Outcome::Win((!start.style.first).team()),
            Score::Draw => Outcome::Draw,
            Score::Neither => Outcome::NoResult,
        };
        let (mut tagged, mut keeps_text, place) = (None, false, self.place_of(tag::RESULT));
        if let Some(text) = self.stated(tag::RESULT) {
            let plain = Score::of_tag(&text);
            let is_draw = self.stated(RESULT_FORMAT).is_some() && is_uneven_draw(&text);
            tagged = plain.or(Score::out_of_ten(&text)).or(is_draw.then_some(Score::Draw));
            keeps_text = plain.is_none();
            if tagged.is_none() {
                self.warn(place, WarningKind::UnknownResult(Excerpt::new(&text)));
            }
        }
        let reported = tagged.map(|score| (place, score)).or(self.score);
        let on_board = line.position().turn().outcome();
        let doubt = reported.and_then(|(place, score)| match (self.score, on_board) {
            (Some((place, other)), _) if other != score => Some((place, Flaw::ResultsDiffer)),
            (_, Some(shown)) if shown == outcome_of(score) => None,
            (_, Some(_)) if outcome_of(score).winner().is_some() => {
                Some((place, Flaw::ResultAgainstBoard))
            }
            (_, Some(_)) => {
                self.warn(place, WarningKind::PlayedPastResult);
                None
            }
            _ if start.is_turned && outcome_of(score).winner().is_some() => {
                Some((place, Flaw::StarterInDoubt))
            }
            _ => self
                .may_be_reversed(line, outcome_of(score), start.style)
                .then_some((place, Flaw::ResultMayBeReversed)),
        });
        let outcome = reported.map(|(_, score)| outcome_of(score)).or(on_board);
        if keeps_text && tagged.is_none() && outcome.is_some() {
            // The tag is about to hold the result that the moves give, and its words would be lost.
            let words = self.tags.get(tag::RESULT).map(String::from);
            self.tags.put("Result_2", words.as_deref());
            keeps_text = false;
        }
        if outcome == Some(Outcome::NoResult) {
            self.tags.put(tag::RESULT, Some(Score::text(Some(Score::Neither), false)));
        } else if !keeps_text {
            restate_result(&mut self.tags, outcome, start.style, &line.start().convention());
        }
        let why = self.tags.get(tag::TERMINATION);
        let is_abandoned = why.is_some_and(|why| why.is(termination(Stop::Abandonment)));
        (outcome.or(is_abandoned.then_some(Outcome::NoResult)).filter(|_| doubt.is_none()), doubt)
    }

    /// Some programs give a score's first number to whoever moves first from a set-up position.
    /// A loser who made the last move and is ahead, for no stated reason, is a sign of that.
    fn may_be_reversed<P: Dialect>(&self, line: &Line<P>, outcome: Outcome, style: Style) -> bool {
        let end = line.position();
        // Pieces first, then kings.
        let material = |side: Color| {
            let pieces = end.squares().into_iter().filter_map(|square| end.piece_at(square));
            let own = pieces.filter(|piece| piece.color() == side);
            own.fold((0, 0), |(all, kings), piece| (all + 1, kings + u8::from(piece.is_king())))
        };
        line.start().side_to_move() != style.first
            && line.moves().len() > 0
            && outcome.winner() == Some(end.side_to_move().team())
            && material(!end.side_to_move()) > material(end.side_to_move())
            // Where the aim is to lose one's pieces, the count tells nothing.
            && end.evaluate(end.side_to_move().team()) < 0
            // A game that ends with `*` follows the standard.
            && self.score.is_some()
            && self.stated(tag::TERMINATION).is_none()
    }
}
