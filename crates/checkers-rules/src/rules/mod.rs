//! The rule options: what a player who can capture may do, and which draws are automatic.
//! Their text form is in `text/rules.rs`.

/// What a player who can capture may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Captures {
    /// Only captures are legal.
    #[default]
    Forced,
    /// Captures and steps are both legal.
    Optional,
    /// Both are legal, but after a step the opponent takes off a piece that could have captured.
    Huffing,
}

/// The rules that a game is played under. The default is [`TOURNAMENT`](Self::TOURNAMENT).
///
/// The text form is a preset, then any of `+captures=forced|optional|huffing`,
/// `+repetition=on|off` and `+no-progress=on|off`.
///
/// ```
/// use checkers_rules::{Captures, Rules};
///
/// let rules = Rules::TOURNAMENT.with_captures(Captures::Huffing);
/// assert_eq!(rules.to_string(), "tournament+captures=huffing");
/// assert_eq!("casual".parse(), Ok(Rules::CASUAL));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    captures: Captures,
    repetition_draw: bool,
    no_progress_draw: bool,
}

impl Rules {
    /// Forced captures, and both automatic draws.
    pub const TOURNAMENT: Self =
        Self { captures: Captures::Forced, repetition_draw: true, no_progress_draw: true };

    /// Optional captures, and a draw by agreement only.
    pub const CASUAL: Self =
        Self { captures: Captures::Optional, repetition_draw: false, no_progress_draw: false };

    /// How many plies in a row without a capture, a huff or a man's move make a draw.
    pub const NO_PROGRESS_PLIES: usize = 80;

    /// These rules with another capture rule.
    #[must_use]
    #[inline]
    pub const fn with_captures(self, captures: Captures) -> Self {
        Self { captures, ..self }
    }

    /// These rules with the [draw by repetition](Self::repetition_draw) on or off.
    #[must_use]
    pub const fn with_repetition_draw(self, repetition_draw: bool) -> Self {
        Self { repetition_draw, ..self }
    }

    /// These rules with the [draw for lack of progress](Self::no_progress_draw) on or off.
    #[must_use]
    pub const fn with_no_progress_draw(self, no_progress_draw: bool) -> Self {
        Self { no_progress_draw, ..self }
    }

    /// The capture rule.
    #[inline]
    pub const fn captures(self) -> Captures {
        self.captures
    }

    /// Whether a game is drawn when a position, with the same side to move, occurs a third time.
    #[inline]
    pub const fn repetition_draw(self) -> bool {
        self.repetition_draw
    }

    /// Whether a game is drawn after [`NO_PROGRESS_PLIES`](Self::NO_PROGRESS_PLIES).
    #[inline]
    pub const fn no_progress_draw(self) -> bool {
        self.no_progress_draw
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TOURNAMENT
    }
}
