//! What the snapshots of checkers and draughts share.

/// Declares `PlacedSquare` and `PlacedPiece`, with `placed` and `piece_on` to make them, and
/// `Game::snapshot` and `Game::history`, which calls the crate's own `effects_of`.
#[macro_export]
macro_rules! snapshot_parts {
    () => {
        /// A square with its coordinates.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[non_exhaustive]
        pub struct PlacedSquare {
            /// The square.
            pub square: Square,
            /// Its [`row`](Square::row): 0 is at the top when White sits at the bottom.
            pub row: u8,
            /// Its [`column`](Square::column): 0 is then on the left.
            pub column: u8,
        }

        /// A piece, and where it stands.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[non_exhaustive]
        pub struct PlacedPiece {
            /// Its square.
            pub at: PlacedSquare,
            /// Whose it is.
            pub color: Color,
            /// Whether it has been crowned.
            pub king: bool,
        }

        impl Game {
            /// All that the screen of `viewer` draws.
            pub fn snapshot(&self, viewer: game_trait::Viewer) -> Snapshot {
                self.view(viewer).snapshot()
            }

            /// What each move did once `from_ply` moves had been played, for a screen to animate.
            /// A board has no secrets, so every viewer is told the same.
            pub fn history(
                &self,
                _viewer: game_trait::Viewer,
                from_ply: usize,
            ) -> Vec<MoveEffects> {
                self.plies().skip(from_ply).map(|(before, mv)| effects_of(before, mv)).collect()
            }
        }

        fn placed(square: Square) -> PlacedSquare {
            PlacedSquare { square, row: square.row(), column: square.column() }
        }

        fn piece_on(position: &Position, square: Square) -> Option<PlacedPiece> {
            let piece = position.piece_at(square)?;
            Some(PlacedPiece { at: placed(square), color: piece.color(), king: piece.is_king() })
        }
    };
}
