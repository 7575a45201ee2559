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

mod dialect;

use draughts_core::pdn;
pub use draughts_core::pdn::{Flaw, NoteError, TagError, Warning, WarningKind};

use crate::position::Position;

/// One game of a PDN file: its tags, its moves and their notes. `Display` writes it.
///
/// ```
/// use checkers_rules::{Color, Ending, pdn::Record};
///
/// let record: Record = r#"[Black "Ada"] 1. 11-15 {Old Faithful} 22-18 2. 15x22 1-0"#.parse()?;
/// assert_eq!(record.tag("Black"), Some("Ada"));
/// assert_eq!(record.moves().len(), 3);
/// assert_eq!(record.to_game().ending(), Some(Ending::Resignation(Color::White)));
/// # Ok::<(), checkers_rules::pdn::ReadError>(())
/// ```
pub type Record = pdn::Record<Position>;

/// The games of a collection, each read and replayed as it is asked for.
///
/// ```
/// use checkers_rules::pdn::Reader;
///
/// let collection = "1. 11-15 23-19 1-0   1. 11-17 0-1   1. 9-14 *";
/// let games: Vec<_> = Reader::from_text(collection).collect();
/// assert!(matches!(games[..], [Ok(_), Err(_), Ok(_)]));
/// ```
pub type Reader<S> = pdn::Reader<Position, S>;

/// Legal moves from a position, with notes: the main line of a game, or a variation.
///
/// ```
/// use checkers_rules::pdn::{Line, Note, Record};
///
/// let mut record: Record = "1. 11-15 23-19".parse()?;
/// let mut instead = Line::new(*record.start());
/// instead.play("9-14".parse()?)?;
/// instead.annotate(1, Note::Comment("the Double Corner".into()))?;
/// record.annotate(1, Note::Variation(instead))?;
/// assert!(record.to_string().contains("1. 11-15 (1. 9-14 {the Double Corner}) 1... 23-19"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Line = pdn::Line<Position>;

/// Something written about a move.
pub type Note = pdn::Note<Position>;

/// A point in a record or a line, which steps through its moves and variations.
///
/// ```
/// use checkers_rules::pdn::{Note, Record};
///
/// let record: Record = "1. 11-15 23-19 (1... 22-18 {Single Corner}) 2. 8-11".parse()?;
/// let mut walk = record.walk();
/// walk.forward();
/// assert!(walk.enter(0));
/// assert_eq!(walk.forward(), Some("22-18".parse()?));
/// assert_eq!(walk.notes(), [Note::Comment("Single Corner".into())]);
/// assert!(walk.leave());
/// assert_eq!(walk.forward(), Some("23-19".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Walk<'a> = pdn::Walk<'a, Position>;

/// A game that cannot be read: where, why, and what came before.
///
/// ```
/// use checkers_rules::pdn::Record;
///
/// let error = "1. 11-15 22-18 2. 9-13".parse::<Record>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "game 1, line 1, column 19, move 2 `9-13`: a capture is forced: 15x22"
/// );
/// assert_eq!(error.partial().moves().len(), 2);
/// ```
pub type ReadError = pdn::ReadError<Position>;

/// The reason for a [`ReadError`].
pub type ReadErrorKind = pdn::ReadErrorKind<Position>;
