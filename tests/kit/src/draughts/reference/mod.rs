//! The moves of every game, written as plainly as can be: on a grid, with every path followed.

mod compare;

use std::collections::BTreeMap;

pub use compare::compare;
use draughts_rules::Variant::{self, *};
use draughts_rules::{Color, Piece, Position};

/// A row and a column.
pub type Cell = (i8, i8);

const DIAGONALS: [Cell; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const RANKS_AND_FILES: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub variant: Variant,
    pub pieces: BTreeMap<Cell, Piece>,
    pub side: Color,
    /// For each side, the king that it moved last, and how many times in a row.
    pub king_steps: BTreeMap<Color, (Cell, u8)>,
}

#[derive(Clone, Debug)]
pub struct Path {
    pub cells: Vec<Cell>,
    pub victims: Vec<Cell>,
    is_king: bool,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let cell = |square: draughts_rules::Square| (square.row() as i8, square.column() as i8);
        let squares = position.board().squares().iter();
        let steps =
            |side| position.king_steps(side).map(|king| (side, (cell(king.square), king.steps)));
        Self {
            variant: position.variant(),
            pieces: squares.filter_map(|on| Some((cell(on), position.piece_at(on)?))).collect(),
            side: position.side_to_move(),
            king_steps: Color::ALL.into_iter().filter_map(steps).collect(),
        }
    }

    /// Every legal path. `None` if that takes more than `max_hops`.
    pub fn paths(&self, max_hops: usize) -> Option<Vec<Path>> {
        if self.pieces.values().all(|piece| piece.color() == self.side) {
            return Some(Vec::new());
        }
        let ours = self.pieces.iter().filter(|(_, piece)| piece.color() == self.side);
        let starts: Vec<Path> = ours
            .map(|(&cell, piece)| Path {
                cells: vec![cell],
                victims: vec![],
                is_king: piece.is_king(),
            })
            .collect();
        let mut open: Vec<Path> = starts.iter().flat_map(|start| self.jumps(start)).collect();
        if open.is_empty() {
            return Some(starts.iter().flat_map(|start| self.steps(start)).collect());
        }
        let mut captures = Vec::new();
        for _ in 0..max_hops {
            let Some(path) = open.pop() else {
                let best = captures.iter().map(|capture| self.merit(capture)).max();
                captures.retain(|capture| Some(self.merit(capture)) == best);
                return Some(captures);
            };
            match self.jumps(&path) {
                onward if onward.is_empty() => captures.push(path),
                onward => open.extend(onward),
            }
        }
        None
    }

    pub fn after(&self, path: &Path) -> Self {
        let (from, to) = (path.cells[0], path.cells[path.cells.len() - 1]);
        let mut next = Self { side: !self.side, ..self.clone() };
        next.pieces.retain(|cell, _| *cell != from && !path.victims.contains(cell));
        let is_king = path.is_king || to.0 == self.far_row();
        next.pieces
            .insert(to, if is_king { Piece::King(self.side) } else { Piece::Man(self.side) });
        let earlier = next.king_steps.remove(&self.side).filter(|&(cell, _)| cell == from);
        if self.variant == Frisian && path.is_king && path.victims.is_empty() {
            next.king_steps.insert(self.side, (to, earlier.map_or(1, |(_, steps)| steps + 1)));
        }
        let pieces = next.pieces.clone();
        next.king_steps.retain(|&side, (cell, _)| {
            pieces.get(cell) == Some(&Piece::King(side))
                && pieces.values().any(|&piece| piece == Piece::Man(side))
        });
        next
    }

    fn steps(&self, start: &Path) -> Vec<Path> {
        if self.king_steps.get(&self.side) == Some(&(start.cells[0], 3)) {
            return Vec::new();
        }
        let ways = if self.variant == Turkish { RANKS_AND_FILES } else { DIAGONALS };
        let ways = ways.into_iter().filter(|&way| start.is_king || !self.is_backward(way));
        let cells =
            ways.flat_map(|way| self.run(start, start.cells[0], way).take(self.reach(start)));
        cells.map(|to| Path { cells: vec![start.cells[0], to], ..start.clone() }).collect()
    }

    /// `path` with each jump that it may make next.
    fn jumps(&self, path: &Path) -> Vec<Path> {
        let choose = |mut landings: Vec<Path>| {
            if landings.iter().any(|landed| !self.landings(landed).is_empty()) {
                landings.retain(|landed| !self.landings(landed).is_empty());
            }
            landings
        };
        self.landings(path).into_iter().flat_map(choose).collect()
    }

    /// For each piece that `path` can take next, every way to land behind it.
    fn landings(&self, path: &Path) -> Vec<Vec<Path>> {
        let at = path.cells[path.cells.len() - 1];
        let ways = match self.variant {
            Turkish => RANKS_AND_FILES.to_vec(),
            Frisian => {
                [DIAGONALS, RANKS_AND_FILES.map(|(down, right)| (2 * down, 2 * right))].concat()
            }
            _ => DIAGONALS.to_vec(),
        };
        let forward_only =
            matches!(self.variant, English | Italian | Spanish | Portuguese | Czech | Turkish);
        let came_from =
            path.victims.last().map(|by| ((by.0 - at.0).signum(), (by.1 - at.1).signum()));
        let over = |way: Cell| {
            let before = self.run(path, at, way).take(self.reach(path) - 1).last().unwrap_or(at);
            let cell = (before.0 + way.0, before.1 + way.1);
            let victim = self.pieces.get(&cell).filter(|piece| piece.color() != self.side)?;
            let refused = path.victims.contains(&cell)
                || (!path.is_king && forward_only && self.is_backward(way))
                || (!path.is_king && self.variant == Italian && victim.is_king())
                || (self.variant == Turkish && came_from == Some(way));
            let land = |to: Cell| Path {
                cells: [&path.cells[..], &[to]].concat(),
                victims: [&path.victims[..], &[cell]].concat(),
                is_king: path.is_king || (self.variant == Russian && to.0 == self.far_row()),
            };
            let landings: Vec<Path> =
                self.run(path, cell, way).take(self.reach(path)).map(land).collect();
            (!refused && !landings.is_empty()).then_some(landings)
        };
        ways.into_iter().filter_map(over).collect()
    }

    /// Higher for the capture that is forced.
    fn merit(&self, capture: &Path) -> Vec<usize> {
        let is_king = |cell: &Cell| usize::from(self.pieces[cell].is_king());
        let (pieces, by_king) = (capture.victims.len(), is_king(&capture.cells[0]));
        let order: Vec<usize> = capture.victims.iter().map(is_king).collect();
        let kings = order.iter().sum();
        match self.variant {
            English | Pool | Russian => vec![],
            Italian => [vec![pieces, by_king, kings], order].concat(),
            Spanish | Portuguese => vec![pieces, kings],
            Czech => vec![by_king],
            Frisian => vec![100 * (pieces - kings) + 199 * kings, by_king],
            _ => vec![pieces],
        }
    }

    /// The cells after `from` that are empty once `path` has been travelled.
    fn run(&self, path: &Path, from: Cell, way: Cell) -> impl Iterator<Item = Cell> {
        let cells = (1..).map(move |count| (from.0 + count * way.0, from.1 + count * way.1));
        cells.take_while(move |cell| {
            let has_left =
                *cell == path.cells[0] || (self.variant == Turkish && path.victims.contains(cell));
            let is_on_board = [cell.0, cell.1].iter().all(|at| (0..self.size()).contains(at));
            is_on_board && (has_left || !self.pieces.contains_key(cell))
        })
    }

    fn reach(&self, path: &Path) -> usize {
        if path.is_king && !matches!(self.variant, English | Italian) { 12 } else { 1 }
    }

    fn size(&self) -> i8 {
        match self.variant {
            International | Frisian => 10,
            Canadian => 12,
            _ => 8,
        }
    }

    fn far_row(&self) -> i8 {
        if self.side == Color::White { 0 } else { self.size() - 1 }
    }

    fn is_backward(&self, way: Cell) -> bool {
        if self.side == Color::White { way.0 > 0 } else { way.0 < 0 }
    }
}
