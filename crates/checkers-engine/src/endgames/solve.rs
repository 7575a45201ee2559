//! Retrograde analysis of one group: the positions that differ only in where the kings stand and
//! in who is to move.
//!
//! A capture or a man's move leaves the group for one that is already solved. So results spread
//! from those exits backward along kings' steps, nearest the end first. What they never reach is
//! drawn.

use alloc::{vec, vec::Vec};

use checkers_rules::{Color, GameState, Position, Square};

use super::Endgames;
use super::index::{Material, king_place};
use super::verdict::Verdict;
use crate::board::{Board, each_bit, halves};

/// The squares next to each square.
static NEIGHBOURS: [u32; 32] = {
    let mut table = [0; 32];
    let mut pair = 0;
    while pair < 32 * 32 {
        let (from, to) = (Square::ALL[pair / 32], Square::ALL[pair % 32]);
        if from.row().abs_diff(to.row()) == 1 && from.column().abs_diff(to.column()) == 1 {
            table[pair / 32] |= 1 << (pair % 32);
        }
        pair += 1;
    }
    table
};

/// A material and where its men stand, seen by one of the two sides.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) material: Material,
    pub(super) men: u64,
}

impl Group {
    pub(super) fn turned(self) -> Self {
        let Material { kings: [a, b], men: [c, d] } = self.material;
        Self { material: Material { kings: [b, a], men: [d, c] }, men: self.men.reverse_bits() }
    }

    /// The group with each side to move, or once if both see the same.
    pub(super) fn views(self) -> impl Iterator<Item = Self> {
        let turned = self.turned();
        let is_symmetric = (turned.men, turned.material) == (self.men, self.material);
        [self, turned].into_iter().take(if is_symmetric { 1 } else { 2 })
    }
}

#[derive(Clone, Copy)]
struct Cell {
    kings: u64,
    /// The quickest win so far, or else the longest loss among the moves known to lose.
    best: Verdict,
    /// The kings' steps whose results are not known yet.
    open_steps: u8,
    /// Whether some capture or man's move draws.
    can_draw: bool,
}

impl Cell {
    /// Takes in the result of one move. Returns whether the cell now has a new distance.
    #[inline]
    fn offer(&mut self, result: Verdict) -> bool {
        let before = self.best;
        match (before.is_win(), result.is_win()) {
            (true, true) => self.best = before.min(result),
            (false, true) => self.best = result,
            (false, false) => self.best = before.longest(result),
            (true, false) => return false,
        }
        if result.is_win() { self.best.plies() != before.plies() } else { self.is_lost() }
    }

    #[inline]
    fn is_lost(self) -> bool {
        self.open_steps == 0 && !self.can_draw && !self.best.is_win()
    }

    #[inline]
    fn verdict(self) -> Verdict {
        if self.best.is_win() || self.is_lost() { self.best } else { Verdict::DRAW }
    }
}

/// The space to solve groups in, kept from one to the next.
pub(super) struct Solver {
    cells: Vec<Cell>,
    /// The cells that are decided, by their distance from the end.
    waiting: Vec<Vec<u32>>,
    waiting_count: usize,
}

impl Solver {
    pub(super) fn new() -> Self {
        Self { cells: Vec::new(), waiting: vec![Vec::new(); 256], waiting_count: 0 }
    }

    /// The verdicts of each of the group's views in turn, in the order in which they are stored.
    pub(super) fn solve(
        &mut self,
        group: Group,
        solved: &Endgames,
    ) -> impl Iterator<Item = Verdict> {
        self.cells.clear();
        for view in group.views() {
            view.material.boards(view.men).for_each(|board| {
                self.cells.push(first_look(board, solved));
                self.schedule(self.cells.len() - 1);
            });
        }
        let mut plies = 0;
        while self.waiting_count > 0 {
            while let Some(place) = self.waiting[plies].pop() {
                self.waiting_count -= 1;
                // A position is queued again when a quicker win is found. Skip the older entry.
                if self.cells[place as usize].best.plies() == Some(plies as u32) {
                    self.pass_back(group, place as usize);
                }
            }
            plies += 1;
        }
        self.cells.iter().map(|cell| cell.verdict())
    }

    #[inline]
    fn schedule(&mut self, place: usize) {
        if let Some(plies) = self.cells[place].verdict().plies() {
            self.waiting[plies as usize].push(place as u32);
            self.waiting_count += 1;
        }
    }

    /// Tells the cell's result to each position from which a king could have stepped to it.
    fn pass_back(&mut self, group: Group, place: usize) {
        let view_size = group.material.king_placings() as usize;
        let (men, other_view) = match place < view_size {
            true => (group.men, self.cells.len() - view_size),
            false => (group.men.reverse_bits(), 0),
        };
        let result = self.cells[place].best.before_idle_move();
        let board = Board { men, kings: self.cells[place].kings }.turned();
        let men_count = usize::from(group.material.men[0] + group.material.men[1]);
        for to in each_bit(halves(board.kings)[0].into()) {
            for from in each_bit((NEIGHBOURS[to % 32] & !board.occupied()).into()) {
                let before = Board { kings: board.kings ^ (1 << to | 1 << from), ..board };
                let earlier = other_view + king_place(before, men_count).0 as usize;
                let cell = &mut self.cells[earlier];
                // An earlier position with no open step had to capture, so it cannot have led here.
                if cell.open_steps > 0 {
                    cell.open_steps -= 1;
                    if cell.offer(result) {
                        self.schedule(earlier);
                    }
                }
            }
        }
    }
}

/// Counts the kings' steps, and looks up every other move.
fn first_look(board: Board, solved: &Endgames) -> Cell {
    let mut cell = Cell { kings: board.kings, best: Verdict::LOST, open_steps: 0, can_draw: false };
    let position = board.position().expect("the index lists only valid boards");
    // A king's step changes neither the mover's men nor the other side's pieces.
    let lasting = |position: &Position| {
        (position.pieces(Color::Black) - position.kings(), position.pieces(Color::White))
    };
    let unchanged = lasting(&position);
    position.for_each_successor(|next| {
        if lasting(next) == unchanged {
            cell.open_steps += 1;
        } else {
            match solved.read(Board::of(next)) {
                Verdict::DRAW => cell.can_draw = true,
                verdict => _ = cell.offer(verdict.before_progress()),
            }
        }
    });
    cell
}
