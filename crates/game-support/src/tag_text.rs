//! One tag, `[Name "value"]`, as text.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::{plain_char, unescape, write_escaped};

pub(crate) const MAX_NAME_CHARS: usize = 64;

const DOUBLE_QUOTES: [char; 7] = ['"', '“', '”', '„', '‟', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// A tag that was read.
#[derive(Debug, PartialEq, Eq)]
pub struct Tag {
    /// The name, with a capital, and with `_` for each character that a name may not have.
    pub name: String,
    /// The value, unescaped.
    pub value: String,
}

/// Whether `text` starts as a quoted tag does. It looks at a bounded stretch.
pub fn opens_tag(text: &str) -> bool {
    name_and_rest(text).is_some_and(|(_, rest)| rest.starts_with(DOUBLE_QUOTES))
}

/// Reads the tag that `text` starts with, if it does, and gives its length in bytes.
///
/// The tag is `None` if its value never ends; the length is then that of the line.
pub fn read_tag(text: &str) -> Option<(Option<Tag>, usize)> {
    let (name, rest) = name_and_rest(text)?;
    // A single quote opens a value only after a space, so that `[Ada's note]` is not a tag.
    let spaced = text[..text.len() - rest.len()].ends_with(is_space);
    let (name, found) = if let Some(value) = rest.strip_prefix(DOUBLE_QUOTES) {
        (name, quoted(value, &DOUBLE_QUOTES))
    } else if let Some(value) = rest.strip_prefix(SINGLE_QUOTES).filter(|_| spaced) {
        (name, quoted(value, &SINGLE_QUOTES))
    } else {
        let (name, value, rest) = unquoted(text)?;
        (name, Some((value, rest)))
    };
    let Some((value, rest)) = found else {
        return Some((None, text.find('\n').unwrap_or(text.len())));
    };
    Some((Some(Tag { name: strict_name(name), value: unquote(value) }), text.len() - rest.len()))
}

/// A capital, then letters, digits and underscores.
pub(crate) fn strict_name(name: &str) -> String {
    let strict = |(index, letter): (usize, char)| match letter {
        _ if !letter.is_ascii_alphanumeric() => '_',
        _ if index == 0 => letter.to_ascii_uppercase(),
        _ => letter,
    };
    let mut written = String::with_capacity(name.len());
    written
        .extend(name.chars().filter_map(plain_char).take(MAX_NAME_CHARS).enumerate().map(strict));
    written
}

fn name_and_rest(text: &str) -> Option<(&str, &str)> {
    // An editor may have wrapped the line after the bracket.
    let inside = text.strip_prefix("[\n").or(text.strip_prefix('['))?;
    let in_name = |c: char| c.is_alphanumeric() || is_space(c) || "_-.:=".contains(c);
    let (end, _) = inside.char_indices().take(MAX_NAME_CHARS + 8).find(|&(_, c)| !in_name(c))?;
    let name = inside[..end].trim_matches(|c| is_space(c) || c == ':' || c == '=');
    // A name in lower case must be one word, so that `[he said "no"]` is not a tag.
    let starts =
        |c: char| c.is_ascii_uppercase() || (c.is_ascii_lowercase() && !name.contains(' '));
    name.starts_with(starts).then_some((name, &inside[end..]))
}

/// White space within a line, or an invisible mark.
fn is_space(letter: char) -> bool {
    letter != '\n' && plain_char(letter).is_none_or(char::is_whitespace)
}

/// Splits `text`, which follows an opening quote, into the value and what follows the tag.
///
/// Only a quote before `]` ends a value, since many programs do not escape the ones inside.
fn quoted<'a>(text: &'a str, quotes: &[char]) -> Option<(&'a str, &'a str)> {
    /// An editor or a mail program may have wrapped a long tag.
    const MAX_LINES: usize = 4;
    let ends_line = |rest: &str| rest.chars().find(|&c| !is_space(c)).is_none_or(|c| c == '\n');
    let (mut escaped, mut lines) = (false, 1);
    for (at, letter) in text.char_indices() {
        let rest = &text[at + letter.len_utf8()..];
        if quotes.contains(&letter) {
            match rest.trim_start_matches(is_space).strip_prefix(']') {
                // At the end of a line even an escaped quote closes, as in `"C:\games\"]`.
                Some(rest) if !escaped || ends_line(rest) => return Some((&text[..at], rest)),
                None if !escaped && ends_line(rest) => return Some((&text[..at], rest)),
                _ => {}
            }
        } else if letter == ']' && ends_line(rest) {
            return Some((&text[..at], rest));
        } else if letter == '\n' {
            lines += 1;
            if lines > MAX_LINES || rest.trim_start_matches(is_space).starts_with(['[', '\n']) {
                return None;
            }
        }
        escaped = letter == '\\' && !escaped;
    }
    None
}

/// Reads `[Round 3]`. To tell it from a remark in brackets, it must have a capital and end its line.
fn unquoted(text: &str) -> Option<(&str, &str, &str)> {
    let end = 1 + text[1..].find(['[', ']', '\n'])?;
    let rest = text[end..].strip_prefix(']')?.trim_start_matches(is_space);
    let (name, value) = text[1..end].trim_matches(is_space).split_once(is_space)?;
    let is_tag = name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.trim_end_matches(':').chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && (rest.is_empty() || rest.starts_with('\n'));
    is_tag.then(|| (name.trim_end_matches(':'), value.trim(), rest))
}

fn unquote(value: &str) -> String {
    if !value.contains(['\\', '\n']) {
        return unescape(value);
    }
    let mut plain = String::new();
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        plain.push(match letter {
            '\\' => letters.next_if(|next| matches!(next, '\\' | '"' | '\'')).unwrap_or(letter),
            '\n' => ' ',
            _ => letter,
        });
    }
    unescape(&plain)
}

/// Writes a tag on a line of its own.
///
/// A backslash becomes a reference, because PDN's grammars disagree on whether `\\` is an escape.
pub(crate) fn write_tag(out: &mut impl Write, name: &str, value: &str) -> fmt::Result {
    let is_unsafe = |before: &str, rest: &str| {
        rest.starts_with(['\n', '\\'])
            || (rest.starts_with(']') && before.trim_end_matches(is_space).ends_with(DOUBLE_QUOTES))
    };
    let mut escaped = String::with_capacity(value.len());
    write_escaped(&mut escaped, value, is_unsafe)?;
    writeln!(out, "[{name} \"{}\"]", escaped.replace('"', "\\\""))
}
