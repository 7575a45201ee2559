//! One language's messages, with English behind them.

use alloc::{collections::BTreeMap, format, string::String, string::ToString, sync::Arc};
use alloc::{vec, vec::Vec};
use core::fmt::{self, Display};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use game_trait::{Excerpt, Player};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::direction::Direction;
use super::{LANGUAGES, MessagesError, OptionText, Translations, vet};

pub(super) type Bundle = FluentBundle<FluentResource>;

/// The messages of a game in one language, and the names of its players.
#[derive(Clone)]
pub struct Catalogue {
    pub(super) language: String,
    pub(super) direction: Direction,
    /// The language, then English. Clones share them.
    bundles: Arc<[Bundle; 2]>,
    pub(super) names: BTreeMap<Player, String>,
}

impl Catalogue {
    /// The built-in catalogue of `language` as one Fluent text, if it is one of the [`LANGUAGES`].
    pub(super) fn source(parts: &[Translations], language: &str) -> Option<String> {
        let index = LANGUAGES.iter().position(|&known| known == language)?;
        Some(parts.iter().map(|part| part[index]).collect::<Vec<_>>().join("\n"))
    }

    /// The built-in messages in the language with this tag, under those of the app's `own` text.
    pub(super) fn new(
        parts: &[Translations],
        tag: &str,
        own: Option<&str>,
    ) -> Result<Self, MessagesError> {
        let locale: LanguageIdentifier =
            tag.parse().map_err(|_| MessagesError::NotALanguage(Excerpt::new(tag)))?;
        let direction = match locale.character_direction() {
            CharacterDirection::RTL => Direction::RightToLeft,
            _ => Direction::LeftToRight,
        };
        let built_in = Self::source(parts, locale.language.as_str());
        if built_in.is_none() && own.is_none() {
            return Err(MessagesError::NoCatalogue {
                language: Excerpt::new(tag),
                built_in: &LANGUAGES,
            });
        }
        let language = locale.to_string();
        let mut chosen = bundle(locale, direction, built_in)?;
        let english = "en".parse().unwrap_or_default();
        let english = bundle(english, Direction::LeftToRight, Self::source(parts, "en"))?;
        if let Some(own) = own {
            vet::add_vetted(&mut chosen, own, &english)?;
        }
        let bundles = Arc::new([chosen, english]);
        Ok(Self { language, direction, bundles, names: BTreeMap::new() })
    }

    /// The name that `player` was given.
    pub fn name(&self, player: Player) -> Option<String> {
        self.names.get(&player).cloned()
    }

    /// The message `id` with these variables, from the first bundle that can write it.
    pub(super) fn format(&self, id: &str, variables: &[(&str, &dyn Display)]) -> Option<String> {
        let variables: FluentArgs<'_> =
            variables.iter().map(|&(name, value)| (name, fluent_value(value))).collect();
        let text =
            self.bundles.iter().find_map(|bundle| write(bundle, id, &variables, String::new()))?;
        Some(self.direction.anchored(text))
    }

    /// As `format`, for a message that English has.
    pub fn say(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
        let text = self.format(id, variables);
        debug_assert!(text.is_some(), "`{id}` is missing, or is not given its variables");
        text.unwrap_or_else(|| id.into())
    }

    /// The `items`, with `separator` between them.
    pub fn join(&self, items: impl IntoIterator<Item: Display>, separator: &str) -> String {
        let items = items.into_iter().map(|item| self.direction.isolated(&item.to_string()));
        self.direction.anchored(items.collect::<Vec<_>>().join(separator))
    }

    /// The option that a rules text writes as `key`.
    pub fn option(&self, key: &'static str) -> OptionText {
        let id = key.replace('=', "-");
        let [name, description] =
            ["", "-description"].map(|end| self.say(&format!("option-{id}{end}"), &[]));
        OptionText { key, name, description }
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Catalogue");
        fields.field("language", &self.language).field("names", &self.names).finish_non_exhaustive()
    }
}

fn bundle(
    locale: LanguageIdentifier,
    direction: Direction,
    source: Option<String>,
) -> Result<Bundle, MessagesError> {
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    direction.isolate_values_of(&mut bundle);
    bundle.add_resource_overriding(vet::parse(source.unwrap_or_default())?);
    Ok(bundle)
}

/// `None` if the message is missing, or cannot be written with these variables.
pub(super) fn write<W: fmt::Write>(
    bundle: &Bundle,
    id: &str,
    variables: &FluentArgs<'_>,
    mut text: W,
) -> Option<W> {
    let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
    bundle.write_pattern(&mut text, pattern, Some(variables), &mut errors).ok()?;
    errors.is_empty().then_some(text)
}

/// A whole number is passed as one, so that it can choose a plural. `007` stays a text.
fn fluent_value(value: &dyn Display) -> FluentValue<'static> {
    let text = value.to_string();
    match text.parse::<u32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}
