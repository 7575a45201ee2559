//! The player, and what it keeps between moves.

use alloc::{sync::Arc, vec, vec::Vec};
use core::fmt;

use draughts_core::Game;
use game_trait::search::{Analysis, Budget};

use crate::endgames::Endgames;
use crate::games::{EnginePosition, Progress};
use crate::geometry::Geometry;
use crate::network::{Evaluator, Network};
use crate::search::{Search, Table, Variety, Worker};

/// Finds the best move in a game, under any of its rules.
///
/// It remembers earlier searches, which makes the next one better. So a result depends on those
/// too, until [`clear`](Self::clear). One engine may serve any number of games, and starts afresh
/// when the rules change.
#[derive(Clone)]
pub struct Engine<P: EnginePosition> {
    /// The rules that the table and the workers are for.
    rules: Option<P::Rules>,
    table: Table,
    /// One for each thread.
    workers: Vec<Worker<P>>,
    threads: usize,
    variety: Variety,
    endgames: Source<P>,
    /// The one in training, which stands in for the game's own.
    network: Option<Arc<Network>>,
}

/// Where the endgame tables come from.
#[derive(Clone, Debug)]
enum Source<P: EnginePosition> {
    None,
    Given(Arc<Endgames<P>>),
    #[cfg(feature = "std")]
    Small,
}

#[cfg_attr(not(feature = "std"), allow(unused_variables))]
impl<P: EnginePosition> Source<P> {
    fn is_build_due(&self, position: &P, budget: &Budget<'_>) -> bool {
        match self {
            #[cfg(feature = "std")]
            Self::Small => crate::endgames::small::is_build_due(position, budget),
            _ => false,
        }
    }

    fn tables_for(&self, position: &P, budget: &mut Budget<'_>) -> Option<&Endgames<P>> {
        match self {
            Self::None => None,
            Self::Given(endgames) => endgames.are_for(position.rules()).then_some(endgames),
            #[cfg(feature = "std")]
            Self::Small => crate::endgames::small::tables_for(position, budget),
        }
    }
}

impl<P: EnginePosition> Engine<P> {
    /// What the default budget is here: about a hundredth of a second. It may change between releases.
    pub const DEFAULT_NODES: u64 = 50_000;
    /// The most threads that a search uses.
    pub const MAX_THREADS: usize = 256;

    /// An engine on one thread, with a transposition table of 4 MiB and no endgame tables.
    pub fn new() -> Self {
        Self {
            rules: None,
            table: Table::new(),
            workers: Vec::new(),
            threads: 1,
            variety: Variety::default(),
            endgames: Source::None,
            network: None,
        }
    }

    /// Gives the transposition table at most this many bytes, within 1 KiB and 1 GiB, and empties it.
    ///
    /// It is allocated by the next search. Sixteen bytes for each node of a search are ample.
    #[must_use]
    pub fn table_bytes(mut self, bytes: usize) -> Self {
        self.table.resize(bytes);
        self
    }

