//! An editable position, and the one gate through which it becomes valid.

use super::Position;
use crate::board::{Board, Color, Piece, Square, SquareSet, crowning_row};
use crate::rules::{Captures, Rules};

const MAX_PIECES: usize = 12;

/// Why a setup is not a valid position.
pub type SetupError = draughts_core::SetupError<Square>;

/// A position being edited, valid or not. The default is an empty board with Black to move.
///
/// ```
/// use checkers_rules::{Color, Piece, Rules, Setup};
///
/// let mut setup = Setup::default();
/// setup.put("18".parse()?, Piece::King(Color::Black));
/// setup.put("30".parse()?, Piece::Man(Color::White)).set_side_to_move(Color::White);
/// assert_eq!(setup.build(Rules::TOURNAMENT)?.to_string(), "W:W30:BK18");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    pieces: [Option<Piece>; 32],
    side_to_move: Color,
    huffable: SquareSet,
}

impl Setup {
    /// Puts `piece` on `square`, in place of whatever stood there.
    pub fn put(&mut self, square: Square, piece: Piece) -> &mut Self {
        self.pieces[square.index()] = Some(piece);
        self
    }

    /// Empties `square`.
    pub fn remove(&mut self, square: Square) -> &mut Self {
        self.pieces[square.index()] = None;
        self
    }

    /// Gives the move to `side`.
    pub fn set_side_to_move(&mut self, side: Color) -> &mut Self {
        self.side_to_move = side;
        self
    }

    /// Makes a huff due, of one of these pieces of the waiting side.
    pub fn set_huffable(&mut self, huffable: SquareSet) -> &mut Self {
        self.huffable = huffable;
        self
    }

    /// The piece on `square`.
    pub const fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces[square.index()]
    }

    /// The side to move.
    pub const fn side_to_move(&self) -> Color {
        self.side_to_move
    }

    /// The pieces of which one is to be huffed.
    pub const fn huffable(&self) -> SquareSet {
        self.huffable
    }

    /// Validates the setup.
    ///
    /// # Errors
    /// The first thing found wrong, with its square.
    pub fn build(&self, rules: Rules) -> Result<Position, SetupError> {
        let kings = self.squares_where(Piece::is_king);
        let [black, white] =
            Color::ALL.map(|color| self.squares_where(|piece| piece.color() == color));
        let position = Position::from_sets(black, white, kings, self.side_to_move, rules)?;
        if let Some(square) = first(self.huffable - position.pieces(!self.side_to_move)) {
            return Err(SetupError::NotHuffable(square));
        }
        Position { huffable: self.huffable.0, ..position }.with_rules(rules)
    }

    fn squares_where(&self, wanted: impl Fn(Piece) -> bool) -> SquareSet {
        Square::ALL
            .into_iter()
            .filter(|&square| self.piece_at(square).is_some_and(&wanted))
            .collect()
    }
}

impl Position {
    /// The position with these pieces, of which `kings` are crowned, and no huff due. It passes
    /// the same validation as a [`Setup`], and is quick enough for a loop over endgames.
    ///
    /// ```
    /// use checkers_rules::{Color, Position, Rules, SquareSet};
    ///
    /// let [black, white, kings] = [0b011, 1 << 29, 0b010].map(SquareSet::from_bits);
    /// let position = Position::from_sets(black, white, kings, Color::Black, Rules::TOURNAMENT)?;
    /// assert_eq!(position.to_string(), "B:W30:B1,K2");
    /// # Ok::<(), checkers_rules::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// The first thing found wrong, with its square.
    #[inline]
    pub fn from_sets(
        black: SquareSet,
        white: SquareSet,
        kings: SquareSet,
        side_to_move: Color,
        rules: Rules,
    ) -> Result<Self, SetupError> {
        if let Some(square) = first(black & white) {
            return Err(SetupError::BothColors(square));
        }
        if let Some(square) = first(kings - black - white) {
            return Err(SetupError::KingWithoutPiece(square));
        }
        let (us, them) = if side_to_move == Color::Black { (black, white) } else { (white, black) };
        check_side(side_to_move, us, kings)?;
        check_side(!side_to_move, them, kings)?;
        if (us | them).is_empty() {
            return Err(SetupError::NoPieces);
        }
        let board = Board { us: us.0, them: them.0, kings: kings.0 };
        Ok(Self { board, huffable: 0, side: side_to_move, rules })
    }

    /// The same pieces and side to move under other rules.
    ///
    /// # Errors
    /// A huff is due, and the new rules have no huffing.
    pub fn with_rules(self, rules: Rules) -> Result<Self, SetupError> {
        if self.huffable != 0 && rules.captures() != Captures::Huffing {
            return Err(SetupError::HuffWithoutHuffing);
        }
        Ok(Self { rules, ..self })
    }
}

#[inline]
fn check_side(color: Color, pieces: SquareSet, kings: SquareSet) -> Result<(), SetupError> {
    if pieces.len() > MAX_PIECES
        && let Some(square) = pieces.iter().nth(MAX_PIECES)
    {
        return Err(SetupError::TooManyPieces { color, square, max_pieces: MAX_PIECES });
    }
    match first((pieces - kings) & SquareSet(crowning_row(color))) {
        Some(square) => Err(SetupError::UncrownedMan { color, square }),
        None => Ok(()),
    }
}

/// The lowest square. Testing for an empty set first spares valid positions the work of sorting.
#[inline]
fn first(squares: SquareSet) -> Option<Square> {
    if squares.is_empty() { None } else { squares.iter().next() }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self {
            pieces: Square::ALL.map(|square| position.piece_at(square)),
            side_to_move: position.side_to_move(),
            huffable: position.huffable(),
        }
    }
}
