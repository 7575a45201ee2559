//! A game's result as text.

use game_support::Lenient;

use crate::notation::letters::{after, digits, first, unpadded};

/// Whose point it is, by the order of the two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    First,
    Second,
    Draw,
    /// Both sides were declared to have lost.
    Neither,
}

impl Score {
    /// The score that `text` starts with, and its length.
    pub(super) fn leading(text: &str) -> Option<(Self, usize)> {
        let (left, rest) = half_points(text)?;
        let after_dash = after(unpadded(rest), ['-', ':']).map(unpadded);
        let (right, rest) = match after_dash.and_then(half_points) {
            // A lone `½` is a draw.
            None if left == 1 => (1, rest),
            right => right?,
        };
        // `1-10` is a move, and `1/2/2024` a date.
        if digits(after(rest, ['-', 'x', '/']).unwrap_or(rest)).is_some() {
            return None;
        }
        let score = match (left, right) {
            (2 | 4, 0) => Self::First,
            (0, 2 | 4) => Self::Second,
            (1, 1) | (2, 2) => Self::Draw,
            (0, 0) => Self::Neither,
            _ => return None,
        };
        Some((score, text.len() - rest.len()))
    }

    /// What a `Result` tag says.
    pub(crate) fn of_tag(value: &str) -> Option<Self> {
        match Self::leading(value) {
            Some((score, length)) if length == value.len() => Some(score),
            _ => (value.is("draw") || value.is("drawn")).then_some(Self::Draw),
        }
    }

    /// A Delft score, such as `4-6`: the winner has more of ten points.
    pub(crate) fn out_of_ten(value: &str) -> Option<Self> {
        let (first, second) = value.split_once(['-', ':'])?;
        let first = first
            .number()
            .filter(|first| second.number() == 10_u8.checked_sub(*first) && *first <= 10)?;
        Some(match first {
            ..5 => Self::Second,
            5 => Self::Draw,
            _ => Self::First,
        })
    }

    /// The value of a `Result` tag, where a win counts one point or, if `doubled`, two.
    pub(crate) fn text(score: Option<Self>, doubled: bool) -> &'static str {
        let texts = match score {
            Some(Self::First) => ["1-0", "2-0"],
            Some(Self::Second) => ["0-1", "0-2"],
            Some(Self::Draw) => ["1/2-1/2", "1-1"],
            Some(Self::Neither) => return "0-0",
            None => return "*",
        };
        texts[usize::from(doubled)]
    }
}

/// One side's points, counted in halves, and the text after them.
#[inline]
fn half_points(text: &str) -> Option<(u8, &str)> {
    let (letter, rest) = first(text)?;
    let (whole, half) = match letter {
        '0' => (0, after(rest, ['.', ',']).and_then(|rest| after(rest, ['5']))),
        '1' => (2, after(rest, ['/']).and_then(|rest| after(rest, ['2']))),
        '2' => (4, None),
        '½' => (1, None),
        _ => return None,
    };
    Some(half.map_or((whole, rest), |rest| (1, rest)))
}
