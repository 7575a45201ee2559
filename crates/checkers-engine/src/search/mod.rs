//! The search: iterative deepening in `root`, principal-variation search in `tree`, and captures
//! played out in `leaves`.
//!
//! A win or a loss among its values is a proof. Pruning only ever returns an estimate, a reduced
//! move is still searched, and the results of both kinds of table are checked against the draws
//! before they are believed.

mod known;
mod leaves;
mod node;
mod order;
mod root;
mod table;
mod tree;
pub(crate) mod value;

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;
use checkers_rules::{Game, Move, Position};

use crate::Budget;
use crate::endgames::Endgames;
use crate::network::Evaluator;
use known::Past;
use node::{MAX_IDLE, Node};
use order::{History, Kind};
use table::Table;
use value::Value;

/// No line is followed further, which bounds the stack too.
const MAX_PLY: usize = 127;

/// What lasts from one search to the next.
#[derive(Clone)]
pub(crate) struct Memory {
    pub(crate) table: Table,
    history: History,
    /// The best line from each ply of the path. It is kept only to spare its allocation.
    lines: Vec<ArrayVec<Move, MAX_PLY>>,
}

impl Memory {
    pub(crate) fn new() -> Self {
        let lines = vec![ArrayVec::new(); MAX_PLY + 1];
        Self { table: Table::new(), history: History::new(), lines }
    }

    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.history = History::new();
    }
}

/// One search. A method that returns `None` has run out of budget.
pub(crate) struct Search<'a, 'b> {
    evaluator: &'a mut Evaluator,
    memory: &'a mut Memory,
    endgames: Option<&'a Endgames>,
    budget: Budget<'b>,
    root: Node,
    past: Past,
    rules_salt: u64,
    /// The position at each ply, from the root to the current node.
    path: [Position; MAX_PLY + 1],
    /// The move from each of those, two places later so that the root has a context too.
    played: [Kind; MAX_PLY + 3],
}

impl<'a, 'b> Search<'a, 'b> {
    pub(crate) fn new(
        game: &Game,
        evaluator: &'a mut Evaluator,
        memory: &'a mut Memory,
        endgames: Option<&'a Endgames>,
        budget: Budget<'b>,
    ) -> Self {
        memory.table.begin_search();
        let position = *game.position();
        let idle = game.plies_without_progress().min(MAX_IDLE as usize) as u32;
        let past = Past::of(game, endgames);
        Self {
            evaluator,
            memory,
            endgames,
            budget,
            root: Node { position, idle, ply: 0, can_meet_the_past: past.salt != 0 },
            past,
            rules_salt: known::rules_salt(game),
            path: [position; MAX_PLY + 1],
            played: [Kind::default(); MAX_PLY + 3],
        }
    }

    /// What `mv` is worth to the side that plays it in `node`.
    #[inline(always)]
    fn try_move(
        &mut self,
        node: &Node,
        mv: Move,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        self.budget.spend(1)?;
        let child = node.after(mv);
        self.played[node.ply + 2] = Kind::of(&node.position, mv);
        // Whoever huffs also makes the next move.
        if child.position.side_to_move() == node.position.side_to_move() {
            self.visit(&child, depth, alpha, beta)
        } else {
            self.visit(&child, depth, -beta, -alpha).map(|value| -value)
        }
    }

    #[inline]
    fn visit(&mut self, node: &Node, depth: i32, alpha: Value, beta: Value) -> Option<Value> {
        self.memory.lines[node.ply].clear();
        match self.known_value(node) {
            Some(value) => Some(value),
            None if node.ply == MAX_PLY => Some(self.estimate(node)),
            None if depth <= 0 => self.settle(node, alpha, beta),
            None => self.search(node, depth, alpha, beta),
        }
    }

    /// Makes `mv`, and the line just found after it, the best line from `node`.
    #[inline]
    fn adopt(&mut self, node: &Node, mv: Move) {
        if let [line, rest, ..] = &mut self.memory.lines[node.ply..] {
            line.clear();
            line.push(mv);
            line.extend(rest.iter().copied());
        }
    }
}
