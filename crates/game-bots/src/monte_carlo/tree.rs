//! What the lines tried so far have shown about each move.

use alloc::{vec, vec::Vec};

use game_trait::Player;

/// A move, after the moves that lead to it from the root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct NodeId(u32);

impl NodeId {
    pub(super) const ROOT: Self = Self(0);
}

/// Who moves, and the move's identity. Who is next may depend on secrets or chance.
pub(super) type Label<M> = (Player, M);

#[derive(Clone, Copy, Default)]
pub(super) struct Statistics {
    /// In how many lines it was played.
    pub(super) visits: u64,
    /// In how many it could have been.
    chances: u64,
    /// The sum of the rewards of the mover's team.
    rewards: f64,
}

struct Node<M> {
    statistics: Statistics,
    children: Vec<(Label<M>, NodeId)>,
}

pub(super) struct Tree<M>(Vec<Node<M>>);

impl<M: Copy + Eq> Tree<M> {
    pub(super) fn new() -> Self {
        Self(vec![Node { statistics: Statistics::default(), children: Vec::new() }])
    }

    pub(super) fn child(&self, parent: NodeId, label: Label<M>) -> Option<NodeId> {
        let children = &self.0[parent.0 as usize].children;
        children.iter().find(|child| child.0 == label).map(|child| child.1)
    }

    pub(super) fn add_child(&mut self, parent: NodeId, label: Label<M>) -> NodeId {
        let child = NodeId(self.0.len() as u32);
        self.0[parent.0 as usize].children.push((label, child));
        let statistics = Statistics { chances: 1, ..Statistics::default() };
        self.0.push(Node { statistics, children: Vec::new() });
        child
    }

    pub(super) fn statistics(&mut self, node: NodeId) -> &mut Statistics {
        &mut self.0[node.0 as usize].statistics
    }
}

impl Statistics {
    pub(super) fn record(&mut self, reward: f64) {
        self.visits += 1;
        self.rewards += reward;
    }

    pub(super) fn mean(&self) -> f64 {
        self.rewards / self.visits.max(1) as f64
    }

    /// Counts a chance to play it, and returns its upper confidence bound (UCB1).
    pub(super) fn offer(&mut self, exploration: f64) -> f64 {
        self.chances += 1;
        let doubt = f64::from(self.chances.ilog2()) / self.visits.max(1) as f64;
        self.mean() + exploration * rough_square_root(doubt)
    }
}

/// Within 0.2%, and the same on every platform. `f64::sqrt` needs `std`.
fn rough_square_root(number: f64) -> f64 {
    let halved_exponent = f64::from_bits((number.to_bits() >> 1) + (1f64.to_bits() >> 1));
    (halved_exponent + number / halved_exponent) / 2.0
}

#[test]
fn the_rough_square_root_is_close() {
    for root in [0.001, 0.3, 1.0, 1.414, 2.0, 7.9] {
        assert!((rough_square_root(root * root) / root - 1.0).abs() < 0.002, "{root}");
    }
}
