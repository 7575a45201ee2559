//! The grammar of a move, whether it is typed alone or stands in a PDN file.

use core::fmt::{self, Write};

use arrayvec::{ArrayString, ArrayVec};
use game_support::Lenient;

use super::letters::{after, after_space, digits, first, unpadded};

/// More than any move names: the most that one can take is the 30 men of Canadian draughts.
const MAX_SQUARES: usize = 32;

/// The squares that a move's text names, in their order.
pub type Path = ArrayVec<Name, MAX_SQUARES>;

/// What a square is called: a number below 100, or `a1` to `h8`. A board may have no such square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(u8);

impl Name {
    /// Numbers are kept as they are. From here on come the algebraic names, eight to a file.
    const A1: u8 = 100;

    /// The name that is this number, if it is below 100.
    #[inline]
    pub const fn numbered(number: u8) -> Option<Self> {
        if number < Self::A1 { Some(Self(number)) } else { None }
    }

    /// The algebraic name with this file and rank, each from 0 to 7.
    #[inline]
    pub const fn algebraic(file: u8, rank: u8) -> Self {
        Self(Self::A1 + file % 8 * 8 + rank % 8)
    }

    /// Its number, unless it is algebraic.
    #[inline]
    pub const fn number(self) -> Option<u8> {
        if self.0 < Self::A1 { Some(self.0) } else { None }
    }

    /// Its file and rank, each from 0, if it is algebraic.
    #[inline]
    pub fn file_and_rank(self) -> Option<(u8, u8)> {
        self.0.checked_sub(Self::A1).map(|index| (index / 8, index % 8))
    }

    /// As `to_string`, without allocating.
    pub fn text(self) -> ArrayString<2> {
        let mut text = ArrayString::new();
        // Every name has one character or two.
        let _ = match self.file_and_rank() {
            Some((file, rank)) => write!(text, "{}{}", char::from(b'a' + file), rank + 1),
            None => write!(text, "{}", self.0),
        };
        text
    }

    /// The name that `text` starts with, and the text after it.
    #[inline]
    pub(crate) fn leading(text: &str) -> Option<(Self, &str)> {
        match file(text) {
            Some((file, rest)) => {
                let (rank, rest) = figures(rest).filter(|(rank, _)| (1..=8).contains(rank))?;
                Some((Self::algebraic(file, rank as u8 - 1), rest))
            }
            None => {
                let (number, rest) = figures(text)?;
                Some((Self::numbered(number.try_into().ok()?)?, rest))
            }
        }
    }

    /// The name that is the whole of `text`.
    pub fn whole(text: &str) -> Option<Self> {
        Self::leading(text).filter(|(_, rest)| rest.is_empty()).map(|(name, _)| name)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

/// What a move's text says, before a board is consulted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    /// A step or a capture.
    Path(Path),
    /// The Russian short form, as in `cd4` or `e:c5`: the file that the piece leaves, from 0, and
    /// the squares that it reaches.
    Short(u8, Path),
    /// The huff of the piece on a square, written `h14`.
    Huff(Name),
}

/// Why a text is not a move on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAMove<'a> {
    /// This part stands where a square should, as `l9` does in `23-l9`.
    NoSuchSquare(&'a str),
    /// It has another fault.
    Unreadable,
}

impl Written {
    /// Reads a text that holds one move and nothing else.
    ///
    /// With no neighbours to tell the move from, spaces may separate its squares and follow the
    /// `h` of a huff, and a path may have a single square.
    ///
    /// # Errors
    /// The text is no move on any board.
    pub fn whole(text: &str) -> Result<Self, NotAMove<'_>> {
        // A lone `h8` is no move as an algebraic square, so it is a huff.
        if let Some((short, "")) = short(text.trimmed()) {
            return Ok(short);
        }
        if let Some(name) = text.after("h").and_then(Name::whole) {
            return Ok(Self::Huff(name));
        }
        fn next_square(rest: &str) -> &str {
            let rest = after_space(rest);
            after_space(after(rest, SEPARATORS).unwrap_or(rest))
        }
        match path(text.trimmed(), |rest| Some(next_square(rest))) {
            (path, "") if !path.is_empty() => Ok(Self::Path(path)),
            (path, rest) => {
                let rest = if path.is_empty() { rest } else { next_square(rest) };
                let figures = rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest);
                let (_, end) =
                    digits(figures).filter(|_| !path.is_full()).ok_or(NotAMove::Unreadable)?;
                Err(NotAMove::NoSuchSquare(&rest[..rest.len() - end.len()]))
            }
        }
    }

    /// The move that a longer text starts with, and its length.
    #[cfg(feature = "alloc")]
    pub(crate) fn leading(text: &str) -> Option<(Self, usize)> {
        // Algebraic squares need no separator, as in `c3d4`.
        let is_algebraic = file(text).is_some();
        let (path, rest) =
            path(text, |rest| after_separator(rest).or(is_algebraic.then_some(rest)));
        // If a number that is no square comes next, this is something else, such as `24-12-2024`.
        let goes_on = after(rest, ['-', 'x']).and_then(digits).is_some();
        if path.len() >= 2 && !goes_on {
            return Some((Self::Path(path), text.len() - rest.len()));
        }
        if let Some((short, rest)) = short(text) {
            return Some((short, text.len() - rest.len()));
        }
        let (name, rest) = Name::leading(after(text, ['h'])?)?;
        name.number().map(|_| (Self::Huff(name), text.len() - rest.len()))
    }
}

