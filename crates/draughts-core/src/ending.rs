//! What the endings of both rules crates have in common.

use core::fmt::{Debug, Display};
use core::hash::Hash;

use game_trait::{Outcome, Stop};

use crate::piece::Color;

/// A rules crate's `Ending`. Each has its own, as stored data holds a variant by its place.
pub trait BoardEnding: Copy + Debug + Display + Eq + Hash + Send + Sync {
    /// How the game came out.
    fn outcome(self) -> Outcome;

    /// The ending that `why` declares. `None` if it needs a loser, and names neither side.
    fn declared_by(why: Stop) -> Option<Self>;

    /// What was declared, unless the rules brought this ending about.
    fn declared(self) -> Option<Stop> {
        let loser = loser_in(self.outcome()).map(Color::player);
        let stops = [Stop::Adjudication(loser), Stop::Agreement, Stop::Abandonment].into_iter();
        let mut stops = stops.chain(loser.map(Stop::Resignation)).chain(loser.map(Stop::Timeout));
        stops.find(|&why| Self::declared_by(why) == Some(self))
    }
}

pub(crate) fn loser_in(outcome: Outcome) -> Option<Color> {
    outcome.winner().and_then(Color::of_team).map(|winner| !winner)
}
