//! The `serde` forms of a position, a game and a view. Everything is stored as its text, and loaded
//! through the same validation.

use alloc::{format, string::String, string::ToString, vec::Vec};

use game_support::{MAX_STORED_ENTRIES, check_stored_moves, load_versioned};
use game_trait::{Excerpt, GameState, Outcome, Stop, Turn, Viewer};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ending::BoardEnding;
use crate::game::{Game, View};
use crate::position::{BoardPosition, Draws};

/// A position whose crate has its feature `serde` on.
pub trait Stored:
    GameState<Move: Serialize>
    + BoardPosition<
        Rules: Serialize + DeserializeOwned,
        Square: Serialize,
        Ending: Serialize + DeserializeOwned,
        MoveTextError: Serialize,
        ParseSquareError: Serialize,
        RulesError: Serialize,
    >
{
    /// The `game_support::Version` of its games and views. An earlier one had other automatic draws.
    type Version: Default + Eq + Serialize + DeserializeOwned;

    /// As `parse_move`, given the `legal` moves, where they are costly to list.
    ///
    /// # Errors
    /// As `parse_move`.
    fn parse_move_among(
        &self,
        text: &str,
        legal: &Self::Moves,
    ) -> Result<Self::Move, Self::MoveTextError> {
        let _ = legal;
        self.parse_move(text)
    }
}

/// How a position is stored.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Position", bound = "")]
pub struct StoredPosition<P: Stored> {
    rules: P::Rules,
    fen: String,
}

impl<P: Stored> StoredPosition<P> {
    /// That of `position`.
    pub fn of(position: &P) -> Self {
        Self { rules: position.rules(), fen: position.to_string() }
    }

    /// The position again.
    ///
    /// # Errors
    /// It is not valid.
    pub fn load(self) -> Result<P, String> {
        P::from_fen(&self.fen, self.rules).map_err(|error| error.to_string())
    }
}

/// `M` is a move when it is written, and a text when it is read: a move may need its position.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", bound(serialize = "M: Serialize", deserialize = "M: Deserialize<'de>"))]
struct StoredGame<P: Stored, M> {
    version: P::Version,
    rules: P::Rules,
    start: String,
    moves: Vec<M>,
    /// Spares a client the replay, and shows up a list of moves that was edited or cut.
    position: String,
    #[serde(deserialize_with = "Deserialize::deserialize")]
    ending: Option<P::Ending>,
}

impl<P: Stored> StoredGame<P, P::Move> {
    fn of(game: &Game<P>) -> Self {
        Self {
            version: P::Version::default(),
            rules: game.rules(),
            start: game.start().to_string(),
            moves: game.moves().collect(),
            position: game.position().to_string(),
            ending: game.ending(),
        }
    }
}

impl<P: Stored> StoredGame<P, String> {
    /// Data of an earlier version keeps its moves and its outcome, whatever the draws were then. A
    /// draw that it went on past is switched off, and one that no longer holds becomes a declared one.
    fn load(self) -> Result<Game<P>, String> {
        let read = |fen| P::from_fen(fen, self.rules).map_err(|error| error.to_string());
        let had_other_draws = self.version != P::Version::default();
        let was_drawn_by_rule = had_other_draws && self.ending.is_some_and(is_automatic_draw);

        let mut game = Game::from_position(read(&self.start)?);
        let refused = self.moves.iter().find_map(|text| Some((text, game.play_text(text).err()?)));
        if had_other_draws
            && (refused.is_some() || !was_drawn_by_rule)
            && let Some(rules) = game.ending().and_then(|draw| P::Draws::without(self.rules, draw))
        {
            drop(game);
            return Self { rules, ..self }.load();
        }
        if let Some((text, error)) = refused {
            let (ply, text) = (game.ply() + 1, Excerpt::new(text));
            return Err(format!("move {ply}, {text}, is illegal: {error}"));
        }
        if *game.position() != read(&self.position)? {
            let reached = game.position();
            return Err(format!("the moves lead to {reached}, not to the stored position"));
        }
        // A refusal means that the moves ended the game, which the comparison below reports.
        let fits = if was_drawn_by_rule {
            let _ = game.declare(Stop::Adjudication(None));
            game.outcome() == Some(Outcome::Draw)
        } else {
            let _ = self.ending.and_then(BoardEnding::declared).map(|ending| game.declare(ending));
            game.ending() == self.ending
        };
        if fits { Ok(game) } else { Err("the stored ending does not fit the moves".into()) }
    }
}

