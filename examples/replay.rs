//! Steps through a saved game of checkers or Jackaroo.

mod common;
#[path = "common/input.rs"]
mod input;

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use checkers_rules::pdn::{self, Note};
use common::reading::Reading;
use jackaroo_rules::{Step, record};

/// Prints each board of a saved game: checkers as PDN, or a Jackaroo record.
#[derive(clap::Parser)]
struct Arguments {
    /// The saved game, or - for standard input
    file: PathBuf,
    /// Which game of a PDN collection
    #[arg(long, default_value = "1")]
    game: NonZeroUsize,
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
    let mut bytes = Vec::new();
    input::open(&arguments.file)?.read_to_end(&mut bytes)?;
    let no_such_game = || common::bad_argument(format!("the file has no game {}", arguments.game));
    let screen = Screen { pause: arguments.pause };
    // The file is in memory already, and may be a PDN collection larger than any record.
    match arguments.reading.jackaroo(&bytes)?.with_max_bytes(usize::MAX).into_record() {
        Ok(record) if arguments.game.get() == 1 => jackaroo(&record, &screen),
        Ok(_) => Err(no_such_game().into()),
        Err(error) if *error.kind() == record::ReadErrorKind::NoGame => {
            let game = arguments
                .reading
                .pdn(pdn::Reader::from_bytes(&bytes))?
                .nth(arguments.game.get() - 1);
            checkers(&game.ok_or_else(no_such_game)??, &screen)
        }
        Err(error) => Err(error.into()),
    }
}

fn checkers(record: &pdn::Record, screen: &Screen) -> common::Result {
    warn(record.warnings())?;
    let comments = |ply| {
        record.main_line().notes(ply).iter().try_for_each(|note| match note {
            Note::Comment(text) => writeln!(io::stdout(), "{{{}}}", printable(text)),
            _ => Ok(()),
        })
    };
    let mut position = *record.start();
    print_tags(record.tags())?;
    comments(0)?;
    screen.show(position.diagram())?;
    for (ply, mv) in (1..).zip(record.moves()) {
        writeln!(io::stdout(), "{ply}. {} plays {mv}", position.side_to_move())?;
        comments(ply)?;
        position.play(mv)?;
        screen.show(position.diagram().last_move(Some(mv)))?;
    }
    print_ending(record.to_game().ending())
}

fn jackaroo(record: &record::Record, screen: &Screen) -> common::Result {
    warn(record.warnings())?;
    let (mut position, mut ply) = (*record.start(), 0);
    print_tags(record.tags())?;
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

fn warn(warnings: &[impl Display]) -> io::Result<()> {
    warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {warning}"))
}

fn print_tags<'a>(mut tags: impl Iterator<Item = (&'a str, &'a str)>) -> io::Result<()> {
    tags.try_for_each(|(name, value)| writeln!(io::stdout(), "{name}: {}", printable(value)))
}

fn print_ending(ending: Option<impl Display>) -> common::Result {
    let text = ending.map_or("the game is unfinished".into(), |ending| ending.to_string());
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// A file's text must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
