//! Endgame tables: the result of every position with few pieces, and its distance from the end.

mod build;
mod file;
mod index;
#[cfg(feature = "std")]
pub(crate) mod small;
mod solve;
mod verdict;

use alloc::vec::Vec;
use core::fmt;

use checkers_rules::{Captures, Position};

use crate::Score;
use crate::board::{Board, piece_count};
pub(crate) use file::VERSION;
pub use index::Material;
use index::{Index, MAX_INDEXED_PIECES};
pub(crate) use verdict::Verdict;

/// The result of every ending with few pieces, with forced captures and no draw rule.
///
/// Give them to an [`Engine`](crate::Engine::endgames), which allows for the draws of its game.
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
pub struct Endgames {
    bytes: Vec<u8>,
    index: Index,
    pieces: usize,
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
    /// How many wins and losses the loser can drag out to the 80-ply draw, against the quickest play.
    pub too_slow: u64,
}

impl Endgames {
    /// The most pieces that tables are built for. It may grow.
    pub const MAX_PIECES: usize = 5;

    /// The most pieces that these tables cover.
    pub const fn pieces(&self) -> usize {
        self.pieces
    }

    /// How many positions there are with up to `pieces` pieces. `None` beyond six.
    pub fn positions(pieces: usize) -> Option<u64> {
        let count = |material: Material| material.men_placing_count() * material.king_placings();
        (pieces <= MAX_INDEXED_PIECES)
            .then(|| (2..=pieces).flat_map(Material::all).map(count).sum())
    }

    /// How many bytes their tables take, in memory or as a file. `None` beyond six.
    pub fn size(pieces: usize) -> Option<u64> {
        (pieces <= MAX_INDEXED_PIECES).then(|| file::size(&Index::new(pieces)))
    }

    /// How `position` comes out with best play, **were there no draw by repetition or after 80
    /// plies**. `None` if it has too many pieces, or its captures are not forced.
    pub fn probe(&self, position: &Position) -> Option<Score> {
        Some(match self.verdict(position)?.plies() {
            None => Score::Draw,
            Some(plies) if plies % 2 == 1 => Score::Win(plies),
            Some(plies) => Score::Loss(plies),
        })
    }

    /// Counts the results of each material that the tables cover.
    pub fn census(&self) -> impl Iterator<Item = (Material, Census)> {
        (2..=self.pieces).flat_map(Material::all).map(|material| {
            let mut census = Census::default();
            let boards = material.men_placings().flat_map(|men| material.boards(men));
            boards.for_each(|board| census.count(self.read(board)));
            (material, census)
        })
    }

    #[inline]
    pub(crate) fn verdict(&self, position: &Position) -> Option<Verdict> {
        let is_covered = piece_count(position) <= self.pieces
            && position.rules().captures() == Captures::Forced
            && !position.pieces(!position.side_to_move()).is_empty();
        is_covered.then(|| self.read(Board::of(position)))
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
        self.too_slow += u64::from(!verdict.is_in_time());
    }
}

impl fmt::Debug for Endgames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endgames").field("pieces", &self.pieces).finish_non_exhaustive()
    }
}

/// Why there are no tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum EndgamesError {
    /// Tables are not built for this many pieces.
    Pieces(usize),
    /// The bytes do not start as tables do.
    NotTables,
    /// The bytes are in this version of the format, which is not known.
    Version(u8),
    /// There are too few bytes, or too many.
    Length {
        /// How many there are.
        found: u64,
        /// How many there should be.
        expected: u64,
    },
    /// The checksum does not match.
    Damaged,
}
