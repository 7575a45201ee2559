//! The list of legal moves, on the stack.

use super::packed::Move;

/// A hand has at most six cards, and two that do the same thing are listed once. With four marbles
/// of one's own and twelve others, the six that can offer most under any house rules are:
///
/// - a 7: four whole moves, and six splits for each of the twelve ordered pairs of marbles. (A 7
///   that passes to the partner has one marble that can move, and four to take the rest.)
/// - a Jack that swaps: four times twelve.
/// - a complex 5: any of the sixteen marbles.
/// - an Ace: two counts for each marble. A marble at home is fielded instead, which is one move.
/// - two of the 10 and the Queen: four moves and a burn. No other card offers more than four.
const CAPACITY: usize = (4 + 6 * 12) + 4 * 12 + 16 + 2 * 4 + 2 * 5;

game_support::move_list! {
    /// The legal moves of a position. It derefs to a slice, and never allocates.
    ///
    /// The order may change between releases.
    Move, CAPACITY
}
