//! What the examples share: arguments, errors, threads and a progress bar.

pub mod bots;
pub mod engine;
pub mod table;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use checkers_rules::batch::InstructionSet;
use indicatif::{ProgressBar, ProgressStyle};

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// One of the rules crates.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Kind {
    Checkers,
    Draughts,
    Jackaroo,
}

/// The `--variant` of an example that takes a [`Kind`].
#[derive(Clone, Copy, clap::Args)]
pub struct Variant {
    /// Draughts: the game, such as russian or frisian+giveaway [default: international]
    #[arg(long, value_name = "NAME")]
    pub variant: Option<draughts_rules::Rules>,
}

impl Variant {
    pub fn rules(
        self,
        game: Option<Kind>,
    ) -> std::result::Result<draughts_rules::Rules, BadArgument> {
        match self.variant {
            Some(_) if game != Some(Kind::Draughts) => {
                Err(bad_argument("--variant is for draughts"))
            }
            rules => Ok(rules.unwrap_or_default()),
        }
    }
}

/// A mistake on the command line that only shows after parsing. It exits with status 2.
#[derive(Debug)]
pub struct BadArgument(String);

pub fn bad_argument(reason: impl ToString) -> BadArgument {
    BadArgument(reason.to_string())
}

impl std::fmt::Display for BadArgument {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for BadArgument {}

/// Parses the arguments, runs `example`, and turns what goes wrong into one line and a status.
pub fn run<A: clap::Parser>(example: impl FnOnce(A) -> Result) -> ExitCode {
    let result = match A::try_parse() {
        Ok(arguments) => example(arguments),
        Err(help) if !help.use_stderr() => help.print().map_err(Into::into),
        Err(error) => Err(bad_argument(first_paragraph(&error.to_string())).into()),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(if error.is::<BadArgument>() { 2 } else { 1 })
}

fn first_paragraph(message: &str) -> String {
    let lines = message.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    lines.map(str::trim).collect::<Vec<_>>().join(" ")
}

/// Reads a `--threads` value.
pub fn thread_count() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=256)
}

/// Reads an `--instructions` value.
pub fn instruction_set(name: &str) -> std::result::Result<InstructionSet, String> {
    InstructionSet::available().find(|set| set.to_string() == name).ok_or_else(|| {
        let names: Vec<String> = InstructionSet::available().map(|set| set.to_string()).collect();
        format!("this processor has {}", names.join(", "))
    })
}

/// A pool of `threads` threads, or of one for each processor.
pub fn thread_pool(threads: Option<u16>) -> Result<rayon::ThreadPool> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build()?)
}

/// A bar on standard error. It shows only on a terminal, and only once a second has passed.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(total: u64) -> Self {
        let bar = ProgressBar::hidden();
        bar.set_length(total);
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
        Self(bar.with_style(style.expect("the template is valid")))
    }

    pub fn advance(&self, done: u64) {
        if self.0.is_hidden() && self.0.elapsed().as_secs() >= 1 {
            self.0.set_draw_target(indicatif::ProgressDrawTarget::stderr());
        }
        self.0.inc(done);
    }

    /// Hides the bar while `print` runs.
    pub fn pause<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
