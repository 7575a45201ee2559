//! Plays Jackaroo in the terminal.

use std::process::ExitCode;

use common::{bad_argument, table::Table};
use jackaroo_rules::{Game, Player, Position, Setup};

/// Plays Jackaroo in the terminal. Of four players, 0 and 2 are a team against 1 and 3, unless
/// the house rule is `no-teams`.
#[derive(clap::Parser)]
#[command(group = clap::ArgGroup::new("rules")
    .args(["players", "complex", "house", "dealer"])
    .multiple(true)
    .conflicts_with_all(["resume", "position"]))]
struct Arguments {
    #[command(flatten)]
    options: terminal::Options,
    #[command(flatten)]
    table: Table,
    /// Who deals first. The next player leads [default: the last player]
    #[arg(long, value_name = "PLAYER")]
    dealer: Option<u8>,
    /// Starts from this position, such as "2n 70,s4/38 -/- * 1 -"
    #[arg(long, conflicts_with = "resume")]
    position: Option<Position>,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let rules = arguments.table.rules()?;
        let mut setup = arguments.position.map_or_else(|| Setup::new(rules), Setup::from);
        if let Some(dealer) = arguments.dealer {
            setup.set_dealer(Player::new(dealer));
        }
        let start = setup.build().map_err(bad_argument)?;
        terminal::play(Game::from_position(start), arguments.options, false)
    })
}
