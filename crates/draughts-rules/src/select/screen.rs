//! The shared selection and snapshot, for this crate's position.

use crate::board::Square;
use crate::moves::{IllegalMove, Move};
use crate::position::Position;
use crate::text::MoveTextError;

/// A move in the making: a piece, then each square that it lands on.
///
/// ```
/// use draughts_rules::{Color, Game, Stage};
///
/// let game = Game::default();
/// let square = |name| game.position().board().parse_square(name);
/// let mut selection = game.view(Color::White.into()).selection();
/// assert_eq!(selection.tap(square("32")?)?, Stage::Destination);
/// assert_eq!(selection.choices().len(), 2);
/// assert_eq!(selection.tap(square("28")?)?, Stage::Ready(game.parse_move("32-28")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Selection = draughts_core::Selection<Position>;

/// What a [`Selection`] asks for next.
pub type Stage = draughts_core::Stage<Move>;

/// Why a tap leads to no legal move.
pub type TapError = draughts_core::TapError<MoveTextError>;

/// All that a screen draws, as plain data: a client in any language needs no parser and no rules.
///
/// ```
/// use draughts_rules::{Color, Game};
///
/// let mut game = Game::default();
/// let snapshot = game.snapshot(Color::White.into());
/// assert_eq!((snapshot.pieces.len(), snapshot.to_move), (40, Some(Color::White)));
/// let chosen = &snapshot.legal_moves[0];
/// assert_eq!((chosen.to.square.number(), chosen.to.row, chosen.to.column), (26, 5, 0));
/// game.play(chosen.mv)?;
/// # Ok::<(), draughts_rules::IllegalMove>(())
/// ```
pub type Snapshot = draughts_core::Snapshot<Position>;

/// A move, with all that is needed to preview or to animate it.
pub type MoveEffects = draughts_core::MoveEffects<Position>;

/// A square with its coordinates.
pub type PlacedSquare = draughts_core::PlacedSquare<Square>;

/// A piece, and where it stands.
pub type PlacedPiece = draughts_core::PlacedPiece<Square>;

impl Position {
    /// What `mv` would do, without playing it.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn effects(&self, mv: Move) -> Result<MoveEffects, IllegalMove> {
        MoveEffects::of(self, mv)
    }
}