    /// Searches on this many threads, from 1 to [`MAX_THREADS`](Self::MAX_THREADS).
    ///
    /// The others fill the transposition table for the first, whose nodes alone the budget counts.
    /// So with more than one, a result cannot be repeated.
    #[cfg(all(feature = "std", not(target_family = "wasm")))]
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), rules: None, ..self }
    }

    /// Plays these endings perfectly, and steers for the won ones. Engines can share one `Arc`.
    ///
    /// The tables are used only in the games that they [are for](Endgames::are_for).
    #[must_use]
    pub fn endgames(self, endgames: impl Into<Arc<Endgames<P>>>) -> Self {
        Self { endgames: Source::Given(endgames.into()), ..self }
    }

    /// As [`endgames`](Self::endgames), once 12 pieces or fewer are left, with the game's tables of
    /// four pieces on a board of 32 squares, and of three on a larger one.
    ///
    /// They take a few seconds at most to build, and then stay in 13 MB or less for every such engine
    /// to share. The first search that can afford to builds them: one with a budget of nodes, or with
    /// ten seconds or more. Any other does without until then, or until [`prepare`](Self::prepare).
    /// If it is [stopped](Budget::or_until) meanwhile, it gives the result of a short search without
    /// them, and the next such search goes on with the build.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn small_endgames(self) -> Self {
        Self { endgames: Source::Small, ..self }
    }

    /// Evaluates with these weights, which must be for the board of each game that it is given.
    /// **Unstable**, as all of [`training`](crate::training) is.
    #[cfg(feature = "unstable-training")]
    #[must_use]
    pub fn network(self, network: Network) -> Self {
        Self { network: Some(network.into()), rules: None, ..self }
    }

    /// From now on, may choose a move whose estimate is up to `margin` below the best, as `seed` has
    /// it. That takes no longer, and never gives up a proved win. A margin of 0 ends it.
    pub fn vary(&mut self, margin: u8, seed: u64) {
        self.variety = Variety { margin, seed };
    }

    /// Sets up the memory and builds any tables for a search of `game`, so that it need not.
    pub fn prepare(&mut self, game: &Game<P>) {
        self.set_up(game.rules());
        self.endgames.tables_for(game.position(), &mut Budget::nodes(0));
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.rules = None;
    }

    /// The best move and what it is worth. `None` if the game is over.
    pub fn analyze(&mut self, game: &Game<P>, budget: Budget<'_>) -> Option<Analysis<P::Move>> {
        self.search(game, &game.legal_moves(), budget, None)
    }

    /// As [`analyze`](Self::analyze), and shows `progress` what is known after each depth.
    pub fn analyze_with(
        &mut self,
        game: &Game<P>,
        budget: Budget<'_>,
        mut progress: impl FnMut(&Analysis<P::Move>),
    ) -> Option<Analysis<P::Move>> {
        self.search(game, &game.legal_moves(), budget, Some(&mut progress))
    }

    fn set_up(&mut self, rules: P::Rules) {
        if self.rules.replace(rules) != Some(rules) {
            let geometry = Geometry::of::<P>(rules);
            let embedded = || Network::from_bytes(P::weights(rules)?, &geometry).map(Arc::new);
            let network = self.network.clone().or_else(embedded);
            let evaluator = network.map(|network| Evaluator::new(network, geometry));
            self.workers = vec![Worker::new(evaluator); self.threads];
            self.table.clear();
        }
        self.table.allocate();
    }

    /// A short search, whose result stands in if the budget stops while the tables are built. Another
    /// engine makes it, so that this one's results do not depend on which search built them.
    fn search_before_build(
        &self,
        game: &Game<P>,
        moves: &[P::Move],
        budget: &mut Budget<'_>,
    ) -> Option<Analysis<P::Move>> {
        if !self.endgames.is_build_due(game.position(), budget) {
            return None;
        }
        let nodes = budget.max_nodes().unwrap_or(u64::MAX).min(Self::DEFAULT_NODES);
        let short = Budget::nodes(nodes).depth(budget.max_depth()).lines(budget.max_lines());
        let mut other =
            Self { network: self.network.clone(), variety: self.variety, ..Self::new() };
        other.search(game, moves, short.or_until(|| budget.is_stopped()), None)
    }

    /// Searches only these of the legal moves.
    pub(crate) fn search(
        &mut self,
        game: &Game<P>,
        moves: &[P::Move],
        budget: Budget<'_>,
        progress: Progress<'_, P::Move>,
    ) -> Option<Analysis<P::Move>> {
        if moves.is_empty() {
            return None;
        }
        let mut budget = budget.start(Self::DEFAULT_NODES);
        self.set_up(game.rules());
        self.table.begin_search();
        let stand_in = self.search_before_build(game, moves, &mut budget);
        let (table, variety) = (&self.table, self.variety);
        let endgames = self.endgames.tables_for(game.position(), &mut budget);
        if stand_in.is_some() && budget.is_stopped() {
            return stand_in;
        }
        let search = |worker: &mut _, moves: &_, budget: Budget<'_>, progress: Progress<'_, _>| {
            P::deepen(Search::new(game, worker, table, endgames, budget, variety), moves, progress)
        };
        match &mut self.workers[..] {
            #[cfg(all(feature = "std", not(target_family = "wasm")))]
            [first, others @ ..] if !others.is_empty() => {
                // The others go on while this lives, so they stop on a panic in a callback too.
                let running = Arc::new(());
                std::thread::scope(move |scope| {
                    for worker in others {
                        let first = Arc::downgrade(&running);
                        let budget = move || Budget::until(move || first.strong_count() == 0);
                        scope.spawn(move || search(worker, moves, budget(), None));
                    }
                    search(first, moves, budget, progress)
                })
            }
            workers => search(&mut workers[0], moves, budget, progress),
        }
    }
}

impl<P: EnginePosition> Default for Engine<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: EnginePosition> fmt::Debug for Engine<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("endgames", &self.endgames).finish_non_exhaustive()
    }
}
