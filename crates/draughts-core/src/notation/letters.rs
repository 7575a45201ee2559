//! Taking characters off the start of a text, each as [`plain_char`] reads it.
//!
//! PDN cannot be made plain as a whole, because its tags and comments keep their characters.

use game_support::plain_char;

/// The invisible marks that may stand together inside a word. A limit keeps scanning linear.
const MAX_MARKS: usize = 8;

/// The spaces that may pad a move or a result, as in `9- 3`.
const MAX_PADDING: usize = 3;

/// The first character, and the text after it.
#[inline]
pub(crate) fn first(text: &str) -> Option<(char, &str)> {
    match *text.as_bytes().first()? {
        byte @ ..0x80 => Some((byte.into(), &text[1..])),
        _ => first_beyond_ascii(text),
    }
}

#[cold]
fn first_beyond_ascii(text: &str) -> Option<(char, &str)> {
    let mut letters = text.chars();
    let letter = letters.by_ref().take(MAX_MARKS + 1).find_map(plain_char)?;
    Some((letter, letters.as_str()))
}

/// The text after its first character, if that is one of `wanted`.
#[inline]
pub(crate) fn after<const N: usize>(text: &str, wanted: [char; N]) -> Option<&str> {
    first(text).filter(|(letter, _)| wanted.contains(letter)).map(|(_, rest)| rest)
}

/// The text after any white space.
pub(crate) fn after_space(mut text: &str) -> &str {
    while let Some((_, rest)) = first(text).filter(|(letter, _)| letter.is_whitespace()) {
        text = rest;
    }
    text
}

/// The text after the few spaces that may pad a move or a result.
#[inline]
pub(crate) fn unpadded(text: &str) -> &str {
    (0..MAX_PADDING).fold(text, |text, _| after(text, [' ', '\u{a0}']).unwrap_or(text))
}

/// The value of the digits that `text` starts with, up to `u32::MAX`, and the text after them.
#[inline]
pub(crate) fn digits(text: &str) -> Option<(u32, &str)> {
    // A fast path for one or two Western digits before another ASCII character.
    let ends = |byte: u8| byte.is_ascii() && !byte.is_ascii_digit();
    match *text.as_bytes() {
        [units @ b'0'..=b'9', next, ..] if ends(next) => Some(((units - b'0').into(), &text[1..])),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9', next, ..] if ends(next) => {
            Some(((10 * (tens - b'0') + (units - b'0')).into(), &text[2..]))
        }
        _ => any_digits(text),
    }
}

fn any_digits(text: &str) -> Option<(u32, &str)> {
    let digit = |text| first(text).and_then(|(letter, rest)| Some((letter.to_digit(10)?, rest)));
    let (mut value, mut rest) = digit(text)?;
    while let Some((next, after)) = digit(rest) {
        (value, rest) = (value.saturating_mul(10).saturating_add(next), after);
    }
    Some((value, rest))
}
