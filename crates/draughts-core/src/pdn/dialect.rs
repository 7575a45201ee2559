//! What PDN needs to know of a game.

use alloc::{string::String, vec::Vec};

use super::{ReadErrorKind, syntax::MoveWord};
use crate::fen::ParsePositionError;
use crate::notation::Name;
use crate::piece::Color;
use crate::position::BoardPosition;

/// How the games of one rules crate are written.
pub trait Dialect: BoardPosition {
    /// Whether it has several games, so that a record must say which it is of.
    const PLAYS_SEVERAL: bool = false;

    /// The opening position of the game with this `GameType` number, if the crate plays it.
    fn numbered(game_type: u8) -> Option<Self>;

    /// `opening` with the option or the start that this number stands for, where a `Variant` tag
    /// names that and not a whole game.
    fn varied(opening: &Self, game_type: u8) -> Option<Self> {
        let _ = (opening, game_type);
        None
    }

    /// How its game is usually written.
    fn convention(&self) -> Convention;

    /// The opening position under the text of a `Rules` tag. `None` if the tag is another
    /// program's of the same name, such as "3-move ballot".
    ///
    /// # Errors
    /// The tag is this crate's, and has a fault.
    fn read_rules(opening: &Self, text: &str) -> Result<Option<Self>, ReadErrorKind<Self>>;

    /// The text of a `Rules` tag, unless the `GameType` says it all.
    fn rules_text(position: &Self) -> Option<String>;

    /// Reads a FEN under the rules of `opening`, and lists the men that it had to make kings.
    ///
    /// # Errors
    /// It is not a valid position.
    fn read_fen(
        opening: &Self,
        fen: &str,
        crowned: &mut Vec<Self::Square>,
    ) -> Result<Self, ParsePositionError<Self>>;

    /// Whether the side that has just moved leads by the count of pieces.
    fn last_mover_is_ahead(position: &Self) -> bool;

    /// The legal move that `word` means.
    ///
    /// # Errors
    /// None fits it, or several do.
    fn find(position: &Self, word: &MoveWord) -> Result<Self::Move, Self::MoveTextError>;

    /// The moves that fit, if the error is that several do.
    fn candidates(error: &Self::MoveTextError) -> impl Iterator<Item = Self::Move>;

    /// Why a game's main line cannot be played to its end.
    fn explain(assumed: Self::Rules, stop: Stop<'_, Self>) -> ReadErrorKind<Self>;

    /// Why the `FEN` tag of a game with these moves, which no tag names, is refused.
    fn explain_fen(
        assumed: Self::Rules,
        reason: ReadErrorKind<Self>,
        fen: &str,
        moves: &[&MoveWord],
    ) -> ReadErrorKind<Self> {
        let _ = (assumed, fen, moves);
        reason
    }

    /// Whether the two ends of the legal capture `mv` mean that move.
    fn is_told_by_its_ends(&self, mv: Self::Move) -> bool;

    /// What `square` is called: by its number, or if asked and it has them, its letter and rank.
    fn name(square: Self::Square, algebraic: bool) -> Name;

    /// Whether these squares may be a capture's, so that `2x9 9x18` can be read as one move.
    fn may_capture(path: &[Name]) -> bool {
        let _ = path;
        true
    }
}

/// A main line with a move that cannot be played.
#[derive(Debug)]
pub struct Stop<'a, P: Dialect> {
    /// All its moves.
    pub moves: &'a [&'a MoveWord],
    /// How many were played. The next is at fault.
    pub played: usize,
    /// Why that one cannot be played.
    pub reason: P::MoveTextError,
    /// Whether a tag named the game.
    pub is_named: bool,
    /// The `FEN` tag as it was written.
    pub fen: Option<&'a str>,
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
    pub starter: Color,
    /// The squares along an edge.
    pub size: u8,
    /// Where square 1 is.
    pub first_square: Corner,
    /// Whether the near left corner is not a playing square.
    pub is_mirrored: bool,
    /// Whether moves are written with algebraic squares, and not with numbers.
    pub is_algebraic: bool,
    /// What stands between the squares of a capture.
    pub capture_sign: &'static str,
    /// Whether a win is written `2-0`.
    pub doubles_scores: bool,
}
