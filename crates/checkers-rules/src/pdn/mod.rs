//! Portable Draughts Notation (PDN), the text format of game collections.
//!
//! A [`Record`] is one game, with its tags, comments and variations. `Display` writes it as
//! PDN 3.0. `parse` reads one game, and a [`Reader`] streams a collection; both take files as
//! people really save and type them.
//!
//! ```
//! use checkers_rules::{Game, Rules, pdn::Record};
//!
//! let mut game = Game::new(Rules::CASUAL);
//! game.play_text("11-15")?;
//! let mut record = Record::from_game(&game);
//! record.set_tag("Event", "Club night")?;
//! let saved = record.to_string();
//!
//! let mut resumed = saved.parse::<Record>()?.to_game();
//! assert_eq!(resumed, game);
//! resumed.play_text("23-19")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Text passes through `source`, `scan`, `parse` and `replay`, in that order.
mod builder;
mod draft;
mod error;
mod extent;
mod header;
mod line;
mod parse;
mod place;
mod reader;
mod record;
mod replay;
mod resolve;
mod result;
mod scan;
mod source;
mod warning;
mod word;
mod write;

pub use error::{ReadError, ReadErrorKind};
#[doc(no_inline)]
pub use game_trait::TagError;
pub use line::{Line, Note, NoteError};
pub use reader::Reader;
pub use record::Record;
pub use warning::{Warning, WarningKind};

/// The text of one game. A long annotated one has a few kilobytes.
const MOST_BYTES: usize = 1 << 20;

/// The notes of one game. Each takes far more memory than its text.
const MOST_NOTES: usize = 50_000;

/// Variations inside variations. It bounds every recursion over a [`Line`].
const MOST_DEPTH: usize = 100;

/// Positions followed at once to settle a capture that several paths fit.
const MOST_READINGS: usize = 64;

/// The warnings kept for one game.
const MOST_WARNINGS: usize = 100;
