//! A game as readable text.
//!
//! A [`Record`] is tags, then one line for each deal and each move. It replays with no seed. It
//! shows every hand, so keep it from the players until their game is over.

mod comments;
mod entry;
mod error;
mod header;
mod lines;
mod reader;
mod replay;
mod warning;

use alloc::vec::Vec;
use core::fmt;

use comments::{ABOVE_TAGS, Comments};
use entry::Entry;
pub use error::{ReadError, ReadErrorKind};
#[doc(no_inline)]
pub use game_support::TagError;
use game_support::{Tags, padded};
use game_trait::Outcome;
pub use reader::{MAX_BYTES, Reader, is_record};
pub use warning::{Warning, WarningKind};

use crate::game::{Game, Step};
use crate::moves::Move;
use crate::position::Position;
use crate::rules::Rules;

/// The version of the format that is written. It and all before it are read.
const VERSION: u8 = 2;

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
/// assert!(saved.ends_with("deal AS2S3S4S5S/AH2H3H4H5H\n1. AS out\n\nend unfinished\n"));
/// assert_eq!(saved.parse::<Record>()?.to_game(), game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    tags: Tags,
    game: Game,
    comments: Comments,
    warnings: Vec<Warning>,
    encoding: &'static str,
}

impl Record {
    /// The record of all of `game`, down to the deals that an undo has set aside.
    pub fn from_game(game: &Game) -> Self {
        Self::assemble(Tags::default(), game.clone())
    }

    /// The WHATWG name of the encoding that it was read in, such as `UTF-8` or `windows-1256`.
    pub const fn encoding(&self) -> &'static str {
        self.encoding
    }

    /// Makes this the record of `game`. It keeps its tags and its comments: those on steps that
    /// `game` lacks move to where the two games part.
    pub fn set_game(&mut self, game: &Game) {
        let shared = self.steps().zip(game.steps()).take_while(|(old, new)| old == new).count();
        self.comments.gather_after(shared);
        self.game = game.clone();
        header::describe(game, &mut self.tags);
    }

    /// Adds `text` as a comment after the move with this index, from 0, unless it is there already.
    /// Nothing changes if there is no such move.
    pub fn comment(&mut self, move_index: usize, text: &str) {
        let moves = (2..).zip(self.steps()).filter(|(_, step)| matches!(step, Step::Move(_)));
        let Some(place) = moves.map(|(place, _)| place).nth(move_index) else { return };
        for line in text.split(char::is_control).map(str::trim).filter(|line| !line.is_empty()) {
            if !self.comments.at(place).lines().any(|old| old.strip_prefix("% ") == Some(line)) {
                self.comments.push(place, ["% ", line]);
            }
        }
    }

    fn assemble(mut tags: Tags, game: Game) -> Self {
        header::describe(&game, &mut tags);
        Self {
            tags,
            game,
            comments: Comments::default(),
            warnings: Vec::new(),
            encoding: game_support::UTF_8,
        }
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

    /// What the reader tidied or guessed: the first 100 things, in the order of the text.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.comments.at(ABOVE_TAGS), self.tags, self.comments.at(1))?;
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
            f.write_str(self.comments.at(index + 2))?;
        }
        writeln!(f)?;
        let set_aside = self.game.deals_set_aside().map(Entry::SetAside);
        set_aside
            .chain([Entry::End(self.game.ending())])
            .try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| self.write(f))
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, &self.game, &self.comments) == (&other.tags, &other.game, &other.comments)
    }
}

impl Eq for Record {}
