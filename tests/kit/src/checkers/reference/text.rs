//! FEN and move text, in their written forms only.

use std::fmt;

use super::{Captures, Move, Piece, Position};

fn joined(squares: &[u8], separator: &str) -> String {
    squares.iter().map(u8::to_string).collect::<Vec<_>>().join(separator)
}

impl Position {
    /// Panics on anything but the written form.
    pub fn read(fen: &str, captures: Captures) -> Self {
        let mut position = Self::empty(captures);
        let mut fields = fen.split(':');
        position.black_to_move = fields.next() == Some("B");
        for field in fields {
            let (name, list) = field.split_at(1);
            for item in list.split(',').filter(|item| !item.is_empty()) {
                let square = item.trim_start_matches('K').parse().unwrap();
                if name == "X" {
                    position.huffable.push(square);
                } else {
                    assert_eq!(position.at(square), None, "{square} is twice in {fen}");
                    let piece = Piece { black: name == "B", king: item.starts_with('K') };
                    position.put(square, Some(piece));
                }
            }
        }
        position
    }

    fn list(&self, black: bool) -> String {
        let item = |square: u8| {
            format!("{}{square}", if self.at(square).unwrap().king { "K" } else { "" })
        };
        self.squares_of(black).into_iter().map(item).collect::<Vec<_>>().join(",")
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = if self.black_to_move { 'B' } else { 'W' };
        write!(f, "{side}:W{}:B{}", self.list(false), self.list(true))?;
        if !self.huffable.is_empty() {
            write!(f, ":X{}", joined(&self.huffable, ","))?;
        }
        Ok(())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path[..] {
            [square] => write!(f, "h{square}"),
            _ => f.write_str(&joined(&self.path, if self.taken.is_empty() { "-" } else { "x" })),
        }
    }
}
