//! A game of a file whose moves have not been played yet.

use core::fmt;

use super::{ReadError, queue::Told};
use crate::pdn::header::{Claim, Fault};
use crate::pdn::record::replay;
use crate::pdn::syntax::Draft;
use crate::pdn::{Dialect, ReadErrorKind, Record};

/// A game of a file, and which one it was told to be. A reader of every kind of game uses this to
/// hand it to the right rules crate.
pub struct Unplayed<P: Dialect> {
    pub(super) number: u64,
    pub(super) draft: Draft,
    pub(super) told: Told<P::Rules>,
}

impl<P: Dialect> Unplayed<P> {
    /// Whether its tags name a game that the crate of `Q` plays.
    pub fn is_tagged_for<Q: Dialect>(&self) -> bool {
        Claim::<Q>::of(&self.draft).is_ok_and(|claim| claim.names_a_game())
    }

    /// The rules that [`play`](Self::play) would use, unless they are in doubt.
    pub fn rules(&self) -> Option<P::Rules> {
        let (Told::Certain(rules) | Told::Likely(rules)) = self.told else { return None };
        Claim::<P>::of(&self.draft).ok().map(|claim| claim.opening(rules).rules())
    }

    /// The same game for the crate of `Q`, under `rules` unless its tags name others.
    pub fn into_game_of<Q: Dialect>(self, rules: Q::Rules) -> Unplayed<Q> {
        let told = if matches!(self.told, Told::Certain(_)) {
            Told::Certain(rules)
        } else {
            Told::Likely(rules)
        };
        Unplayed { number: self.number, draft: self.draft, told }
    }

    /// Plays the moves.
    ///
    /// # Errors
    /// The game cannot be read.
    pub fn play(mut self) -> Result<Record<P>, ReadError<P>> {
        // Any other fault may come only from the text being cut off.
        let failure = self.draft.failure.take().map(|(place, flaw)| Fault::at(place, flaw.into()));
        let (rules, is_certain, doubt) = match self.told {
            Told::Certain(rules) => (rules, true, None),
            Told::Likely(rules) => (rules, false, None),
            Told::InDoubt(games) => {
                (games[0], false, Some(Fault::at(self.draft.place, ReadErrorKind::InDoubt(games))))
            }
        };
        let is_flawed = self.draft.flaw.is_some();
        let (mut record, fault) = replay(rules, is_certain, self.draft);
        if doubt.is_some() {
            record.forget_outcome();
        }
        match failure.or(doubt.filter(|_| !is_flawed)).or(fault) {
            None => Ok(record),
            Some(fault) => Err(ReadError::new(self.number, fault, record)),
        }
    }
}

impl<P: Dialect> fmt::Debug for Unplayed<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unplayed")
            .field("number", &self.number)
            .field("told", &self.told)
            .finish_non_exhaustive()
    }
}
