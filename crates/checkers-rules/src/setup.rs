//! An editable position, and the one gate through which it becomes valid.

use crate::board::Board;
use crate::layout::crowning_row;
use crate::{Captures, Color, Piece, Position, Rules, Square, SquareSet};

const MOST_PIECES: usize = 12;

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
        let side = self.side_to_move;
        let kings = self.squares_where(Piece::is_king);
        let [us, them] =
            [side, !side].map(|color| self.squares_where(|piece| piece.color() == color));
        for (color, pieces) in [(side, us), (!side, them)] {
            if let Some(square) = pieces.iter().nth(MOST_PIECES) {
                return Err(SetupError::TooManyPieces { color, square });
            }
            if let Some(square) = ((pieces - kings) & SquareSet(crowning_row(color))).iter().next()
            {
                return Err(SetupError::UncrownedMan { color, square });
            }
        }
        if (us | them).is_empty() {
            return Err(SetupError::NoPieces);
        }
        if let Some(square) = (self.huffable - them).iter().next() {
            return Err(SetupError::NotHuffable(square));
        }
        let board = Board { us: us.0, them: them.0, kings: kings.0 };
        Position { board, huffable: self.huffable.0, side, rules }.with_rules(rules)
    }

    fn squares_where(&self, wanted: impl Fn(Piece) -> bool) -> SquareSet {
        Square::ALL
            .into_iter()
            .filter(|&square| self.piece_at(square).is_some_and(&wanted))
            .collect()
    }
}

impl Position {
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

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self {
            pieces: Square::ALL.map(|square| position.piece_at(square)),
            side_to_move: position.side_to_move(),
            huffable: position.huffable(),
        }
    }
}

/// Why a setup is not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A side has more than twelve pieces.
    #[error("{color} has a thirteenth piece, on {square}")]
    TooManyPieces {
        /// That side.
        color: Color,
        /// The thirteenth of its squares.
        square: Square,
    },
    /// A man stands on the row where it would have been crowned.
    #[error("{color}'s man on {square} stands on its crowning row: it must be a king")]
    UncrownedMan {
        /// The man's side.
        color: Color,
        /// Its square.
        square: Square,
    },
    /// The board is empty.
    #[error("neither side has a piece")]
    NoPieces,
    /// A huff is due, but the capture rule is not huffing.
    #[error("a huff is due, but the capture rule is not huffing")]
    HuffWithoutHuffing,
    /// This square is marked for huffing, and holds no piece of the waiting side.
    #[error("{0} is marked for huffing, but holds no piece of the waiting side")]
    NotHuffable(Square),
}
