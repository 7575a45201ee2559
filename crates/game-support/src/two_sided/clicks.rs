//! Building a move one click at a time.

/// Gives `Game` and `View` the `next_squares` and `move_with_path` of their `Position`.
#[macro_export]
macro_rules! game_clicks {
    () => {
        impl Game {
            /// As [`Position::next_squares`]. Empty once the game has ended.
            pub fn next_squares(&self, path: &[Square]) -> SquareSet {
                self.live_position().map(|position| position.next_squares(path)).unwrap_or_default()
            }

            /// As [`Position::move_with_path`]. `None` once the game has ended.
            pub fn move_with_path(&self, path: &[Square]) -> Option<Move> {
                self.live_position().ok()?.move_with_path(path)
            }
        }

        impl View {
            /// As [`Position::next_squares`]. Empty unless it is the viewer's turn.
            pub fn next_squares(&self, path: &[Square]) -> SquareSet {
                if self.is_viewers_turn() {
                    self.recent.next_squares(path)
                } else {
                    SquareSet::EMPTY
                }
            }

            /// As [`Position::move_with_path`]. `None` unless it is the viewer's turn.
            pub fn move_with_path(&self, path: &[Square]) -> Option<Move> {
                self.is_viewers_turn().then(|| self.recent.move_with_path(path))?
            }
        }
    };
}
