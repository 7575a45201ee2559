//! A game's sentences in one language.

use alloc::{string::String, vec::Vec};
use core::fmt;

use game_trait::Player;

use super::direction::{Direction, is_direction_control};
use super::{Catalogue, LANGUAGES, MessagesError, Setting, Wording, Words};

/// This game's sentences in one language, and the names of its players.
///
/// It is `Send` and `Sync`. Clones share the catalogues, so build one for each language, and
/// clone it for each table.
#[derive(Clone, Debug)]
pub struct Messages<G: Wording> {
    /// For the rules crates, which word their own values.
    #[doc(hidden)]
    pub catalogue: Catalogue,
    pub(super) teams: Option<G::Table>,
}

impl<G: Wording> Messages<G> {
    /// The tags of the languages that are built in.
    pub const LANGUAGES: &'static [&'static str] = &LANGUAGES;

    /// The built-in messages for a language tag, such as `ar` or `fr-CA`.
    ///
    /// # Errors
    /// The tag is malformed, or its language is not one of [`LANGUAGES`](Self::LANGUAGES).
    pub fn new(language: &str) -> Result<Self, MessagesError> {
        Ok(Self { catalogue: Catalogue::new(G::CATALOGUES, language, None)?, teams: None })
    }

    /// The messages of a Fluent text, in any language. Those that it lacks are the built-in
    /// ones of that language, or else English. Plurals are those of Unicode's CLDR 37.
    ///
    /// # Errors
    /// The tag is malformed, or the text is not Fluent, repeats a message, names a message, a term or
    /// a variable that does not exist, or has a message that leads back to itself.
    ///
    /// There are no Fluent functions, no choices by a fixed value, and no braces directly inside
    /// braces. A term's arguments are named texts, or numbers of up to 15 digits. A text may have
    /// 1 MiB, a message 128 brackets, a choice 128 branches, and all messages 100,000 parts when they
    /// are written out.
    pub fn from_catalogue(language: &str, text: &str) -> Result<Self, MessagesError> {
        Ok(Self { catalogue: Catalogue::new(G::CATALOGUES, language, Some(text))?, teams: None })
    }

    /// The Fluent text of one of the [`LANGUAGES`](Self::LANGUAGES), to translate from.
    pub fn built_in_catalogue(language: &str) -> Option<String> {
        Catalogue::source(G::CATALOGUES, language)
    }

    /// These messages with `player` called `name`. Control characters are left out of it,
    /// and a blank name restores the usual one.
    #[must_use]
    pub fn with_name(mut self, player: Player, name: &str) -> Self {
        match name.replace(|c: char| c.is_control() || is_direction_control(c), "").trim() {
            "" => self.catalogue.names.remove(&player),
            name => self.catalogue.names.insert(player, name.into()),
        };
        self
    }

    /// These messages with each team of this table called after its players. Someone who plays
    /// alone is then never a "team", and two partners who have names are "team Sara & Omar".
    #[must_use]
    pub fn with_teams_of(self, rules: G::Table) -> Self {
        Self { teams: Some(rules), ..self }
    }

    /// The rules that [`with_teams_of`](Self::with_teams_of) was given.
    pub const fn table(&self) -> Option<G::Table> {
        self.teams
    }

    /// The language's tag.
    pub fn language(&self) -> &str {
        &self.catalogue.language
    }

    /// Whether the language is written from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.catalogue.direction == Direction::RightToLeft
    }

    /// A refusal, an event, an ending or a player's name, in this language.
    pub fn text(&self, value: &(impl Words<G> + ?Sized)) -> String {
        value.localize(self)
    }

    /// Every option of the rules, for a settings screen.
    pub fn options(&self) -> impl Iterator<Item = OptionText> {
        G::option_keys().map(|key| self.catalogue.option(key))
    }

    /// A form for changing `rules`. Each choice gives valid rules, so ask again after one is made.
    pub fn settings(&self, rules: G::Table) -> Vec<Setting<G::Table>> {
        G::settings(rules, self)
    }

    /// A message by its id, such as an app's own, which starts with `app-`. A variable that
    /// prints as a whole number can choose a plural.
    ///
    /// `None` if there is no such message, or it needs a variable that is not given.
    pub fn format(&self, id: &str, variables: &[(&str, &dyn fmt::Display)]) -> Option<String> {
        self.catalogue.format(id, variables)
    }
}

/// An option of the rules, in words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct OptionText {
    /// How the text of the rules names it, in every language.
    pub key: &'static str,
    /// Its name, for a label.
    pub name: String,
    /// What it does, in a sentence or two.
    pub description: String,
}
