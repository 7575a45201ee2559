//! A game with its history.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use game_trait::{GameState, LiveGame, Outcome, Player, StartError, Team, Turn, Viewer};
use serde::{Deserialize, Deserializer, Serialize};

use crate::kind::Kind;
#[cfg(feature = "svg")]
use crate::picture::Picture;
use crate::record::Record;
use crate::refusal::{BadInput, Refusal};
use crate::values::{Ending, Move, MoveEffects, Rules, Snapshot};
use crate::view::View;

/// A game of any kind. Match on it for what only one kind has, such as Jackaroo's events.
///
/// It holds every hand: send a player a [`view`](Self::view) or a [`snapshot`](Self::snapshot).
/// It serialises as the game inside it does, so keep its [`kind`](Self::kind) to [`load`](Self::load) it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Game {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::Game),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::Game),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::Game),
}

impl Game {
    /// A game from the texts of its rules and its first position. Each has the usual default.
    ///
    /// # Errors
    /// A text cannot be read, or the position names other rules than those given.
    pub fn new(kind: Kind, rules: Option<&str>, position: Option<&str>) -> Result<Self, Refusal> {
        Ok(make!(Self: kind => LiveGame::from_text(rules, position).map_err(|error| match error {
            StartError::Rules(error) => BadInput::InvalidRules.because(&error),
            StartError::Position(error) => BadInput::InvalidPosition.because(&error),
            other => BadInput::InvalidPosition.saying(other),
        })?))
    }

    /// Loads a game of `kind` from any format of `serde`.
    ///
    /// # Errors
    /// The data is not such a game.
    pub fn load<'de>(kind: Kind, data: impl Deserializer<'de>) -> Result<Self, Refusal> {
        Ok(make!(Self: kind => kind.loaded("Game", Deserialize::deserialize(data))?))
    }

    /// Loads a game of `kind` from its JSON.
    ///
    /// # Errors
    /// The text is not such a game.
    pub fn from_json(kind: Kind, json: &str) -> Result<Self, Refusal> {
        Ok(make!(Self: kind => kind.loaded("Game", serde_json::from_str(json))?))
    }

    /// Which game it is.
    pub const fn kind(&self) -> Kind {
        kind_of!(Self: self)
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        wrap!(Self => Rules: self, game, any => any(game.rules()))
    }

    /// The text of the position that it began from.
    pub fn start(&self) -> String {
        each!(Self: self, game => game.start().to_string())
    }

    /// The text of the current position, with every hand.
    pub fn position(&self) -> String {
        each!(Self: self, game => game.position().to_string())
    }

    /// How many players there are.
    pub fn player_count(&self) -> usize {
        each!(Self: self, game => game.player_count())
    }

    /// How many teams there are.
    pub fn team_count(&self) -> usize {
        each!(Self: self, game => game.team_count())
    }

    /// The team that `player` is on.
    pub fn team_of(&self, player: Player) -> Team {
        each!(Self: self, game => game.team_of(player))
    }

    /// Who is to move, or that a deal is due, or how the game came out.
    pub fn turn(&self) -> Turn {
        each!(Self: self, game => game.turn())
    }

    /// Whose turn it is. `None` once the game has ended, or while a deal is due.
    pub fn player_to_move(&self) -> Option<Player> {
        self.turn().player()
    }

    /// How the game came out, if it has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().outcome()
    }

    /// Why the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        wrap!(Self => Ending: self, game, any => game.ending().map(any))
    }

    /// How many moves have been played. Deals are not counted.
    pub fn ply(&self) -> usize {
        each!(Self: self, game => game.ply())
    }

    /// The moves played, from the first.
    pub fn moves(&self) -> Vec<Move> {
        wrap!(Self => Move: self, game, any => game.moves().map(any).collect())
    }

    /// The last move played.
    pub fn last_move(&self) -> Option<Move> {
        wrap!(Self => Move: self, game, any => game.last_move().map(any))
    }

    /// Who played the move that followed `ply` others. `None` if the game has not come so far.
    pub fn mover(&self, ply: usize) -> Option<Player> {
        each!(Self: self, game => game.mover(ply))
    }

    /// Every legal move. Empty unless a player is to move.
    pub fn legal_moves(&self) -> Vec<Move> {
        wrap!(Self => Move: self, game, any => game.legal_moves().iter().copied().map(any).collect())
    }

    /// What `viewer` may know.
    pub fn view(&self, viewer: Viewer) -> View {
        wrap!(Self => View: self, game, any => any(game.view(viewer)))
    }

    /// All that the screen of `viewer` draws.
    pub fn snapshot(&self, viewer: Viewer) -> Snapshot {
        wrap!(Self => Snapshot: self, game, any => any(game.snapshot(viewer)))
    }

    /// What each move did once `from_ply` moves had been played, for the screen of `viewer`.
    pub fn history(&self, viewer: Viewer, from_ply: usize) -> Vec<MoveEffects> {
        wrap!(Self => MoveEffects: self, game, any => {
            game.history(viewer, from_ply).into_iter().map(any).collect()
        })
    }

    /// The whole game as a record, with every hand.
    pub fn record(&self) -> Record {
        wrap!(Self => Record: self, game, any => any(game.record()))
    }

    /// The board as text, with every hand.
    pub fn diagram(&self) -> String {
        each!(Self: self, game => game.diagram().to_string())
    }

    /// The board as an SVG document, turned so that `seen_by` sits at the bottom.
    #[cfg(feature = "svg")]
    pub fn svg(&self, seen_by: Option<Player>) -> String {
        each!(Self: self, game => game.diagram().picture(seen_by))
    }
}
