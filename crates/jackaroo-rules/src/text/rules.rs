//! The rules as text, such as `4c+track=72+lap`.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded, write_joined};
use game_trait::Excerpt;

use crate::rules::{HouseOption, HouseRule, Mode, Rules, RulesError};

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            write!(
                f,
                "{}{}",
                self.player_count(),
                if self.mode() == Mode::Complex { 'c' } else { 'n' }
            )?;
            self.house_rules().try_for_each(|rule| write!(f, "+{rule}"))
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
        let mut parts = text.split('+').map(Lenient::trimmed);
        let table = parts.next().unwrap_or_default();
        let with_mode =
            |(letters, mode)| Some((table.strip_suffix::<[char; 2]>(letters)?.number()?, mode));
        let modes = [(['n', 'N'], Mode::Normal), (['c', 'C'], Mode::Complex)];
        let (players, mode) = modes
            .into_iter()
            .find_map(with_mode)
            .ok_or(RulesError::UnknownTable(Excerpt::new(table)))?;

        let (mut builder, mut given) = (Self::builder().player_count(players.into()).mode(mode), 0);
        for part in parts {
            let rule: HouseRule = part.parse()?;
            if given & rule.bit() != 0 {
                return Err(RulesError::Repeated(rule));
            }
            given |= rule.bit();
            builder = builder.house(rule);
        }
        builder.build()
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self {
            Self::UnknownTable(text) => write!(
                f,
                "{text} is not a table: write the number of players, then n or c, as in 4n"
            ),
            Self::Players => f.write_str("a table seats 2 to 4 players"),
            Self::Track => f.write_str("`track` takes a multiple of 4 from 64 to 100"),
            Self::Branch => f.write_str("`branch` takes 1 or 2"),
            Self::Blockade => f.write_str("`blockade` takes `same`, `any` or `off`"),
            Self::Deal => f.write_str(
                "`deal` takes one to three sizes from 2 to 6, as in 4-4-5, or `standard`",
            ),
            Self::Jack => f.write_str("`jack` takes `own`, `rivals` or `any`"),
            Self::UnknownHouseRule(text) => {
                write!(f, "there is no house rule {text}: the rules are ")?;
                write_joined(f, HouseOption::all(), ", ")
            }
            Self::TakesNoValue(rule) => write!(f, "`{rule}` takes no value"),
            Self::Repeated(rule) => {
                write!(f, "`{rule}` repeats a house rule that is already given")
            }
        })
    }
}
