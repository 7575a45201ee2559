//! One house rule as text, such as `lap` or `track=72`.

use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;
use game_support::{Lenient, padded, write_joined};
use game_trait::Excerpt;

use crate::board::Blockade;
use crate::rules::{HouseOption, HouseRule, JackSwaps, OptionGroup, RoundSizes, RulesError};

const STANDARD_ROUNDS: &str = "standard";

impl Blockade {
    const fn name(self) -> &'static str {
        ["same", "any", "off"][self as usize]
    }
}

impl JackSwaps {
    const fn name(self) -> &'static str {
        ["own", "rivals", "any"][self as usize]
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            f.write_str(self.option().key())?;
            match self {
                Self::Track(value) | Self::Branch(value) => write!(f, "={value}"),
                Self::Blockade(blockade) => write!(f, "={}", blockade.name()),
                Self::Deal(sizes) => write!(f, "={sizes}"),
                Self::Jack(swaps) => write!(f, "={}", swaps.name()),
                _ => Ok(()),
            }
        })
    }
}

impl FromStr for HouseRule {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.plain();
        let (name, value) = text.split_once('=').unwrap_or((&text, ""));
        let option = HouseOption::all().find(|option| name.is(option.key()));
        match option
            .ok_or_else(|| RulesError::UnknownHouseRule(Excerpt::new(name.trimmed())))?
            .rule()
        {
            Self::Track(_) => value.number().map(Self::Track).ok_or(RulesError::Track),
            Self::Branch(_) => value.number().map(Self::Branch).ok_or(RulesError::Branch),
            Self::Blockade(_) => {
                let named = Blockade::ALL.into_iter().find(|blockade| value.is(blockade.name()));
                named.map(Self::Blockade).ok_or(RulesError::Blockade)
            }
            Self::Deal(_) => value.parse().map(Self::Deal),
            Self::Jack(_) => {
                let named = JackSwaps::ALL.into_iter().find(|swaps| value.is(swaps.name()));
                named.map(Self::Jack).ok_or(RulesError::Jack)
            }
            switch if text.contains('=') => Err(RulesError::TakesNoValue(switch)),
            switch => Ok(switch),
        }
    }
}

impl fmt::Display for HouseOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| {
            f.write_str(self.key())?;
            let names = match self.rule() {
                HouseRule::Track(_) | HouseRule::Branch(_) => return f.write_str("=N"),
                HouseRule::Deal(_) => return f.write_str("=N[-N[-N]]"),
                HouseRule::Blockade(_) => Blockade::ALL.map(Blockade::name),
                HouseRule::Jack(_) => JackSwaps::ALL.map(JackSwaps::name),
                _ => return Ok(()),
            };
            f.write_str("=")?;
            write_joined(f, names, "|")
        })
    }
}

impl fmt::Debug for HouseOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HouseOption({})", self.key())
    }
}

impl fmt::Display for OptionGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["cards", "movement", "seats", "dealing"][*self as usize])
    }
}

impl fmt::Display for RoundSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| match self.sizes() {
            [] => f.write_str(STANDARD_ROUNDS),
            sizes => write_joined(f, sizes, "-"),
        })
    }
}

impl fmt::Debug for RoundSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RoundSizes({self})")
    }
}

impl FromStr for RoundSizes {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let text = text.plain();
        if text.is(STANDARD_ROUNDS) {
            return Ok(Self::STANDARD);
        }
        let mut sizes = ArrayVec::<u8, { Self::MAX_SIZES }>::new();
        for size in text.split('-') {
            sizes.try_push(size.number().ok_or(RulesError::Deal)?).map_err(|_| RulesError::Deal)?;
        }
        Self::new(&sizes)
    }
}
