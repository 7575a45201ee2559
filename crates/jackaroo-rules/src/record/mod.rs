//! A game as readable text.
//!
//! A [`Record`] is tags, then one line for each deal and each move. It replays with no seed. It
//! shows every hand, so keep it from the players until their game is over.

mod entry;
mod error;
mod header;
mod lines;
mod reader;
mod replay;
mod warning;

use alloc::vec::Vec;
use core::fmt;

use entry::Entry;
pub use error::{ReadError, ReadErrorKind};
use game_support::{Tags, padded};
use game_trait::Outcome;
#[doc(no_inline)]
pub use game_trait::TagError;
pub use reader::Reader;
pub use warning::{Warning, WarningKind};

use crate::game::{Game, Step};
use crate::moves::Move;
use crate::position::Position;
use crate::rules::Rules;

/// The version of the format that is written and read.
const VERSION: u8 = 1;

/// One game, finished or not, with its tags. `Display` writes it, and `parse` reads it.
///
/// Two records are equal if they write the same text: warnings do not count.
///
/// ```
/// use jackaroo_rules::{Game, record::Record};
///
/// let mut game = Game::new("2n".parse()?);
/// game.deal_hands("AS2S3S4S5S/AH2H3H4H5H".parse()?)?;
/// game.play_text("AS out")?;
/// let mut record = Record::from_game(&game);
/// record.set_tag("Event", "Family night")?;
///
/// let saved = record.to_string();
/// assert!(saved.ends_with("deal AS2S3S4S5S/AH2H3H4H5H\n1. AS out\n"));
/// assert_eq!(saved.parse::<Record>()?.to_game(), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    tags: Tags,
    game: Game,
    warnings: Vec<Warning>,
}

impl Record {
    /// The record of all of `game`, down to the deals that an undo has set aside.
    pub fn from_game(game: &Game) -> Self {
        Self::assemble(Tags::default(), game.clone())
    }

    /// Makes this the record of `game`. It keeps its tags.
    pub fn set_game(&mut self, game: &Game) {
        self.game = game.clone();
        header::describe(game, &mut self.tags);
    }

    fn assemble(mut tags: Tags, game: Game) -> Self {
        header::describe(&game, &mut tags);
        Self { tags, game, warnings: Vec::new() }
    }

    /// The game, to look through or to go on playing.
    pub fn to_game(&self) -> Game {
        self.game.clone()
    }

    /// The rules of the table.
    pub const fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// The position before the first step.
    pub const fn start(&self) -> &Position {
        self.game.start()
    }

    /// The position after the last step.
    pub const fn position(&self) -> &Position {
        self.game.position()
    }

    /// The moves, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        self.game.moves()
    }

    /// The deals and the moves, from the first.
    pub fn steps(&self) -> impl Iterator<Item = Step> + Clone {
        self.game.steps()
    }

    /// How the game came out. `None` if it is unfinished.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// Each tag's name and value, in their order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.tags.iter()
    }

    /// The value of the tag called `name`, in either letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Adds or replaces a tag. The value may be any text, up to 64 KiB.
    ///
    /// # Errors
    /// The name is malformed, a limit is passed, or the tag follows from the game:
    /// `Jackaroo`, `Rules` or `Start`. Nothing has changed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        self.tags.edit(name, Some(value), header::RESERVED)
    }

    /// Removes a tag, if it is there.
    ///
    /// # Errors
    /// The name is one that [`set_tag`](Self::set_tag) refuses.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), TagError> {
        self.tags.edit(name, None, header::RESERVED)
    }

    /// What the reader left out or guessed: the first 100 things, in the order of the text.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.tags)?;
        let mut ply = 0_u64;
        for (index, step) in self.steps().enumerate() {
            if index == 0 || matches!(step, Step::Deal(_)) {
                writeln!(f)?;
            }
            if let Step::Move(_) = step {
                ply += 1;
                write!(f, "{ply}. ")?;
            }
            writeln!(f, "{}", Entry::Step(step))?;
        }
        let set_aside = self.game.deals_set_aside().map(Entry::SetAside);
        let mut closing = set_aside.chain(self.game.ending().map(Entry::End)).peekable();
        if closing.peek().is_some() {
            writeln!(f)?;
        }
        closing.try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| self.write(f))
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, &self.game) == (&other.tags, &other.game)
    }
}

impl Eq for Record {}