/// Real files mix these up, so any may stand in any move. The last is the Cyrillic letter.
pub(crate) const SEPARATORS: [char; 6] = ['-', 'x', 'X', ':', '×', 'х'];

/// The file that `text` starts with, from 0. Russian typists use the Cyrillic letters that look alike.
#[inline]
fn file(text: &str) -> Option<(u8, &str)> {
    let (letter, rest) = first(text)?;
    let latin = match letter {
        'a'..='h' | 'A'..='H' => letter.to_ascii_lowercase(),
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        _ => return None,
    };
    Some((latin as u8 - b'a', rest))
}

/// As [`digits`], where the Cyrillic `З` may stand for a 3.
#[inline]
fn figures(text: &str) -> Option<(u32, &str)> {
    match (digits(text), text.strip_prefix('З')) {
        (Some((tens @ ..10, rest)), _) if rest.starts_with('З') => {
            Some((10 * tens + 3, &rest['З'.len_utf8()..]))
        }
        (None, Some(rest)) => {
            Some(figure_after_three(rest).map_or((3, rest), |(units, rest)| (30 + units, rest)))
        }
        (found, _) => found,
    }
}

fn figure_after_three(text: &str) -> Option<(u32, &str)> {
    let three = text.strip_prefix('З').map(|rest| (3, rest));
    three.or_else(|| digits(text).filter(|&(units, _)| units < 10))
}

/// The move in the short form that `text` starts with, and the text after it.
fn short(text: &str) -> Option<(Written, &str)> {
    let (from, rest) = file(text)?;
    let rest = after(rest, SEPARATORS).unwrap_or(rest);
    file(rest)?;
    let (path, rest) = path(rest, after_separator);
    (!path.is_empty() && !rest.starts_with(char::is_alphanumeric))
        .then_some((Written::Short(from, path), rest))
}

/// The squares that `text` starts with, and the text after the last. `gap` skips between two.
#[inline]
fn path(text: &str, gap: impl Fn(&str) -> Option<&str>) -> (Path, &str) {
    let (mut path, mut rest, mut next) = (Path::new(), text, Some(text));
    while let Some((name, after)) = next.and_then(Name::leading).filter(|_| !path.is_full()) {
        path.push(name);
        (rest, next) = (after, gap(after));
    }
    (path, rest)
}

#[inline]
fn after_separator(text: &str) -> Option<&str> {
    match text.as_bytes() {
        // A fast path for the usual separators and the usual ends of a move.
        [b'-' | b'x', b'0'..=b'9', ..] => Some(&text[1..]),
        [b' ', b'0'..=b'9', ..] | [b'\n' | b'.', ..] => None,
        // In `1: 11-15` the colon ends a move number.
        _ if after(text, [':']).and_then(|rest| after(rest, [' '])).is_some() => None,
        _ => {
            let rest = unpadded(after(unpadded(text), SEPARATORS)?);
            // An editor may wrap a line at a hyphen.
            Some(unpadded(after(rest, ['\n']).unwrap_or(rest)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(numbers: &[u8]) -> Written {
        Written::Path(numbers.iter().map(|&number| Name::numbered(number).unwrap()).collect())
    }

    #[test]
    fn a_move_reads_alike_alone_and_in_a_file() {
        for text in
            ["11-72", "11‐72", "011 x 072", "11х72", "١١:٧٢", "۱۱\u{200f}−\u{2066}7\u{61c}2"]
        {
            assert_eq!(Written::whole(text), Ok(numbers(&[11, 72])), "{text}");
            assert_eq!(Written::leading(text), Some((numbers(&[11, 72]), text.len())), "{text}");
        }
    }

    #[test]
    fn the_longest_capture_fits() {
        let text =
            "1x2x3x4x5x6x7x8x9x10x11x12x13x14x15x16x17x18x19x20x21x22x23x24x25x26x27x28x29x30x31";
        let path: [u8; 31] = core::array::from_fn(|index| index as u8 + 1);
        assert_eq!(Written::leading(text), Some((numbers(&path), text.len())));
    }

    #[test]
    fn a_bad_square_is_named() {
        for (text, square) in [("23-l9", "l9"), ("100-9", "100"), ("a1xa9", "a9")] {
            assert_eq!(Written::whole(text), Err(NotAMove::NoSuchSquare(square)));
            assert_eq!(Written::leading(text), None);
        }
    }
}
