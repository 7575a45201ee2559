//! Keeping a user's text inside its field.
//!
//! PDN has no way to write a line break in a tag or a brace in a comment. Such a character is
//! written as a numeric reference, `&#125;`, which other programs show as plain text.

use alloc::string::String;
use core::fmt::{self, Write};

/// Writes `text`, with a reference in place of each control character but `\n`, and of each that
/// `is_unsafe` picks. That function gets the text before the character, and the text from it on.
///
/// # Errors
/// Those of `out`.
pub fn write_escaped(
    out: &mut impl Write,
    text: &str,
    is_unsafe: impl Fn(&str, &str) -> bool,
) -> fmt::Result {
    text.char_indices().try_for_each(|(at, letter)| {
        let (before, from_here) = text.split_at(at);
        let invisible = letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        if (invisible && letter != '\n')
            || from_here.starts_with("&#")
            || is_unsafe(before, from_here)
        {
            write!(out, "&#{};", u32::from(letter))
        } else {
            out.write_char(letter)
        }
    })
}

/// Undoes [`write_escaped`].
pub fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('&') {
        let (letter, after) = reference(after).unwrap_or(('&', after));
        plain.push_str(before);
        plain.push(letter);
        rest = after;
    }
    plain + rest
}

fn reference(text: &str) -> Option<(char, &str)> {
    let text = text.strip_prefix('#')?;
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((char::from_u32(digits.parse().ok()?)?, rest.strip_prefix(';')?))
}
