//! What PDN needs to know of a game.

use alloc::vec::Vec;

use super::syntax::MoveWord;
use crate::fen::ParsePositionError;
use crate::notation::Name;
use crate::piece::Color;
use crate::position::BoardPosition;

/// How the games of one rules crate are written.
pub trait Dialect: BoardPosition {
    /// The games that a record may be of if no tag names one, the commonest first.
    fn games() -> impl Iterator<Item = Self::Rules>;

    /// The opening position of the game with this `GameType` number, if the crate plays it.
    fn numbered(game_type: u8) -> Option<Self>;

    /// This position with the option that a `GameType` number stands for.
    fn varied(&self, game_type: u8) -> Option<Self> {
        let _ = game_type;
        None
    }

    /// The `GameType` number of a game from here. Online servers have their own for some options.
    fn game_type(&self) -> u8 {
        self.convention().number
    }

    /// How its game is usually written.
    fn convention(&self) -> Convention;

    /// The rules that a `Rules` tag names. `None` if the text is not in this crate's form.
    ///
    /// # Errors
    /// It names an option that this crate does not have.
    fn read_rules(text: &str) -> Result<Option<Self::Rules>, Self::RulesError>;

    /// Reads a FEN under `rules`, and lists the men that it had to make kings.
    ///
    /// # Errors
    /// It is not a valid position.
    fn read_fen(
        fen: &str,
        rules: Self::Rules,
        crowned: &mut Vec<Self::Square>,
    ) -> Result<Self, ParsePositionError<Self>>;

    /// The legal move that `word` means.
    ///
    /// # Errors
    /// None fits it, or several do.
    fn find(position: &Self, word: &MoveWord) -> Result<Self::Move, Self::MoveTextError>;

    /// The moves that fit, if the error is that several do.
    fn candidates(error: &Self::MoveTextError) -> impl Iterator<Item = Self::Move>;

    /// Whether the two ends of the legal capture `mv` mean that move.
    fn is_told_by_its_ends(&self, mv: Self::Move) -> bool;

    /// What `square` is called: by its number, or if asked and it has them, its letter and rank.
    fn name(square: Self::Square, algebraic: bool) -> Option<Name>;

    /// Whether these squares may be a capture's, so that `2x9 9x18` can be read as one move.
    fn may_capture(path: &[Name]) -> bool {
        let _ = path;
        true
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

impl Convention {
    /// The `GameType` of checkers.
    pub const CHECKERS: u8 = 21;

    pub(crate) const fn is_checkers(self) -> bool {
        self.number == Self::CHECKERS
    }
}
