//! The `serde` forms of a position, a game and a view.

/// Declares `StoredPosition`, `StoredGame` and `StoredView`, and the `store` and `load` methods
/// that [`serde_through`](crate::serde_through) wants.
///
/// The crate says how it keeps a move, with the type `StoredMove` and the functions `store_move`,
/// `play_stored`, `load_legal_moves`, and `quote`, which names one in an error.
#[macro_export]
macro_rules! stored_games {
    () => {
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename = "Position")]
        struct StoredPosition {
            rules: Rules,
            fen: String,
        }

        impl Position {
            fn store(&self) -> StoredPosition {
                StoredPosition { rules: self.rules(), fen: self.to_string() }
            }

            fn load(stored: StoredPosition) -> Result<Self, String> {
                Self::from_fen(&stored.fen, stored.rules).map_err(|error| error.to_string())
            }
        }

        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename = "Game")]
        struct StoredGame {
            version: $crate::Version<1>,
            rules: Rules,
            start: String,
            moves: Vec<StoredMove>,
            /// Spares a client the replay, and shows up a list of moves that was edited or cut.
            position: String,
            #[serde(deserialize_with = "serde::Deserialize::deserialize")]
            ending: Option<Ending>,
        }

        impl Game {
            fn store(&self) -> StoredGame {
                StoredGame {
                    version: $crate::Version,
                    rules: self.rules(),
                    start: self.start().to_string(),
                    moves: self.moves().map(store_move).collect(),
                    position: self.position().to_string(),
                    ending: self.ending(),
                }
            }

            fn load(stored: StoredGame) -> Result<Self, String> {
                let read = |fen| Position::load(StoredPosition { rules: stored.rules, fen });
                let mut game = Self::from_position(read(stored.start)?);
                for (ply, mv) in (1_u64..).zip(&stored.moves) {
                    if let Err(error) = play_stored(&mut game, mv) {
                        return Err(format!("move {ply}, {}, is illegal: {error}", quote(mv)));
                    }
                }
                if *game.position() != read(stored.position)? {
                    return Err(format!(
                        "the moves lead to {}, not to the stored position",
                        game.position()
                    ));
                }
                // A refusal means that the moves ended the game, which the comparison below reports.
                let _ = match stored.ending {
                    Some(Ending::Resignation(side)) => game.resign(side),
                    Some(Ending::Timeout(side)) => game.time_out(side),
                    Some(Ending::Agreement) => game.agree_draw(),
                    Some(Ending::Adjudication(loser)) => game.adjudicate(loser),
                    Some(Ending::Abandonment) => game.abandon(),
                    _ => Ok(()),
                };
                if game.ending() != stored.ending {
                    return Err("the stored ending does not fit the moves".into());
                }
                Ok(game)
            }
        }

        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename = "View")]
        struct StoredView {
            version: $crate::Version<1>,
            rules: Rules,
            viewer: game_trait::Viewer,
            position: String,
            recent: Recent,
            turn: game_trait::Turn,
            #[serde(deserialize_with = "serde::Deserialize::deserialize")]
            ending: Option<Ending>,
            /// For a client without the rules. A loaded view works its moves out again.
            legal_moves: Vec<StoredMove>,
        }

        /// The moves that lead to a view's position, and the position before them.
        #[derive(serde::Serialize, serde::Deserialize)]
        struct Recent {
            start: String,
            moves: Vec<StoredMove>,
        }

        impl View {
            fn store(&self) -> StoredView {
                let StoredGame { version, rules, start, moves, position, ending } =
                    self.recent.store();
                StoredView {
                    version,
                    rules,
                    viewer: self.viewer,
                    position,
                    recent: Recent { start, moves },
                    turn: self.turn(),
                    ending,
                    legal_moves: self.legal_moves().into_iter().map(store_move).collect(),
                }
            }

            fn load(stored: StoredView) -> Result<Self, String> {
                let StoredView { version, rules, viewer, position, turn, ending, .. } = stored;
                let Recent { start, moves } = stored.recent;
                let game = StoredGame { version, rules, start, moves, position, ending };
                let view = Game::load(game)?.view(viewer);
                if view.viewer != viewer {
                    return Err("the viewer has no seat: the players are 0 and 1".into());
                }
                if view.turn() != turn {
                    return Err("the stored turn does not fit the view".into());
                }
                let legal_moves = load_legal_moves(&view, stored.legal_moves)?;
                $crate::check_stored_moves(&legal_moves, &view.legal_moves())?;
                Ok(view)
            }
        }
    };
}
