//! Some hundreds of boards side by side, and the loops that find and play their hops.
//!
//! No loop here branches on what a lane holds, so the compiler turns each into vector instructions.

use crate::batch::hop::{ByDirection, Mask, Reach, any, choose, mask};
use crate::board::{Bits, Board, Change, Color, Direction};
use crate::rules::Captures;

/// Enough lanes that starting a loop costs little, and few enough to stay in the fastest cache.
pub(super) const MAX_LANES: usize = 512;

/// The lanes in the widest vector.
const VECTOR: usize = 16;

/// One bitboard for each lane. The spare vector at the end lets a whole one be written at any lane.
pub(super) type Column = [Bits; MAX_LANES + VECTOR];

pub(super) const EMPTY_COLUMN: Column = [0; MAX_LANES + VECTOR];

/// Boards with the same side to move. Lanes from `len` on hold leftovers, which mean nothing.
#[repr(C, align(64))]
pub(super) struct Block {
    pub(super) us: Column,
    pub(super) them: Column,
    pub(super) kings: Column,
    /// What is still to be done in each lane: the pieces that have yet to hop, or all ones for a
    /// board that is left to the ordinary generator. A lane is finished when this is 0.
    pub(super) pending: Column,
    pub(super) len: usize,
}

impl Block {
    pub(super) const EMPTY: Self = Self {
        us: EMPTY_COLUMN,
        them: EMPTY_COLUMN,
        kings: EMPTY_COLUMN,
        pending: EMPTY_COLUMN,
        len: 0,
    };

    #[inline(always)]
    pub(super) const fn board(&self, lane: usize) -> Board {
        Board { us: self.us[lane], them: self.them[lane], kings: self.kings[lane] }
    }

    /// The lanes in use, rounded up to whole vectors, as working on a few leftovers is quicker than
    /// stopping short of them. The `min` shows the compiler that no index needs a check.
    #[inline(always)]
    fn whole_vectors(&self) -> core::ops::Range<usize> {
        0..(self.len.div_ceil(VECTOR) * VECTOR).min(MAX_LANES)
    }

    /// Writes to `hoppers` the pieces that can hop in each direction, where each hop stands for one
    /// move. Any other board gets no hoppers, and is left `pending`.
    #[inline(always)]
    pub(super) fn find_hops(
        &mut self,
        side: Color,
        captures: Captures,
        last_ply: bool,
        hoppers: &mut [Column; 4],
    ) {
        let optional = mask(captures != Captures::Forced);
        // A step that passes up a capture leaves a huff due, which a lane has no room to note.
        let huffs = mask(captures == Captures::Huffing && !last_ply);
        for lane in self.whole_vectors() {
            let Board { us, them, kings } = self.board(lane);
            let reach = Reach::new(us, them);
            let movers = Reach::movers(us, kings, mask(side == Color::White));
            let jumpers = reach.jumpers(movers);
            let can_jump = mask(any(jumpers) != 0);
            let set_aside = needs_paths(reach, jumpers, kings, side, last_ply) | can_jump & huffs;
            let legal = reach.hoppers(movers, optional | !can_jump);
            for direction in 0..4 {
                hoppers[direction][lane] = legal[direction] & !set_aside;
            }
            self.pending[lane] = set_aside;
        }
    }

    /// Takes one piece out of each lane's `pending`, and writes to `children` the board after that
    /// piece has hopped in `direction`.
    #[inline(always)]
    pub(super) fn play_one_hop(&mut self, direction: Direction, children: &mut Self) {
        for lane in self.whole_vectors() {
            let (board, pieces) = (self.board(lane), self.pending[lane]);
            // A number and its negative share only their lowest bit.
            let from = pieces & pieces.wrapping_neg();
            let next = direction.ahead(from);
            let captured = next & board.them;
            let to = choose(mask(captured == 0), next, direction.ahead(next));
            let child = board.after(Change { from, to, captured, route: 0 });
            (children.us[lane], children.them[lane]) = (child.us, child.them);
            children.kings[lane] = child.kings;
            self.pending[lane] = pieces ^ from;
        }
        children.len = self.len;
    }
}

/// All ones if the first jumps of `jumpers` may not tell all about their captures.
///
/// That is so where one lands on a square from which a second could start. The unchanged board
/// shows this, as the only second jump that the unmoved piece blocks is the one back over its own
/// victim. If any jumper is a king, all are taken for kings: a false alarm costs only time.
///
/// On the last ply only the number of captures matters, and a man's first jump begins exactly one
/// unless its path forks. A man jumps three times at most, so a fork is where it first lands or one
/// jump further on.
#[inline(always)]
fn needs_paths(
    reach: Reach,
    jumpers: ByDirection,
    kings: Bits,
    side: Color,
    last_ply: bool,
) -> Mask {
    let landings = |way: Direction| way.ahead(way.ahead(jumpers[way as usize]));
    let starts = |way: Direction| reach.jump_starts[way as usize];
    let [left, right, back_left, back_right] = Direction::forward_first(side);
    let forward = landings(left) | landings(right);
    let backward = landings(back_left) | landings(back_right);

    let trouble_for_men = if last_ply {
        let forks = starts(left) & starts(right);
        let before_forks = |way: Direction| starts(way) & way.behind(way.behind(forks));
        forks | before_forks(left) | before_forks(right)
    } else {
        starts(left) | starts(right)
    };
    let by_king = mask(any(jumpers) & kings != 0);
    mask(forward & trouble_for_men | (forward | backward) & any(reach.jump_starts) & by_king != 0)
}
