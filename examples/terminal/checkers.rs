//! Plays checkers, or another draughts game, in the terminal.

use std::process::ExitCode;

use checkers_rules::{Captures, Color, Game, Position, Rules};
use common::bad_argument;

/// Plays checkers in the terminal. The seats are Black's, then White's.
#[derive(clap::Parser)]
struct Arguments {
    #[command(flatten)]
    options: terminal::Options,
    /// tournament or casual, then any of +repetition=on|off and +no-progress=on|off
    #[arg(long, default_value_t, conflicts_with = "resume")]
    rules: Rules,
    /// forced, optional or huffing [default: as --rules has it]
    #[arg(long, value_name = "RULE", conflicts_with = "resume")]
    captures: Option<Captures>,
    /// Plays this draughts game, such as international or russian+giveaway. The first seat starts
    #[arg(long, value_name = "NAME", conflicts_with_all = ["rules", "captures"])]
    variant: Option<draughts_rules::Rules>,
    /// White moves first
    #[arg(long, conflicts_with_all = ["resume", "fen"])]
    white_first: bool,
    /// Starts from this position, such as B:W21,K32:B1,2
    #[arg(long, conflicts_with = "resume")]
    fen: Option<String>,
    /// Shows the board with a dark square in each player's right corner
    #[arg(long)]
    mirrored: bool,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        if arguments.variant.is_some() || arguments.options.resumes_draughts() {
            return draughts(arguments);
        }
        let rules = arguments.captures.into_iter().fold(arguments.rules, Rules::with_captures);
        let start = match &arguments.fen {
            Some(fen) => Position::from_fen(fen, rules).map_err(bad_argument)?,
            None if arguments.white_first => Position::starting_with(rules, Color::White),
            None => Position::new(rules),
        };
        terminal::play(Game::from_position(start), arguments.options, arguments.mirrored)
    })
}

fn draughts(mut arguments: Arguments) -> common::Result {
    use draughts_rules::{Color, Game, Position};
    arguments.options.variant = arguments.variant;
    let rules = arguments.variant.unwrap_or_default();
    let start = match &arguments.fen {
        Some(fen) => Position::from_fen(fen, rules).map_err(bad_argument)?,
        None if arguments.white_first => Position::starting_with(rules, Color::White),
        None => Position::new(rules),
    };
    terminal::play(Game::from_position(start), arguments.options, arguments.mirrored)
}
