//! The house rules, described for a program that lets people choose them.

use super::house_rule::{DESCRIPTIONS, Description, HouseRule, OptionGroup};
use super::table::Rules;
use super::values::{JackSwaps, RoundSizes};
use crate::board::{Blockade, Track};

/// A house rule apart from its value: what a settings screen shows as one row.
///
/// `Display` gives its key and the form of its values, as in `blockade=same|any|off`.
///
/// ```
/// use jackaroo_rules::{HouseOption, HouseRule};
///
/// for option in HouseOption::all() {
///     println!("{option:24} {}", option.description());
/// }
/// let branch = HouseRule::Branch(1).option();
/// assert!(branch.values().eq([HouseRule::Branch(1), HouseRule::Branch(2)]));
/// assert_eq!(branch.default_value(), Some(HouseRule::Branch(2)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HouseOption(u8);

impl HouseOption {
    /// Every option, in the order in which a table's text gives them.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..DESCRIPTIONS.len() as u8).map(Self)
    }

    /// How a table's text names it, such as `pass-own`.
    pub const fn key(self) -> &'static str {
        self.row().name
    }

    /// What it does, in a sentence or two of English.
    pub const fn description(self) -> &'static str {
        self.row().summary
    }

    /// What it is about.
    pub const fn group(self) -> OptionGroup {
        self.row().group
    }

    /// The rules to offer for it. An option that is only on or off has one, which turns it on.
    ///
    /// They are all that it can have, except for `deal`: that lists the usual few, and takes any
    /// [`RoundSizes`].
    pub fn values(self) -> impl Iterator<Item = HouseRule> + Clone {
        (0..=u8::MAX).map_while(move |nth| match self.row().rule {
            HouseRule::Track(_) => Track::lengths().nth(nth.into()).map(HouseRule::Track),
            HouseRule::Branch(_) => Track::branch_gaps().nth(nth.into()).map(HouseRule::Branch),
            HouseRule::Blockade(_) => {
                Blockade::ALL.into_iter().nth(nth.into()).map(HouseRule::Blockade)
            }
            HouseRule::Deal(_) => {
                RoundSizes::USUAL.into_iter().nth(nth.into()).map(HouseRule::Deal)
            }
            HouseRule::Jack(_) => JackSwaps::ALL.into_iter().nth(nth.into()).map(HouseRule::Jack),
            switch => (nth == 0).then_some(switch),
        })
    }

    /// Its value in the standard game. `None` for an option that is only on or off: it is off.
    pub fn default_value(self) -> Option<HouseRule> {
        self.value_in(Rules::default())
    }

    /// Its value at this table. `None` if it is off.
    pub fn value_in(self, rules: Rules) -> Option<HouseRule> {
        match self.row().rule {
            HouseRule::Track(_) => Some(HouseRule::Track(rules.track.length)),
            HouseRule::Branch(_) => Some(HouseRule::Branch(rules.track.branch_gap)),
            HouseRule::Blockade(_) => Some(HouseRule::Blockade(rules.track.blockade)),
            HouseRule::Deal(_) => Some(HouseRule::Deal(rules.round_sizes)),
            HouseRule::Jack(_) => Some(HouseRule::Jack(rules.jack)),
            switch => rules.has(switch).then_some(switch),
        }
    }

    /// The switch, or else the rule at its standard value.
    pub(crate) const fn rule(self) -> HouseRule {
        self.row().rule
    }

    const fn row(self) -> &'static Description {
        &DESCRIPTIONS[self.0 as usize]
    }
}

impl HouseRule {
    /// The option that this is a value of.
    pub const fn option(self) -> HouseOption {
        HouseOption(self.row())
    }
}

impl Rules {
    /// The rules in which this table departs from the standard.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> + Clone {
        let departs = move |option: &HouseOption| self.departs(option.rule());
        HouseOption::all().filter(departs).filter_map(move |option| option.value_in(self))
    }
}
