//! The list of legal moves, on the stack.

use super::packed::Move;

/// A hand has at most six cards, and two that do the same thing are listed once. With four marbles
/// of each of four colours, the six that can offer most under any house rules are:
///
/// - a Jack that swaps any two: sixteen pairs of marbles for each of the six pairs of colours. Only
///   one kind of Jack swaps.
/// - a 7: four whole moves, and six splits for each of the twelve ordered pairs of marbles. (A 7
///   that passes to the partner has one marble that can move, and four to take the rest.)
/// - a 5 that pushes: any of the sixteen marbles.
/// - an Ace: two counts for each marble. A marble at home is fielded instead, which is one move.
/// - a 10 and a Queen: four moves and a burn each. No other card offers more than four, and a
///   second Queen is listed only if it cannot burn.
pub(crate) const MAX_MOVES: usize = 6 * 16 + (4 + 6 * 12) + 16 + 2 * 4 + 2 * 5;

game_support::move_list! {
    /// The legal moves of a position. It derefs to a slice, and never allocates.
    ///
    /// The order may change between releases.
    Move, MAX_MOVES
}
