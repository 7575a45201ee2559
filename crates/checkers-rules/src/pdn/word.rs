//! Recognising moves, move numbers and strengths. Each function looks at the start of a text.

use arrayvec::ArrayString;

use crate::{Square, moves::Path};

/// Dashes that word processors put in place of a hyphen, and the hyphen.
pub(super) const DASHES: [char; 6] = ['-', '–', '—', '−', '‐', '‑'];

/// Something written where a move should stand.
#[derive(Clone)]
pub(super) struct MoveWord {
    /// As much as fits, which is all of any real move.
    pub(super) text: ArrayString<32>,
    pub(super) meaning: Meaning,
}

#[derive(Clone)]
pub(super) enum Meaning {
    Path(Path),
    Huff(Square),
    /// It names this square, above 32.
    OffBoard(u8),
    Unreadable,
}

impl MoveWord {
    pub(super) fn new(text: &str, meaning: Meaning) -> Self {
        let start = || ArrayString::from(&text[..floor_boundary(text, 32)]).unwrap_or_default();
        Self { text: ArrayString::from(text).unwrap_or_else(|_| start()), meaning }
    }

    /// Takes in `next` if it goes on jumping from where this ends: no other move can start there.
    pub(super) fn join(&mut self, next: &Self) -> bool {
        let (Meaning::Path(path), Meaning::Path(hops)) = (&mut self.meaning, &next.meaning) else {
            return false;
        };
        let jumps =
            |path: &Path| path.windows(2).all(|hop| hop[0].row().abs_diff(hop[1].row()) == 2);
        let joined = path.last() == hops.first()
            && jumps(path)
            && jumps(hops)
            && path.try_extend_from_slice(&hops[1..]).is_ok();
        if joined && self.text.remaining_capacity() > next.text.len() {
            self.text.push(' ');
            self.text.push_str(&next.text);
        }
        joined
    }
}

fn floor_boundary(text: &str, most: usize) -> usize {
    (0..=most).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

pub(super) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Skips the few spaces that pad a move or a result, as in `9- 3`.
pub(super) fn unpadded(text: &str) -> &str {
    (0..3).fold(text, |text, _| text.strip_prefix([' ', '\u{a0}']).unwrap_or(text))
}

/// A step, a capture or a huff, and its length.
pub(super) fn a_move(text: &str) -> Option<(Meaning, usize)> {
    /// More than any move has, so that a path that is too long is still refused as one word.
    const MOST_SQUARES: usize = 32;
    let (mut meaning, mut rest) = (Meaning::Path(Path::new()), text);
    let (mut squares, mut next) = (0, square(text));
    while let Some((found, after)) = next.filter(|_| squares < MOST_SQUARES) {
        if let Meaning::Path(path) = &mut meaning {
            match found {
                Ok(square) if !path.is_full() => path.push(square),
                Err(number @ 33..) => meaning = Meaning::OffBoard(number),
                _ => meaning = Meaning::Unreadable,
            }
        }
        (squares, rest) = (squares + 1, after);
        next = match after_separator(rest) {
            Some(after) => square(after),
            None if text.as_bytes()[0].is_ascii_alphabetic() => square(rest),
            None => None,
        };
    }
    // `24-12-2024` is a date.
    let goes_on = rest.strip_prefix(['-', 'x']).is_some_and(|rest| digits(rest) > 0);
    if squares < 2 || goes_on {
        return huff(text);
    }
    Some((meaning, text.len() - rest.len()))
}

fn huff(text: &str) -> Option<(Meaning, usize)> {
    let (square, rest) = square(text.strip_prefix('h').filter(|rest| digits(rest) > 0)?)?;
    Some((Meaning::Huff(square.ok()?), text.len() - rest.len()))
}

/// A square, or the number of one that does not exist, and what follows it.
#[inline(always)]
fn square(text: &str) -> Option<(Result<Square, u8>, &str)> {
    let numbered = |number| Square::new(number).ok_or(number);
    let (square, length) = match *text.as_bytes() {
        [tens @ b'0'..=b'9', units @ b'0'..=b'9', ..] => {
            (numbered(10 * (tens - b'0') + (units - b'0')), 2)
        }
        [units @ b'0'..=b'9', ..] => (numbered(units - b'0'), 1),
        [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..] => (text[..2].parse().or(Err(0)), 2),
        _ => return None,
    };
    let rest = &text[length..];
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((square, rest))
}

#[inline]
fn after_separator(text: &str) -> Option<&str> {
    let rest = match text.as_bytes() {
        [b'-' | b'x', b'0'..=b'9', ..] => return Some(&text[1..]),
        // The usual ends of a move, and `1: 11-15`, which has a move number.
        [b' ', b'0'..=b'9', ..] | [b'\n' | b'.', ..] | [b':', b' ', ..] => return None,
        _ => unpadded(text),
    };
    // The Cyrillic `х` looks the same as `x`.
    let rest =
        rest.strip_prefix(DASHES).or_else(|| rest.strip_prefix(['x', 'X', ':', '×', 'х']))?;
    let rest = unpadded(rest);
    // An editor may wrap a line at a hyphen.
    Some(unpadded(rest.strip_prefix('\n').unwrap_or(rest)))
}

/// A move number, such as `12.` or `12...`.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: u32,
    /// Whether it has the one dot that stands before the first move of a pair.
    pub(super) one_dot: bool,
}

/// A move number and its length. One without a dot must stand before a move.
pub(super) fn number(text: &str, in_variation: bool) -> Option<(Number, usize)> {
    let (figures, rest) = text.split_at(digits(text));
    let value = figures.parse().ok()?;
    // The usual form, quickly.
    if let [b'.', b' ', b'0'..=b'9', ..] = rest.as_bytes() {
        return Some((Number { value, one_dot: true }, figures.len() + 1));
    }
    let mark = rest.strip_prefix(':').or_else(|| rest.strip_prefix(')').filter(|_| !in_variation));
    let rest = mark.unwrap_or(rest);
    let next = rest.trim_start_matches(|c: char| c == '.' || c == '…' || c.is_whitespace());
    let dots = &rest[..rest.len() - next.len()];
    let (dotted, one_dot) = (!dots.trim_start().is_empty(), dots.trim() == ".");
    let length = text.len() - rest.len() + dots.trim_end().len();
    (dotted || (value < 1000 && is_before_move(next)))
        .then_some((Number { value, one_dot }, length))
}

/// Whether a move or a comment comes next, after a move number.
pub(super) fn is_before_move(rest: &str) -> bool {
    let next = rest.trim_start();
    next.starts_with('{') || a_move(next).is_some()
}

/// The length of a move strength, such as `!?` or `(!)`.
pub(super) fn strength(text: &str) -> Option<usize> {
    let marks = |text: &str| Some(text.len() - text.trim_start_matches(['!', '?']).len());
    match text.strip_prefix('(') {
        Some(inside) => {
            marks(inside).filter(|&n| n > 0 && inside[n..].starts_with(')')).map(|n| n + 2)
        }
        None => marks(text).filter(|&n| n > 0),
    }
}

/// A glyph, such as `$14`, and its length.
pub(super) fn glyph(text: &str) -> Option<(u8, usize)> {
    let figures = text.strip_prefix('$')?;
    let length = digits(figures);
    Some((figures[..length].parse().ok()?, length + 1))
}
