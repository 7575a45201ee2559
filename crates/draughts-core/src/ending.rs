//! What the endings of both rules crates have in common.

use core::fmt::{Debug, Display};
use core::hash::Hash;

use game_trait::Outcome;

use crate::piece::Color;

/// A rules crate's `Ending`. Each has its own, as stored data holds a variant by its place.
pub trait BoardEnding: Copy + Debug + Display + Eq + Hash + Send + Sync + From<Declared> {
    /// How the game came out.
    fn outcome(self) -> Outcome;

    /// What was declared, unless the rules brought this ending about.
    fn declared(self) -> Option<Declared> {
        let loser = self.outcome().winner().and_then(Color::of_team).map(|winner| !winner);
        let by_a_side = loser
            .into_iter()
            .flat_map(|side| [Declared::Resignation(side), Declared::Timeout(side)]);
        let others = [Declared::Adjudication(loser), Declared::Agreement, Declared::Abandonment];
        by_a_side.chain(others).find(|&ending| Self::from(ending) == self)
    }
}

/// An ending that people declare. A variant that names a side names the loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declared {
    /// That side resigned.
    Resignation(Color),
    /// That side ran out of time.
    Timeout(Color),
    /// The players agreed a draw.
    Agreement,
    /// A loss or a draw, for any other reason.
    Adjudication(Option<Color>),
    /// No result.
    Abandonment,
}
