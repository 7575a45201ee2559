//! The rules as text, such as `4c+track=72+lap`.

use core::{fmt, str::FromStr};

use game_support::{Lenient, padded};
use game_trait::Excerpt;

use crate::board::Blockade;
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

impl Blockade {
    const ALL: [Self; 3] = [Self::SameColor, Self::AnyColor, Self::Off];

    const fn name(self) -> &'static str {
        ["same", "any", "off"][self as usize]
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            f.write_str(self.index_and_name().1)?;
            match self {
                Self::Track(value) | Self::Branch(value) => write!(f, "={value}"),
                Self::Blockade(blockade) => write!(f, "={}", blockade.name()),
                _ => Ok(()),
            }
        })
    }
}

impl FromStr for HouseRule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (name, value) = text.split_once('=').unwrap_or((text, ""));
        let blockade = Blockade::ALL.into_iter().find(|blockade| value.is(blockade.name()));
        match name {
            _ if name.is("track") => value.number().map(Self::Track).ok_or(RulesError::Track),
            _ if name.is("branch") => value.number().map(Self::Branch).ok_or(RulesError::Branch),
            _ if name.is("blockade") => blockade.map(Self::Blockade).ok_or(RulesError::Blockade),
            _ => match Self::SWITCHES.into_iter().find(|rule| name.is(rule.index_and_name().1)) {
                Some(rule) if text.contains('=') => Err(RulesError::TakesNoValue(rule)),
                Some(rule) => Ok(rule),
                None => Err(RulesError::UnknownHouseRule(Excerpt::new(name.trimmed()))),
            },
        }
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
            Self::UnknownHouseRule(text) => write!(
                f,
                "there is no house rule {text}: the rules are track=N, branch=N, blockade=any|off, pass-own, \
         lap, fold, five-enters, king-kills-own, queen-burns and red-jack"
            ),
            Self::TakesNoValue(rule) => write!(f, "`{rule}` takes no value"),
            Self::Repeated(rule) => {
                write!(f, "`{rule}` repeats a house rule that is already given")
            }
        })
    }
}
