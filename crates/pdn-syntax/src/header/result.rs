//! The `Result`, `ResultFormat` and `Termination` tags.

use alloc::string::String;

use game_support::{Lenient, Tags};
use game_trait::{Excerpt, GameState, Outcome};

use super::{Reading, Style, stated};
use crate::dialect::{Convention, Dialect, Side};
use crate::line::{Note, Tree};
use crate::syntax::{Doubt, Score, tag};

/// The tag that replaces a game's usual scores. In every format of the standard a win is `2-0`.
pub(crate) const RESULT_FORMAT: &str = "ResultFormat";

/// How a game ended, apart from what its moves show. A variant that names a side names the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// That side resigned.
    Resignation(Side),
    /// That side ran out of time.
    Timeout(Side),
    /// A draw that the players agreed, or that the rules declare.
    Draw,
    /// A loss or a draw that was declared for another reason.
    Adjudication(Option<Side>),
    /// No result.
    Abandonment,
}

impl Verdict {
    /// PDN takes the values of `Termination` from PGN, where a resignation and a draw are "normal".
    pub(crate) const fn termination(self) -> &'static str {
        match self {
            Self::Resignation(_) | Self::Draw => "normal",
            Self::Timeout(_) => "time forfeit",
            Self::Adjudication(_) => "adjudication",
            Self::Abandonment => "abandoned",
        }
    }
}

/// What a `Termination` tag, of any program, makes of `outcome`.
pub(crate) fn verdict(tags: &Tags, outcome: Outcome, convention: &Convention) -> Verdict {
    let why = stated(tags, tag::TERMINATION).map(|why| why.to_lowercase());
    let says = |wanted: &[&str]| {
        let mut words = why.iter().flat_map(|why| why.split(|c: char| !c.is_alphabetic()));
        words.any(|word| wanted.contains(&word))
    };
    let is_normal = why.is_none() || says(&["normal"]);
    match (outcome, outcome.winner().map(|team| !convention.side(team))) {
        (_, Some(loser)) if says(&["time", "timeout"]) => Verdict::Timeout(loser),
        (_, Some(loser))
            if is_normal || says(&["resignation", "resigned", "resigns", "resign"]) =>
        {
            Verdict::Resignation(loser)
        }
        (Outcome::Draw, _) if is_normal || says(&["agreement", "agreed"]) => Verdict::Draw,
        (Outcome::NoResult, _) => Verdict::Abandonment,
        (_, loser) => Verdict::Adjudication(loser),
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
        Some(team) if convention.side(team) == style.first => Some(Score::First),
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

impl<D: Dialect> Reading<D> {
    /// The result that the tag reports, or else the score after the moves, or else the board.
    pub(crate) fn read_outcome(&mut self, line: &mut Tree<D>, style: Style) -> Option<Outcome> {
        let convention = D::convention(line.start());
        let outcome_of = |score| match score {
            Score::First => Outcome::Win(convention.team(style.first)),
            Score::Second => Outcome::Win(convention.team(!style.first)),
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
                self.doubt(place, Doubt::UnknownResult(Excerpt::new(&text)));
            }
        }
        let (reported, on_board) = (tagged.or(self.draft.score), line.position().turn().outcome());
        if let Some((place, score)) = reported {
            if let Some((place, other)) = self.draft.score.filter(|&(_, other)| other != score) {
                self.doubt(place, Doubt::ResultsDiffer);
                // The writer ends every game with `*`, which would lose this score.
                line.push_note(Note::Comment(Score::text(Some(other), false).into()));
            }
            match on_board {
                Some(shown) if shown != outcome_of(score) => {
                    self.doubt(place, Doubt::ResultAgainstBoard)
                }
                None if self.may_be_reversed(line, outcome_of(score), style) => {
                    self.doubt(place, Doubt::ResultMayBeReversed);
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
        let is_abandoned = why.is_some_and(|why| why.is(Verdict::Abandonment.termination()));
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
    fn may_be_reversed(&self, line: &Tree<D>, outcome: Outcome, style: Style) -> bool {
        let winner = outcome.winner().map(|team| D::convention(line.start()).side(team));
        D::side_to_move(line.start()) != style.first
            && !line.moves().is_empty()
            && winner == Some(D::side_to_move(line.position()))
            && D::last_mover_is_ahead(line.position())
            && self.stated(tag::TERMINATION).is_none()
    }
}
