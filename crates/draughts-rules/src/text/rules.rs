//! Games and their options as text.

use core::{fmt, str::FromStr};

use game_support::{Joined, Lenient, padded};
use game_trait::Excerpt;

use crate::rules::{Rules, Switch, Variant};

pub(crate) const SWITCHES: [(Switch, &str); 5] = [
    (Switch::Giveaway, "giveaway"),
    (Switch::Breakthrough, "breakthrough"),
    (Switch::Repetition, "repetition"),
    (Switch::NoProgress, "no-progress"),
    (Switch::Endgames, "endgames"),
];

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a game's name, or its number in PDN's `GameType` tag.
impl FromStr for Variant {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let plain = text.plain();
        let named = Self::ALL.iter().copied().find(|variant| plain.is(variant.name()));
        named
            .or_else(|| Self::from_game_type(plain.number()?))
            .ok_or_else(|| RulesError::UnknownVariant(Excerpt::new(text.trimmed())))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            f.write_str(self.variant().name())?;
            let usual = Self::new(self.variant());
            SWITCHES.into_iter().try_for_each(|(switch, name)| match self.has(switch) {
                on if on == usual.has(switch) => Ok(()),
                true => write!(f, "+{name}"),
                false => write!(f, "+{name}=off"),
            })
        })
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.plain();
        let mut parts = text.split('+');
        let usual = Self::new(parts.next().unwrap_or_default().parse()?);
        let mut given = [false; SWITCHES.len()];
        parts.try_fold(usual, |rules, option| {
            let (name, value) = option.split_once('=').unwrap_or((option, "on"));
            let known = SWITCHES.into_iter().find(|(_, known)| name.is(known));
            let (switch, _) = known
                .filter(|_| value.is("on") || value.is("off"))
                .ok_or_else(|| RulesError::UnknownOption(Excerpt::new(option)))?;
            if core::mem::replace(&mut given[switch as usize], true) {
                return Err(RulesError::Repeated(Excerpt::new(option)));
            }
            Ok(rules.with(switch, value.is("on")))
        })
    }
}

/// Why a text does not describe rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum RulesError {
    /// The text does not start with a game.
    #[error("there is no draughts game {0}: the games are {all}", all = Joined(Variant::ALL, ", "))]
    UnknownVariant(Excerpt),
    /// An option's name or value is unknown.
    #[error(
        "there is no option {0}: the options are `giveaway`, `breakthrough`, `repetition=off`, \
         `no-progress=off` and `endgames=off`"
    )]
    UnknownOption(Excerpt),
    /// The text gives this option a second time.
    #[error("{0} repeats an option that is already given")]
    Repeated(Excerpt),
}
