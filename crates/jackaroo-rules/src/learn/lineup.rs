//! The marbles of one colour in the order of their race. Marble 0 is the nearest to the goal.

use core::hint::select_unpredictable;

use game_trait::Player;

use crate::board::{Board, Cell, Cells, MARBLES_EACH, Track};
use crate::rules::Rules;

pub(super) const MARBLES: usize = MARBLES_EACH as usize;

/// These track cells, renumbered so that `first` is cell 0.
#[inline]
pub(super) fn starting_from(cells: Cells, first: Cell, track: Track) -> Cells {
    (cells >> (first.0 % 128) | cells << (track.length.wrapping_sub(first.0) % 128)) & track.cells()
}

/// How many seats clockwise `player` sits from `from`.
#[inline]
pub(super) fn seats_between(from: Player, player: Player, rules: Rules) -> usize {
    let (seats, wrapped) = player.index().overflowing_sub(from.index());
    if wrapped { seats.wrapping_add(rules.player_count()) } else { seats }
}

/// For each marble of one colour, its steps to `s4`, or [`Self::AT_HOME`].
#[derive(Clone, Copy)]
pub(super) struct Lineup {
    pub(super) to_go: [u8; MARBLES],
    branch: Cell,
    track: Track,
}

impl Lineup {
    pub(super) const AT_HOME: u8 = u8::MAX;

    #[inline(always)]
    pub(super) fn new(board: &Board, rules: Rules, color: Player) -> Self {
        let (track, branch) = (rules.track, rules.branch_of(color));
        let (mut to_go, mut marbles) = ([Self::AT_HOME; MARBLES], board.marbles(color));
        for steps in &mut to_go {
            *steps = steps_to_goal(Cell(marbles.trailing_zeros() as u8), branch, track);
            marbles &= marbles.wrapping_sub(1);
        }
        // Five comparisons sort four numbers without a branch.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (to_go[low], to_go[high]) = (to_go[low].min(to_go[high]), to_go[low].max(to_go[high]));
        }
        Self { to_go, branch, track }
    }

    /// The number of this colour's marble on `cell`: how many are ahead of it.
    #[inline]
    pub(super) fn number_of(&self, cell: Cell) -> u16 {
        let steps = steps_to_goal(cell, self.branch, self.track);
        self.to_go[..MARBLES - 1].iter().map(|&other| u16::from(other < steps)).sum()
    }
}

/// As [`Track::steps_to_goal`], without a branch. The cell after `s4`, which is where an empty set
/// has its lowest bit, wraps round to [`Lineup::AT_HOME`].
#[inline]
fn steps_to_goal(cell: Cell, branch: Cell, track: Track) -> u8 {
    let [.., goal] = Cell::SAFE_ZONE;
    let from_track = track.distance(cell, branch).wrapping_add(Cell::SAFE_ZONE.len() as u8);
    select_unpredictable(cell.is_safe(), goal.0.wrapping_sub(cell.0), from_track)
}
