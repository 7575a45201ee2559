//! The flags that choose a Jackaroo table.

use jackaroo_rules::{HouseRule, Mode, Rules, RulesBuilder};

use super::{BadArgument, bad_argument};

#[derive(clap::Args, Default, PartialEq)]
pub(crate) struct Table {
    /// Jackaroo: 2, 3 or 4 players [default: 4]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Jackaroo: the complex King, 5 and 10
    #[arg(long)]
    complex: bool,
    /// Jackaroo: house rules, from track=N, branch=1, blockade=any|off, pass-own, lap, fold,
    /// five-enters, king-kills-own, queen-burns and red-jack
    #[arg(long, value_name = "NAME[=VALUE],…", value_delimiter = ',')]
    house: Vec<HouseRule>,
}

impl Table {
    pub(crate) fn rules(&self) -> Result<Rules, BadArgument> {
        let mode = if self.complex { Mode::Complex } else { Mode::Normal };
        let table = Rules::builder().player_count(self.players.unwrap_or(4)).mode(mode);
        self.house.iter().copied().fold(table, RulesBuilder::house).build().map_err(bad_argument)
    }
}