fn is_automatic_draw(ending: impl BoardEnding) -> bool {
    ending.outcome() == Outcome::Draw && ending.declared().is_none()
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View", bound(serialize = "M: Serialize", deserialize = "M: Deserialize<'de>"))]
struct StoredView<P: Stored, M> {
    version: P::Version,
    rules: P::Rules,
    viewer: Viewer,
    position: String,
    recent: Recent<M>,
    turn: Turn,
    #[serde(deserialize_with = "Deserialize::deserialize")]
    ending: Option<P::Ending>,
    /// For a client without the rules. A loaded view works its moves out again.
    legal_moves: Vec<M>,
}

/// The moves that lead to a view's position, and the position before them.
#[derive(Serialize, Deserialize)]
struct Recent<M> {
    start: String,
    moves: Vec<M>,
}

impl<P: Stored> StoredView<P, P::Move> {
    fn of(view: &View<P>) -> Self {
        let StoredGame { version, rules, start, moves, position, ending } =
            StoredGame::of(&view.recent);
        let (viewer, turn, legal_moves) = (view.viewer(), view.turn(), view.legal_moves().to_vec());
        let recent = Recent { start, moves };
        Self { version, rules, viewer, position, recent, turn, ending, legal_moves }
    }
}

impl<P: Stored> StoredView<P, String> {
    fn load(self) -> Result<View<P>, String> {
        let Self { version, rules, viewer, position, turn, ending, .. } = self;
        let Recent { start, moves } = self.recent;
        let game = StoredGame::<P, _> { version, rules, start, moves, position, ending };
        let view = game.load()?.view(viewer);
        if view.viewer() != viewer {
            return Err("the viewer has no seat: the players are 0 and 1".into());
        }
        if view.turn() != turn {
            return Err("the stored turn does not fit the view".into());
        }
        // They are read and not compared as texts, as another release may have listed other paths.
        // A list that is too long is refused anyway, so one more than can be legal is enough.
        let legal = view.position().legal_moves();
        let stored = self.legal_moves.iter().take(legal.len() + 1);
        let stored = stored.map(|text| view.position().parse_move_among(text, &legal));
        let stored: Vec<_> = (stored.collect::<Result<_, _>>())
            .map_err(|error| format!("a text among the stored legal moves is not one: {error}"))?;
        check_stored_moves(&stored, &view.legal_moves())?;
        Ok(view)
    }
}

impl<P: Stored> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGame::of(self).serialize(serializer)
    }
}

impl<'de, P: Stored> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize_with_limit(deserializer, MAX_STORED_ENTRIES)
    }
}

impl<P: Stored> Game<P> {
    /// As `deserialize`, which allows 2,097,152 entries in all the lists, with another limit.
    ///
    /// # Errors
    /// The data is not a valid game, or passes the limit.
    pub fn deserialize_with_limit<'de, D: Deserializer<'de>>(
        deserializer: D,
        max_entries: usize,
    ) -> Result<Self, D::Error> {
        load_versioned::<P::Version, StoredGame<P, String>, _>(deserializer, "Game", max_entries)?
            .load()
            .map_err(de::Error::custom)
    }
}

impl<P: Stored> Serialize for View<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredView::of(self).serialize(serializer)
    }
}

impl<'de, P: Stored> Deserialize<'de> for View<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize_with_limit(deserializer, MAX_STORED_ENTRIES)
    }
}

impl<P: Stored> View<P> {
    /// As `deserialize`, which allows 2,097,152 entries in all the lists, with another limit.
    ///
    /// # Errors
    /// The data is not a valid view, or passes the limit.
    pub fn deserialize_with_limit<'de, D: Deserializer<'de>>(
        deserializer: D,
        max_entries: usize,
    ) -> Result<Self, D::Error> {
        load_versioned::<P::Version, StoredView<P, String>, _>(deserializer, "View", max_entries)?
            .load()
            .map_err(de::Error::custom)
    }
}
