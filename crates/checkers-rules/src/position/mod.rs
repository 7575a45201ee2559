//! [`Position`], the small state that a search copies, and all the rules of the board: setting one
//! up, generating its moves, checking and playing a move, and guessing who is ahead.

mod check;
mod evaluation;
mod generate;
mod play;
mod setup;

use game_support::mix;
use game_trait::{Outcome, Turn};
pub use setup::{Setup, SetupError};

use crate::board::{Bits, Board, Color, END_ROWS, Piece, Square, SquareSet, half_turn, region};
use crate::moves::{Ending, Move};
use crate::rules::Rules;

/// The pieces, the side to move, a pending huff and the rules.
///
/// It is `Copy` and never allocates: to search, copy it and play. It keeps no history, so it knows
/// nothing of draws; [`Game`](crate::Game) does. `Display` and `parse` use FEN.
///
/// ```
/// use checkers_rules::Position;
///
/// let mut position: Position = "B:W6,14:B2".parse()?;
/// assert_eq!(position.legal_moves().to_string(), "2x9x18");
/// position.play_text("2x18")?;
/// assert_eq!(position.to_string(), "W:W:B18");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) huffable: Bits,
    pub(crate) side: Color,
    pub(crate) rules: Rules,
}

impl Position {
    /// The opening position, with Black to move.
    pub const fn new(rules: Rules) -> Self {
        Self::starting_with(rules, Color::Black)
    }

    /// The opening position, with `first` to move.
    pub const fn starting_with(rules: Rules, first: Color) -> Self {
        let (black, white) = const { (region((0, 2), (0, 7)), region((5, 7), (0, 7))) };
        let board = match first {
            Color::Black => Board { us: black, them: white, kings: 0 },
            Color::White => Board { us: white, them: black, kings: 0 },
        };
        Self { board, huffable: 0, side: first, rules }
    }

    /// The rules that it is played under.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move, or that would be if the game had not ended.
    #[inline]
    pub const fn side_to_move(&self) -> Color {
        self.side
    }

    /// The men and kings of `color`.
    #[inline]
    pub fn pieces(&self, color: Color) -> SquareSet {
        SquareSet(if color == self.side { self.board.us } else { self.board.them })
    }

    /// The kings of both sides.
    #[inline]
    pub const fn kings(&self) -> SquareSet {
        SquareSet(self.board.kings)
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(if self.kings().contains(square) { Piece::King(color) } else { Piece::Man(color) })
    }

    /// The pieces of which the side to move must now huff one. Empty if no huff is due.
    #[inline]
    pub const fn huffable(&self) -> SquareSet {
        SquareSet(self.huffable)
    }

    /// Whether the legal move `mv` makes a king.
    #[inline]
    pub const fn crowns(&self, mv: Move) -> bool {
        let change = mv.unpack();
        self.board.us & !self.board.kings & change.from != 0 && change.to & END_ROWS != 0
    }

    /// The same position with the colours swapped and the board turned: square `n` becomes
    /// `33 − n`, and the other side is to move. Whoever moves has the same game before them.
    ///
    /// ```
    /// let position: checkers_rules::Position = "B:W30:B1,K2".parse()?;
    /// assert_eq!(position.flipped().to_string(), "W:WK31,32:B3");
    /// # Ok::<(), checkers_rules::ParsePositionError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn flipped(&self) -> Self {
        let Board { us, them, kings } = self.board;
        let [us, them, kings, huffable] = [us, them, kings, self.huffable].map(half_turn);
        Self { board: Board { us, them, kings }, huffable, side: !self.side, rules: self.rules }
    }

    /// A hash of the pieces, the side to move and a pending huff, but not of the rules.
    ///
    /// It is the same on every platform and in every release, so an opening book may store it.
    #[inline]
    pub fn key(&self) -> u64 {
        let join = |high: Bits, low: Bits| u64::from(high) << 32 | u64::from(low);
        let pieces = mix(join(self.board.us, self.board.them)).wrapping_add(self.side as u64);
        mix(mix(pieces) ^ join(self.huffable, self.board.kings))
    }

    /// Who is to move, or how the game came out.
    #[inline]
    pub fn turn(&self) -> Turn {
        self.outcome().map_or(Turn::Player(self.side.player()), Turn::Over)
    }

    /// How the game came out, if it has ended on the board.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// Why the game has ended on the board, if it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        match self.board {
            _ if self.has_moves() => None,
            Board { them: 0, .. } => Some(Ending::NoPieces(!self.side)),
            Board { us: 0, .. } => Some(Ending::NoPieces(self.side)),
            _ => Some(Ending::Blocked(self.side)),
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
