//! The player, and what it keeps between moves.

use alloc::sync::Arc;
use core::fmt;

use checkers_rules::{Captures, Game, Move};

use crate::endgames::Endgames;
use crate::network::{Evaluator, Network};
use crate::search::{Memory, Search};
use crate::{Analysis, Budget};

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
    #[cfg_attr(not(feature = "std"), allow(unused_variables))]
    fn tables_for(&self, game: &Game, budget: &mut Budget<'_>) -> Option<&Endgames> {
        match self {
            _ if game.rules().captures() != Captures::Forced => None,
            Self::None => None,
            Self::Given(endgames) => Some(endgames),
            #[cfg(feature = "std")]
            Self::Small => crate::endgames::small::tables_for(game.position(), budget),
        }
    }
}

impl Engine {
    /// What the default budget is here: about a hundredth of a second. It may change between releases.
    pub const DEFAULT_NODES: u64 = 50_000;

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
    /// They take about a second to build, and then stay in 13 MB for every such engine to share.
    /// The first search that can afford to builds them: one with a budget of nodes, or with three
    /// seconds or more. Any other does without until then, or until [`prepare`](Self::prepare).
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

    /// Sets up the memory and builds any tables for a search of `game`, so that it need not.
    pub fn prepare(&mut self, game: &Game) {
        self.memory.table.allocate();
        self.endgames.tables_for(game, &mut Budget::nodes(0));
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
        if moves.is_empty() {
            return None;
        }
        let mut budget = budget.start(Self::DEFAULT_NODES);
        let endgames = endgames.tables_for(game, &mut budget);
        Search::new(game, evaluator, memory, endgames, budget).deepen(moves, progress)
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
