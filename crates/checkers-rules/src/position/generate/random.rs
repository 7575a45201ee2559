//! Drawing a random move without a list.

use game_trait::Random;

use crate::board::{Change, Color};
use crate::moves::{Move, MoveList};
use crate::position::Position;

impl Position {
    /// A legal move, each equally likely. Only a capture of several pieces needs the list.
    #[inline]
    pub(crate) fn draw_without_listing(&self, random: &mut (impl Random + ?Sized)) -> Option<Move> {
        if self.is_plain() && self.board.them != 0 {
            let board = self.board;
            let (steps, jumps) =
                for_side!(self.side, |SIDE| (board.steps(SIDE), board.jumps(SIDE)));
            if jumps.ends() == 0 {
                return (steps.ends() != 0).then(|| {
                    let (direction, to) = steps.pick(self.side, |count| random.below(count));
                    Change::step(direction, to).pack()
                });
            } else if !for_side!(self.side, |SIDE| board.has_multi_jump(SIDE, jumps)) {
                let (direction, to) = match jumps.only(self.side) {
                    Some(only) => only,
                    None => jumps.pick(self.side, |count| random.below(count)),
                };
                return Some(Change::jump(direction, to).pack());
            }
        }
        let mut moves = MoveList::new();
        self.list_into(&mut moves);
        game_trait::choose(&moves, random)
    }
}
