//! Any game's sentences in Arabic, French, English, or an app's own language. The translations are
//! model-written.

#[cfg(feature = "draughts")]
mod draughts;
mod history;
mod refusals;

use alloc::{string::String, vec::Vec};
use core::fmt::Display;

pub use game_support::messages::{Choice, LANGUAGES, Setting};
use game_support::messages::{Messages as Own, Wording};
use game_trait::{Outcome, Player, Team, Turn};

use crate::game::Game;
use crate::kind::Kind;
use crate::refusal::{BadInput, Refusal};
use crate::values::{Ending, Rules};

/// One table's sentences in one language. Match on it for what only one kind has, such as a card's name.
///
/// Clones share the catalogues, so build one for each language, and clone it for each table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Messages {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::messages::Messages),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::messages::Messages),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::messages::Messages),
}

impl Messages {
    /// The messages of `kind` for a language tag. A Fluent `catalogue` replaces or adds messages,
    /// and with one the language need not be among the [`LANGUAGES`].
    ///
    /// # Errors
    /// The language is unknown, or the catalogue has a mistake.
    #[allow(clippy::useless_conversion, reason = "Jackaroo's messages wrap the shared ones")]
    pub fn new(kind: Kind, language: &str, catalogue: Option<&str>) -> Result<Self, Refusal> {
        Ok(make!(Self: kind => {
            let own = catalogue.map_or_else(|| Own::new(language), |text| Own::from_catalogue(language, text));
            own.map_err(|error| BadInput::InvalidCatalogue.because(&error))?.into()
        }))
    }

    /// The Fluent text of one of the [`LANGUAGES`], to translate from.
    pub fn built_in_catalogue(&self, language: &str) -> Option<String> {
        fn of<G: Wording>(_: &Own<G>, language: &str) -> Option<String> {
            Own::<G>::built_in_catalogue(language)
        }
        each!(Self: self, own => of(own, language))
    }

    /// These messages with `player` called `name`. A blank name restores the usual one.
    #[must_use]
    pub fn with_name(self, player: Player, name: &str) -> Self {
        wrap!(Self => Self: self, own, any => any(own.with_name(player, name)))
    }

    /// These messages for a table with these rules. Jackaroo's teams are then called after their
    /// players, and a draughts refusal can tell that the longest capture is due.
    ///
    /// # Errors
    /// The rules are of another game.
    pub fn with_rules(self, rules: Rules) -> Result<Self, Refusal> {
        both!(Rules: rules, Self: self, (rules, own, any) => Ok(any(own.with_teams_of(rules))))
    }

    /// The language's tag.
    pub fn language(&self) -> &str {
        each!(Self: self, own => own.language())
    }

    /// Whether the language is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        each!(Self: self, own => own.is_right_to_left())
    }

    /// A player's name.
    pub fn player(&self, player: Player) -> String {
        each!(Self: self, own => own.text(&player))
    }

    /// A team's name.
    pub fn team(&self, team: Team) -> String {
        each!(Self: self, own => own.text(&team))
    }

    /// Who is to move, or how the game came out.
    pub fn turn(&self, turn: Turn) -> String {
        each!(Self: self, own => own.text(&turn))
    }

    /// Who won, if anyone did.
    pub fn outcome(&self, outcome: Outcome) -> String {
        each!(Self: self, own => own.text(&outcome))
    }

    /// Why the game ended.
    ///
    /// # Errors
    /// The ending is of another game.
    pub fn ending(&self, ending: Ending) -> Result<String, Refusal> {
        both!(Self: self, Ending: ending, (own, ending) => Ok(own.text(&ending)))
    }

    /// A piece's name, such as "black king".
    ///
    /// # Errors
    /// The messages are Jackaroo's.
    #[cfg(any(feature = "checkers", feature = "draughts"))]
    pub fn piece(&self, piece: draughts_core::Piece) -> Result<String, Refusal> {
        each_board!(Self: self, own => Ok(own.text(&piece)))
    }

    /// One line for each move of `game`, once `from_ply` had been played. It tells no secret.
    ///
    /// # Errors
    /// The game is of another kind.
    pub fn commentary(&self, game: &Game, from_ply: usize) -> Result<Vec<String>, Refusal> {
        both!(Self: self, Game: game, (own, game) => Ok(game.commentary(own, from_ply)))
    }

    /// A form for changing `rules`. Ask again after each choice.
    ///
    /// # Errors
    /// The rules are of another game.
    pub fn settings(&self, rules: Rules) -> Result<Vec<Setting<Rules>>, Refusal> {
        both!(Self: self, Rules: rules, (own, rules, any) => {
            Ok(own.settings(rules).into_iter().map(|setting| setting.map(any)).collect())
        })
    }

    /// A message by its id, such as an app's own. `None` if it or one of its variables is missing.
    pub fn format(&self, id: &str, variables: &[(&str, &dyn Display)]) -> Option<String> {
        each!(Self: self, own => own.format(id, variables))
    }
}
