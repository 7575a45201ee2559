//! The search: iterative deepening in `root`, principal-variation search in `tree`, and captures
//! played out in `leaves`.
//!
//! A win or a loss among its values is a proof. Pruning only ever returns an estimate, a reduced
//! move is still searched, and the results of both kinds of table are checked against the draws
//! before they are believed. A proof in the transposition table is reused only with the same positions
//! about to recur, the same counts towards a drawn ending, and enough time before a draw.

mod known;
mod leaves;
mod order;
mod report;
mod root;
mod table;
mod tree;
pub(crate) mod value;

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;
use draughts_core::Game;

use crate::Budget;
use crate::endgames::Endgames;
use crate::games::Searchable;
use crate::moment::{Moment, idle_limit};
use crate::network::Evaluator;
use known::Past;
use order::{History, Kind};
pub(crate) use root::Variety;
pub(crate) use table::Table;
use value::Value;

/// No line is followed further, which bounds the stack too.
const MAX_PLY: usize = 127;

/// What one thread keeps from one search to the next.
#[derive(Clone)]
pub(crate) struct Worker<P: Searchable> {
    /// Without one, the rules crate's own evaluation serves.
    evaluator: Option<Evaluator>,
    history: History,
    /// The best line from each ply of the path. It is kept only to spare its allocation.
    lines: Vec<Vec<P::Step>>,
}

impl<P: Searchable> Worker<P> {
    pub(crate) fn new(evaluator: Option<Evaluator>) -> Self {
        Self { evaluator, history: History::new(P::KINDS), lines: vec![Vec::new(); MAX_PLY + 1] }
    }
}

/// A position in the tree.
#[derive(Clone, Copy)]
struct Node<P: Searchable> {
    moment: Moment<P>,
    /// The plies since the root.
    ply: usize,
    can_capture: bool,
    /// Whether no progress has been made since the root, so that the game's past can still recur.
    can_meet_the_past: bool,
}

impl<P: Searchable> Node<P> {
    #[inline(always)]
    fn new(moment: Moment<P>, ply: usize, can_meet_the_past: bool) -> Self {
        let can_capture = moment.position.can_capture(moment.position.side_to_move());
        Self { moment, ply, can_capture, can_meet_the_past }
    }

    #[inline(always)]
    fn after(&self, step: P::Step) -> Self {
        let moment = self.moment.after(step);
        Self::new(moment, self.ply + 1, self.can_meet_the_past && moment.idle > 0)
    }

    #[inline(always)]
    fn position(&self) -> &P {
        &self.moment.position
    }
}

/// One thread's search. A method that returns `None` has run out of budget.
#[expect(missing_debug_implementations, reason = "no user can name it")]
pub struct Search<'a, 'b, P: Searchable> {
    worker: &'a mut Worker<P>,
    table: &'a Table,
    endgames: Option<&'a Endgames<P>>,
    budget: Budget<'b>,
    variety: Variety,
    root: Node<P>,
    past: Past,
    idle_limit: Option<u32>,
    /// The position at each ply, from the root to the current node.
    path: ArrayVec<P, { MAX_PLY + 1 }>,
    /// The move from each of those, two places later so that the root has a context too.
    played: [Kind; MAX_PLY + 3],
}

impl<'a, 'b, P: Searchable> Search<'a, 'b, P> {
    pub(crate) fn new(
        game: &Game<P>,
        worker: &'a mut Worker<P>,
        table: &'a Table,
        endgames: Option<&'a Endgames<P>>,
        budget: Budget<'b>,
        variety: Variety,
    ) -> Self {
        let past = Past::of(game, endgames);
        Self {
            worker,
            table,
            endgames,
            budget,
            variety,
            root: Node::new(Moment::of(game), 0, past.salt != 0),
            past,
            idle_limit: idle_limit::<P>(game.rules()),
            path: [*game.position()].into_iter().collect(),
            played: [0; MAX_PLY + 3],
        }
    }

    /// What `step` is worth to the side that plays it in `node`.
    #[inline(always)]
    fn try_move(
        &mut self,
        node: &Node<P>,
        step: P::Step,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        self.budget.spend(1)?;
        let child = node.after(step);
        self.played[node.ply + 2] = node.position().kind(step);
        // Whoever huffs also makes the next move.
        if child.position().side_to_move() == node.position().side_to_move() {
            self.visit(&child, depth, alpha, beta)
        } else {
            self.visit(&child, depth, -beta, -alpha).map(|value| -value)
        }
    }

    #[inline]
    fn visit(&mut self, node: &Node<P>, depth: i32, alpha: Value, beta: Value) -> Option<Value> {
        self.worker.lines[node.ply].clear();
        match self.known_value(node) {
            Some(value) => Some(value),
            None if node.ply == MAX_PLY => Some(self.estimate(node)),
            None if depth <= 0 => self.settle(node, alpha, beta),
            None => self.search(node, depth, alpha, beta),
        }
    }

    /// Lists the moves of `node`. Some captures are slow to list, and then the clock is read at once.
    #[inline(always)]
    fn list(&mut self, node: &Node<P>, steps: &mut P::Steps) -> Option<()> {
        const LONG_CAPTURE: usize = 7;
        node.position().list(steps);
        let was_slow = node.can_capture
            && node.position().victims_of(steps[0]).is_some_and(|[all, _]| all >= LONG_CAPTURE);
        (!was_slow || !self.budget.is_stopped()).then_some(())
    }

    /// Makes `step`, and the line just found after it, the best line from `node`.
    #[inline]
    fn adopt(&mut self, node: &Node<P>, step: P::Step) {
        if let [line, rest, ..] = &mut self.worker.lines[node.ply..] {
            line.clear();
            line.push(step);
            line.extend_from_slice(rest);
        }
    }
}
