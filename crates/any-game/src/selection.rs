//! Building a move one tap at a time, and seeing what it would do.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize};

use crate::refusal::{Refusal, refused};
use crate::values::{Move, Rules};
use crate::view::View;

/// Something on the screen that a player can tap. On a board it is a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Tap {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::Square),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::Square),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::Tap),
}

impl Tap {
    /// Loads a tap from the form in which [`Selection::choices`] serialise.
    ///
    /// # Errors
    /// The data is no tap of a game with these rules.
    pub fn load<'de>(rules: Rules, data: impl Deserializer<'de>) -> Result<Self, Refusal> {
        let kind = rules.kind();
        match rules {
            #[cfg(feature = "checkers")]
            Rules::Checkers(_) => {
                kind.loaded("square", Deserialize::deserialize(data)).map(Self::Checkers)
            }
            #[cfg(feature = "draughts")]
            Rules::Draughts(rules) => {
                let name = kind.loaded("square", alloc::string::String::deserialize(data))?;
                kind.loaded("square", rules.variant().board().parse_square(&name))
                    .map(Self::Draughts)
            }
            #[cfg(feature = "jackaroo")]
            Rules::Jackaroo(_) => {
                kind.loaded("tap", Deserialize::deserialize(data)).map(Self::Jackaroo)
            }
        }
    }
}

/// What a move would do. In Jackaroo it is a list of events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Effects {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::MoveEffects),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::MoveEffects),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::Effects),
}

/// A move in the making. Every tap that it accepts leads on to a legal move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Selection {
    /// In checkers.
    #[cfg(feature = "checkers")]
    Checkers(checkers_rules::Selection),
    /// In draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts_rules::Selection),
    /// In Jackaroo.
    #[cfg(feature = "jackaroo")]
    Jackaroo(jackaroo_rules::Selection),
}

impl View {
    /// A selection with nothing tapped. Take a new one from each new view.
    pub fn selection(&self) -> Selection {
        wrap!(Self => Selection: self, view, any => any(view.selection()))
    }

    /// The legal move of the viewer's that `text` means.
    ///
    /// # Errors
    /// As [`effects`](Self::effects).
    pub fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        self.effects(text)?;
        // Every guess at the secrets allows the viewer the same moves.
        self.determinize(&mut game_trait::SeededRandom::new(0)).parse_move(text)
    }

    /// What the move that `text` means would do.
    ///
    /// # Errors
    /// It is not the viewer's turn, or the text is not a legal move.
    pub fn effects(&self, text: &str) -> Result<Effects, Refusal> {
        match self {
            #[cfg(feature = "checkers")]
            Self::Checkers(view) => view.effects(text).map(Effects::Checkers).map_err(refused),
            #[cfg(feature = "draughts")]
            Self::Draughts(view) => view.effects(text).map(Effects::Draughts).map_err(refused),
            #[cfg(feature = "jackaroo")]
            Self::Jackaroo(view) => {
                use jackaroo_rules::{MoveTextError, TapError};
                // As on a board, the turn is checked before the text.
                if view.turn().outcome().is_none() && view.legal_moves().is_empty() {
                    return Err(refused(TapError::OutOfTurn));
                }
                let mv = text.parse().map_err(MoveTextError::Syntax).map_err(refused)?;
                let effects = view.effects(mv).ok_or(TapError::OutOfTurn).map_err(refused)?;
                effects.map(Effects::Jackaroo).map_err(refused)
            }
        }
    }
}

impl Selection {
    /// The taps so far, from the first.
    pub fn taps(&self) -> Vec<Tap> {
        wrap!(Self => Tap: self, own, any => own.taps().iter().copied().map(any).collect())
    }

    /// All that can be tapped now. Empty while waiting, and once the move is ready.
    pub fn choices(&self) -> Vec<Tap> {
        wrap!(Self => Tap: self, own, any => own.choices().iter().copied().map(any).collect())
    }

    /// Takes a tap, and returns the move if it is then ready.
    ///
    /// # Errors
    /// It is not one of the [`choices`](Self::choices).
    pub fn tap(&mut self, tap: Tap) -> Result<Option<Move>, Refusal> {
        both!(Self: &mut *self, Tap: tap, (own, tap) => own.tap(tap).map(drop).map_err(refused))?;
        Ok(self.ready())
    }

    /// Takes back the last tap, and returns it. `None`, and no change, if there is none.
    pub fn back(&mut self) -> Option<Tap> {
        wrap!(Self => Tap: self, own, any => own.back().map(any))
    }

    /// The move that the taps make, once they make one.
    pub fn ready(&self) -> Option<Move> {
        wrap!(Self => Move: self, own, any => own.stage().ready().map(any))
    }

    /// What the taps do: in Jackaroo so far, and on a board once the move is ready.
    #[allow(clippy::useless_conversion, reason = "Jackaroo's are not optional")]
    pub fn effects(&self) -> Option<Effects> {
        wrap!(Self => Effects: self, own, any => Option::from(own.effects()).map(any))
    }
}
