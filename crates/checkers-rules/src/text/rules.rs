//! The rule options as text, such as `tournament+captures=huffing`.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded};
use game_trait::Excerpt;

use crate::rules::{Captures, Rules};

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
        match text.plain() {
            name if name.is("forced") => Ok(Self::Forced),
            name if name.is("optional") => Ok(Self::Optional),
            name if name.is("huffing") => Ok(Self::Huffing),
            _ => Err(RulesError::UnknownCaptures(Excerpt::new(text))),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            let (name, preset) = if self.repetition_draw() || self.no_progress_draw() {
                ("tournament", Self::TOURNAMENT)
            } else {
                ("casual", Self::CASUAL)
            };
            f.write_str(name)?;
            if self.captures() != preset.captures() {
                write!(f, "+captures={}", self.captures())?;
            }
            if self.repetition_draw() != preset.repetition_draw() {
                f.write_str("+repetition=off")?;
            }
            if self.no_progress_draw() != preset.no_progress_draw() {
                f.write_str("+no-progress=off")?;
            }
            Ok(())
        })
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.plain();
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

impl Rules {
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

/// Why a text does not describe rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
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
