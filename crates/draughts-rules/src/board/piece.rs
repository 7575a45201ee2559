//! The two sides and their pieces.

game_support::colors_and_pieces! {
    /// Starts at the top of a diagram. It moves first in English draughts and in pool.
    Black,
    /// Starts at the bottom of a diagram, and moves first in the other games.
    White,
    /// Steps forward, and in Turkish draughts sideways too.
    Man,
    /// Moves backward too, and in most games any distance.
    King,
}
