//! The `Result`, `ResultFormat` and `Termination` tags.

use alloc::string::String;

use game_support::{Lenient, Tags};
use game_trait::{Excerpt, Outcome};

use super::{Reading, Style, stated};
use crate::pdn::line::{Line, Note};
use crate::pdn::syntax::{Score, tag};
use crate::pdn::{Convention, Dialect, WarningKind};
use crate::{ending::Declared, piece::Color};

/// The tag that replaces a game's usual scores. In every format of the standard a win is `2-0`.
pub(crate) const RESULT_FORMAT: &str = "ResultFormat";

/// PDN takes the values of `Termination` from PGN, where a resignation and a draw are "normal".
pub(crate) const fn termination(ending: Declared) -> &'static str {
    match ending {
        Declared::Resignation(_) | Declared::Agreement => "normal",
        Declared::Timeout(_) => "time forfeit",
        Declared::Adjudication(_) => "adjudication",
        Declared::Abandonment => "abandoned",
    }
}

/// What a `Termination` tag, of any program, makes of `outcome`.
pub(crate) fn declared(tags: &Tags, outcome: Outcome) -> Declared {
    let why = stated(tags, tag::TERMINATION).map(|why| why.to_lowercase());
    let says = |wanted: &[&str]| {
        let mut words = why.iter().flat_map(|why| why.split(|c: char| !c.is_alphabetic()));
        words.any(|word| wanted.contains(&word))
    };
    let is_normal = why.is_none() || says(&["normal"]);
    match (outcome, outcome.winner().and_then(Color::of_team).map(|winner| !winner)) {
        (_, Some(loser)) if says(&["time", "timeout"]) => Declared::Timeout(loser),
        (_, Some(loser))
            if is_normal || says(&["resignation", "resigned", "resigns", "resign"]) =>
        {
            Declared::Resignation(loser)
        }
        (Outcome::Draw, _) if is_normal || says(&["agreement", "agreed"]) => Declared::Agreement,
        (Outcome::NoResult, _) => Declared::Abandonment,
        (_, loser) => Declared::Adjudication(loser),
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

impl Reading {
    /// The result that the tag reports, or else the score after the moves, or else the board.
    pub(crate) fn read_outcome<P: Dialect>(
        &mut self,
        line: &mut Line<P>,
        style: Style,
    ) -> Option<Outcome> {
        let convention = line.start().convention();
        let outcome_of = |score| match score {
            Score::First => Outcome::Win(style.first.team()),
            Score::Second => Outcome::Win((!style.first).team()),
            Score::Draw => Outcome::Draw,
            Score::Neither => Outcome::NoResult,
        };
        let (mut tagged, mut keeps_text) = (None, false);
        if let Some((place, text)) = self.stated(tag::RESULT) {
            let plain = Score::of_tag(&text);
            let is_draw = || self.stated(RESULT_FORMAT).is_some() && is_uneven_draw(&text);
            tagged = plain.or_else(|| is_draw().then_some(Score::Draw)).map(|score| (place, score));
            keeps_text = plain.is_none() && (tagged.is_some() || self.draft.score.is_none());
            if tagged.is_none() {
                self.warn(place, WarningKind::UnknownResult(Excerpt::new(&text)));
            }
        }
        let (reported, on_board) = (tagged.or(self.draft.score), line.position().turn().outcome());
        if let Some((place, score)) = reported {
            if let Some((place, other)) = self.draft.score.filter(|&(_, other)| other != score) {
                self.warn(place, WarningKind::ResultsDiffer);
                // The writer ends every game with `*`, which would lose this score.
                line.push_note(Note::Comment(Score::text(Some(other), false).into()));
            }
            match on_board {
                Some(shown) if shown != outcome_of(score) => {
                    self.warn(place, WarningKind::ResultAgainstBoard)
                }
                None if self.may_be_reversed(line, outcome_of(score), style) => {
                    self.warn(place, WarningKind::ResultMayBeReversed);
                }
                _ => {}
            }
        }
        let outcome = reported.map(|(_, score)| outcome_of(score)).or(on_board);
        if outcome == Some(Outcome::NoResult) {
            self.draft.tags.put(tag::RESULT, Some(Score::text(Some(Score::Neither), false)));
        } else if !keeps_text {
            restate_result(&mut self.draft.tags, outcome, style, &convention);
        }
        let why = self.draft.tags.get(tag::TERMINATION);
        let is_abandoned = why.is_some_and(|why| why.is(termination(Declared::Abandonment)));
        outcome.or(is_abandoned.then_some(Outcome::NoResult))
    }

    /// Some 10×10 tournaments share ten points. Such a score, as in `4-6`, looks like a last move,
    /// and is only known by being the `Result` tag's value.
    pub(super) fn drop_score_of_another_scale(&mut self) {
        let result = self.stated(tag::RESULT).filter(|_| self.draft.score.is_none());
        let items = &mut self.draft.main_line;
        let last =
            items.iter().enumerate().rev().find_map(|(at, item)| Some((at, item.as_move()?)));
        if let (Some((at, last)), Some((_, result))) = (last, result)
            && *last.word.text == *result
        {
            items.remove(at);
        }
    }

    /// Some programs give a score's first number to whoever moves first from a set-up position.
    /// A loser who made the last move and is ahead, for no stated reason, is a sign of that.
    fn may_be_reversed<P: Dialect>(&self, line: &Line<P>, outcome: Outcome, style: Style) -> bool {
        let winner = outcome.winner().and_then(Color::of_team);
        line.start().side_to_move() != style.first
            && line.moves().len() > 0
            && winner == Some(line.position().side_to_move())
            && P::last_mover_is_ahead(line.position())
            && self.stated(tag::TERMINATION).is_none()
    }
}
