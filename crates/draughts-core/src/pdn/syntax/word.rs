//! Recognising moves, move numbers, strengths and commands. Each function looks at the start of a text.

use arrayvec::ArrayString;
use game_support::Lenient;

use crate::notation::letters::{after, after_space, digits, first};
use crate::notation::{Name, SEPARATORS, Written};

/// More than an error quotes of a move.
const MAX_KEPT_BYTES: usize = 48;

/// Something written where a move should stand.
#[derive(Clone, Debug)]
pub struct MoveWord {
    /// As much of it as fits.
    pub text: ArrayString<MAX_KEPT_BYTES>,
    /// `None` if it is not a move on any board.
    pub written: Option<Written>,
}

impl MoveWord {
    pub(crate) fn new(text: &str, written: Option<Written>) -> Self {
        let end = (0..=text.len().min(MAX_KEPT_BYTES)).rfind(|&at| text.is_char_boundary(at));
        Self { text: ArrayString::from(&text[..end.unwrap_or(0)]).unwrap_or_default(), written }
    }

    /// The squares of a step or a capture, and none for anything else.
    pub fn path(&self) -> &[Name] {
        if let Some(Written::Path(path) | Written::Short(_, path)) = &self.written {
            path
        } else {
            &[]
        }
    }

    /// Takes in `next` if it goes on jumping from where this ends: no other move can start there.
    pub(super) fn join(&mut self, next: &Self, may_capture: fn(&[Name]) -> bool) -> bool {
        let (Some(Written::Path(path)), Some(Written::Path(onward))) =
            (&mut self.written, &next.written)
        else {
            return false;
        };
        let Some((start, hops)) = onward.split_first() else { return false };
        let joined = path.last() == Some(start)
            && may_capture(path)
            && may_capture(next.path())
            && path.try_extend_from_slice(hops).is_ok();
        if joined && self.text.remaining_capacity() > next.text.len() {
            self.text.push(' ');
            self.text.push_str(&next.text);
        }
        joined
    }
}

/// A move number, such as `12.` or `12...`.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: u32,
    /// Whether it has the one dot that stands before the first move of a pair.
    pub(super) one_dot: bool,
}

impl Number {
    /// Whether it is the `1.` that opens a game.
    pub(super) const fn is_first(self) -> bool {
        self.value == 1 && self.one_dot
    }
}

/// A move number and its length. One without a dot must stand before a move.
pub(super) fn number(text: &str, in_variation: bool) -> Option<(Number, usize)> {
    /// A larger number with no dot is more likely a year.
    const MAX_UNDOTTED: u32 = 999;
    let (value, rest) = digits(text).filter(|&(value, _)| value < u32::MAX)?;
    // A fast path for the usual form.
    if let [b'.', b' ', b'0'..=b'9', ..] = rest.as_bytes() {
        return Some((Number { value, one_dot: true }, text.len() - rest.len() + 1));
    }
    let mark = after(rest, [':']).or_else(|| after(rest, [')']).filter(|_| !in_variation));
    let (mut rest, mut dots) = (mark.unwrap_or(rest), 0_usize);
    while let Some((dot @ ('.' | '…'), after)) = first(after_space(rest)) {
        (rest, dots) = (after, dots + if dot == '.' { 1 } else { 3 });
    }
    (dots > 0 || (value <= MAX_UNDOTTED && is_before_move(rest)))
        .then_some((Number { value, one_dot: dots == 1 }, text.len() - rest.len()))
}

/// Whether a move or a comment comes next, after a move number.
pub(super) fn is_before_move(rest: &str) -> bool {
    let next = after_space(rest);
    after(next, ['{']).is_some() || Written::leading(next).is_some()
}

/// Whether `text` starts with a word that was meant as a move, such as `l7-l4` or `ck4`.
pub(super) fn is_shaped_like_a_move(text: &str) -> bool {
    const MAX_BYTES: usize = 24;
    let is_end = |c: char| c.is_whitespace() || "{}()[]!?,.;*$".contains(c);
    let end = text.char_indices().take_while(|&(at, _)| at <= MAX_BYTES).find(|&(_, c)| is_end(c));
    let Some(end) = end.map(|(at, _)| at).or((text.len() <= MAX_BYTES).then_some(text.len()))
    else {
        return false;
    };
    let word = &text[..end];
    let letters = |part: &str| part.chars().filter(|c| c.is_alphabetic()).count();
    let is_square = |part: &str| {
        (1..=2).contains(&part.chars().count()) && part.chars().all(char::is_alphanumeric)
    };
    let is_short =
        word.chars().count() == 3 && letters(word) == 2 && word.ends_with(char::is_numeric);
    let mut parts = word.split(SEPARATORS);
    is_short
        || (word.contains(char::is_numeric) && word.contains(SEPARATORS) && parts.all(is_square))
}

/// The length of a move strength, such as `!?` or `(!)`.
pub(crate) fn strength(text: &str) -> Option<usize> {
    let marks = |text: &str| Some(text.len() - text.trim_start_matches(['!', '?']).len());
    match text.strip_prefix('(') {
        Some(inside) => {
            marks(inside).filter(|&n| n > 0 && inside[n..].starts_with(')')).map(|n| n + 2)
        }
        None => marks(text).filter(|&n| n > 0),
    }
}

/// A glyph, such as `$14`, and its length.
pub(super) fn glyph(text: &str) -> Option<(u16, usize)> {
    let (glyph, rest) = digits(text.strip_prefix('$')?)?;
    Some((glyph.try_into().ok()?, text.len() - rest.len()))
}

/// Whether `text` opens the command that sets up a position: `/FEN "W:…"/`, or just `/W:…/`.
pub(super) fn opens_setup(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('/').map(after_space) else { return false };
    let named = inside
        .split_at_checked(3)
        .is_some_and(|(name, rest)| name.is("FEN") && !rest.starts_with(char::is_alphabetic));
    named || after(inside, ['W', 'B', '?']).and_then(|rest| after(rest, [':'])).is_some()
}

/// The FEN in the command that `text` opens, and the command's length. `None` if it is not closed.
pub(super) fn setup(text: &str) -> Option<(&str, usize)> {
    let end = 1 + text[1..].find(['/', '\n']).filter(|&at| text[1 + at..].starts_with('/'))?;
    let inside = text[1..end].trimmed();
    Some((inside.after("FEN").unwrap_or(inside).trim_matches(['"', '“', '”']), end + 1))
}

/// How the comment command for a huff begins, as in `{[%huff 14]}`.
pub(crate) const HUFF: &str = "[%huff";

pub(crate) fn is_huff_command(text: &str) -> bool {
    text.get(..HUFF.len()).is_some_and(|start| start.eq_ignore_ascii_case(HUFF))
}

/// Splits a comment at its first huff command: the text before, the argument and the text after.
pub(super) fn find_huff(comment: &str) -> Option<(&str, &str, &str)> {
    let (at, _) = comment.match_indices('[').find(|&(at, _)| is_huff_command(&comment[at..]))?;
    let (argument, after) = comment[at + HUFF.len()..].split_once(']')?;
    Some((&comment[..at], argument.trimmed(), after))
}
