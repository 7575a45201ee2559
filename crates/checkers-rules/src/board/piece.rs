//! The two sides and their pieces.

game_support::colors_and_pieces! {
    /// Starts on 1 to 12, and moves first by default. Often red on a real board.
    Black,
    /// Starts on 21 to 32.
    White,
    /// Moves and captures forward only.
    Man,
    /// Moves and captures in all four directions.
    King,
}
