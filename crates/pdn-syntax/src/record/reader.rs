//! Reading games one at a time.

use alloc::boxed::Box;
use core::fmt;

use super::{Record, replay::replay};
use crate::dialect::Dialect;
use crate::header::Fault;
use crate::line::Api;
use crate::syntax::{Draft, Flaw, Limits, Parser, Place, Source};

/// What a public `Reader` holds.
pub struct Reader<D: Api, S> {
    /// It may be replaced between games.
    pub dialect: D,
    parser: Parser<S, D::ErrorKind>,
    games: u64,
}

/// A game that cannot be read.
#[derive(Debug)]
pub struct Refusal<A: Api> {
    /// Which game of the file it is, from 1.
    pub game: u64,
    /// What is wrong, and where.
    pub fault: Fault<A>,
    /// What came before the fault.
    pub partial: Record<A>,
}

impl<D: Dialect, S> Reader<D, S> {
    /// Reads the games in `source`.
    pub fn new(dialect: D, source: Source<S, D::ErrorKind>) -> Self {
        Self { dialect, parser: Parser::new(source, D::may_capture), games: 0 }
    }

    /// The limits on each game from here on.
    pub const fn limits(&mut self) -> &mut Limits {
        &mut self.parser.source().limits
    }

    /// Decodes with the encoding that has this label. `false` if none has.
    #[cfg(feature = "encodings")]
    pub fn set_encoding(&mut self, label: &str) -> bool {
        let Some(labelled) = game_support::Decoder::for_label(label) else { return false };
        if let Some(decoder) = &mut self.parser.source().decoder {
            *decoder = labelled;
        }
        true
    }

    /// The only game that is left.
    ///
    /// # Errors
    /// It cannot be read, or there is not exactly one.
    pub fn only_game(mut self) -> Result<Record<D>, Box<Refusal<D>>> {
        let none = || Draft { flaw: Some((Place::default(), Flaw::NoGame)), ..Draft::default() };
        let draft = self.parser.next().unwrap_or_else(none);
        let record = self.replay(draft)?;
        let Some(second) = self.parser.next() else { return Ok(record) };
        let several = || Fault::at(second.place, D::flaw(Flaw::SeveralGames));
        let fault = self.failure_in(&second).unwrap_or_else(several);
        Err(Box::new(Refusal { game: self.games + 1, fault, partial: record }))
    }

    fn replay(&mut self, draft: Draft) -> Result<Record<D>, Box<Refusal<D>>> {
        self.games += 1;
        let failure = self.failure_in(&draft);
        let (record, fault) = replay(&self.dialect, draft);
        // Any other fault may come only from the text being cut off.
        match failure.or(fault) {
            None => Ok(record),
            Some(fault) => Err(Box::new(Refusal { game: self.games, fault, partial: record })),
        }
    }

    fn failure_in(&mut self, draft: &Draft) -> Option<Fault<D>> {
        Some(Fault::at(draft.cut_off?, self.parser.source().failure.take()?))
    }
}

impl<D: Dialect, S> Iterator for Reader<D, S> {
    type Item = Result<Record<D>, Box<Refusal<D>>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.parser.next().map(|draft| self.replay(draft))
    }
}

impl<D: Api, S> fmt::Debug for Reader<D, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games", &self.games).finish_non_exhaustive()
    }
}
