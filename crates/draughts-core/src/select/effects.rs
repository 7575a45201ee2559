//! Squares, pieces and moves as plain data.

use alloc::vec::Vec;

use game_trait::{Player, Viewer};

use crate::game::Game;
use crate::piece::Color;
use crate::position::BoardPosition;

/// A square with its coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "unstable-typescript",
    derive(tsify::Tsify),
    tsify(type_params = "S = Square")
)]
#[non_exhaustive]
pub struct PlacedSquare<S> {
    /// The square.
    pub square: S,
    /// Its row: 0 is at the top when White sits at the bottom.
    pub row: u8,
    /// Its column: 0 is then on the left.
    pub column: u8,
}

/// A piece, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(
    feature = "unstable-typescript",
    derive(tsify::Tsify),
    tsify(type_params = "S = Square")
)]
#[non_exhaustive]
pub struct PlacedPiece<S> {
    /// Its square.
    pub at: PlacedSquare<S>,
    /// Whose it is.
    pub color: Color,
    /// Whether it has been crowned.
    pub king: bool,
}

/// A move, with all that is needed to preview or to animate it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(bound = "P: crate::stored::Stored"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MoveEffects<P: BoardPosition> {
    /// The move. It serialises as `move`, and is the text that a client sends back to play it.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: P::Move,
    /// Who makes it.
    pub player: Player,
    /// That player's side.
    pub color: Color,
    /// Where the piece starts. For a huff, the huffed piece's square.
    pub from: PlacedSquare<P::Square>,
    /// Where the piece ends. For a huff, the huffed piece's square.
    pub to: PlacedSquare<P::Square>,
    /// Every square that the piece stands on, from first to last. For a huff, its one square.
    pub path: Vec<PlacedSquare<P::Square>>,
    /// The pieces that it takes, in the order in which they are jumped.
    pub victims: Vec<PlacedPiece<P::Square>>,
    /// Whether it makes a king.
    pub crowns: bool,
    /// Whether it is a huff.
    pub huff: bool,
}

impl<P: BoardPosition> MoveEffects<P> {
    /// What `mv` would do in `position`.
    ///
    /// # Errors
    /// It is not legal there.
    pub fn of(position: &P, mv: P::Move) -> Result<Self, P::Error> {
        position.check(mv).map(|()| Self::of_legal(position, mv))
    }

    pub(super) fn of_legal(before: &P, mv: P::Move) -> Self {
        let (path, color) = (Vec::from_iter(P::path(mv).map(placed::<P>)), before.side_to_move());
        Self {
            mv,
            player: color.player(),
            color,
            from: path[0],
            to: path[path.len() - 1],
            victims: before.victims(mv).filter_map(|square| piece_on(before, square)).collect(),
            crowns: before.crowns(mv),
            huff: path.len() == 1,
            path,
        }
    }
}

impl<P: BoardPosition> Game<P> {
    /// What each move did once `from_ply` moves had been played, for a screen to animate.
    /// A board has no secrets, so every viewer is told the same.
    pub fn history(&self, _viewer: Viewer, from_ply: usize) -> Vec<MoveEffects<P>> {
        self.plies().skip(from_ply).map(|(before, mv)| MoveEffects::of_legal(before, mv)).collect()
    }
}

pub(super) fn placed<P: BoardPosition>(square: P::Square) -> PlacedSquare<P::Square> {
    let (row, column) = P::row_and_column(square);
    PlacedSquare { square, row, column }
}

pub(super) fn piece_on<P: BoardPosition>(
    position: &P,
    square: P::Square,
) -> Option<PlacedPiece<P::Square>> {
    let piece = position.piece_at(square)?;
    Some(PlacedPiece { at: placed::<P>(square), color: piece.color(), king: piece.is_king() })
}
