//! The legal hops. Every legal path of a capture is open, and not only the one that is listed:
//! which that is may change between releases, and differs between the two sides.

use super::layout::{ActionSet, Frame};
use crate::board::Square;
use crate::moves::{Move, MoveList};
use crate::position::{Position, Walk};

/// The hops with which a move can begin, and whether each is known to be a whole move.
pub(super) fn first(position: &Position) -> (ActionSet, bool) {
    let (frame, mut hops) = (Frame::new(position.variant(), position.side), ActionSet::EMPTY);
    if position.visit_single_hops(&mut |way, landings| frame.add(&mut hops, way, landings)) {
        return (hops, true);
    }
    let mut moves = MoveList::default();
    position.legal_moves_into(&mut moves);
    for from in moves.movable_pieces() {
        add_onward(position, &[from], &moves, &mut hops);
    }
    (hops, false)
}

/// Adds the jumps that take `path` on towards one of `moves`, which are the legal captures.
pub(super) fn add_onward(
    position: &Position,
    path: &[Square],
    moves: &[Move],
    hops: &mut ActionSet,
) {
    let (frame, at) = (Frame::new(position.variant(), position.side), path[path.len() - 1]);
    let own = moves.iter().filter(|mv| mv.from() == path[0]);
    if own.clone().all(|mv| has_one_path(position, mv)) {
        let onward = own.filter_map(|mv| {
            let mut squares = mv.path();
            path.iter().all(|&square| squares.next() == Some(square)).then(|| squares.next())?
        });
        hops.extend(onward.filter_map(|to| frame.encode(at, to)));
    } else if let Ok(walk) = Walk::along(position, path[0], path[1..].iter().copied()) {
        hops.extend(position.legal_jumps(walk, moves[0]).filter_map(|to| frame.encode(at, to)));
    }
}

/// Whether no other path can have the result of `capture`. A man needs three victims to go round.
fn has_one_path(position: &Position, capture: &Move) -> bool {
    match capture.captured().len() {
        1 => true,
        2 => !position.change(capture).as_king,
        _ => false,
    }
}
