//! The positions that wait for their turn in a block, and the order in which they get it.

use std::vec::Vec;

use super::block::{Block, MAX_LANES};
use crate::board::{Bits, Board, Color};

/// What the positions in one block have in common.
#[derive(Clone, Copy)]
pub(super) struct Level {
    /// The plies that remain to be counted, at least 1.
    pub(super) depth: u8,
    /// The depth does not settle this, as a huff is a ply after which the same side moves.
    pub(super) side: Color,
}

impl Level {
    fn index(self) -> usize {
        2 * usize::from(self.depth - 1) + self.side as usize
    }

    fn at(index: usize) -> Self {
        Self { depth: (index / 2 + 1) as u8, side: Color::ALL[index % 2] }
    }
}

/// A stack of boards for each level, as columns of `us`, `them` and `kings`.
pub(super) struct Levels(Vec<[Vec<Bits>; 3]>);

impl Levels {
    pub(super) fn new(depth: u8) -> Self {
        Self(std::vec![Default::default(); 2 * usize::from(depth)])
    }

    pub(super) fn push(&mut self, level: Level, board: Board) {
        let [us, them, kings] = &mut self.0[level.index()];
        us.push(board.us);
        them.push(board.them);
        kings.push(board.kings);
    }

    pub(super) fn push_block(&mut self, level: Level, block: &Block) {
        let columns = [&block.us, &block.them, &block.kings];
        for (stack, column) in self.0[level.index()].iter_mut().zip(columns) {
            stack.extend_from_slice(&column[..block.len]);
        }
    }

    /// How many boards wait at each level, from the leaves to the root.
    pub(super) fn lengths(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.0.iter().map(|[us, ..]| us.len())
    }

    /// Moves the next boards to work on into `block`. `None` if there are no more.
    ///
    /// It takes the level nearest the leaves that can fill a block. So a level is added to only while
    /// it holds less than a block, and never holds more than that and one block's offspring. If no
    /// level can, it takes the one nearest the root, whose children may fill the others.
    pub(super) fn pop_block(&mut self, block: &mut Block) -> Option<Level> {
        let full = self.lengths().position(|len| len >= MAX_LANES);
        let index = full.or_else(|| self.lengths().rposition(|len| len > 0))?;
        let columns = [&mut block.us, &mut block.them, &mut block.kings];
        for (stack, column) in self.0[index].iter_mut().zip(columns) {
            block.len = stack.len().min(MAX_LANES);
            let rest = stack.len() - block.len;
            column[..block.len].copy_from_slice(&stack[rest..]);
            stack.truncate(rest);
        }
        Some(Level::at(index))
    }
}
