//! The `messages` module that every rules crate has word for word. It is a macro because each crate
//! needs types of its own.

/// Declares `Messages`, `Localize` and `OptionText`, and words seats and turns.
///
/// The module has `CATALOGUES`, `fn option_keys()`, `fn usual_name(Player, &Messages)` and a
/// `Localize` for `Team`. `Messages` gets the field that is given, which starts as `None`.
#[macro_export]
macro_rules! messages_api {
    ($($field:ident: $type:ty)?) => {
        pub use game_trait::{CatalogueMistake, MessagesError};

        /// A value that can be put into words. [`Messages::text`] calls it.
        pub trait Localize {
            /// The value in the language of `messages`.
            fn localize(&self, messages: &Messages) -> String;
        }

        /// This game's sentences in one language, and the names of its players.
        ///
        /// It is `Send` and `Sync`. Clones share the catalogues, so build one for each language, and
        /// clone it for each table.
        #[derive(Clone, Debug)]
        pub struct Messages {
            catalogue: $crate::messages::Catalogue,
            $($field: Option<$type>,)?
        }

        impl Messages {
            /// The tags of the languages that are built in.
            pub const LANGUAGES: &'static [&'static str] = &$crate::messages::LANGUAGES;

            /// The built-in messages for a language tag, such as `ar` or `fr-CA`.
            ///
            /// # Errors
            /// The tag is malformed, or its language is not one of [`LANGUAGES`](Self::LANGUAGES).
            pub fn new(language: &str) -> Result<Self, MessagesError> {
                Self::build(language, None)
            }

            /// The messages of a Fluent text, in any language. Those that it lacks are the built-in
            /// ones of that language, or else English.
            ///
            /// # Errors
            /// The tag is malformed, or the text is not Fluent, repeats a message, or names a
            /// message or a variable that does not exist.
            pub fn from_catalogue(language: &str, text: &str) -> Result<Self, MessagesError> {
                Self::build(language, Some(text))
            }

            fn build(language: &str, own: Option<&str>) -> Result<Self, MessagesError> {
                let catalogue = $crate::messages::Catalogue::new(CATALOGUES, language, own);
                Ok(Self { catalogue: catalogue?, $($field: None)? })
            }

            /// The Fluent text of one of the [`LANGUAGES`](Self::LANGUAGES), to translate from.
            pub fn built_in_catalogue(language: &str) -> Option<String> {
                $crate::messages::Catalogue::source(CATALOGUES, language)
            }

            /// These messages with `player` called `name`. Control characters are left out of it,
            /// and a blank name restores the usual one.
            #[must_use]
            pub fn with_name(mut self, player: game_trait::Player, name: &str) -> Self {
                self.catalogue.set_name(player, name);
                self
            }

            /// The language's tag.
            pub fn language(&self) -> &str {
                self.catalogue.language()
            }

            /// Whether the language is written from right to left.
            pub fn is_right_to_left(&self) -> bool {
                self.catalogue.is_right_to_left()
            }

            /// A refusal, an event, an ending or a player's name, in this language.
            pub fn text(&self, value: &(impl Localize + ?Sized)) -> String {
                value.localize(self)
            }

            /// Every option of the rules, for a settings screen.
            pub fn options(&self) -> impl Iterator<Item = OptionText> {
                option_keys().map(|key| {
                    let [name, description] = self.catalogue.option(key);
                    OptionText { key, name, description }
                })
            }

            /// A message by its id, such as an app's own, which starts with `app-`. A variable that
            /// prints as a whole number can choose a plural.
            ///
            /// `None` if there is no such message, or it needs a variable that is not given.
            pub fn format(
                &self,
                id: &str,
                variables: &[(&str, &dyn core::fmt::Display)],
            ) -> Option<String> {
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

        impl<T: Localize + ?Sized> Localize for &T {
            fn localize(&self, messages: &Messages) -> String {
                T::localize(self, messages)
            }
        }

        impl Localize for game_trait::Player {
            fn localize(&self, messages: &Messages) -> String {
                messages.catalogue.name(*self).unwrap_or_else(|| usual_name(*self, messages))
            }
        }

        impl Localize for game_trait::Turn {
            fn localize(&self, m: &Messages) -> String {
                match self {
                    Self::Player(player) => $crate::say!(m, "turn-player", player = m.text(player)),
                    Self::Chance => $crate::say!(m, "turn-chance"),
                    Self::Over(outcome) => $crate::say!(m, "turn-over", outcome = m.text(outcome)),
                }
            }
        }

        // A later `game-trait` may add variants to the next three. They read in English.
        impl Localize for game_trait::Outcome {
            fn localize(&self, m: &Messages) -> String {
                match self {
                    Self::Win(team) => $crate::say!(m, "outcome-win", team = m.text(team)),
                    Self::Draw => $crate::say!(m, "outcome-draw"),
                    Self::NoResult => $crate::say!(m, "outcome-none"),
                    newer => alloc::format!("{newer}"),
                }
            }
        }

        impl Localize for game_trait::StopError {
            fn localize(&self, m: &Messages) -> String {
                match self {
                    Self::GameOver => $crate::say!(m, "game-over"),
                    Self::NoSuchPlayer(player) => {
                        $crate::say!(m, "no-such-player", number = player.number())
                    }
                    newer => alloc::format!("{newer}"),
                }
            }
        }

        impl<E: Localize + core::fmt::Display> Localize for game_trait::PlayAsError<E> {
            fn localize(&self, m: &Messages) -> String {
                match self {
                    Self::OutOfTurn { player, turn } => {
                        $crate::say!(m, "out-of-turn", player = m.text(player), turn = m.text(turn))
                    }
                    Self::Illegal(reason) => m.text(reason),
                    newer => alloc::format!("{newer}"),
                }
            }
        }
    };
}
