//! What is known of a position without searching it: an ending, a draw, or an endgame table's word.

use alloc::vec::Vec;

use draughts_core::{BoardEnding, Color, Draws, Game};

use super::value::{MAX_ESTIMATE, POINT, Value, win_at};
use super::{Node, Search};
use crate::endgames::{Endgames, Verdict};
use crate::games::Searchable;
use crate::moment::MAX_IDLE;

/// What a table's win is worth when a draw might come first.
const UNPROVED_WIN: Value = 600 * POINT;

/// The positions of the game that have occurred more than once.
pub(super) struct Past {
    /// A key for each time that one came back, in order.
    keys: Vec<u64>,
    /// For each side, the distance of the nearest of them that the endgame tables give it as won.
    nearest_win: [u32; 2],
    /// Sets apart the transposition table's entries that were found with these positions in reach.
    pub(super) salt: u64,
}

impl Past {
    pub(super) fn of<P: Searchable>(game: &Game<P>, endgames: Option<&Endgames<P>>) -> Self {
        let mut past = Self { keys: Vec::new(), nearest_win: [u32::MAX; 2], salt: 0 };
        if !P::Draws::counts_repetitions(game.rules()) || game.plies_without_progress() == 0 {
            return past;
        }
        let earlier = game.plies().rev().take(game.plies_without_progress());
        let mut recent: Vec<_> = earlier.map(|(before, _)| before).collect();
        recent.push(game.position());
        recent.sort_by_cached_key(|position| position.key());
        for pair in recent.windows(2).filter(|pair| pair[0] == pair[1]) {
            past.keys.push(pair[0].key());
            past.salt = past.salt.wrapping_add(pair[0].key());
            let verdict = endgames.and_then(|tables| tables.verdict(pair[0]));
            if let Some(plies) = verdict.and_then(Verdict::plies) {
                let nearest = &mut past.nearest_win[winner(pair[0], plies) as usize];
                *nearest = plies.min(*nearest);
            }
        }
        past
    }

    /// How often a position will have occurred if it does once more, or 2 if that is less.
    fn occurrences(&self, key: u64) -> usize {
        let first = self.keys.partition_point(|&other| other < key);
        2 + self.keys[first..].iter().take_while(|&&other| other == key).count()
    }
}

/// The winner makes the last move.
fn winner<P: Searchable>(position: &P, plies: u32) -> Color {
    if plies % 2 == 1 { position.side_to_move() } else { !position.side_to_move() }
}

/// The value of a game that has ended on the board.
#[inline]
pub(super) fn ended<P: Searchable>(node: &Node<P>) -> Option<Value> {
    let ending = if node.can_capture { None } else { node.position().ending() }?;
    let has_won = ending.outcome().winner() == Some(node.position().side_to_move().team());
    Some(if has_won { win_at(node.ply) } else { -win_at(node.ply) })
}

impl<P: Searchable> Search<'_, '_, P> {
    /// The value of `node`, if it needs no search. It also enters the node in the path.
    #[inline]
    pub(super) fn known_value(&mut self, node: &Node<P>) -> Option<Value> {
        if let Some(value) = ended(node) {
            return Some(value);
        }
        self.path.truncate(node.ply);
        self.path.push(*node.position());
        // A line that comes back to one of its own positions has gained nothing, so counts as a draw.
        let mut earlier = (4..=node.ply.min(node.moment.idle as usize)).step_by(2);
        if earlier.any(|back| self.path[node.ply - back] == *node.position()) || self.is_drawn(node)
        {
            return Some(0);
        }
        self.proved_by_tables(node)
    }

    /// Whether the rules end the game here as a draw.
    #[inline]
    pub(super) fn is_drawn(&self, node: &Node<P>) -> bool {
        let in_the_game = || self.past.occurrences(node.position().key());
        node.moment.is_drawn(|| if node.can_meet_the_past { in_the_game() } else { 1 })
    }

    /// The tables count every draw from a fresh start. Their draws hold anyway, as a draw that is
    /// nearer gives nobody a win. A win holds if its play is in time, and cannot pass through the
    /// past: each position on its way is nearer the end than this one.
    #[inline]
    pub(super) fn proved_by_tables(&self, node: &Node<P>) -> Option<Value> {
        let verdict = self.endgames?.verdict(node.position())?;
        let Some(plies) = verdict.plies() else { return Some(0) };
        let winner = winner(node.position(), plies);
        let avoids_past =
            !node.can_meet_the_past || plies <= self.past.nearest_win[winner as usize];
        let sign = if winner == node.position().side_to_move() { 1 } else { -1 };
        (avoids_past && node.moment.has_time_for(verdict, self.idle_limit))
            .then(|| sign * win_at(node.ply + plies as usize))
    }

    /// Whether this many more idle plies can be played without a draw for lack of progress.
    #[inline]
    pub(super) fn has_time_for(&self, node: &Node<P>, plies: u32) -> bool {
        self.idle_limit.is_none_or(|limit| node.moment.idle + plies < limit)
    }

    /// A guess at the value of `node`. A lead fades while no progress is made, so that some is.
    #[inline]
    pub(super) fn estimate(&mut self, node: &Node<P>) -> Value {
        let verdict = self.endgames.and_then(|tables| tables.verdict(node.position()));
        let value = match verdict.and_then(Verdict::plies) {
            Some(plies) => unproved_win(node, plies),
            None => self.evaluate(node.position()),
        };
        let faded_out = self.idle_limit.unwrap_or(MAX_IDLE);
        // Some idle plies cost nothing, as a real win may need them.
        match node.moment.idle.saturating_sub(faded_out * 3 / 10) {
            0 => value,
            late => value * faded_out.saturating_sub(late) as Value / faded_out as Value,
        }
    }

    #[inline]
    pub(super) fn evaluate(&mut self, position: &P) -> Value {
        match &mut self.worker.evaluator {
            Some(evaluator) => evaluator.evaluate(position),
            None => (POINT * position.evaluate(position.side_to_move().team()))
                .clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
        }
    }
}

/// A table's win in `plies`, which is worth much less if it takes longer than a draw leaves it.
#[cold]
fn unproved_win<P: Searchable>(node: &Node<P>, plies: u32) -> Value {
    let late = node.moment.plies_left().map_or(0, |left| plies.saturating_sub(left)).min(7);
    let value = (UNPROVED_WIN - POINT * plies as Value) / (1 + late as Value);
    if plies % 2 == 1 { value } else { -value }
}
