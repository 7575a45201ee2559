//! Following a capture through all its jumps.

use crate::board::{Board, Change, Color, Hops};

/// Visits the whole path of each capture that starts with one of `jumps`.
#[inline(always)]
pub(super) fn for_each_capture(
    board: Board,
    side: Color,
    jumps: Hops,
    mut visit: impl FnMut(Change),
) {
    jumps.for_each(
        side,
        #[inline(always)]
        |direction, to| finish_capture(board, side, Change::jump(direction, to), &mut visit),
    );
}

/// Visits each whole capture that begins with `so_far`. Most have only one jump, and so never pay
/// for the call to [`jump_on`], which is recursive and cannot be inlined.
#[inline(always)]
fn finish_capture(board: Board, side: Color, so_far: Change, visit: &mut impl FnMut(Change)) {
    if board.onward_jumps(side, so_far).ends() == 0 {
        visit(so_far);
    } else {
        jump_on(board, side, so_far, visit);
    }
}

#[inline(never)]
fn jump_on(board: Board, side: Color, so_far: Change, visit: &mut impl FnMut(Change)) {
    for_side!(side, |SIDE| board.onward_jumps(SIDE, so_far).for_each(SIDE, |direction, _| {
        finish_capture(board, SIDE, so_far.then_jump(direction), visit)
    },));
}
