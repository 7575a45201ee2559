//! When a search must stop.

use alloc::boxed::Box;
use core::fmt;

/// A callback may read a clock, which costs as much as a node or more.
const NODES_BETWEEN_ASKING: u64 = 256;

pub(crate) const MAX_DEPTH: u32 = 100;

/// Tells whether to stop, given the nodes spent. It is given 0 whenever a search starts.
type Stop<'a> = dyn FnMut(u64) -> bool + 'a;

/// How much one search may do. The default is [`DEFAULT_NODES`](Self::DEFAULT_NODES).
///
/// A search gives a legal move however small its budget is, and stops early once more would not help.
pub struct Budget<'a> {
    pub(crate) depth: u32,
    pub(crate) lines: usize,
    nodes: u64,
    stop: Option<Box<Stop<'a>>>,
    spent: u64,
    /// How many nodes may be spent before the limits are looked at again.
    granted: u64,
}

impl<'a> Budget<'a> {
    /// About a hundredth of a second. It may change between releases.
    pub const DEFAULT_NODES: u64 = 50_000;

    /// Visits at most this many positions. The result is then the same on every platform.
    pub fn nodes(nodes: u64) -> Self {
        Self { depth: MAX_DEPTH, lines: 1, nodes, stop: None, spent: 0, granted: 0 }
    }

    /// Searches until `stop` returns `true`. It is asked before the first node, then once in 256.
    pub fn until(mut stop: impl FnMut() -> bool + 'a) -> Self {
        Self { stop: Some(Box::new(move |_| stop())), ..Self::nodes(u64::MAX) }
    }

    /// Searches for this long. Plain WebAssembly has no clock, so there use [`until`](Self::until).
    #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
    pub fn time(time: core::time::Duration) -> Self {
        let mut started = std::time::Instant::now();
        let stop = move |spent| {
            if spent == 0 {
                started = std::time::Instant::now();
            }
            started.elapsed() >= time
        };
        Self { stop: Some(Box::new(stop)), ..Self::nodes(u64::MAX) }
    }

    /// Also stops after this depth, which is at most 100.
    #[must_use]
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: depth.min(MAX_DEPTH), ..self }
    }

    /// Shares the budget among this many best moves, and gives a line for each. At least 1.
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// The same limits for one more search, of one line.
    pub(crate) fn renewed(&mut self) -> Budget<'_> {
        let stop = self.stop.as_mut().map(|stop| Box::new(stop) as Box<Stop<'_>>);
        Budget { stop, ..Budget::nodes(self.nodes).depth(self.depth) }
    }

    pub(crate) const fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for one more node. `None` if the search must stop instead.
    #[inline]
    pub(crate) fn spend(&mut self) -> Option<()> {
        if self.spent == self.granted {
            self.grant()?;
        }
        self.spent += 1;
        Some(())
    }

    #[cold]
    fn grant(&mut self) -> Option<()> {
        let is_over =
            self.spent == self.nodes || self.stop.as_mut().is_some_and(|stop| stop(self.spent));
        (!is_over).then(|| self.granted = self.nodes.min(self.spent + NODES_BETWEEN_ASKING))
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::nodes(Self::DEFAULT_NODES)
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("nodes", &self.nodes)
            .field("depth", &self.depth)
            .field("lines", &self.lines)
            .finish_non_exhaustive()
    }
}
