//! The terminal's own prompts, laid over a game's messages.

use std::fmt::Display;

use game_trait::Player;

const PROMPTS: [(&str, &str); 3] = [
    ("ar", include_str!("ar.ftl")),
    ("en", include_str!("en.ftl")),
    ("fr", include_str!("fr.ftl")),
];

/// What the `Messages` of all the games have in common.
pub trait Words: Sized {
    /// The game's messages and the prompts, for a tag such as `ar` or `fr-CA`.
    fn load(language: &str) -> common::Result<Self>;
    fn named(self, player: Player, name: &str) -> Self;
    fn name(&self, player: Player) -> String;
    fn prompt(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String;
}

fn prompts(tag: &str) -> &'static str {
    PROMPTS.iter().find(|(language, _)| tag.starts_with(language)).map_or("", |(_, text)| text)
}

macro_rules! words {
    ($($rules:ident),+) => {$(
        impl Words for $rules::messages::Messages {
            fn load(language: &str) -> common::Result<Self> {
                let built_in = Self::new(language)?;
                Ok(Self::from_catalogue(language, prompts(built_in.language()))?)
            }

            fn named(self, player: Player, name: &str) -> Self {
                self.with_name(player, name)
            }

            fn name(&self, player: Player) -> String {
                self.text(&player)
            }

            fn prompt(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
                self.format(id, variables).unwrap_or_else(|| id.into())
            }
        }
    )+};
}

words!(checkers_rules, draughts_rules, jackaroo_rules);
