//! Refusals, events, card uses and house rules in Arabic, French, English, or an app's own language.
//! The translations are model-written.
//!
//! ```
//! use jackaroo_rules::{Ending, Player, Rank, Rules, messages::Messages};
//!
//! let arabic = Messages::new("ar")?;
//! assert_eq!(arabic.text(&Rank::King), "الشايب");
//! assert_eq!(arabic.card_uses("KS".parse()?, Rules::default()), ["إنزال حجر من البيت إلى القاعدة"]);
//!
//! let french = Messages::new("fr")?.with_name(Player::new(1), "Sara");
//! assert_eq!(french.text(&Ending::Resignation(Player::new(1))), "Sara a abandonné");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod commentary;
mod diagram;
mod events;
mod refusals;
mod rules;
mod settings;
mod taps;

use alloc::{string::String, vec::Vec};
use core::ops::Deref;

use game_support::messages::{COMMON, Translations, Wording, Words};
pub use game_support::messages::{CatalogueMistake, Choice, MessagesError, OptionText, Setting};
use game_support::{say, translations};
use game_trait::{Player, Team};

use crate::position::Position;
use crate::rules::{HouseOption, Rules};

/// The messages that every game has.
type Voice = game_support::messages::Messages<Position>;

/// This game's sentences in one language, and the names of its players.
///
/// It is `Send` and `Sync`. Clones share the catalogues, so build one for each language, and
/// clone it for each table.
#[derive(Clone, Debug)]
pub struct Messages(Voice);

/// A value that [`Messages`] can put into words, with `text`.
pub trait Localize: Words<Position> {}

impl<T: Words<Position> + ?Sized> Localize for T {}

impl Messages {
    /// The tags of the languages that are built in.
    pub const LANGUAGES: &'static [&'static str] = Voice::LANGUAGES;

    /// The built-in messages for a language tag, such as `ar` or `fr-CA`.
    ///
    /// # Errors
    /// The tag is malformed, or its language is not one of [`LANGUAGES`](Self::LANGUAGES).
    pub fn new(language: &str) -> Result<Self, MessagesError> {
        Voice::new(language).map(Self)
    }

    /// The messages of a Fluent text, over the built-in ones of that language or else English.
    ///
    /// # Errors
    /// The tag is malformed, or the text has a mistake.
    pub fn from_catalogue(language: &str, text: &str) -> Result<Self, MessagesError> {
        Voice::from_catalogue(language, text).map(Self)
    }

    /// The Fluent text of one of the [`LANGUAGES`](Self::LANGUAGES), to translate from.
    pub fn built_in_catalogue(language: &str) -> Option<String> {
        Voice::built_in_catalogue(language)
    }

    /// These messages with `player` called `name`. A blank name restores the usual one.
    #[must_use]
    pub fn with_name(self, player: Player, name: &str) -> Self {
        Self(self.0.with_name(player, name))
    }

    /// These messages with each team of this table called after its players. Someone who plays
    /// alone is then never a "team", and two partners who have names are "team Sara & Omar".
    #[must_use]
    pub fn with_teams_of(self, rules: Rules) -> Self {
        Self(self.0.with_teams_of(rules))
    }
}

impl From<Voice> for Messages {
    fn from(voice: Voice) -> Self {
        Self(voice)
    }
}

impl Deref for Messages {
    type Target = Voice;

    fn deref(&self) -> &Voice {
        &self.0
    }
}

impl Wording for Position {
    type Table = Rules;

    const CATALOGUES: &[Translations] =
        &[COMMON, translations!("messages/play"), translations!("messages/table")];

    fn option_keys() -> impl Iterator<Item = &'static str> {
        HouseOption::all().map(HouseOption::key)
    }

    fn settings(rules: Rules, m: &Voice) -> Vec<Setting<Rules>> {
        settings::form(rules, m)
    }

    fn usual_name(player: Player, m: &Voice) -> String {
        say!(m, "player", number = player.number())
    }

    fn team_name(team: Team, table: Option<Rules>, m: &Voice) -> String {
        let members = |rules: Rules| rules.players().filter(move |&p| rules.team_of(p) == team);
        match table.into_iter().flat_map(members).collect::<Vec<_>>()[..] {
            [alone] => m.text(&alone),
            [first, second] if m.catalogue.name(first).or(m.catalogue.name(second)).is_some() => {
                say!(m, "team-of", first = m.text(&first), second = m.text(&second))
            }
            _ => say!(m, "team", number = team.number()),
        }
    }
}
