//! What PDN needs to know of a game.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Not};

use game_trait::Team;

use crate::line::{Api, Move};
use crate::move_text::Name;
use crate::syntax::MoveWord;

/// The games of one rules crate. A value of it says which game to assume where no tag names one.
pub trait Dialect: Api {
    /// Which games it plays, to end the error for any other.
    const PLAYS: &str;

    /// Whether it has several games, so that a record must say which it is of.
    const PLAYS_SEVERAL: bool = false;

    /// The opening position of the game to assume.
    fn assumed(&self) -> Self::Position;

    /// The opening position of the game with this `GameType` number, if the crate plays it.
    fn numbered(&self, game_type: u8) -> Option<Self::Position>;

    /// `opening` with the option or the start that this number stands for, where a `Variant` tag
    /// names that and not a whole game.
    fn varied(opening: &Self::Position, game_type: u8) -> Option<Self::Position> {
        let _ = (opening, game_type);
        None
    }

    /// How the game of `position` is usually written.
    fn convention(position: &Self::Position) -> Convention;

    /// The opening position under the text of a `Rules` tag. `None` if the tag is another
    /// program's of the same name, such as "3-move ballot".
    ///
    /// # Errors
    /// The tag is this crate's, and has a fault.
    fn read_rules(
        opening: &Self::Position,
        text: &str,
    ) -> Result<Option<Self::Position>, Self::ErrorKind>;

    /// The text of a `Rules` tag, unless the `GameType` says it all.
    fn rules_text(position: &Self::Position) -> Option<String>;

    /// Reads a FEN under the rules of `opening`, and lists what had to be repaired.
    ///
    /// # Errors
    /// It is not a valid position.
    fn read_fen(
        opening: &Self::Position,
        fen: &str,
        repairs: &mut Vec<Self::WarningKind>,
    ) -> Result<Self::Position, Self::ErrorKind>;

    /// The side whose turn it is, or would be if the game went on.
    fn side_to_move(position: &Self::Position) -> Side;

    /// Whether the side that has just moved leads by the count of pieces.
    fn last_mover_is_ahead(position: &Self::Position) -> bool;

    /// The legal move that `word` means.
    ///
    /// # Errors
    /// None fits it, or several do.
    fn find(position: &Self::Position, word: &MoveWord) -> Result<Move<Self>, Self::MoveError>;

    /// The moves that fit, if the error is that several do.
    fn candidates(error: &Self::MoveError) -> impl Iterator<Item = Move<Self>>;

    /// Why a game's main line cannot be played to its end.
    fn explain(&self, stop: Stop<'_, Self>) -> Self::ErrorKind;

    /// Why the `FEN` tag of a game with these moves, which no tag names, is refused.
    fn explain_fen(
        &self,
        reason: Self::ErrorKind,
        fen: &str,
        moves: &[&MoveWord],
    ) -> Self::ErrorKind {
        let _ = (fen, moves);
        reason
    }

    /// Writes a legal step or capture: its two ends, or its whole path where they would not do.
    ///
    /// # Errors
    /// Those of `out`.
    fn write_move(
        out: &mut String,
        position: &Self::Position,
        mv: Move<Self>,
        algebraic: bool,
    ) -> fmt::Result;

    /// The square of the piece that `mv` huffs, if it is a huff.
    fn huffed(mv: Move<Self>) -> Option<Name> {
        let _ = mv;
        None
    }

    /// Whether these squares may be a capture's, so that `2x9 9x18` can be read as one move.
    fn may_capture(path: &[Name]) -> bool {
        let _ = path;
        true
    }
}

/// A main line with a move that cannot be played.
#[derive(Debug)]
pub struct Stop<'a, D: Api> {
    /// All its moves.
    pub moves: &'a [&'a MoveWord],
    /// How many were played. The next is at fault.
    pub played: usize,
    /// Why that one cannot be played.
    pub reason: D::MoveError,
    /// Whether a tag named the game.
    pub is_named: bool,
    /// The `FEN` tag as it was written.
    pub fen: Option<&'a str>,
}

/// A colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say all")]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub(crate) const fn letter(self) -> &'static str {
        match self {
            Self::White => "W",
            Self::Black => "B",
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }
}

/// A corner of the board as the side that starts sees it, numbered as in a `GameType` tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say all")]
pub enum Corner {
    NearLeft,
    NearRight,
    FarLeft,
    FarRight,
}

/// How a game is usually written: the fields of its full `GameType` tag, and its scores.
///
/// In every game `a1` is in the near left corner of the side that starts.
#[derive(Clone, Copy, Debug)]
pub struct Convention {
    /// Its `GameType` number.
    pub number: u8,
    /// The side that starts.
    pub starter: Side,
    /// That side's team: 0 or 1. The other side has the other.
    pub starting_team: Team,
    /// The squares along an edge.
    pub size: u8,
    /// Where square 1 is.
    pub first_square: Corner,
    /// Whether the near left corner is not a playing square.
    pub is_mirrored: bool,
    /// Whether moves are written with algebraic squares, and not with numbers.
    pub is_algebraic: bool,
    /// Whether a win is written `2-0`.
    pub doubles_scores: bool,
}

impl Convention {
    pub(crate) fn team(&self, side: Side) -> Team {
        Team::new(self.starting_team.number() ^ u8::from(side != self.starter))
    }

    pub(crate) fn side(&self, team: Team) -> Side {
        if team == self.starting_team { self.starter } else { !self.starter }
    }
}
