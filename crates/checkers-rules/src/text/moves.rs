//! A move as text, apart from any position.

use core::{fmt, str::FromStr};

use game_support::{Lenient, write_joined};
use game_trait::Excerpt;

use crate::board::Square;
use crate::moves::{Move, ParseMoveError, Path};

/// What a move's text says, before a position is consulted.
pub(crate) enum Written {
    Huff(Square),
    Path(Path),
}

impl FromStr for Written {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        const SEPARATORS: [char; 8] = ['-', 'x', 'X', ':', '×', '–', '—', '−'];
        // A lone `h8` is no move as an algebraic square, so it is a huff.
        if let Some(Ok(square)) = text.after("h").map(str::parse) {
            return Ok(Self::Huff(square));
        }
        let unreadable = || ParseMoveError::Unreadable(Excerpt::new(text.trimmed()));
        let (mut path, mut rest) = (Path::new(), text.trimmed());
        loop {
            let letters = usize::from(rest.starts_with(|c: char| c.is_ascii_alphabetic()));
            let digits = rest.bytes().skip(letters).take_while(u8::is_ascii_digit).count();
            if digits == 0 {
                return Err(unreadable());
            }
            let (square, after) = rest.split_at(letters + digits);
            path.try_push(square.parse()?).map_err(|_| unreadable())?;
            if after.is_empty() {
                return Ok(Self::Path(path));
            }
            let after = after.trim_start();
            rest = after.strip_prefix(SEPARATORS).unwrap_or(after).trim_start();
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        match text.parse()? {
            Written::Huff(square) => Ok(Self::huff(square)),
            Written::Path(path) => Self::from_path(&path),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        game_support::padded(f, |f| {
            f.write_str(if self.is_huff() { "h" } else { "" })?;
            write_joined(f, self.path(), if self.is_capture() { "x" } else { "-" })
        })
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
