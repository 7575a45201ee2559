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
mod game;

#[doc(no_inline)]
pub use game_trait::TagError;

use crate::board::Square;
use crate::moves::{IllegalMove, Move};
use crate::position::Position;
use crate::text::{MoveTextError, ParsePositionError, RulesError};

pdn_syntax::pdn_api! {
    dialect: dialect::Checkers,
    position: Position,
    move_error: MoveTextError;

    /// ```
    /// use checkers_rules::{Color, Ending, pdn::Record};
    ///
    /// let record: Record = r#"[Black "Ada"] 1. 11-15 {Old Faithful} 22-18 2. 15x22 1-0"#.parse()?;
    /// assert_eq!(record.tag("Black"), Some("Ada"));
    /// assert_eq!(record.moves().len(), 3);
    /// assert_eq!(record.to_game().ending(), Some(Ending::Resignation(Color::White)));
    /// # Ok::<(), checkers_rules::pdn::ReadError>(())
    /// ```
    struct Record;

    /// ```
    /// use checkers_rules::pdn::Reader;
    ///
    /// let collection = "1. 11-15 23-19 1-0   1. 11-17 0-1   1. 9-14 *";
    /// let games: Vec<_> = Reader::from_text(collection).collect();
    /// assert!(matches!(games[..], [Ok(_), Err(_), Ok(_)]));
    /// ```
    struct Reader;

    /// A huff counts as a move.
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
    struct Line;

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
    struct Walk;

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
    struct ReadError;

    enum ReadErrorKind {
        /// The game uses the square with this number, above 32.
        LargerBoard(u8),
        /// The `FEN` tag is not a valid position.
        Fen(#[source] ParsePositionError),
        /// The `Rules` tag has an unknown option.
        Rules(#[source] RulesError),
    } messages {
        Self::LargerBoard(number) => "the game uses square {number}, but checkers has only 32: \
            it may be 10×10 draughts, which needs the reader for draughts",
        Self::Fen(reason) => "in the FEN tag, {reason}",
        Self::Rules(reason) => "in the Rules tag, {reason}",
    }

    enum WarningKind {
        /// The FEN has a man on this square of its crowning row. It was made a king.
        Crowned(Square),
    } messages {
        Self::Crowned(square) => "the man on {square} stands on its crowning row, and was made a \
            king: if that is wrong, correct the FEN",
    }
}
