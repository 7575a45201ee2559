//! The rules as text, such as `4c+track=72+lap`.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded};
use game_trait::Excerpt;

use crate::rules::{HouseRule, Mode, Rules, RulesError};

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
