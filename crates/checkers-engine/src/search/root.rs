//! Searching the root's moves deeper and deeper, and saying what was found.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use checkers_rules::Move;

use super::Search;
use super::node::Node;
use super::order::booty;
use super::value::{self, INFINITY, Value, distance, is_decisive, is_loss, is_win};
use crate::{Analysis, Line, Score};

/// How far from the last depth's value the next is first looked for.
const WINDOW: Value = 24;
const MAX_DEPTH: u32 = 100;

#[derive(Clone)]
struct Candidate {
    value: Value,
    moves: Vec<Move>,
    /// Whether the value needed no search.
    is_known: bool,
}

impl Search<'_, '_> {
    pub(crate) fn deepen(
        mut self,
        moves: &[Move],
        mut progress: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        let mut candidates = self.candidates(moves);
        let wanted = self.budget.max_lines().min(candidates.len());
        let mut found = candidates[..wanted].to_vec();
        let mut finished = 0;
        for depth in 1..=self.budget.max_depth().min(MAX_DEPTH) {
            let is_whole =
                (0..wanted).all(|rank| self.find_best(&mut candidates[rank..], depth).is_some());
            if is_whole {
                candidates[..wanted].sort_by_key(|candidate| Reverse(candidate.value));
                finished = depth;
            }
            // Part of a depth can find a better move, but cannot show that every move loses.
            let is_usable = is_whole || (wanted == 1 && !is_loss(candidates[0].value));
            // Pruning can hide a win that an earlier depth has proved.
            let forgets = is_win(found[0].value) && candidates[0].value < found[0].value;
            if is_usable && !forgets {
                found.clone_from_slice(&candidates[..wanted]);
            }
            if !is_whole {
                break;
            }
            if let Some(progress) = &mut progress {
                progress(&self.analysis(&found, &candidates, finished)?);
            }
            let is_proved =
                |line: &Candidate| is_decisive(line.value) && distance(line.value) < depth;
            if candidates.iter().all(|line| line.is_known) || found.iter().all(is_proved) {
                break;
            }
        }
        self.analysis(&found, &candidates, finished)
    }

    /// The moves, best first at a glance.
    fn candidates(&mut self, moves: &[Move]) -> Vec<Candidate> {
        let root = self.root;
        let glance = |mv: Move| {
            let child = root.after(mv);
            let sign = if mv.is_huff() { 1 } else { -1 };
            let known = self.known_value(&child).map(|value| sign * value);
            let value = known.unwrap_or_else(|| sign * self.estimate(&child));
            // Among moves that the tables call equal, it still prefers to keep its pieces.
            let is_safe = !child.position.can_capture(!root.position.side_to_move());
            let looks = sign * self.evaluator.evaluate(&child.position);
            let order = Reverse((known.unwrap_or(0), booty(&root.position, mv), is_safe, looks));
            (order, Candidate { value, moves: vec![mv], is_known: known.is_some() })
        };
        let mut ranked: Vec<_> = moves.iter().copied().map(glance).collect();
        ranked.sort_by_key(|&(order, _)| order);
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// Brings the best of `candidates` to the front, widening the window until its value is inside.
    fn find_best(&mut self, candidates: &mut [Candidate], depth: u32) -> Option<()> {
        let around = |value: Value, margin: Value| {
            let is_open = depth < 3 || is_decisive(value) || margin.abs() > 32 * WINDOW;
            if is_open { margin.signum() * INFINITY } else { value + margin }
        };
        let (last, mut margin) = (candidates[0].value, WINDOW);
        let (mut alpha, mut beta) = (around(last, -margin), around(last, margin));
        loop {
            let value = self.search_root(candidates, depth as i32, alpha, beta)?;
            margin *= 2;
            match value {
                _ if value <= alpha => alpha = around(value, -margin),
                _ if value >= beta => beta = around(value, margin),
                _ => return Some(()),
            }
        }
    }

    fn search_root(
        &mut self,
        candidates: &mut [Candidate],
        depth: i32,
        mut alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        let (root, mut best) = (self.root, -INFINITY);
        for place in 0..candidates.len() {
            let mv = candidates[place].moves[0];
            let mut value = INFINITY;
            // As in the tree: a late move first gets less depth, and any but the first a null window.
            if place > 1 && depth > 3 {
                value = self.try_move(&root, mv, depth - 2, alpha, alpha + 1)?;
            }
            if place > 0 && value > alpha {
                value = self.try_move(&root, mv, depth - 1, alpha, alpha + 1)?;
            }
            if value > alpha {
                value = self.try_move(&root, mv, depth - 1, alpha, beta)?;
            }
            best = best.max(value);
            if value > alpha {
                let candidate = &mut candidates[place];
                candidate.value = value;
                candidate.moves.truncate(1);
                candidate.moves.extend_from_slice(&self.memory.lines[1]);
                candidates[..=place].rotate_right(1);
                alpha = value;
                if value >= beta {
                    break;
                }
            }
        }
        Some(best)
    }

    fn analysis(&self, found: &[Candidate], all: &[Candidate], depth: u32) -> Option<Analysis> {
        let proved = |line: &Candidate| self.proved_value(&self.root.after(line.moves[0]));
        // The best line speaks for the position, which is drawn only if no other move can win.
        let cannot_win = |line: &Candidate| is_loss(line.value) || proved(line) == Some(0);
        let is_drawn = self.proved_by_tables(&self.root) == Some(0) || all.iter().all(cannot_win);
        let line = |(rank, line): (usize, &Candidate)| {
            let draws = proved(line) == Some(0) && (rank > 0 || is_drawn);
            let score = if draws { Score::Draw } else { value::score(line.value) };
            Line::new(score, line.moves[0], self.played_out(line).into_iter().skip(1))
        };
        Analysis::new(found.iter().enumerate().map(line).collect(), depth, self.budget.spent())
    }

    /// The value that the draw rules or the tables give a position that has not ended on the board.
    fn proved_value(&self, node: &Node) -> Option<Value> {
        let is_live = node.position.ending().is_none();
        is_live.then(|| self.is_drawn(node).then_some(0).or_else(|| self.proved_by_tables(node)))?
    }

    /// The line, and where that ends in the tables with a win, their play to the end of the game.
    fn played_out(&self, line: &Candidate) -> Vec<Move> {
        let mut moves = line.moves.clone();
        let mut node = moves.iter().fold(self.root, |node, &mv| node.after(mv));
        while let Some(value) = self.proved_value(&node).filter(|&value| is_decisive(value)) {
            let keeps = |&mv: &Move| match node.after(mv) {
                child if child.position.ending().is_some() => value == value::win_at(child.ply),
                child => self.proved_value(&child) == Some(-value),
            };
            let Some(mv) = node.position.legal_moves().into_iter().find(keeps) else { break };
            moves.push(mv);
            node = node.after(mv);
        }
        moves
    }
}
