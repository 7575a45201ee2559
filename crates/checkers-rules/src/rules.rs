//! The rule options, and their text form.

use core::{fmt, str::FromStr};

use game_support::Lenient;
use game_trait::Excerpt;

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

impl fmt::Display for Captures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Forced => "forced",
            Self::Optional => "optional",
            Self::Huffing => "huffing",
        })
    }
}

impl FromStr for Captures {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        match text {
            _ if text.is("forced") => Ok(Self::Forced),
            _ if text.is("optional") => Ok(Self::Optional),
            _ if text.is("huffing") => Ok(Self::Huffing),
            _ => Err(RulesError::UnknownCaptures(Excerpt::new(text))),
        }
    }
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

    fn with_option(self, option: &str) -> Result<Self, RulesError> {
        let unknown = RulesError::UnknownOption(Excerpt::new(option));
        let (name, value) = option.split_once('=').ok_or(unknown)?;
        let switch = (value.is("on") || value.is("off")).then_some(value.is("on")).ok_or(unknown);
        match name {
            _ if name.is("captures") => Ok(self.with_captures(value.parse()?)),
            _ if name.is("repetition") => Ok(self.with_repetition_draw(switch?)),
            _ if name.is("no-progress") => Ok(self.with_no_progress_draw(switch?)),
            _ => Err(unknown),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::TOURNAMENT
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, preset) = if self.repetition_draw || self.no_progress_draw {
            ("tournament", Self::TOURNAMENT)
        } else {
            ("casual", Self::CASUAL)
        };
        f.write_str(name)?;
        if self.captures != preset.captures {
            write!(f, "+captures={}", self.captures)?;
        }
        if self.repetition_draw != preset.repetition_draw {
            f.write_str("+repetition=off")?;
        }
        if self.no_progress_draw != preset.no_progress_draw {
            f.write_str("+no-progress=off")?;
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts = text.split('+');
        let preset = match parts.next().unwrap_or_default() {
            name if name.is("tournament") => Self::TOURNAMENT,
            name if name.is("casual") => Self::CASUAL,
            name => return Err(RulesError::UnknownPreset(Excerpt::new(name))),
        };
        let mut given = arrayvec::ArrayVec::<&str, 3>::new();
        parts.try_fold(preset, |rules, option| {
            let (rules, name) =
                (rules.with_option(option)?, option.split('=').next().unwrap_or_default());
            let is_new = !given.iter().any(|earlier| name.is(earlier))
                && given.try_push(name.trimmed()).is_ok();
            if is_new { Ok(rules) } else { Err(RulesError::Repeated(Excerpt::new(option))) }
        })
    }
}

/// Why a text does not describe rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text does not start with a preset.
    #[error("there is no preset {0}: the presets are `tournament` and `casual`")]
    UnknownPreset(Excerpt),
    /// The capture rule is not one of the three.
    #[error("there is no capture rule {0}: the rules are `forced`, `optional` and `huffing`")]
    UnknownCaptures(Excerpt),
    /// An option's name or value is unknown.
    #[error(
        "there is no option {0}: the options are `captures=RULE`, `repetition=on|off` and \
         `no-progress=on|off`"
    )]
    UnknownOption(Excerpt),
    /// The text gives this option a second time.
    #[error("{0} repeats an option that is already given")]
    Repeated(Excerpt),
}
