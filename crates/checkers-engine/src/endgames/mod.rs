//! Endgame tables: the result of every position with few pieces, and its distance from the end.

mod build;
mod clocked;
mod error;
mod file;
mod groups;
mod index;
mod material;
#[cfg(feature = "std")]
pub(crate) mod small;
mod solve;
mod verdict;

use alloc::vec::Vec;
use core::fmt;

use game_trait::search::Score;

use crate::games::EnginePosition;
pub use error::EndgamesError;
pub use index::Plan;
pub use material::Material;
pub(crate) use {solve::Solver, verdict::Verdict};

/// The result of every ending of one game with few pieces, under that game's own draws.
///
/// Give them to an [`Engine`](crate::generic::Engine::endgames), which allows for the history of
/// its game too.
///
/// ```
/// use checkers_engine::{Endgames, Score};
///
/// let endgames = Endgames::build(3)?;
/// assert_eq!(endgames.probe(&"B:WK14:BK1,K2".parse()?), Some(Score::Win(33)));
/// let copy = Endgames::from_bytes(endgames.as_bytes().to_vec())?;
/// assert_eq!(copy.pieces(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Endgames<P: EnginePosition> {
    bytes: Vec<u8>,
    plan: Plan<P>,
}

/// How the positions of one [`Material`] come out, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// How many are won.
    pub wins: u64,
    /// How many are drawn.
    pub draws: u64,
    /// How many are lost.
    pub losses: u64,
    /// The plies of the longest win.
    pub longest_win: Option<u32>,
    /// The plies of the longest loss.
    pub longest_loss: Option<u32>,
}

impl<P: EnginePosition> Endgames<P> {
    /// The most pieces that tables are built for: five in checkers, and four in the draughts games.
    /// It may grow.
    pub const MAX_PIECES: usize = P::MAX_TABLE_PIECES;

    /// The most pieces that these tables cover.
    pub const fn pieces(&self) -> usize {
        self.plan.pieces
    }

    /// Whether they hold under `rules`.
    #[inline]
    pub fn are_for(&self, rules: P::Rules) -> bool {
        P::tables_for(rules) == Some(self.plan.rules)
    }

    /// How a game that starts from `position` comes out with best play. `None` if it has too many
    /// pieces, or other rules.
    pub fn probe(&self, position: &P) -> Option<Score> {
        let verdict = self.are_for(position.rules()).then(|| self.verdict(position))??;
        Some(match verdict.plies() {
            None => Score::Draw,
            Some(plies) if plies % 2 == 1 => Score::Win(plies),
            Some(plies) => Score::Loss(plies),
        })
    }

    /// Counts the results of each material that the tables cover.
    pub fn census(&self) -> impl Iterator<Item = (Material, Census)> {
        (2..=self.pieces()).flat_map(Material::all).map(|material| {
            let mut census = Census::default();
            let blocks = self.plan.blocks(material);
            let places = blocks.flat_map(|block| self.plan.places(block));
            places.for_each(|place| census.count(self.read(place)));
            (material, census)
        })
    }

    /// The verdict on a position of their own rules.
    #[inline]
    pub(crate) fn verdict(&self, position: &P) -> Option<Verdict> {
        if position.piece_count() > self.pieces() {
            return None;
        }
        match position.sets() {
            [_, 0, _, 0] => None,
            [0, _, 0, _] => Some(Verdict::LOST),
            _ => Some(self.read(self.plan.place(position))),
        }
    }
}

impl Census {
    fn count(&mut self, verdict: Verdict) {
        let (count, longest) = match verdict {
            Verdict::DRAW => return self.draws += 1,
            _ if verdict.is_win() => (&mut self.wins, &mut self.longest_win),
            _ => (&mut self.losses, &mut self.longest_loss),
        };
        *count += 1;
        *longest = verdict.plies().max(*longest);
    }
}

impl<P: EnginePosition> fmt::Debug for Endgames<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plan.fmt(f)
    }
}
