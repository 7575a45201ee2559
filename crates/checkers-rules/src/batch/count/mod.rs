//! Counting move sequences, a block of positions at a time.
//!
//! Positions wait in [`Levels`] until there are enough of one depth to fill a [`Block`]. The steps
//! and single jumps of a whole block are found at once, and on the last ply they are only counted.
//! Before it they are played in rounds: each lane plays one hop, and the lanes that have no more
//! drop out. The few positions with other moves go through the ordinary generator.

mod block;
mod compact;
mod levels;
#[cfg(test)]
mod tests;

use block::{Block, Column, EMPTY_COLUMN};
use game_trait::GameState;
use levels::{Level, Levels};

use super::InstructionSet;
use crate::board::{Bits, Color, Direction};
use crate::position::Position;
use crate::rules::Rules;

/// Counts the sequences of exactly `depth` moves from `position`, with the best instructions that
/// this processor has.
///
/// The count is that of [`game_trait::perft`], under any rules. It uses one thread and no hash table,
/// and its memory grows with the depth, never with the count.
///
/// ```
/// use checkers_rules::{Position, batch};
///
/// assert_eq!(batch::perft(&Position::default(), 7), 179_740);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    Counter::new(position, depth, InstructionSet::best()).finish()
}

/// As [`perft`], with `instruction_set`, to compare speeds. `None` if this processor lacks it.
pub fn perft_with(position: &Position, depth: u8, instruction_set: InstructionSet) -> Option<u64> {
    instruction_set.is_available().then(|| Counter::new(position, depth, instruction_set).finish())
}

/// A count under way.
struct Counter {
    rules: Rules,
    instruction_set: InstructionSet,
    waiting: Levels,
    leaves: u64,
}

/// The arrays that a block is worked on in.
#[repr(C)]
struct Workspace {
    parents: Block,
    /// The parents that have a hop left in the direction being played.
    active: Block,
    /// Where those that have yet another go, to be the active ones of the next round.
    still_active: Block,
    children: Block,
    hoppers: [Column; 4],
}

impl Workspace {
    const EMPTY: Self = Self {
        parents: Block::EMPTY,
        active: Block::EMPTY,
        still_active: Block::EMPTY,
        children: Block::EMPTY,
        hoppers: [EMPTY_COLUMN; 4],
    };
}

impl Counter {
    fn new(root: &Position, depth: u8, instruction_set: InstructionSet) -> Self {
        let waiting = Levels::new(depth);
        let mut counter = Self { rules: root.rules, instruction_set, waiting, leaves: 0 };
        counter.add(root, depth);
        counter
    }

    fn finish(mut self) -> u64 {
        let mut workspace = Workspace::EMPTY;
        while self.advance(&mut workspace) {}
        self.leaves
    }

    /// Sees to it that the sequences from `position` are counted, now or in a block.
    fn add(&mut self, position: &Position, depth: u8) {
        if depth == 0 {
            self.leaves += 1;
        } else if position.huffable != 0 || position.board.them == 0 {
            // Lanes know nothing of huffs, nor that a side stops moving once it has won.
            self.add_without_lanes(position, depth);
        } else {
            self.waiting.push(Level { depth, side: position.side }, position.board);
        }
    }

    fn add_without_lanes(&mut self, position: &Position, depth: u8) {
        match depth {
            1 => self.leaves += position.count_moves() as u64,
            _ => position.for_each_successor(|next| self.add(next, depth - 1)),
        }
    }

    /// Takes one block a ply further. False if none was waiting.
    fn advance(&mut self, workspace: &mut Workspace) -> bool {
        let Some(level) = self.waiting.pop_block(&mut workspace.parents) else { return false };
        self.instruction_set.run(
            #[inline(always)]
            || self.follow_hops(level, workspace),
        );
        let Workspace { parents, active: set_aside, .. } = workspace;
        set_aside.keep_unfinished(parents, &parents.pending, self.instruction_set);
        for lane in 0..set_aside.len {
            let board = set_aside.board(lane);
            let position = Position { board, huffable: 0, side: level.side, rules: self.rules };
            self.add_without_lanes(&position, level.depth);
        }
        true
    }

    /// Counts or plays the moves of the parents, except for those that it leaves `pending`.
    #[inline(always)]
    fn follow_hops(&mut self, Level { depth, side }: Level, workspace: &mut Workspace) {
        let Workspace { parents, active, still_active, children, hoppers } = workspace;
        let captures = self.rules.captures();
        // Each arm is compiled apart, with fixed directions and no test inside its loop.
        match (side, depth) {
            (Color::Black, 1) => parents.find_hops(Color::Black, captures, true, hoppers),
            (Color::White, 1) => parents.find_hops(Color::White, captures, true, hoppers),
            (Color::Black, _) => parents.find_hops(Color::Black, captures, false, hoppers),
            (Color::White, _) => parents.find_hops(Color::White, captures, false, hoppers),
        }
        if depth == 1 {
            for pieces in hoppers {
                self.leaves += count_pieces(&pieces[..parents.len]);
            }
            return;
        }
        let (mut active, mut still_active) = (active, still_active);
        for (direction, pieces) in Direction::ALL.into_iter().zip(hoppers) {
            active.keep_unfinished(parents, pieces, self.instruction_set);
            while active.len > 0 {
                active.play_one_hop(direction, children);
                self.waiting.push_block(Level { depth: depth - 1, side: !side }, children);
                still_active.keep_unfinished(active, &active.pending, self.instruction_set);
                (active, still_active) = (still_active, active);
            }
        }
    }
}

/// Joins the sets in pairs, as vector units count the bits of 64 in fewer steps than those of 32.
#[inline(always)]
fn count_pieces(sets: &[Bits]) -> u64 {
    let (pairs, odd) = sets.as_chunks();
    let mut count = odd.first().map_or(0, |set| u64::from(set.count_ones()));
    for &[low, high] in pairs {
        count += u64::from((u64::from(low) | u64::from(high) << 32).count_ones());
    }
    count
}
