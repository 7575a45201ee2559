//! Which game a draft is of, and under which rules.

use alloc::string::{String, ToString};

use game_trait::Excerpt;

use super::{Fault, Reading, game_type};
use crate::dialect::Dialect;
use crate::syntax::{Doubt, Flaw, Place, tag};

impl<D: Dialect> Reading<D> {
    /// The opening position of the game that `GameType` names, or else `Variant`.
    pub(super) fn read_game(&mut self, dialect: &D) -> Result<Option<D::Position>, Fault<D>> {
        let by_type =
            self.stated(tag::GAME_TYPE).map(|(at, text)| (at, game_type::number(&text), text));
        // Programs also use `Variant` for an opening's name, which says nothing of the game.
        let by_variant =
            self.stated("Variant").map(|(at, text)| (at, game_type::named(&text), text));
        let by_variant = by_variant.filter(|(_, number, _)| number.is_some());
        let opening = |(place, number, text): &(Place, Option<u8>, String)| {
            let refusal = || Fault::at(*place, D::flaw(Flaw::OtherGameType(Excerpt::new(text))));
            number.and_then(|number| dialect.numbered(number)).ok_or_else(refusal)
        };
        let base = by_type.as_ref().map_or(Ok(dialect.assumed()), opening)?;
        if let Some(varied) =
            by_variant.as_ref().and_then(|(_, number, _)| D::varied(&base, (*number)?))
        {
            return Ok(Some(varied));
        }
        let named = by_type.as_ref().or(by_variant.as_ref()).map(opening).transpose()?;
        if let Some(variant) = by_variant.filter(|variant| opening(variant).ok() != named) {
            self.doubt(variant.0, Doubt::VariantIgnored(Excerpt::new(&variant.2)));
        }
        Ok(named)
    }

    pub(super) fn read_rules(&mut self, opening: D::Position) -> Result<D::Position, Fault<D>> {
        let Some((place, text)) = self.stated(tag::RULES) else { return Ok(opening) };
        let known = D::read_rules(&opening, &text).map_err(|kind| Fault::at(place, kind))?;
        if known.is_none() {
            self.doubt(place, Doubt::UnknownRules(Excerpt::new(&text)));
        }
        Ok(known.unwrap_or(opening))
    }

    /// Adds the tags without which a rewritten file would not say that it opens with `opening`.
    pub(super) fn name_game(&mut self, dialect: &D, opening: &D::Position) {
        let stated = self.stated(tag::GAME_TYPE).and_then(|(_, text)| game_type::number(&text));
        let number = stated.unwrap_or(D::convention(opening).number);
        if stated.is_none() {
            self.draft.tags.put(tag::GAME_TYPE, Some(&number.to_string()));
        }
        if let Some(rules) =
            D::rules_text(opening).filter(|_| dialect.numbered(number) != Some(*opening))
        {
            self.draft.tags.put(tag::RULES, Some(&rules));
        }
    }
}
