//! An editable position, and the one gate through which it becomes valid.

use alloc::collections::BTreeMap;

use super::{Position, Streak};
use crate::board::{Color, Piece, Square, SquareSet};
use crate::rules::Rules;

/// Why a setup is not a valid position.
pub type SetupError = draughts_core::SetupError<Square>;

/// A position being edited, valid or not. The default is an empty board with White to move.
///
/// ```
/// use draughts_rules::{Color, Piece, Rules, Setup};
///
/// let board = Rules::RUSSIAN.board();
/// let mut setup = Setup::default();
/// setup.put(board.parse_square("a1")?, Piece::King(Color::White));
/// setup.put(board.parse_square("b8")?, Piece::Man(Color::Black));
/// assert_eq!(setup.build(Rules::RUSSIAN)?.to_string(), "W:WKa1:Bb8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pieces: BTreeMap<Square, Piece>,
    side_to_move: Color,
    king_steps: BTreeMap<Square, u8>,
}

impl Setup {
    /// Puts `piece` on `square`, in place of whatever stood there.
    pub fn put(&mut self, square: Square, piece: Piece) -> &mut Self {
        self.remove(square).pieces.insert(square, piece);
        self
    }

    /// Empties `square`.
    pub fn remove(&mut self, square: Square) -> &mut Self {
        self.pieces.remove(&square);
        self.set_king_steps(square, 0)
    }

    /// Gives the move to `side`.
    pub fn set_side_to_move(&mut self, side: Color) -> &mut Self {
        self.side_to_move = side;
        self
    }

    /// In Frisian draughts, says how many steps in a row the king now on `square` has made.
    pub fn set_king_steps(&mut self, square: Square, steps: u8) -> &mut Self {
        match steps {
            0 => self.king_steps.remove(&square),
            _ => self.king_steps.insert(square, steps),
        };
        self
    }

    /// The piece on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.get(&square).copied()
    }

    /// Validates the setup.
    ///
    /// # Errors
    /// The first thing found wrong, with its square.
    pub fn build(&self, rules: Rules) -> Result<Position, SetupError> {
        if let Some(&square) = self.pieces.keys().find(|square| square.board() != rules.board()) {
            return Err(SetupError::WrongBoard(square));
        }
        let squares = |wanted: fn(Piece) -> bool| {
            self.pieces
                .iter()
                .filter(|(_, piece)| wanted(**piece))
                .map(|(&square, _)| square)
                .collect()
        };
        let black = squares(|piece| piece.color() == Color::Black);
        let white = squares(|piece| piece.color() == Color::White);
        let kings = squares(|piece| piece.is_king());
        let mut position = Position::from_sets(black, white, kings, self.side_to_move, rules)?;
        for (&square, &steps) in &self.king_steps {
            count_steps(&mut position, square, steps)?;
        }
        position.forget_idle_streaks();
        Ok(position)
    }
}

/// Refuses the first of `squares`, if there is one.
#[inline]
fn refuse(squares: SquareSet, error: impl Fn(Square) -> SetupError) -> Result<(), SetupError> {
    if squares.is_empty() { Ok(()) } else { squares.iter().map(error).try_for_each(Err) }
}

fn count_steps(position: &mut Position, square: Square, steps: u8) -> Result<(), SetupError> {
    let most = position.definition().max_king_steps.ok_or(SetupError::StepsNotCounted)?;
    match position.piece_at(square) {
        Some(Piece::King(_)) if steps > most => {
            Err(SetupError::TooManySteps { square, max_steps: most })
        }
        Some(Piece::King(color)) if position.king_steps(color).is_some() => {
            Err(SetupError::TwoKingsCounted(color))
        }
        Some(Piece::King(color)) => {
            position.streaks[color as usize] = Streak { place: square.place(), steps };
            Ok(())
        }
        _ => Err(SetupError::NoKingToCount(square)),
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self { pieces: BTreeMap::new(), side_to_move: Color::White, king_steps: BTreeMap::new() }
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let squares = position.board().squares().iter();
        let counted = Color::ALL.into_iter().filter_map(|of| position.king_steps(of));
        Self {
            pieces: squares.filter_map(|on| Some((on, position.piece_at(on)?))).collect(),
            side_to_move: position.side,
            king_steps: counted.map(|king| (king.square, king.steps)).collect(),
        }
    }
}

impl Position {
    /// The position with these pieces, of which `kings` are crowned, and no king's steps counted. It
    /// passes the same validation as a [`Setup`], and is quick enough for a loop over endgames.
    ///
    /// ```
    /// use draughts_rules::{Color, Position, Rules};
    ///
    /// let rules = Rules::INTERNATIONAL;
    /// let [black, white, kings] = [0b011, 1 << 29, 0b010]
    ///     .map(|bits| rules.board().set_from_bits(bits).expect("they are on the board"));
    /// let position = Position::from_sets(black, white, kings, Color::Black, rules)?;
    /// assert_eq!(position.to_string(), "B:W30:B1,K2");
    /// # Ok::<(), draughts_rules::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// The first thing found wrong, with its square.
    pub fn from_sets(
        black: SquareSet,
        white: SquareSet,
        kings: SquareSet,
        side_to_move: Color,
        rules: Rules,
    ) -> Result<Self, SetupError> {
        let (board, max_pieces) = (rules.board(), rules.variant().men_per_side());
        for set in [black, white, kings] {
            refuse(set - board.squares(), SetupError::WrongBoard)?;
        }
        refuse(black & white, SetupError::BothColors)?;
        refuse(kings - black - white, SetupError::KingWithoutPiece)?;
        for (color, pieces) in [(Color::Black, black), (Color::White, white)] {
            if pieces.len() > max_pieces
                && let Some(square) = pieces.iter().nth(max_pieces)
            {
                return Err(SetupError::TooManyPieces { color, square, max_pieces });
            }
            let uncrowned = (pieces - kings) & board.set(board.far_row(color));
            refuse(uncrowned, |square| SetupError::UncrownedMan { color, square })?;
        }
        let [black, white, kings] = [black, white, kings].map(SquareSet::to_raw);
        if black | white == 0 {
            return Err(SetupError::NoPieces);
        }
        if rules.breakthrough() && black & kings != 0 && white & kings != 0 {
            return Err(SetupError::BothBrokeThrough);
        }
        let (us, them) = if side_to_move == Color::Black { (black, white) } else { (white, black) };
        Ok(Self { us, them, kings, streaks: [Streak::NONE; 2], side: side_to_move, rules })
    }

    /// The same pieces and side to move under other rules.
    ///
    /// # Errors
    /// The rules have another board, or the position is not valid under them.
    pub fn with_rules(self, rules: Rules) -> Result<Self, SetupError> {
        Setup::from(self).build(rules)
    }
}
