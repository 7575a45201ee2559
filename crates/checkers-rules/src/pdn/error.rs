//! Why a game cannot be read.

use alloc::boxed::Box;
use core::fmt;

use game_trait::Excerpt;

use super::{MOST_BYTES, MOST_DEPTH, MOST_NOTES, MOST_READINGS, Record, place::Place};
use crate::{MoveTextError, ParsePositionError, RulesError};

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
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    game: u64,
    fault: Fault,
    partial: Record,
}

/// An error, before the game that it spoils is known.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) place: Place,
    pub(super) move_number: Option<u32>,
    pub(super) move_text: Option<Excerpt>,
    pub(super) kind: ReadErrorKind,
}

impl Fault {
    pub(super) const fn at(place: Place, kind: ReadErrorKind) -> Self {
        Self { place, move_number: None, move_text: None, kind }
    }

    pub(super) const fn is_io(&self) -> bool {
        match self.kind {
            #[cfg(feature = "std")]
            ReadErrorKind::Io(_) => true,
            _ => false,
        }
    }
}

impl ReadError {
    pub(super) fn new(game: u64, fault: Fault, partial: Record) -> Self {
        Self(Box::new(Details { game, fault, partial }))
    }

    /// Which game of the file it is, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> u64 {
        self.0.fault.place.line
    }

    /// The character of that line, from 1.
    pub fn column(&self) -> u64 {
        self.0.fault.place.column
    }

    /// The number that the file gives the move at fault, if it is a move and has one.
    pub fn move_number(&self) -> Option<u32> {
        self.0.fault.move_number
    }

    /// The move at fault as it is written, if it is a move.
    pub fn move_text(&self) -> Option<&str> {
        self.0.fault.move_text.as_ref().map(Excerpt::as_str)
    }

    /// The reason.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.0.fault.kind
    }

    /// The game's tags, and its moves before the fault. If a second game is the fault, the first.
    pub fn partial(&self) -> &Record {
        &self.0.partial
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Fault { place, move_number, move_text, kind } = &self.0.fault;
        write!(f, "game {}, {place}", self.game())?;
        match (move_number, move_text) {
            (Some(number), Some(text)) => write!(f, ", move {number} {text}: {kind}"),
            (None, Some(text)) => write!(f, ", move {text}: {kind}"),
            (_, None) => write!(f, ": {kind}"),
        }
    }
}

impl core::error::Error for ReadError {}

/// The reason for a [`ReadError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// A move of the main line is unreadable, illegal or ambiguous.
    #[error(transparent)]
    Move(MoveTextError),
    /// The `GameType` tag names another kind of draughts.
    #[error("the GameType is {0}, which is another game: checkers (English draughts) is 21")]
    OtherGameType(Excerpt),
    /// The game uses the square with this number, above 32.
    #[error("the game uses square {0}, but checkers has only 32: it may be 10×10 draughts")]
    LargerBoard(u8),
    /// The `FEN` tag is not a valid position.
    #[error("in the FEN tag, {0}")]
    Fen(ParsePositionError),
    /// The `Rules` tag has an unknown option.
    #[error("in the Rules tag, {0}")]
    Rules(RulesError),
    /// A tag's value never ends.
    #[error("the tag {0} never ends: write one as [Name \"value\"]")]
    BrokenTag(Excerpt),
    /// This bracket opens a comment or a variation that never ends.
    #[error("this `{0}` is never closed")]
    Unclosed(char),
    /// A `)` closes no variation.
    #[error("this `)` closes nothing")]
    Unopened,
    /// A `/FEN "…"/` command sets up a position among the moves.
    #[error("a position set up among the moves is not supported: start a game with a FEN tag")]
    SetupAmongMoves,
    /// The text holds neither a tag nor a move.
    #[error("the text holds no game: it has neither a tag nor a move")]
    NoGame,
    /// One game was expected, and another follows it.
    #[error("the text holds more than one game: read it as a collection")]
    SeveralGames,
    /// The game's text is over 1 MiB.
    #[error("the game is larger than the limit of {MOST_BYTES} bytes")]
    TooLarge,
    /// The game has over 256 tags.
    #[error("the game has more than the limit of {} tags", game_trait::TagError::MAX_TAGS)]
    TooManyTags,
    /// The game has over 50,000 comments, glyphs, strengths and variations.
    #[error("the game has more than the limit of {MOST_NOTES} notes")]
    TooManyNotes,
    /// Variations are nested over 100 deep.
    #[error("variations are nested deeper than the limit of {MOST_DEPTH}")]
    TooDeep,
    /// Captures written by their two ends can be read in over 64 ways at once.
    #[error("the captures can be read in more than {MOST_READINGS} ways: write their whole paths")]
    TooAmbiguous,
    /// The input failed. No game follows this error.
    #[cfg(feature = "std")]
    #[error("the input cannot be read: {0}")]
    Io(std::io::Error),
}
