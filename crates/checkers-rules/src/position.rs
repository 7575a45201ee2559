//! The small state that a search copies.

use core::{convert::Infallible, fmt};

use game_trait::{GameState, Outcome, Random, Turn};

use crate::board::Board;
use crate::layout::{Bits, END_ROWS, region};
use crate::{
    Captures, Color, Ending, IllegalMove, Move, MoveList, Piece, Rules, Square, SquareSet,
};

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

    /// A hash of the pieces, the side to move and a pending huff, but not of the rules.
    ///
    /// It is the same on every platform and in every release, so an opening book may store it.
    #[inline]
    pub fn key(&self) -> u64 {
        /// The finaliser of SplitMix64.
        const fn mix(word: u64) -> u64 {
            let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
            word ^ word >> 31
        }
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

    /// Plays `mv` if it is legal.
    ///
    /// # Errors
    /// As [`check`](Self::check). Nothing has changed.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        GameState::play(self, mv)
    }

    /// The position after the legal move `mv`.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn after(mut self, mv: Move) -> Self {
        self.apply(mv);
        self
    }

    /// Changes the fields in place: a copy of a position that was just written stalls the processor.
    #[inline(always)]
    fn apply(&mut self, mv: Move) {
        let change = mv.unpack();
        if self.rules.captures() == Captures::Huffing {
            if change.is_huff() {
                (self.board, self.huffable) = (self.board.without(change.captured), 0);
                return;
            }
            self.huffable = if mv.is_capture() { 0 } else { self.board.capturers(self.side) };
            if self.huffable & change.from != 0 {
                self.huffable ^= change.from | change.to;
            }
        }
        (self.board, self.side) = (self.board.after(change), !self.side);
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self}, {})", self.rules)
    }
}

impl GameState for Position {
    type Move = Move;
    type Moves = MoveList;
    type Chance = Infallible;
    type Error = IllegalMove;

    #[inline]
    fn turn(&self) -> Turn {
        self.turn()
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        self.legal_moves()
    }

    #[inline]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)
    }

    fn player_count(&self) -> usize {
        Color::ALL.len()
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.count_without_listing()
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        self.apply(mv);
    }

    fn resolve(&mut self, chance: Infallible) -> Result<(), IllegalMove> {
        match chance {}
    }

    #[inline]
    fn random_move(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        self.draw_without_listing(random)
    }

    #[inline(always)]
    fn for_each_successor(&self, visit: impl FnMut(&Self)) {
        self.visit_successors(visit);
    }
}
