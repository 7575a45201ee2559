//! Checkers done slowly and plainly, on an 8×8 array. It uses nothing from the library, and meets
//! it only through text, so that the two can be held against each other here and in the fuzzers.

mod game;
mod text;

pub use game::{End, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Captures {
    Forced,
    Optional,
    Huffing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub black: bool,
    pub king: bool,
}

/// A row, from Black's back row, and a column.
type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: [[Option<Piece>; 8]; 8],
    pub black_to_move: bool,
    /// The squares of the pieces that may be huffed, ascending.
    pub huffable: Vec<u8>,
    pub captures: Captures,
}

/// A legal move and all that it does.
#[derive(Clone, Debug)]
pub struct Move {
    /// The squares visited. A huff has just one.
    pub path: Vec<u8>,
    /// The squares of the pieces that leave the board, in order.
    pub taken: Vec<u8>,
    pub crowns: bool,
    pub after: Position,
}

fn point(square: u8) -> Point {
    let (row, nth) = (i32::from(square - 1) / 4, i32::from(square - 1) % 4);
    (row, 2 * nth + if row % 2 == 0 { 1 } else { 0 })
}

fn square((row, column): Point) -> Option<u8> {
    let on_board = (0..8).contains(&row) && (0..8).contains(&column);
    on_board.then(|| (row * 4 + column / 2 + 1) as u8)
}

/// The square `distance` steps along a diagonal.
fn along(from: u8, (down, right): Point, distance: i32) -> Option<u8> {
    let (row, column) = point(from);
    square((row + down * distance, column + right * distance))
}

impl Piece {
    fn directions(self) -> &'static [Point] {
        match (self.king, self.black) {
            (true, _) => &[(1, -1), (1, 1), (-1, -1), (-1, 1)],
            (false, true) => &[(1, -1), (1, 1)],
            (false, false) => &[(-1, -1), (-1, 1)],
        }
    }

    pub fn is_crowned_on(self, square: u8) -> bool {
        !self.king && point(square).0 == if self.black { 7 } else { 0 }
    }
}

impl Position {
    pub fn empty(captures: Captures) -> Self {
        Self { grid: [[None; 8]; 8], black_to_move: true, huffable: Vec::new(), captures }
    }

    pub fn start(captures: Captures) -> Self {
        let mut position = Self::empty(captures);
        for square in (1..=12).chain(21..=32) {
            position.put(square, Some(Piece { black: square <= 12, king: false }));
        }
        position
    }

    pub fn at(&self, square: u8) -> Option<Piece> {
        let (row, column) = point(square);
        self.grid[row as usize][column as usize]
    }

    pub fn put(&mut self, square: u8, piece: Option<Piece>) {
        let (row, column) = point(square);
        self.grid[row as usize][column as usize] = piece;
    }

    pub fn squares_of(&self, black: bool) -> Vec<u8> {
        (1..=32).filter(|&square| self.at(square).is_some_and(|p| p.black == black)).collect()
    }

    pub fn is_valid(&self) -> bool {
        let (mover, waiting) =
            (self.squares_of(self.black_to_move), self.squares_of(!self.black_to_move));
        mover.len() <= 12
            && waiting.len() <= 12
            && mover.len() + waiting.len() > 0
            && (1..=32).all(|square| self.at(square).is_none_or(|p| !p.is_crowned_on(square)))
            && self.huffable.iter().all(|square| waiting.contains(square))
            && (self.huffable.is_empty() || self.captures == Captures::Huffing)
    }

    pub fn moves(&self) -> Vec<Move> {
        let own = self.squares_of(self.black_to_move);
        if own.is_empty() || self.squares_of(!self.black_to_move).is_empty() {
            return Vec::new();
        }
        if !self.huffable.is_empty() {
            return self.huffable.iter().map(|&square| self.huff(square)).collect();
        }
        let mut moves = Vec::new();
        for &from in &own {
            self.jump_on(&[from], &[], &mut moves);
        }
        if moves.is_empty() || self.captures != Captures::Forced {
            let could_capture: Vec<u8> = moves.iter().map(|capture| capture.path[0]).collect();
            for &from in &own {
                moves.extend(self.steps(from, &could_capture));
            }
        }
        moves
    }

    /// Whether Black is the winner, if the game is over.
    pub fn black_has_won(&self) -> Option<bool> {
        if self.squares_of(!self.black_to_move).is_empty() {
            Some(self.black_to_move)
        } else {
            self.moves().is_empty().then_some(!self.black_to_move)
        }
    }

    fn huff(&self, square: u8) -> Move {
        let mut after = self.clone();
        after.put(square, None);
        after.huffable.clear();
        Move { path: vec![square], taken: vec![square], crowns: false, after }
    }

    fn steps(&self, from: u8, could_capture: &[u8]) -> Vec<Move> {
        let mut steps = Vec::new();
        for &direction in self.at(from).unwrap().directions() {
            let Some(to) = along(from, direction, 1).filter(|&to| self.at(to).is_none()) else {
                continue;
            };
            let mut step = self.shifted(from, to).finish(&[from, to], &[]);
            if self.captures == Captures::Huffing {
                let was_on = |square: u8| if square == to { from } else { square };
                let mut guilty = step.after.squares_of(self.black_to_move);
                guilty.retain(|&square| could_capture.contains(&was_on(square)));
                step.after.huffable = guilty;
            }
            steps.push(step);
        }
        steps
    }

    /// Adds every way to finish a capture whose piece now stands on the last square of `path`.
    /// A man on the far row has no jump left, and is crowned only afterwards.
    fn jump_on(&self, path: &[u8], taken: &[u8], moves: &mut Vec<Move>) {
        let from = path[path.len() - 1];
        let piece = self.at(from).unwrap();
        let mut jumped = false;
        for &direction in piece.directions() {
            let (Some(over), Some(to)) = (along(from, direction, 1), along(from, direction, 2))
            else {
                continue;
            };
            if self.at(over).is_some_and(|p| p.black != piece.black) && self.at(to).is_none() {
                let mut next = self.shifted(from, to);
                next.put(over, None);
                next.jump_on(&[path, &[to]].concat(), &[taken, &[over]].concat(), moves);
                jumped = true;
            }
        }
        if !jumped && !taken.is_empty() {
            moves.push(self.clone().finish(path, taken));
        }
    }

    fn shifted(&self, from: u8, to: u8) -> Self {
        let mut next = self.clone();
        next.put(from, None);
        next.put(to, self.at(from));
        next
    }

    /// Crowns the piece if it has arrived, and passes the turn.
    fn finish(mut self, path: &[u8], taken: &[u8]) -> Move {
        let to = path[path.len() - 1];
        let piece = self.at(to).unwrap();
        let crowns = piece.is_crowned_on(to);
        self.put(to, Some(Piece { king: piece.king || crowns, ..piece }));
        self.black_to_move = !self.black_to_move;
        Move { path: path.to_vec(), taken: taken.to_vec(), crowns, after: self }
    }
}
