//! What one viewer may know.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use game_trait::{Observe, Outcome, Player, Random, Turn, Viewer};
use serde::{Deserialize, Deserializer, Serialize};

use crate::game::Game;
use crate::kind::Kind;
#[cfg(feature = "svg")]
use crate::picture::Picture;
use crate::refusal::Refusal;
use crate::values::{Ending, Move, Rules, Snapshot};

/// A game without its secrets, for a client or a bot. It serialises as the view inside it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum View {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::View),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::View),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::View),
}

impl View {
    /// Loads a view of `kind` from any format of `serde`.
    ///
    /// # Errors
    /// The data is not such a view.
    pub fn load<'de>(kind: Kind, data: impl Deserializer<'de>) -> Result<Self, Refusal> {
        Ok(make!(Self: kind => kind.loaded("View", Deserialize::deserialize(data))?))
    }

    /// Loads a view of `kind` from its JSON.
    ///
    /// # Errors
    /// The text is not such a view.
    pub fn from_json(kind: Kind, json: &str) -> Result<Self, Refusal> {
        Ok(make!(Self: kind => kind.loaded("View", serde_json::from_str(json))?))
    }

    /// The rules that the game is played under.
    pub fn rules(&self) -> Rules {
        wrap!(Self => Rules: self, view, any => any(view.rules()))
    }

    /// Whose view it is.
    pub fn viewer(&self) -> Viewer {
        each!(Self: self, view => view.viewer())
    }

    /// Who is to move, or that a deal is due, or how the game came out.
    pub fn turn(&self) -> Turn {
        each!(Self: self, view => view.turn())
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
        wrap!(Self => Ending: self, view, any => view.ending().map(any))
    }

    /// The viewer's legal moves. Empty unless it is the viewer's turn.
    pub fn legal_moves(&self) -> Vec<Move> {
        wrap!(Self => Move: self, view, any => view.legal_moves().iter().copied().map(any).collect())
    }

    /// A game that the viewer cannot tell from the real one, with its secrets drawn from `random`.
    pub fn determinize(&self, random: &mut (impl Random + ?Sized)) -> Game {
        wrap!(Self => Game: self, view, any => any(Observe::determinize(view, random)))
    }

    /// All that a screen draws of it.
    pub fn snapshot(&self) -> Snapshot {
        wrap!(Self => Snapshot: self, view, any => any(view.snapshot()))
    }

    /// The board as text.
    pub fn diagram(&self) -> String {
        each!(Self: self, view => view.diagram().to_string())
    }

    /// The board as an SVG document, turned so that `seen_by` sits at the bottom.
    #[cfg(feature = "svg")]
    pub fn svg(&self, seen_by: Option<Player>) -> String {
        each!(Self: self, view => view.diagram().picture(seen_by))
    }
}
