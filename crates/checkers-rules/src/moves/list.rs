//! The list of legal moves, on the stack.

use super::packed::Move;

/// Twelve pieces have at most four steps each.
const MAX_STEPS: usize = 12 * 4;

/// A jumping piece keeps to one of four lattices of eight squares, and its paths depend only on
/// those and on the nine squares between them. The `capacity` test tries every filling of a
/// lattice with kings and victims, and finds no more paths than this. A man has no more than a
/// king in its place, as each of its paths starts a different one of the king's.
const MAX_PATHS_IN_A_LATTICE: usize = 17;

game_support::move_list! {
    /// The legal moves of a position. It derefs to a slice, and never allocates.
    ///
    /// The order may change between releases.
    Move, MAX_STEPS + 4 * MAX_PATHS_IN_A_LATTICE
}
