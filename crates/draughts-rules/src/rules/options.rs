//! A game with its options.

use super::variant::Variant;
use crate::board::Board;

/// The rules that a game is played under: a [`Variant`], and options that apply to any.
///
/// The text form is the game's name, then any of `+giveaway`, `+breakthrough`, `+repetition=off`,
/// `+no-progress=off` and `+endgames=off`. The default is [`INTERNATIONAL`](Self::INTERNATIONAL).
///
/// ```
/// use draughts_rules::Rules;
///
/// let rules = Rules::RUSSIAN.with_giveaway(true);
/// assert_eq!(rules.to_string(), "russian+giveaway");
/// assert_eq!("russian+giveaway".parse(), Ok(rules));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    /// One bit for each [`Switch`] that is on.
    switches: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Giveaway,
    Breakthrough,
    Repetition,
    NoProgress,
    Endgames,
}

impl Rules {
    /// This game with all its draws, and neither giveaway nor breakthrough.
    pub const fn new(variant: Variant) -> Self {
        Self { variant, switches: 0 }.with_automatic_draws(true)
    }

    /// The game.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The board that it is played on.
    #[inline]
    pub const fn board(self) -> Board {
        self.variant.board()
    }

    /// Whether the player with no legal move wins.
    #[inline]
    pub const fn giveaway(self) -> bool {
        self.has(Switch::Giveaway)
    }

    /// Whether the first to crown a man wins.
    #[inline]
    pub const fn breakthrough(self) -> bool {
        self.has(Switch::Breakthrough)
    }

    /// Whether a game is drawn when a position, with the same side to move, occurs a third time,
    /// or in Italian a fourth.
    #[inline]
    pub const fn repetition_draw(self) -> bool {
        self.has(Switch::Repetition)
    }

    /// Whether a game is drawn after a long run of plies without progress. Under giveaway none is,
    /// whatever this says.
    #[inline]
    pub const fn no_progress_draw(self) -> bool {
        self.has(Switch::NoProgress)
    }

    /// Whether a game is drawn when one of its [`Endgame`](crate::Endgame)s lasts too long. Under
    /// giveaway none is, whatever this says.
    #[inline]
    pub const fn endgame_draws(self) -> bool {
        self.has(Switch::Endgames)
    }

    /// These rules with [giveaway](Self::giveaway) on or off.
    #[must_use]
    pub const fn with_giveaway(self, on: bool) -> Self {
        self.with(Switch::Giveaway, on)
    }

    /// These rules with [breakthrough](Self::breakthrough) on or off.
    #[must_use]
    pub const fn with_breakthrough(self, on: bool) -> Self {
        self.with(Switch::Breakthrough, on)
    }

    /// These rules with the [draw by repetition](Self::repetition_draw) on or off.
    #[must_use]
    pub const fn with_repetition_draw(self, on: bool) -> Self {
        self.with(Switch::Repetition, on)
    }

    /// These rules with the [draw for lack of progress](Self::no_progress_draw) on or off.
    #[must_use]
    pub const fn with_no_progress_draw(self, on: bool) -> Self {
        self.with(Switch::NoProgress, on)
    }

    /// These rules with the [drawn endings](Self::endgame_draws) on or off.
    #[must_use]
    pub const fn with_endgame_draws(self, on: bool) -> Self {
        self.with(Switch::Endgames, on)
    }

    /// These rules with all three kinds of draw on or off.
    #[must_use]
    pub const fn with_automatic_draws(self, on: bool) -> Self {
        self.with_repetition_draw(on).with_no_progress_draw(on).with_endgame_draws(on)
    }

    #[inline]
    pub(crate) const fn has(self, switch: Switch) -> bool {
        self.switches & 1 << switch as u8 != 0
    }

    pub(crate) const fn with(self, switch: Switch, on: bool) -> Self {
        let others = self.switches & !(1 << switch as u8);
        Self { switches: others | (on as u8) << switch as u8, ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Variant::default())
    }
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self::new(variant)
    }
}
