//! The legal hops. Every legal path of a capture is open, and not only the one that is listed:
//! which that is may change between releases, and differs between the two sides.

use super::layout::{ActionSet, Frame};
use crate::board::{Bits, Word};
use crate::moves::MoveList;
use crate::position::{Position, Walk};

/// Whether each of these captures takes one piece, and so has one hop and one path.
pub(super) fn are_single(captures: &MoveList) -> bool {
    captures.iter().all(|mv| mv.captured().len() == 1)
}

/// The hops with which a move can begin.
pub(super) fn first(position: &Position) -> ActionSet {
    let (frame, mut hops) = (Frame::new(position.variant(), position.side), ActionSet::EMPTY);
    if !position.must_capture() {
        // A list of more than 48 steps would allocate.
        let square = |bit: Bits| position.board().square_in(bit.place());
        position.visit_successors(&mut |next| {
            let (from, to) = (position.us & !next.them, next.them & !position.us);
            hops.extend(frame.encode(square(from), square(to)));
        });
        return hops;
    }
    let moves = position.legal_moves();
    if are_single(&moves) {
        hops.extend(moves.iter().filter_map(|mv| frame.encode(mv.from(), mv.to())));
        return hops;
    }
    for walk in moves.movable_pieces().iter().filter_map(|from| Walk::start(position, from).ok()) {
        add_jumps(position, walk, &moves, &mut hops);
    }
    hops
}

/// The jumps that take `walk` on towards one of `moves`, which are the legal captures.
pub(super) fn onward(position: &Position, walk: Walk<'_>, moves: &MoveList) -> ActionSet {
    let mut hops = ActionSet::EMPTY;
    add_jumps(position, walk, moves, &mut hops);
    hops
}

fn add_jumps(position: &Position, walk: Walk<'_>, moves: &MoveList, hops: &mut ActionSet) {
    let frame = Frame::new(position.variant(), position.side);
    let at = position.board().square_in(walk.change().to.place());
    if let Some(&best) = moves.first() {
        hops.extend(position.legal_jumps(walk, best).filter_map(|to| frame.encode(at, to)));
    }
}
