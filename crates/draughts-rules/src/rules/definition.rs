//! What a game's declaration can say.

use super::endgame::Endgame;
use super::priority::Priority;
use crate::board::{Bits, Board, Color, Directions, Piece};

/// All that sets one game apart from the others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Definition {
    pub(crate) name: &'static str,
    /// Its number in PDN's `GameType` tag.
    pub(crate) game_type: u8,
    pub(crate) board: Board,
    /// The first and last row that a side's men start on, counted from its home row.
    pub(crate) starting_ranks: (u8, u8),
    pub(crate) first_to_move: Color,

    /// The lines that pieces step along. A man never steps backward.
    pub(crate) step_lines: Directions,
    pub(crate) capture_lines: Directions,
    pub(crate) men_take_backward: bool,
    pub(crate) men_take_kings: bool,
    pub(crate) kings_fly: bool,
    /// Whether a man that touches the far row in a capture goes on as a king.
    pub(crate) crowns_in_passing: bool,
    /// Otherwise they stay, and block, until the move ends.
    pub(crate) victims_leave_at_once: bool,
    /// How captures are compared. A later priority only breaks a tie.
    pub(crate) priorities: &'static [Priority],
    /// How many steps in a row one king may make while its side has men.
    pub(crate) max_king_steps: Option<u8>,

    /// Which occurrence of a position draws.
    pub(crate) drawing_occurrence: u8,
    /// How many plies in a row without progress make a draw.
    pub(crate) no_progress_plies: Option<u8>,
    /// Each drawn ending, and for how many plies it may last.
    pub(crate) endgames: &'static [(Endgame, u8)],

    /// What stands between the squares of a capture.
    pub(crate) capture_sign: &'static str,
    /// Whether results are written as `2-0`, `1-1` and `0-2`.
    pub(crate) win_scores_two: bool,
}

impl Definition {
    pub(crate) const fn starting_squares(&self, side: Color) -> Bits {
        let (mut squares, (mut rank, last)) = (0, self.starting_ranks);
        while rank <= last {
            squares |= self.board.rank(side, rank);
            rank += 1;
        }
        squares
    }

    /// Whether a priority tells a captured king from a captured man.
    pub(crate) const fn weighs_kings(&self) -> bool {
        !matches!(self.priorities, [] | [Priority::MostPieces | Priority::ByKing])
    }

    #[inline]
    pub(crate) const fn step_directions(&self, piece: Piece) -> Directions {
        match piece {
            Piece::Man(side) => self.step_lines.not_backward(side),
            Piece::King(_) => self.step_lines,
        }
    }

    #[inline]
    pub(crate) const fn capture_directions(&self, piece: Piece) -> Directions {
        match piece {
            Piece::Man(side) if !self.men_take_backward => self.capture_lines.not_backward(side),
            _ => self.capture_lines,
        }
    }
}
