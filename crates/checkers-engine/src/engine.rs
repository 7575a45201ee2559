//! The player, and what it keeps between moves.

use alloc::sync::Arc;
use core::fmt;

use checkers_rules::{Captures, Game, Move};

use crate::analysis::Analysis;
use crate::budget::Budget;
use crate::endgames::Endgames;
use crate::network::{Evaluator, Network};
use crate::search::{Memory, Search};

/// Finds the best move in a game of checkers, under any of its rules.
///
/// It remembers earlier searches, which makes the next one better. So a result depends on those
/// too, until [`clear`](Self::clear). One engine may serve any number of games.
#[derive(Clone)]
pub struct Engine {
    evaluator: Evaluator,
    memory: Memory,
    endgames: Source,
}

/// Where the endgame tables come from.
#[derive(Clone, Debug)]
enum Source {
    None,
    Given(Arc<Endgames>),
    #[cfg(feature = "std")]
    Small,
}

impl Source {
    fn tables_for(&self, game: &Game) -> Option<&Endgames> {
        match self {
            _ if game.rules().captures() != Captures::Forced => None,
            Self::None => None,
            Self::Given(endgames) => Some(endgames),
            #[cfg(feature = "std")]
            Self::Small => {
                /// From more, a search hardly ever reaches four.
                const MAX_PIECES: usize = 12;
                static SMALL: std::sync::OnceLock<Option<Endgames>> = std::sync::OnceLock::new();
                let is_near = crate::board::piece_count(game.position()) <= MAX_PIECES;
                is_near.then(|| SMALL.get_or_init(|| Endgames::build(4).ok()).as_ref())?
            }
        }
    }
}

impl Engine {
    /// An engine with a transposition table of 4 MiB, and no endgame tables.
    pub fn new() -> Self {
        Self {
            evaluator: Evaluator::new(Network::embedded()),
            memory: Memory::new(),
            endgames: Source::None,
        }
    }

    /// Gives the transposition table at most this many bytes, within 1 KiB and 1 GiB, and empties it.
    ///
    /// It is allocated by the next search. Sixteen bytes for each node of a search are ample.
    #[must_use]
    pub fn table_bytes(mut self, bytes: usize) -> Self {
        self.memory.table.resize(bytes);
        self
    }

    /// Plays these endings perfectly, and steers for the won ones. Engines can share one `Arc`.
    ///
    /// The tables are used only in games with forced captures.
    #[must_use]
    pub fn endgames(self, endgames: impl Into<Arc<Endgames>>) -> Self {
        Self { endgames: Source::Given(endgames.into()), ..self }
    }

    /// As [`endgames`](Self::endgames), with the tables of four pieces, once 12 or fewer are left.
    ///
    /// The first such search in the process builds them, outside its budget. That takes about a
    /// second, and they stay in 13 MB for every engine to share.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn small_endgames(self) -> Self {
        Self { endgames: Source::Small, ..self }
    }

    /// Evaluates with these weights. **Unstable**, as all of [`training`](crate::training) is.
    #[cfg(feature = "unstable-training")]
    #[must_use]
    pub fn network(self, network: Network) -> Self {
        Self { evaluator: Evaluator::new(network), ..self }
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.memory.clear();
    }

    /// The best move and what it is worth. `None` if the game is over.
    pub fn analyze(&mut self, game: &Game, budget: Budget<'_>) -> Option<Analysis> {
        self.search(game, &game.legal_moves(), budget, None)
    }

    /// As [`analyze`](Self::analyze), and shows `progress` what is known after each depth.
    pub fn analyze_with(
        &mut self,
        game: &Game,
        budget: Budget<'_>,
        mut progress: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        self.search(game, &game.legal_moves(), budget, Some(&mut progress))
    }

    /// Searches only these of the legal moves.
    pub(crate) fn search(
        &mut self,
        game: &Game,
        moves: &[Move],
        budget: Budget<'_>,
        progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        let Self { evaluator, memory, endgames } = self;
        (!moves.is_empty()).then(|| {
            Search::new(game, evaluator, memory, endgames.tables_for(game), budget)
                .deepen(moves, progress)
        })
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("endgames", &self.endgames).finish_non_exhaustive()
    }
}
