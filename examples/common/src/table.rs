//! The flags that choose a Jackaroo table.

use jackaroo_rules::{HouseOption, HouseRule, Mode, Rules, RulesBuilder, RulesError};

use crate::{BadArgument, bad_argument};

#[derive(clap::Args, Default, PartialEq)]
pub struct Table {
    /// Jackaroo: 2, 3 or 4 players [default: 4]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Jackaroo: the complex King, 5 and 10
    #[arg(long)]
    complex: bool,
    /// Jackaroo: house rules, which --help lists
    #[arg(long, value_name = "NAME[=VALUE],…", value_parser = house_rules, long_help = house_help())]
    house: Vec<Vec<HouseRule>>,
}

impl Table {
    pub fn rules(&self) -> Result<Rules, BadArgument> {
        let mode = if self.complex { Mode::Complex } else { Mode::Normal };
        let table = Rules::builder().player_count(self.players.unwrap_or(4)).mode(mode);
        self.house
            .concat()
            .into_iter()
            .fold(table, RulesBuilder::house)
            .build()
            .map_err(bad_argument)
    }
}

/// Splits at the comma of an Arabic keyboard too.
fn house_rules(list: &str) -> Result<Vec<HouseRule>, RulesError> {
    list.split([',', '،']).map(str::parse).collect()
}

fn house_help() -> String {
    let mut options = Vec::from_iter(HouseOption::all());
    options.sort_by_key(|option| option.group());
    let mut help = String::from("Jackaroo: house rules");
    for group in options.chunk_by(|one, next| one.group() == next.group()) {
        help += &format!("\n\n{}:", group[0].group());
        for option in group {
            help += &format!("\n  {option:22} {}", option.description());
            help.extend(option.default_value().map(|rule| format!(" [default: {rule}]")));
        }
    }
    help
}
