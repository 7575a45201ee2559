//! A game's past, kept so that repetitions are cheap to count.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::board::{Bits, Board, Color};
use crate::moves::Move;
use crate::position::Position;

/// A move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ply {
    pub(crate) before: Position,
    pub(crate) mv: Move,
}

/// The plies played, and how many of the last were quiet: steps by kings.
///
/// Only positions with nothing but quiet plies between them can be equal. The latest of those are
/// scanned. Older ones are counted in a map, so that an endless shuffle of kings is not quadratic;
/// an ordinary game never fills it, and so stays cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    plies: Vec<Ply>,
    quiet_plies: usize,
    older: BTreeMap<Key, usize>,
}

type Key = (Board, Color, Bits);

const SCANNED_PLIES: usize = 128;
const USUAL_GAME_PLIES: usize = 128;

impl Ply {
    #[inline]
    fn is_quiet(&self) -> bool {
        let change = self.mv.unpack();
        (change.captured == 0) & (self.before.board.kings & change.from != 0)
    }

    fn key(&self) -> Key {
        key(&self.before)
    }
}

#[inline]
fn key(position: &Position) -> Key {
    (position.board, position.side, position.huffable)
}

impl History {
    #[inline]
    pub(crate) fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The plies since the last capture, huff or man's move.
    #[inline]
    pub(crate) fn quiet(&self) -> &[Ply] {
        &self.plies[self.plies.len() - self.quiet_plies..]
    }

    #[inline]
    pub(crate) fn push(&mut self, ply: Ply) {
        self.quiet_plies =
            core::hint::select_unpredictable(ply.is_quiet(), self.quiet_plies + 1, 0);
        if self.plies.len() == self.plies.capacity() {
            self.plies.reserve(USUAL_GAME_PLIES);
        }
        self.plies.push(ply);
        if let Some(key) = self.just_too_old() {
            *self.older.entry(key).or_default() += 1;
        }
    }

    pub(crate) fn pop(&mut self) -> Option<Ply> {
        if let Some(key) = self.just_too_old() {
            match self.older.get_mut(&key) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = self.older.remove(&key),
            }
        }
        let ply = self.plies.pop()?;
        self.quiet_plies = match self.quiet_plies {
            0 => self.plies.iter().rev().take_while(|ply| ply.is_quiet()).count(),
            quiet_plies => quiet_plies - 1,
        };
        Some(ply)
    }

    /// The quiet position that the last ply pushed out of the scanned stretch.
    #[inline]
    fn just_too_old(&self) -> Option<Key> {
        (self.quiet_plies > SCANNED_PLIES)
            .then(|| self.plies[self.plies.len() - 1 - SCANNED_PLIES].key())
    }

    /// How often `current`, the position after the last ply, occurred before.
    pub(crate) fn earlier_occurrences(&self, current: &Position) -> usize {
        let wanted = key(current);
        // The sides alternate in quiet plies, so only every second position can match.
        let recent = self.quiet().iter().rev().take(SCANNED_PLIES).skip(1).step_by(2);
        recent.filter(|ply| ply.key() == wanted).count() + self.older.get(&wanted).unwrap_or(&0)
    }
}
