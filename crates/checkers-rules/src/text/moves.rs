//! A move as text, apart from any position. The grammar is the one that PDN uses.

use core::fmt::{self, Write};
use core::str::FromStr;

use draughts_core::notation::{Name, NotAMove, Written as Names};
use game_support::Lenient;
use game_trait::Excerpt;

use crate::board::{ParseSquareError, Square};
use crate::moves::{Move, ParseMoveError, Path};

/// What a move's text says, before a position is consulted.
pub(crate) enum Written {
    Huff(Square),
    Path(Path),
}

impl Written {
    /// Finds the squares that were read from `text` on this board.
    #[inline]
    pub(crate) fn on_board(names: &Names, text: &str) -> Result<Self, ParseMoveError> {
        let names = match names {
            Names::Huff(name) => return Ok(Self::Huff(square(*name)?)),
            Names::Path(names) => names,
            // Checkers has no short form, so `hc3` is a huff.
            Names::Short(7, names) if names.len() == 1 => return Ok(Self::Huff(square(names[0])?)),
            Names::Short(..) => return Err(unreadable(text)),
        };
        let mut path = Path::new();
        for &name in names {
            path.try_push(square(name)?).map_err(|_| unreadable(text))?;
        }
        Ok(Self::Path(path))
    }
}

#[inline]
pub(crate) fn square(name: Name) -> Result<Square, ParseSquareError> {
    name.number().and_then(Square::new).map_or_else(|| name.text().parse(), Ok)
}

pub(crate) fn unreadable(text: &str) -> ParseMoveError {
    ParseMoveError::Unreadable(Excerpt::new(text.trimmed()))
}

impl FromStr for Written {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        match Names::whole(&text.plain()) {
            Ok(names) => Self::on_board(&names, text),
            Err(NotAMove::NoSuchSquare(name)) => {
                Err(name.parse::<Square>().map_or_else(Into::into, |_| unreadable(text)))
            }
            Err(NotAMove::Unreadable) => Err(unreadable(text)),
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
            // Stored games are mostly moves, and `write!` would take most of the time of storing one.
            let mut before = if self.is_huff() { "h" } else { "" };
            self.path().try_for_each(|square| {
                let number = square.number();
                f.write_str(before)?;
                before = if self.is_capture() { "x" } else { "-" };
                if number >= 10 {
                    f.write_char(char::from(b'0' + number / 10))?;
                }
                f.write_char(char::from(b'0' + number % 10))
            })
        })
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
