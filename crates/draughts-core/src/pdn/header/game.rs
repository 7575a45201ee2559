//! Which game the tags name, and under which rules.

use alloc::{string::ToString, vec::Vec};

use game_support::{JACKAROO_TAG, Tags};
use game_trait::Excerpt;

use super::{Fault, game_type, stated};
use crate::pdn::syntax::{Draft, tag};
use crate::pdn::{Dialect, Flaw, ReadErrorKind};

/// What the `GameType`, `Rules` and `Variant` tags say.
pub(crate) struct Claim<P> {
    /// The opening position of the game that they name.
    game: Option<P>,
    /// Those that name only an option, such as giveaway, by its `GameType` number.
    options: Vec<u8>,
}

impl<P: Dialect> Claim<P> {
    pub(crate) fn of(draft: &Draft) -> Result<Self, Fault<P>> {
        Self::in_tags(&draft.tags).map_err(|(name, kind)| Fault::at(draft.place_of(name), kind))
    }

    /// An error comes with the name of the tag at fault.
    fn in_tags(tags: &Tags) -> Result<Self, (&'static str, ReadErrorKind<P>)> {
        let mut claim = Self { game: None, options: Vec::new() };
        for name in [tag::GAME_TYPE, tag::RULES, tag::VARIANT] {
            let Some(text) = stated(tags, name) else { continue };
            claim.take(name, &text).map_err(|kind| (name, kind))?;
        }
        // Where files were joined, a Jackaroo record would pass for a game with no moves.
        if !claim.names_a_game() && tags.get(JACKAROO_TAG).is_some() {
            return Err((JACKAROO_TAG, Flaw::OtherGameType(Excerpt::new(JACKAROO_TAG)).into()));
        }
        Ok(claim)
    }

    pub(crate) const fn names_a_game(&self) -> bool {
        self.game.is_some()
    }

    /// The opening position, where a game that no tag names is played under `rules`.
    pub(crate) fn opening(&self, rules: P::Rules) -> P {
        let plain = self.game.unwrap_or_else(|| P::new(rules));
        self.options
            .iter()
            .fold(plain, |opening, &option| opening.varied(option).unwrap_or(opening))
    }

    fn take(&mut self, name: &str, text: &str) -> Result<(), ReadErrorKind<P>> {
        let unknown = || Flaw::OtherGameType(Excerpt::new(text));
        let numbered = |number| P::numbered(number).ok_or_else(unknown);
        if name == tag::GAME_TYPE {
            let number = game_type::number(text).ok_or_else(unknown)?;
            self.options.extend(game_type::is_option(number).then_some(number));
            return self.agree(numbered(number)?, None, text);
        }
        if name == tag::RULES
            && let Some(rules) = P::read_rules(text).map_err(ReadErrorKind::Rules)?
        {
            return self.agree(P::new(rules), Some(rules), text);
        }
        // Programs also use these tags for an opening or a ballot, which says nothing of the game.
        text.split('+').filter_map(game_type::named).try_for_each(|number| {
            let game = numbered(number)?;
            if !game_type::is_option(number) {
                return self.agree(game, None, text);
            }
            self.options.push(number);
            Ok(())
        })
    }

    /// A later tag may add to the game of an earlier one: its `rules`, or a start as in Frysk!.
    fn agree(
        &mut self,
        said: P,
        rules: Option<P::Rules>,
        text: &str,
    ) -> Result<(), ReadErrorKind<P>> {
        let known = self.game.unwrap_or(said);
        if known.convention().number != said.convention().number {
            return Err(Flaw::TagsDisagree(Excerpt::new(text)).into());
        }
        let start = if said == P::new(said.rules()) { known } else { said };
        self.game = Some(start.with_rules(rules.unwrap_or(known.rules())).unwrap_or(start));
        Ok(())
    }
}

/// Whether a `Rules` or `Variant` tag with this value would let a game from `start` read back.
pub(crate) fn allow<P: Dialect>(name: &str, value: Option<&str>, start: &P) -> bool {
    let mut tags = Tags::default();
    tags.put(tag::GAME_TYPE, Some(&start.game_type().to_string()));
    state_rules(&mut tags, start);
    tags.put(name, value);
    let opening = Claim::<P>::in_tags(&tags).map(|claim| claim.opening(start.rules()));
    let (rules, has_fen) = (start.rules(), *start != P::new(start.rules()));
    opening.is_ok_and(|opening| opening.rules() == rules && (has_fen || opening == *start))
}

/// Writes the `Rules` tag for a game from `start`, unless the `GameType` says it all.
pub(crate) fn state_rules<P: Dialect>(tags: &mut Tags, start: &P) {
    let plain = P::numbered(start.convention().number).map(|opening| opening.rules());
    if plain != Some(start.rules()) {
        tags.put(tag::RULES, Some(&start.rules().to_string()));
    }
}
