//! A view as plain data.

use alloc::vec::Vec;

use game_trait::{Turn, Viewer};

use super::effects::{MoveEffects, PlacedPiece, PlacedSquare, piece_on, placed};
use crate::game::{Game, NextDraw, View};
use crate::piece::{Color, KingSteps};
use crate::position::BoardPosition;

/// All that a screen draws, as plain data: a client in any language needs no parser and no rules.
///
/// It serialises but does not load. Store the [`Game`], and take a new snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(bound = "P: crate::stored::Stored"))]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Snapshot<P: BoardPosition> {
    /// The rules that the game is played under.
    pub rules: P::Rules,
    /// How many rows the board has, and how many columns.
    pub size: u8,
    /// Every playing square, by number.
    pub squares: Vec<PlacedSquare<P::Square>>,
    /// Whose view it is.
    pub viewer: Viewer,
    /// The side that the viewer plays. A spectator has none.
    pub side: Option<Color>,
    /// Who is to move, or how the game came out.
    pub turn: Turn,
    /// The side to move, until the game ends.
    pub to_move: Option<Color>,
    /// Why the game ended, if it has.
    pub ending: Option<P::Ending>,
    /// The side that won, if one has.
    pub winner: Option<Color>,
    /// Every piece, by the number of its square.
    pub pieces: Vec<PlacedPiece<P::Square>>,
    /// The pieces of which the side to move must now huff one. Empty if no huff is due.
    pub huffable: Vec<PlacedSquare<P::Square>>,
    /// In Frisian draughts, each king whose steps in a row are being counted.
    pub king_steps: Vec<KingSteps<P::Square>>,
    /// The draw that is nearest, as [`Game::next_draw`] gives it.
    pub next_draw: Option<NextDraw<P::Ending>>,
    /// The last move played, with the pieces that it took.
    #[cfg_attr(
        feature = "unstable-typescript",
        tsify(type = "MoveEffects | null", type_params = "")
    )]
    pub last_move: Option<MoveEffects<P>>,
    /// The viewer's legal moves, sorted by path. Empty unless it is the viewer's turn.
    #[cfg_attr(feature = "unstable-typescript", tsify(type = "MoveEffects[]", type_params = ""))]
    pub legal_moves: Vec<MoveEffects<P>>,
}

impl<P: BoardPosition> Game<P> {
    /// All that the screen of `viewer` draws.
    pub fn snapshot(&self, viewer: Viewer) -> Snapshot<P> {
        self.view(viewer).snapshot()
    }
}

impl<P: BoardPosition> View<P> {
    /// All that a screen draws of this view.
    pub fn snapshot(&self) -> Snapshot<P> {
        let (position, turn, ending) = (self.position(), self.turn(), self.ending());
        let mut legal_moves = self.legal_moves();
        legal_moves.sort_unstable();
        let (squares, last) = (position.squares(), self.recent.plies().next_back());
        let huffable = position.huffable().into_iter().filter(|_| ending.is_none());
        Snapshot {
            rules: self.rules(),
            size: position.size(),
            squares: squares.into_iter().map(placed::<P>).collect(),
            viewer: self.viewer(),
            side: Color::ALL.into_iter().find(|&side| Viewer::from(side) == self.viewer()),
            turn,
            to_move: turn.player().and_then(Color::of_player),
            ending,
            winner: turn.outcome().and_then(|outcome| Color::of_team(outcome.winner()?)),
            pieces: squares.into_iter().filter_map(|at| piece_on(position, at)).collect(),
            huffable: huffable.map(placed::<P>).collect(),
            king_steps: Color::ALL.into_iter().filter_map(|of| position.king_steps(of)).collect(),
            next_draw: self.recent.next_draw(),
            last_move: last.map(|(before, mv)| MoveEffects::of_legal(before, mv)),
            legal_moves: legal_moves
                .iter()
                .map(|&mv| MoveEffects::of_legal(position, mv))
                .collect(),
        }
    }
}
