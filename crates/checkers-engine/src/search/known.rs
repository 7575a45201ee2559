//! What is known of a position without searching it: an ending, a draw, or an endgame table's word.

use alloc::vec::Vec;

use checkers_rules::{Captures, Color, Game, GameState, Position};

use super::Search;
use super::node::{MAX_IDLE, Node};
use super::value::{POINT, Value, win_at};
use crate::endgames::{Endgames, Verdict};

/// What a table's win is worth when a draw might come first.
const UNPROVED_WIN: Value = 600 * POINT;

/// The positions of the game that would be a draw if they occurred once more.
pub(super) struct Past {
    keys: Vec<u64>,
    /// For each side, the distance of the nearest of them that the endgame tables give it as won.
    nearest_win: [u32; 2],
    /// Sets apart the transposition table's entries that were found with these positions in reach.
    pub(super) salt: u64,
}

impl Past {
    pub(super) fn of(game: &Game, endgames: Option<&Endgames>) -> Self {
        let mut past = Self { keys: Vec::new(), nearest_win: [u32::MAX; 2], salt: 0 };
        if !game.rules().repetition_draw() || game.plies_without_progress() == 0 {
            return past;
        }
        let mut position = *game.start();
        let played = game.moves().map(|mv| {
            let before = position;
            position.play_unchecked(mv);
            before
        });
        let recent = played.skip(game.ply() - game.plies_without_progress());
        let mut recent: Vec<_> = recent.chain([*game.position()]).collect();
        recent.sort_by_cached_key(Position::key);
        for pair in recent.windows(2).filter(|pair| pair[0] == pair[1]) {
            past.keys.push(pair[0].key());
            past.salt = past.salt.wrapping_add(pair[0].key());
            let verdict = endgames.and_then(|tables| tables.verdict(&pair[0]));
            if let Some(plies) = verdict.and_then(Verdict::plies) {
                let nearest = &mut past.nearest_win[winner(&pair[0], plies) as usize];
                *nearest = plies.min(*nearest);
            }
        }
        past
    }
}

/// The winner makes the last move.
fn winner(position: &Position, plies: u32) -> Color {
    if plies % 2 == 1 { position.side_to_move() } else { !position.side_to_move() }
}

impl Search<'_, '_> {
    /// The value of `node`, if it needs no search. It also enters the node in the path.
    #[inline]
    pub(super) fn known_value(&mut self, node: &Node) -> Option<Value> {
        let position = &node.position;
        if let Some(ending) = position.ending() {
            let has_won = ending.winner() == Some(position.side_to_move());
            return Some(if has_won { win_at(node.ply) } else { -win_at(node.ply) });
        }
        // A line that comes back to one of its own positions has gained nothing, so counts as a draw.
        let mut earlier = (4..=node.ply.min(node.idle as usize)).step_by(2);
        self.path[node.ply] = *position;
        if earlier.any(|back| self.path[node.ply - back] == *position) || self.is_drawn(node) {
            return Some(0);
        }
        self.proved_by_tables(node)
    }

    /// Whether the rules end the game here as a draw, unless it has ended on the board.
    #[inline]
    pub(super) fn is_drawn(&self, node: &Node) -> bool {
        let is_third_time = || self.past.keys.binary_search(&node.position.key()).is_ok();
        !node.has_time_for(0) || (node.can_meet_the_past && is_third_time())
    }

    /// The tables know neither draw. Their draws hold anyway, as a draw rule gives nobody a win.
    /// A win holds if its play makes progress in time, and cannot pass through the past: each
    /// position on its way is nearer the end than this one.
    #[inline]
    pub(super) fn proved_by_tables(&self, node: &Node) -> Option<Value> {
        let verdict = self.endgames?.verdict(&node.position)?;
        let Some(plies) = verdict.plies() else { return Some(0) };
        let winner = winner(&node.position, plies);
        let avoids_past =
            !node.can_meet_the_past || plies <= self.past.nearest_win[winner as usize];
        let sign = if winner == node.position.side_to_move() { 1 } else { -1 };
        (avoids_past && node.has_time_for(verdict.idle_plies()))
            .then(|| sign * win_at(node.ply + plies as usize))
    }

    /// A guess at the value of `node`. A lead fades while no progress is made, so that some is.
    #[inline]
    pub(super) fn estimate(&mut self, node: &Node) -> Value {
        /// The idle plies that cost nothing, as a real win may need some.
        const PATIENCE: u32 = 24;
        const FADED_OUT: i32 = MAX_IDLE as i32;
        let verdict = self.endgames.and_then(|tables| tables.verdict(&node.position));
        let value = match verdict.and_then(Verdict::plies) {
            Some(plies) if plies % 2 == 1 => UNPROVED_WIN - POINT * plies as Value,
            Some(plies) => POINT * plies as Value - UNPROVED_WIN,
            None => self.evaluator.evaluate(&node.position),
        };
        value * (FADED_OUT - node.idle.saturating_sub(PATIENCE) as i32) / FADED_OUT
    }
}

/// Sets apart the transposition table's entries for each set of rules.
pub(super) fn rules_salt(game: &Game) -> u64 {
    let rules = game.rules();
    let draws = 2 * u64::from(rules.repetition_draw()) + u64::from(rules.no_progress_draw());
    (4 * rules.captures() as u64 + draws).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Whether the side to move may not simply step: it has a huff due, or a capture that is forced.
#[inline]
pub(super) fn must_take(position: &Position) -> bool {
    match position.rules().captures() {
        Captures::Forced => position.can_capture(position.side_to_move()),
        _ => !position.huffable().is_empty(),
    }
}
