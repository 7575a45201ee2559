//! Steps through a saved game of checkers, draughts or Jackaroo.

use std::fmt::Display;
use std::io::{self, Cursor, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use files::collection::{Collection, Record};
use files::reading::Reading;
use jackaroo_rules::{Step, record};

/// Prints each board of a saved game: checkers or draughts as PDN, or a Jackaroo record.
#[derive(clap::Parser)]
struct Arguments {
    /// The saved game, or - for standard input
    file: PathBuf,
    /// Which game of a PDN collection
    #[arg(long, default_value = "1")]
    game: NonZeroUsize,
    /// The game to read where no PDN tag names one, such as international [default: checkers]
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
    let mut bytes = Vec::new();
    files::input::open(&arguments.file)?.read_to_end(&mut bytes)?;
    let bytes: Rc<[u8]> = bytes.into();
    let no_such_game = || common::bad_argument(format!("the file has no game {}", arguments.game));
    let screen = Screen { pause: arguments.pause };
    // The file is in memory already, and may be a PDN collection larger than any record.
    match arguments.reading.jackaroo(&bytes)?.with_max_bytes(usize::MAX).into_record() {
        Ok(record) if arguments.game.get() == 1 => jackaroo(&record, &screen),
        Ok(_) => Err(no_such_game().into()),
        Err(error) if *error.kind() == record::ReadErrorKind::NoGame => {
            let input = || Box::new(Cursor::new(Rc::clone(&bytes)));
            let mut games =
                Collection::new(input(), Some(input()), &arguments.reading, arguments.variant)?;
            match games.nth(arguments.game.get() - 1).ok_or_else(no_such_game)?? {
                Record::Checkers(record) => checkers(&record, &screen),
                Record::Draughts(record) => draughts(&record, &screen),
            }
        }
        Err(error) => Err(error.into()),
    }
}

/// Declares `$name`, which shows a PDN record of the crate `$rules`.
macro_rules! show_pdn {
    ($name:ident, $rules:ident) => {
        fn $name(record: &$rules::pdn::Record, screen: &Screen) -> common::Result {
            use $rules::pdn::Note;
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
    };
}

show_pdn!(checkers, checkers_rules);
show_pdn!(draughts, draughts_rules);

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
