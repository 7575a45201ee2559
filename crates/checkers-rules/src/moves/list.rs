//! The list of legal moves, on the stack.

use super::packed::Move;

/// Twelve pieces have at most four steps each.
const MAX_STEPS: usize = 12 * 4;

/// A jump goes two rows and two columns, which divides the board into four "lattices" of eight
/// squares that no capture leaves. The captures in a lattice depend only on its squares and the nine
/// between them. The `capacity` test tries every filling of those with kings and victims, and finds
/// no more paths than this. Men need no trial: a king in a man's place has at least as many paths.
const MAX_PATHS_IN_A_LATTICE: usize = 17;

game_support::move_list! {
    /// The legal moves of a position. It derefs to a slice, and never allocates.
    ///
    /// The order may change between releases.
    Move, MAX_STEPS + 4 * MAX_PATHS_IN_A_LATTICE
}
