//! A game's result and the reason for it, as text.

use game_support::Lenient;
use game_trait::Outcome;

use super::word::{DASHES, digits, unpadded};
use crate::{Color, Ending};

/// The score that `text` starts with, and its length.
pub(super) fn score(text: &str) -> Option<(Outcome, usize)> {
    let (black, rest) = half_points(text)?;
    let after_dash = |rest| {
        let rest = unpadded(rest);
        rest.strip_prefix(DASHES).or_else(|| rest.strip_prefix(':')).map(unpadded)
    };
    let (white, rest) = match after_dash(rest).and_then(half_points) {
        None if black == 1 => (1, rest),
        white => white?,
    };
    // `1-10` is a move, and `1/2/2024` a date.
    if digits(rest.strip_prefix(['-', 'x', '/']).unwrap_or(rest)) > 0 {
        return None;
    }
    let outcome = match (black, white) {
        (2 | 4, 0) => Outcome::Win(Color::Black.team()),
        (0, 2 | 4) => Outcome::Win(Color::White.team()),
        (1, 1) | (2, 2) => Outcome::Draw,
        (0, 0) => Outcome::NoResult,
        _ => return None,
    };
    Some((outcome, text.len() - rest.len()))
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    let (halves, length) = match text.as_bytes() {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => (1, 3),
        [points @ b'0'..=b'2', ..] => (2 * (points - b'0'), 1),
        _ => return Some((1, text.strip_prefix('½')?)),
    };
    Some((halves, &text[length..]))
}

/// What a `Result` tag says.
pub(super) fn of_tag(value: &str) -> Option<Outcome> {
    match score(value.trimmed()) {
        Some((outcome, length)) if length == value.trimmed().len() => Some(outcome),
        _ => (value.is("draw") || value.is("drawn")).then_some(Outcome::Draw),
    }
}

/// The value of a `Result` tag.
pub(super) fn text(outcome: Option<Outcome>) -> &'static str {
    match (outcome, outcome.and_then(Outcome::winner).and_then(Color::of_team)) {
        (_, Some(Color::Black)) => "1-0",
        (_, Some(Color::White)) => "0-1",
        (Some(Outcome::Draw), _) => "1/2-1/2",
        _ => "*",
    }
}

pub(super) const ABANDONED: &str = "abandoned";

/// The value of a `Termination` tag. An ending on the board needs none.
pub(super) const fn termination(ending: Ending) -> Option<&'static str> {
    Some(match ending {
        Ending::NoPieces(_) | Ending::Blocked(_) => return None,
        Ending::Resignation(_) => "resignation",
        Ending::Timeout(_) => "time forfeit",
        Ending::Abandonment => ABANDONED,
        Ending::Agreement => "agreement",
        Ending::Repetition => "repetition",
        Ending::NoProgress => "no progress",
    })
}

/// Whether a `Termination` tag, of any program, tells of a loss on time.
pub(super) fn is_on_time(termination: &str) -> bool {
    termination
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.is("time") || word.is("timeout"))
}
