//! A game whose moves arrive as text.

/// Lets `Game` read and play a move's text, on its own and as a `LiveGame`.
#[macro_export]
macro_rules! live_game {
    () => {
        impl Game {
            /// The legal move that `text` means.
            ///
            /// # Errors
            /// As [`Position::parse_move`].
            pub fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
                self.live_position()?.parse_move(text)
            }

            /// Plays the move that `text` means, and returns it. A server wants
            /// [`play_text_as`](Self::play_text_as), which also checks who sent the text.
            ///
            /// # Errors
            /// As [`parse_move`](Self::parse_move). Nothing has changed.
            pub fn play_text(&mut self, text: &str) -> Result<Move, MoveTextError> {
                let mv = self.parse_move(text)?;
                game_trait::GameState::play_unchecked(self, mv);
                Ok(mv)
            }

            /// Plays the move that `text` means if it is `player`'s turn, and returns it.
            ///
            /// # Errors
            /// It is not that player's turn, whatever the text; or as [`parse_move`](Self::parse_move).
            /// Nothing has changed.
            pub fn play_text_as(
                &mut self,
                player: game_trait::Player,
                text: &str,
            ) -> Result<Move, game_trait::PlayAsError<MoveTextError>> {
                game_trait::LiveGame::play_text_as(self, player, text)
            }
        }

        impl game_trait::LiveGame for Game {
            type TextError = MoveTextError;

            fn ply(&self) -> usize {
                self.ply()
            }

            fn moves(&self) -> impl Iterator<Item = Move> {
                self.moves()
            }

            fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
                self.parse_move(text)
            }

            fn undo(&mut self) -> Option<Move> {
                self.undo()
            }

            fn stop_unchecked(&mut self, why: game_trait::Stop) {
                use game_trait::Stop;
                let side = Color::of_player;
                _ = match why {
                    Stop::Resignation(player) => side(player).map(|side| self.resign(side)),
                    Stop::Timeout(player) => side(player).map(|side| self.time_out(side)),
                    Stop::Abandonment => Some(self.abandon()),
                };
            }
        }
    };
}
