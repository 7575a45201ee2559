//! A move as text.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded};
use game_trait::Excerpt;

use super::cell::ParseCellError;
use crate::board::Cell;
use crate::cards::Card;
use crate::moves::{Action, Move, SPLIT_STEPS};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            if let Some(card) = self.card() {
                write!(f, "{card} ")?;
            }
            match self.action() {
                Action::Field => f.write_str("out"),
                Action::Forward { from, steps } => write!(f, "{from}+{steps}"),
                Action::Backward { from, steps } => write!(f, "{from}-{steps}"),
                Action::Split { first, steps, second } => {
                    write!(f, "{first}+{steps},{second}+{}", SPLIT_STEPS - steps)
                }
                Action::Swap { own, other } => write!(f, "{own}~{other}"),
                Action::Burn => f.write_str("burn"),
                Action::Discard => f.write_str("discard"),
                Action::Fold => f.write_str("fold"),
            }
        })
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let text = text.plain();
        if text.is("fold") {
            return Ok(Self::FOLD);
        }
        let text = text.trimmed();
        let (card, action) =
            Card::split_off(text).ok_or(ParseMoveError::NoCard(Excerpt::new(text)))?;
        Self::new(card, read_action(action.trimmed())?).ok_or(ParseMoveError::Steps)
    }
}

fn read_action(text: &str) -> Result<Action, ParseMoveError> {
    let words = [("out", Action::Field), ("burn", Action::Burn), ("discard", Action::Discard)];
    if let Some((_, action)) = words.into_iter().find(|(word, _)| text.is(word)) {
        return Ok(action);
    }
    let unknown = ParseMoveError::UnknownAction(Excerpt::new(text));
    let stride = |text: &str, sign: char| -> Result<(Cell, u8), ParseMoveError> {
        let (from, steps) = text.split_once(sign).ok_or(unknown)?;
        Ok((from.parse()?, steps.number().ok_or(unknown)?))
    };
    if let Some((own, other)) = text.split_once('~') {
        Ok(Action::Swap { own: own.parse()?, other: other.parse()? })
    } else if let Some((first, second)) = text.split_once(',') {
        let ((first, steps), (second, rest)) = (stride(first, '+')?, stride(second, '+')?);
        let whole = steps.saturating_add(rest) == SPLIT_STEPS && steps != 0 && rest != 0;
        whole.then_some(Action::Split { first, steps, second }).ok_or(ParseMoveError::SplitSteps)
    } else if text.contains('+') {
        stride(text, '+').map(|(from, steps)| Action::Forward { from, steps })
    } else {
        stride(text, '-').map(|(from, steps)| Action::Backward { from, steps })
    }
}

/// Why a text is not a move in any position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum ParseMoveError {
    /// The text does not start with a card.
    #[error("{0} is not a move: start with a card's rank and suit, as in `AS out` or `TH 0+10`")]
    NoCard(Excerpt),
    /// What follows the card is not a use of it.
    #[error("{0} is not a use of a card: write out, 0+11, 0-4, 20+2,3+5, 3~40, burn or discard")]
    UnknownAction(Excerpt),
    /// A cell does not exist.
    #[error("{0}")]
    Cell(#[from] ParseCellError),
    /// The count of steps is out of range.
    #[error("a marble moves 1 to 13 steps")]
    Steps,
    /// The parts of a split do not make seven.
    #[error("the two parts of a split take at least one step each, and seven together")]
    SplitSteps,
}
