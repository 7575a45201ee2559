//! When a search must stop.

use alloc::boxed::Box;
use core::{fmt, time::Duration};

/// Reading a clock costs as much as a node or more.
const NODES_BETWEEN_ASKING: u64 = 256;

type Callback<'a, T> = Box<dyn FnMut() -> T + 'a>;

/// How much one search may do. The default is the search's own number of nodes.
///
/// A node is one move or chance event tried. A search gives a legal move however small its budget
/// is, and stops early once more would not help. A clock or a callback is asked before the first
/// node, and then once in 256.
pub struct Budget<'a> {
    nodes: Option<u64>,
    depth: u32,
    lines: usize,
    /// The time allowed, and the clock that tells it.
    time: Option<(Duration, Callback<'a, Duration>)>,
    stop: Option<Callback<'a, bool>>,
    started: Duration,
    spent: u64,
    /// How many nodes may be spent before the limits are looked at again.
    granted: u64,
}

impl<'a> Budget<'a> {
    /// Stops after `nodes`, or once `clock` has advanced by `time`, whichever comes first. With
    /// neither, it is the default.
    pub fn new(
        nodes: Option<u64>,
        time: Option<Duration>,
        clock: impl FnMut() -> Duration + 'a,
    ) -> Self {
        let nodes = nodes.or(time.map(|_| u64::MAX));
        Self { nodes, time: time.map(|time| (time, Box::new(clock) as _)), ..Self::default() }
    }

    /// Tries at most this many nodes. The result is then the same on every platform.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Searches until `stop` returns `true`.
    pub fn until(stop: impl FnMut() -> bool + 'a) -> Self {
        Self::nodes(u64::MAX).or_until(stop)
    }

    /// Searches for this long by the [`system_clock`]. In plain WebAssembly, which has none, give
    /// a clock to [`new`](Self::new).
    #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
    pub fn time(time: Duration) -> Self {
        Self::new(None, Some(time), system_clock())
    }

    /// Keeps its limits, but stops sooner if `stop` returns `true`, as when a user cancels.
    #[must_use]
    pub fn or_until(mut self, mut stop: impl FnMut() -> bool + 'a) -> Self {
        let mut earlier = self.stop.take();
        let either = move || earlier.as_mut().is_some_and(|earlier| earlier()) || stop();
        Self { stop: Some(Box::new(either)), ..self }
    }

    /// Also stops after this depth, in a search that has one.
    #[must_use]
    pub fn depth(self, depth: u32) -> Self {
        Self { depth, ..self }
    }

    /// Shares the budget among this many best moves, and gives a line for each. At least 1.
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }
}

/// For the author of a search, which calls [`start`](Self::start) and then [`spend`](Self::spend).
impl Budget<'_> {
    /// The default budget becomes one of `nodes`, and any other stays as it is.
    #[must_use]
    pub fn or_nodes(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.or(Some(nodes)), ..self }
    }

    /// As [`or_nodes`](Self::or_nodes), and its time starts now.
    #[must_use]
    pub fn start(mut self, default_nodes: u64) -> Self {
        self.started = self.time.as_mut().map_or(Duration::ZERO, |(_, clock)| clock());
        self.or_nodes(default_nodes)
    }

    /// Pays for `nodes` more. `None` if the search must stop instead.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> Option<()> {
        if self.granted - self.spent < nodes {
            self.grant(nodes)?;
        }
        self.spent += nodes;
        Some(())
    }

    #[cold]
    fn grant(&mut self, nodes: u64) -> Option<()> {
        let left = self.nodes? - self.spent;
        let goes_on = nodes <= left && !self.is_stopped();
        goes_on.then(|| self.granted = self.spent + left.min(nodes.max(NODES_BETWEEN_ASKING)))
    }

    /// Whether the time is up, or the callback says to stop.
    pub fn is_stopped(&mut self) -> bool {
        let started = self.started;
        self.time.as_mut().is_some_and(|(time, clock)| clock().saturating_sub(started) >= *time)
            || self.stop.as_mut().is_some_and(|stop| stop())
    }

    /// The same limits for one more search, of one line.
    pub fn renewed(&mut self) -> Budget<'_> {
        Budget {
            nodes: self.nodes,
            depth: self.depth,
            time: self.time.as_mut().map(|(time, clock)| (*time, Box::new(clock) as _)),
            stop: self.stop.as_mut().map(|stop| Box::new(stop) as _),
            ..Budget::default()
        }
    }

    /// How many nodes have been paid for.
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    /// How many nodes it allows. `None` if only a clock or a callback will stop it.
    pub fn max_nodes(&self) -> Option<u64> {
        self.nodes.filter(|&nodes| nodes < u64::MAX || (self.time.is_none() && self.stop.is_none()))
    }

    /// How long it allows.
    pub fn max_time(&self) -> Option<Duration> {
        self.time.as_ref().map(|&(time, _)| time)
    }

    /// The depth that it allows.
    pub const fn max_depth(&self) -> u32 {
        self.depth
    }

    /// How many lines it asks for.
    pub const fn max_lines(&self) -> usize {
        self.lines
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        let (depth, started) = (u32::MAX, Duration::ZERO);
        Self { nodes: None, depth, lines: 1, time: None, stop: None, started, spent: 0, granted: 0 }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("nodes", &self.nodes)
            .field("time", &self.max_time())
            .field("lines", &self.lines)
            .finish_non_exhaustive()
    }
}

/// A clock for [`Budget::new`]: it tells how long ago this was called.
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub fn system_clock() -> impl Fn() -> Duration + Copy {
    let origin = std::time::Instant::now();
    move || origin.elapsed()
}
