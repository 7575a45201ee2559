//! What the actions and the entries of an observation mean. Trained models depend on it.
//!
//! A side's cells are the squares in order from its own back row: 1 to 32 for Black, and 32 to 1
//! for White.

use game_support::learn::{Status, write_bits};
use game_support::table;
use game_trait::learn::{ActionId, Layout, Learn};
use game_trait::{Turn, Viewer};

use super::episode::Episode;
use crate::board::{Bits, Board, Color, Hops, Permutation, Square, bit_of, square_at};
use crate::game::draws::plies_to_no_progress;
use crate::position::Position;
use crate::rules::Captures;

const VERSION: u32 = 1;
const CELLS: usize = Square::ALL.len();
const OBSERVATION_PLANES: usize = 8;

/// It follows a plane of landing squares for each direction.
pub(super) const HUFF_PLANE: usize = 4;

/// The squares of the legal actions in each plane.
pub(super) type ActionPlanes = [Bits; HUFF_PLANE + 1];

#[inline]
pub(super) const fn layout(has_huffs: bool) -> Layout {
    let planes = HUFF_PLANE + has_huffs as usize;
    Layout::planes(VERSION, (planes * CELLS) as u16, [OBSERVATION_PLANES, 8, 4])
}

/// Turns a square's index into its cell, or back.
#[inline]
const fn turned(index: usize, side: Color) -> usize {
    // For White this is `31 - index`, with no branch to mispredict.
    index ^ (side as usize * (CELLS - 1))
}

/// The plane and the square of an action.
#[inline]
pub(super) fn decode(action: ActionId, side: Color) -> (usize, Bits) {
    static SQUARES: [Bits; CELLS] = table!(0, |index| bit_of(Square::ALL[index]));
    (action.index() / CELLS, SQUARES[turned(action.index() % CELLS, side)])
}

pub(super) const fn encode(plane: usize, square: Square, side: Color) -> ActionId {
    ActionId::new((plane * CELLS + turned(square.index(), side)) as u16)
}

pub(super) fn encode_hop(from: Square, to: Square, side: Color) -> ActionId {
    let is_black = side == Color::Black;
    let is_forward = (to.row() > from.row()) == is_black;
    let to_higher_column = (to.column() > from.column()) == is_black;
    encode(2 * usize::from(!is_forward) + usize::from(is_forward != to_higher_column), to, side)
}

#[inline]
pub(super) fn planes_of(hops: Hops, side: Color) -> ActionPlanes {
    let [a, b, c, d] = hops.by_direction(side);
    [a.1, b.1, c.1, d.1, 0]
}

/// The actions with which a move can begin.
#[inline]
pub(super) fn first_actions(position: &Position) -> ActionPlanes {
    let Position { board, huffable, side, rules } = *position;
    if huffable != 0 && board.us != 0 {
        return [0, 0, 0, 0, huffable];
    }
    let is_forced = rules.captures() == Captures::Forced;
    match side {
        _ if board.them == 0 => ActionPlanes::default(),
        Color::Black => first_hops(board, Color::Black, is_forced),
        Color::White => first_hops(board, Color::White, is_forced),
    }
}

/// Inlined, so that `side` and so each direction is a constant.
#[inline(always)]
fn first_hops(board: Board, side: Color, is_forced: bool) -> ActionPlanes {
    let jumps = board.jumps(side);
    let may_step = if is_forced && jumps.ends() != 0 { 0 } else { Bits::MAX };
    let (jumps, steps) = (planes_of(jumps, side), planes_of(board.steps(side), side));
    core::array::from_fn(|plane| jumps[plane] | steps[plane] & may_step)
}

/// These squares, with a bit for each cell of `side`.
#[inline]
fn cells(squares: Bits, side: Color) -> u32 {
    const fn to_cells(side: Color) -> Permutation {
        Permutation::new(table!(0, |bit| turned(square_at(bit as u32).index(), side) as u32))
    }
    static TO_CELLS: [Permutation; 2] = [to_cells(Color::Black), to_cells(Color::White)];
    TO_CELLS[side as usize].apply(squares)
}

#[inline]
pub(super) fn write_mask(episode: &Episode, mask: &mut [bool]) {
    for (plane, &squares) in mask.as_chunks_mut::<CELLS>().0.iter_mut().zip(&episode.legal) {
        write_bits(&cells(squares, episode.position.side).to_le_bytes(), plane);
    }
}

#[inline]
pub(super) fn write_observation(episode: &Episode, viewer: Viewer, observation: &mut [u8]) {
    let [own_men, own_kings, other_men, other_kings, marks @ .., status] =
        observation.as_chunks_mut::<CELLS>().0
    else {
        return;
    };
    let Position { board: Board { mut us, mut them, mut kings }, huffable, side, rules } =
        episode.position;
    let (mut moving, mut taken) = (0, 0);
    if let Some(so_far) = episode.under_way.map(|mv| mv.unpack()) {
        let moved = so_far.from ^ so_far.to;
        (moving, taken) = (so_far.to, so_far.captured);
        kings ^= if kings & so_far.from != 0 { moved } else { 0 };
        (us, them) = (us ^ moved, them & !taken);
    }
    let (seat, is_viewers_turn) = match viewer {
        Viewer::Player(player) => (
            Color::of_player(player).unwrap_or(Color::Black),
            episode.turn() == Turn::Player(player),
        ),
        Viewer::Spectator => (Color::Black, false),
    };
    let (own, other) = if seat == side { (us, them) } else { (them, us) };
    let (own, other, kings) = (cells(own, seat), cells(other, seat), cells(kings, seat));
    write_bits(&(own & !kings).to_le_bytes(), own_men);
    write_bits(&(own & kings).to_le_bytes(), own_kings);
    write_bits(&(other & !kings).to_le_bytes(), other_men);
    write_bits(&(other & kings).to_le_bytes(), other_kings);
    for (plane, squares) in marks.iter_mut().zip([moving, taken, huffable]) {
        // These are nearly always empty.
        match moving | huffable {
            0 => *plane = [0; CELLS],
            _ => write_bits(&cells(squares, seat).to_le_bytes(), plane),
        }
    }
    let facts = Status {
        is_viewers_turn,
        is_repeated: episode.is_repeated,
        king_steps: [0; 2],
        plies_to_draw: plies_to_no_progress(rules, episode.quiet.count()),
    };
    write_bits(&facts.bits().to_le_bytes(), status);
}
