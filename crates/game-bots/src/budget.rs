//! When a search must stop.

/// What both searches spend on a move unless told otherwise.
pub(crate) const DEFAULT_NODES: u64 = 100_000;

/// A stop callback may read a clock, which costs about as much as a node.
const NODES_BETWEEN_ASKING: u64 = 256;

/// Counts the nodes of one search: the moves and chance events that it tries.
pub(crate) struct Budget<'a> {
    spent: u64,
    /// How many nodes may be spent before `stop` is asked again.
    granted: u64,
    stop: Option<&'a mut dyn FnMut() -> bool>,
}

impl<'a> Budget<'a> {
    pub(crate) fn of_nodes(nodes: u64) -> Self {
        Self { spent: 0, granted: nodes, stop: None }
    }

    pub(crate) fn until(stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { spent: 0, granted: 0, stop: Some(stop) }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    /// How many nodes it will allow, if that is known.
    pub(crate) fn limit(&self) -> Option<u64> {
        self.stop.is_none().then_some(self.granted)
    }

    /// Pays for `nodes` more. `None` if the search must stop instead.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: u64) -> Option<()> {
        while self.granted - self.spent < nodes {
            if self.stop.as_mut()?() {
                return None;
            }
            self.granted += NODES_BETWEEN_ASKING;
        }
        self.spent += nodes;
        Some(())
    }
}
