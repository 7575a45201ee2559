//! Which game a draft is of, and under which rules.

use alloc::string::{String, ToString};

use game_trait::Excerpt;

use super::{Fault, Reading, game_type};
use crate::pdn::dialect::Dialect;
use crate::pdn::syntax::{Place, tag};
use crate::pdn::{Flaw, WarningKind};

impl Reading {
    /// The opening position of the game that `GameType` names, or else `Variant`.
    pub(super) fn read_game<P: Dialect>(
        &mut self,
        assumed: P::Rules,
    ) -> Result<Option<P>, Fault<P>> {
        let by_type =
            self.stated(tag::GAME_TYPE).map(|(at, text)| (at, game_type::number(&text), text));
        // Programs also use `Variant` for an opening's name, which says nothing of the game.
        let by_variant =
            self.stated("Variant").map(|(at, text)| (at, game_type::named(&text), text));
        let by_variant = by_variant.filter(|(_, number, _)| number.is_some());
        let opening = |(place, number, text): &(Place, Option<u8>, String)| {
            let refusal = || Fault::at(*place, Flaw::OtherGameType(Excerpt::new(text)).into());
            number.and_then(P::numbered).ok_or_else(refusal)
        };
        let base = by_type.as_ref().map_or(Ok(P::new(assumed)), opening)?;
        if let Some(varied) =
            by_variant.as_ref().and_then(|(_, number, _)| P::varied(&base, (*number)?))
        {
            return Ok(Some(varied));
        }
        let named = by_type.as_ref().or(by_variant.as_ref()).map(opening).transpose()?;
        if let Some(variant) = by_variant.filter(|variant| opening(variant).ok() != named) {
            self.warn(variant.0, WarningKind::VariantIgnored(Excerpt::new(&variant.2)));
        }
        Ok(named)
    }

    pub(super) fn read_rules<P: Dialect>(&mut self, opening: P) -> Result<P, Fault<P>> {
        let Some((place, text)) = self.stated(tag::RULES) else { return Ok(opening) };
        let known = P::read_rules(&opening, &text).map_err(|kind| Fault::at(place, kind))?;
        if known.is_none() {
            self.warn(place, WarningKind::UnknownRules(Excerpt::new(&text)));
        }
        Ok(known.unwrap_or(opening))
    }

    /// Adds the tags without which a rewritten file would not say that it opens with `opening`.
    pub(super) fn name_game<P: Dialect>(&mut self, opening: &P) {
        let stated = self.stated(tag::GAME_TYPE).and_then(|(_, text)| game_type::number(&text));
        let number = stated.unwrap_or(opening.convention().number);
        if stated.is_none() {
            self.draft.tags.put(tag::GAME_TYPE, Some(&number.to_string()));
        }
        if let Some(rules) =
            P::rules_text(opening).filter(|_| P::numbered(number) != Some(*opening))
        {
            self.draft.tags.put(tag::RULES, Some(&rules));
        }
    }
}
