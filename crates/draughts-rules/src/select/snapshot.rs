//! A view as plain data.

use alloc::vec::Vec;

use game_trait::{Turn, Viewer};

use crate::board::{Color, Square};
use crate::game::{Game, NextDraw, View};
use crate::moves::{Ending, IllegalMove, Move};
use crate::position::{KingSteps, Position, Walk};
use crate::rules::Rules;

/// All that a screen draws, as plain data: a client in any language needs no parser and no rules.
///
/// It serialises but does not load. Store the [`Game`], and take a new snapshot.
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Snapshot {
    /// The rules that the game is played under.
    pub rules: Rules,
    /// How many rows the board has, and how many columns.
    pub size: u8,
    /// Every playing square, by number.
    pub squares: Vec<PlacedSquare>,
    /// Whose view it is.
    pub viewer: Viewer,
    /// The side that the viewer plays. A spectator has none.
    pub side: Option<Color>,
    /// Who is to move, or how the game came out.
    pub turn: Turn,
    /// The side to move, until the game ends.
    pub to_move: Option<Color>,
    /// Why the game ended, if it has.
    pub ending: Option<Ending>,
    /// The side that won, if one has.
    pub winner: Option<Color>,
    /// Every piece, by the number of its square.
    pub pieces: Vec<PlacedPiece>,
    /// In Frisian draughts, each king whose steps in a row are being counted.
    pub king_steps: Vec<KingSteps>,
    /// The draw that is nearest, as [`Game::next_draw`] gives it.
    pub next_draw: Option<NextDraw>,
    /// The last move played, with the pieces that it took.
    pub last_move: Option<MoveEffects>,
    /// The viewer's legal moves, sorted by path. Empty unless it is the viewer's turn.
    pub legal_moves: Vec<MoveEffects>,
}

game_support::snapshot_parts!();

/// A move, with all that is needed to preview or to animate it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveEffects {
    /// The move. It serialises as `move`, and is the text that a client sends back to play it.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// The side that makes it.
    pub color: Color,
    /// Where the piece starts.
    pub from: PlacedSquare,
    /// Where the piece ends.
    pub to: PlacedSquare,
    /// Every square that the piece stands on, from first to last.
    pub path: Vec<PlacedSquare>,
    /// The pieces that it takes, in the order in which they are jumped.
    pub victims: Vec<PlacedPiece>,
    /// Whether it makes a king.
    pub crowns: bool,
}

impl View {
    /// All that a screen draws of this view.
    pub fn snapshot(&self) -> Snapshot {
        let (position, turn, ending) = (self.position(), self.turn(), self.ending());
        let mut legal_moves = self.legal_moves();
        legal_moves.sort_unstable();
        let squares = position.board().squares().iter();
        Snapshot {
            rules: self.rules(),
            size: position.board().size(),
            squares: squares.clone().map(placed).collect(),
            viewer: self.viewer(),
            side: Color::ALL.into_iter().find(|&side| Viewer::from(side) == self.viewer()),
            turn,
            to_move: turn.player().and_then(Color::of_player),
            ending,
            winner: ending.and_then(Ending::winner),
            pieces: squares.filter_map(|at| piece_on(position, at)).collect(),
            king_steps: Color::ALL.into_iter().filter_map(|of| position.king_steps(of)).collect(),
            next_draw: self.recent.next_draw(),
            last_move: self.recent.last_ply().map(|ply| effects_of(&ply.before, ply.mv)),
            legal_moves: legal_moves.iter().map(|&mv| effects_of(position, mv)).collect(),
        }
    }
}

impl Position {
    /// What `mv` would do, without playing it.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn effects(&self, mv: Move) -> Result<MoveEffects, IllegalMove> {
        self.check(mv).map(|()| effects_of(self, mv))
    }
}

fn effects_of(before: &Position, mv: Move) -> MoveEffects {
    let mut walk = Walk::start(before, mv.from()).ok();
    let taken = mv.path().skip(1).map_while(|to| {
        walk = walk?.hop(to, false).ok();
        walk?.last_victim()
    });
    MoveEffects {
        mv,
        color: before.side_to_move(),
        from: placed(mv.from()),
        to: placed(mv.to()),
        path: mv.path().map(placed).collect(),
        victims: taken.filter_map(|square| piece_on(before, square)).collect(),
        crowns: before.crowns(mv),
    }
}
