//! Portable Draughts Notation (PDN), the text format of game collections.
//!
//! A [`Record`] is one game, with its tags, comments and variations. `Display` writes it as
//! PDN 3.0. `parse` reads one game, and a [`Reader`] streams a collection, which may mix games. Each
//! is read as the game that its tags name, or else that `Reader::assuming` names, or else that its
//! moves and its neighbours' show.
//!
//! ```
//! use draughts_rules::{Game, Rules, pdn::Record};
//!
//! let mut game = Game::new(Rules::RUSSIAN);
//! game.play_text("c3-d4")?;
//! let mut record = Record::from_game(&game);
//! record.set_tag("Event", "Club night")?;
//! let saved = record.to_string();
//!
//! let mut resumed = saved.parse::<Record>()?.to_game();
//! assert_eq!(resumed, game);
//! resumed.play_text("f6-e5")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dialect;

use draughts_core::pdn;
pub use draughts_core::pdn::{Flaw, NoteError, TagError, Warning, WarningKind};

use crate::position::Position;

/// One game of a PDN file: its tags, its moves and their notes. `Display` writes it.
///
/// ```
/// use draughts_rules::{Color, Ending, pdn::Record};
///
/// let record: Record = r#"[White "Ada"] 1. 32-28 19-23 {an exchange} 2. 28x19 2-0"#.parse()?;
/// assert_eq!(record.tag("White"), Some("Ada"));
/// assert_eq!(record.moves().len(), 3);
/// assert_eq!(record.to_game().ending(), Some(Ending::Resignation(Color::Black)));
/// # Ok::<(), draughts_rules::pdn::ReadError>(())
/// ```
pub type Record = pdn::Record<Position>;

/// The games of a collection, each read and replayed as it is asked for.
///
/// ```
/// use draughts_rules::{Rules, pdn::Reader};
///
/// let collection = r#"1. c3-d4 f6-e5 1-0  [GameType "30"] 1. a3-a4 *"#;
/// let games = Reader::from_text(collection).assuming(Rules::CZECH);
/// let rules: Vec<_> = games.flatten().map(|record| record.rules()).collect();
/// assert_eq!(rules, [Rules::CZECH, Rules::TURKISH]);
/// ```
pub type Reader<S> = pdn::Reader<Position, S>;

/// Legal moves from a position, with notes: the main line of a game, or a variation.
///
/// ```
/// use draughts_rules::pdn::{Line, Note, Record};
///
/// let mut record: Record = "1. 32-28 19-23".parse()?;
/// let mut instead = Line::new(*record.start());
/// instead.play(record.start().parse_move("31-27")?)?;
/// record.annotate(1, Note::Variation(instead))?;
/// assert!(record.to_string().contains("1. 32-28 (1. 31-27) 1... 19-23"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Line = pdn::Line<Position>;

/// Something written about a move.
pub type Note = pdn::Note<Position>;

/// A point in a record or a line, which steps through its moves and variations.
///
/// ```
/// use draughts_rules::pdn::Record;
///
/// let record: Record = "1. 32-28 19-23 (1... 18-22) 2. 28x19".parse()?;
/// let mut walk = record.walk();
/// walk.forward();
/// assert!(walk.enter(0));
/// assert_eq!(walk.forward().map(|mv| mv.to_string()).as_deref(), Some("18-22"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Walk<'a> = pdn::Walk<'a, Position>;

/// A game that cannot be read: where, why, and what came before.
///
/// ```
/// use draughts_rules::pdn::Record;
///
/// let error = "1. 32-28 19-23 2. 31-26".parse::<Record>().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "game 1, line 1, column 19, move 2 `31-26`: a capture is forced: 28x19"
/// );
/// assert_eq!(error.partial().moves().len(), 2);
/// ```
pub type ReadError = pdn::ReadError<Position>;

/// The reason for a [`ReadError`].
pub type ReadErrorKind = pdn::ReadErrorKind<Position>;
