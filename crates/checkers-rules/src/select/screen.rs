//! The shared selection and snapshot, for this crate's position.

use crate::board::Square;
use crate::moves::{IllegalMove, Move};
use crate::position::Position;
use crate::text::MoveTextError;

/// A move in the making: a piece, then each square that it lands on.
///
/// ```
/// use checkers_rules::{Color, Game, Stage};
///
/// let game = Game::default();
/// let square = |name: &str| name.parse::<checkers_rules::Square>();
/// let mut selection = game.view(Color::Black.into()).selection();
/// assert_eq!(selection.tap(square("11")?)?, Stage::Destination);
/// assert_eq!(selection.choices().len(), 2);
/// assert_eq!(selection.tap(square("15")?)?, Stage::Ready(game.parse_move("11-15")?));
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
/// use checkers_rules::{Color, Game};
///
/// let mut game = Game::default();
/// let snapshot = game.snapshot(Color::Black.into());
/// assert_eq!((snapshot.pieces.len(), snapshot.to_move), (24, Some(Color::Black)));
/// let chosen = &snapshot.legal_moves[0];
/// assert_eq!((chosen.to.square.number(), chosen.to.row, chosen.to.column), (13, 3, 0));
/// game.play(chosen.mv)?;
/// # Ok::<(), checkers_rules::IllegalMove>(())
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
