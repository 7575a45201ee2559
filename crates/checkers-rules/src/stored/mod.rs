//! The `serde` forms. Everything is stored as its text, and loaded through the same validation.

use alloc::{format, string::String, string::ToString, vec::Vec};

use game_support::Version;
use game_trait::{Turn, Viewer};
use serde::{Deserialize, Serialize};

use crate::board::{Square, SquareSet};
use crate::game::{Game, View};
use crate::moves::{Ending, Move};
use crate::position::Position;
use crate::rules::{Captures, Rules};

game_support::serde_as_text! {
    Rules => "checkers rules, such as \"tournament\"",
    Captures => "a capture rule, such as \"forced\"",
    Move => "a checkers move, such as \"11-15\"",
}

game_support::serde_through! {
    Square => u8,
    SquareSet => Vec<Square>,
    Position => StoredPosition,
    Game => StoredGame,
    View => StoredView,
}

impl Square {
    fn store(&self) -> u8 {
        self.number()
    }

    fn load(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| format!("there is no square {number}: squares are 1 to 32"))
    }
}

impl SquareSet {
    fn store(&self) -> Vec<Square> {
        self.iter().collect()
    }

    fn load(squares: Vec<Square>) -> Result<Self, String> {
        Ok(squares.into_iter().collect())
    }
}

#[derive(Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    version: Version<1>,
    rules: Rules,
    start: String,
    moves: Vec<Move>,
    /// Spares a client the replay, and shows up a list of moves that was edited or cut.
    position: String,
    #[serde(deserialize_with = "Option::deserialize")]
    ending: Option<Ending>,
}

impl Game {
    fn store(&self) -> StoredGame {
        StoredGame {
            version: Version,
            rules: self.rules(),
            start: self.start().to_string(),
            moves: self.moves().collect(),
            position: self.position().to_string(),
            ending: self.ending(),
        }
    }

    fn load(stored: StoredGame) -> Result<Self, String> {
        let read = |fen| Position::load(StoredPosition { rules: stored.rules, fen });
        let mut game = Self::from_position(read(stored.start)?);
        for (ply, &mv) in (1_u64..).zip(&stored.moves) {
            game.play(mv).map_err(|error| format!("move {ply}, {mv}, is illegal: {error}"))?;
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

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct StoredView {
    version: Version<1>,
    rules: Rules,
    viewer: Viewer,
    position: String,
    recent: Recent,
    turn: Turn,
    #[serde(deserialize_with = "Option::deserialize")]
    ending: Option<Ending>,
    /// For a client without the rules. A loaded view works its moves out again.
    legal_moves: Vec<Move>,
}

/// The moves that lead to a view's position, and the position before them.
#[derive(Serialize, Deserialize)]
struct Recent {
    start: String,
    moves: Vec<Move>,
}

impl View {
    fn store(&self) -> StoredView {
        let StoredGame { version, rules, start, moves, position, ending } = self.recent.store();
        StoredView {
            version,
            rules,
            viewer: self.viewer,
            position,
            recent: Recent { start, moves },
            turn: self.turn(),
            ending,
            legal_moves: self.legal_moves().to_vec(),
        }
    }

    fn load(stored: StoredView) -> Result<Self, String> {
        let StoredView { version, rules, viewer, position, recent, turn, ending, legal_moves } =
            stored;
        let Recent { start, moves } = recent;
        let game = Game::load(StoredGame { version, rules, start, moves, position, ending })?;
        let view = game.view(viewer);
        if view.viewer != viewer {
            return Err("the viewer has no seat: the players are 0 and 1".into());
        }
        if view.turn() != turn {
            return Err("the stored turn does not fit the view".into());
        }
        game_support::check_stored_moves(&legal_moves, &view.legal_moves())?;
        Ok(view)
    }
}
