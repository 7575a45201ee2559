//! How far a comment or a stretch of prose reaches. Each function looks at the start of a text.
//!
//! None looks much further than it reports, or else past the next brace, so scanning is linear.

use game_support::opens_tag;

use super::{result, word};

/// The length of something in brackets, with them. As an error, the length to skip if it never ends.
pub(super) type Enclosed = Result<usize, usize>;

pub(super) fn line(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// A comment in braces. One that is never closed stops before the next game.
pub(super) fn comment(text: &str) -> Enclosed {
    let (mut depth, mut closed, mut next_game) = (0_usize, None, None);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' if closed.is_some() || next_game.is_some() => break,
            b'{' => depth += 1,
            // Comments do not nest, but people nest them: a second `}` before any `{` shows it.
            b'}' if depth > 1 => (depth, closed, next_game) = (depth - 1, Some(at + 1), None),
            b'}' => return Ok(at + 1),
            b'\n' if next_game.is_none() && precedes_game(&text[at..]) => {
                if closed.is_some() {
                    break;
                }
                next_game = Some(at);
            }
            _ => {}
        }
    }
    closed.ok_or(next_game.unwrap_or(text.len()))
}

/// Prose between `open` and `close`, which may nest.
pub(super) fn aside(text: &str, open: u8, close: u8) -> Enclosed {
    let mut depth = 0_usize;
    for (at, byte) in text.bytes().enumerate() {
        if (byte == b'\n' && precedes_game(&text[at..])) || (at > 0 && starts_tag(text, at)) {
            return Err(at);
        }
        depth = depth + usize::from(byte == open) - usize::from(byte == close);
        if depth == 0 {
            return Ok(at + 1);
        }
    }
    Err(text.len())
}

fn starts_tag(text: &str, at: usize) -> bool {
    text.as_bytes()[at] == b'[' && opens_tag(&text[at..])
}

/// Whether this line break comes before a tag, or before a blank line and a first move.
fn precedes_game(text: &str) -> bool {
    let next = text[1..].trim_start_matches([' ', '\t']);
    let first_move = |text: &str| text.starts_with("1.") && is_numbered_move(text);
    opens_tag(next) || next.strip_prefix('\n').is_some_and(first_move)
}

fn is_numbered_move(text: &str) -> bool {
    word::number(text, true)
        .is_some_and(|(number, length)| number.one_dot && word::is_before_move(&text[length..]))
}

/// Whether moves or notes come next, and not prose.
pub(super) fn starts_line(text: &str) -> bool {
    let next = text.trim_start_matches(|c: char| c.is_whitespace() || c == '.' || c == '…');
    next.starts_with(['{', '$']) || is_play(next)
}

/// Whether a move comes next, with or without its number.
pub(super) fn is_play(text: &str) -> bool {
    let numbered = || {
        word::number(text, true).is_some_and(|(_, length)| word::is_before_move(&text[length..]))
    };
    result::score(text).is_none() && (word::a_move(text).is_some() || numbered())
}

/// Words among the moves, up to whatever has a meaning there.
pub(super) fn remark(text: &str) -> usize {
    words(text, &['(', ')', '$'], |word| {
        is_numbered_move(word)
            || word::a_move(word).is_some()
            || result::score(word).is_some()
            || word.starts_with('*')
    })
}

/// A line of prose, such as a title. It may mention a move, but a run of moves ends it.
pub(super) fn paragraph(text: &str) -> usize {
    words(text, &[], |word| {
        let before_another = |(_, length)| is_play(word::unpadded(&word[length..]));
        is_numbered_move(word) || word::a_move(word).is_some_and(before_another)
    })
}

/// At least one character, then up to the end of the line, a comment, a tag, one of `stops`, or a
/// word that `ends` it.
fn words(text: &str, stops: &[char], ends: impl Fn(&str) -> bool) -> usize {
    let mut after_space = false;
    for (at, letter) in text.char_indices().skip(1) {
        let space = letter.is_whitespace();
        if matches!(letter, '\n' | '{')
            || stops.contains(&letter)
            || starts_tag(text, at)
            || (after_space && !space && ends(&text[at..]))
        {
            return at;
        }
        after_space = space;
    }
    text.len()
}

/// One word that makes no sense.
pub(super) fn one_word(text: &str) -> usize {
    text.find(|c: char| c.is_whitespace() || "{()[".contains(c)).unwrap_or(text.len())
}
