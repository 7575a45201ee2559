//! Steps through a saved game of checkers, draughts or Jackaroo.

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use any_game::Record;
use draughts_core::{Diagram, pdn};
use files::reading::{Reading, explain, report};
use jackaroo_rules::{Step, record};

/// Prints each board of a saved game: checkers or draughts as PDN, or a Jackaroo record.
#[derive(clap::Parser)]
struct Arguments {
    /// The saved game, or - for standard input
    file: PathBuf,
    /// Which game of a PDN collection
    #[arg(long, default_value = "1")]
    game: NonZeroUsize,
    /// The game to read where no PDN tag names one, such as international [default: told from the moves]
    #[arg(long, value_name = "NAME")]
    variant: Option<draughts_rules::Rules>,
    /// Wait for Enter after each board
    #[arg(long)]
    pause: bool,
    #[command(flatten)]
    reading: Reading,
}

fn main() -> ExitCode {
    common::run(replay)
}

fn replay(arguments: Arguments) -> common::Result {
    let mut games =
        arguments.reading.open(files::input::open(&arguments.file)?, arguments.variant)?;
    let no_such_game = || common::bad_argument(format!("the file has no game {}", arguments.game));
    let game = games.nth(arguments.game.get() - 1).ok_or_else(no_such_game)?;
    let (record, screen) =
        (game.map_err(|error| explain(&error))?, Screen { pause: arguments.pause });
    report(&arguments.reading, arguments.game.get() as u64, &record, &mut Vec::new())?;
    record
        .tags()
        .iter()
        .try_for_each(|(name, value)| writeln!(io::stdout(), "{name}: {}", printable(value)))?;
    match &record {
        Record::Checkers(record) => board_game(record, &screen),
        Record::Draughts(record) => board_game(record, &screen),
        Record::Jackaroo(record) => jackaroo(record, &screen),
        _ => Err("this program does not know that game".into()),
    }
}

fn board_game<P: pdn::Dialect>(record: &pdn::Record<P>, screen: &Screen) -> common::Result {
    let comments = |ply| {
        record.main_line().notes(ply).iter().try_for_each(|note| match note {
            pdn::Note::Comment(text) => writeln!(io::stdout(), "{{{}}}", printable(text)),
            _ => Ok(()),
        })
    };
    let mut position = *record.start();
    comments(0)?;
    screen.show(Diagram::of(position))?;
    for (ply, mv) in (1..).zip(record.moves()) {
        writeln!(io::stdout(), "{ply}. {} plays {mv}", position.side_to_move())?;
        comments(ply)?;
        position.play(mv)?;
        screen.show(Diagram::of(position).last_move(Some(mv)))?;
    }
    print_ending(record.to_game().ending())
}

fn jackaroo(record: &record::Record, screen: &Screen) -> common::Result {
    let (mut position, mut ply) = (*record.start(), 0);
    screen.show(position.diagram())?;
    for step in record.steps() {
        match step {
            Step::Deal(deal) => {
                writeln!(io::stdout(), "{} deals {deal}", position.dealer())?;
                position.deal_hands(deal)?;
            }
            Step::Move(mv) => {
                ply += 1;
                writeln!(io::stdout(), "{ply}. {}", position.effects(mv)?)?;
                position.play(mv)?;
            }
            _ => return Err("the record has a step that this program does not know".into()),
        }
        screen.show(position.diagram())?;
    }
    let ending = record.outcome().zip(record.to_game().ending());
    print_ending(ending.map(|(outcome, ending)| format!("{outcome}: {ending}")))
}

struct Screen {
    pause: bool,
}

impl Screen {
    fn show(&self, board: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{board}\n")?;
        if self.pause {
            io::stdin().read_line(&mut String::new())?;
        }
        Ok(())
    }
}

fn print_ending(ending: Option<impl Display>) -> common::Result {
    let text = ending.map_or("the game is unfinished".into(), |ending| ending.to_string());
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// A file's text must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
