//! How far a comment or a stretch of prose reaches. Each function looks at the start of a text.
//!
//! None looks at the same stretch more than a few times, so scanning takes linear time.

use game_support::opens_tag;

use super::{score::Score, word};
use crate::notation::Written;
use crate::notation::letters::{after, after_space, unpadded};

/// The length of something in brackets, with them. As an error, the length to skip if it never ends.
pub(super) type Enclosed = Result<usize, usize>;

pub(super) fn line(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// A comment in braces.
///
/// PDN's comments do not nest, but people nest them. So a comment reaches to the brace that
/// balances its first, if this game has one. If not, it ends with its first run of `}`, and if it
/// has none, it is unclosed and stops before the next game.
pub(super) fn comment(text: &str) -> Enclosed {
    /// Past this the search for a balance ends, or each unclosed `{` would scan all that follows.
    const MAX_UNCLOSED: usize = 8;
    let (mut depth, mut next_game) = (0_usize, None);
    let (mut unbalanced_end, mut reopened) = (None, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' if next_game.is_some() => break,
            b'{' if unbalanced_end.is_some() && depth >= MAX_UNCLOSED => break,
            b'{' => (depth, reopened) = (depth + 1, unbalanced_end.is_some()),
            b'}' if depth == 1 => return Ok(at + 1),
            b'}' if reopened => depth -= 1,
            b'}' => (depth, unbalanced_end, next_game) = (depth - 1, Some(at + 1), None),
            b'\n' if next_game.is_none() && precedes_game(&text[at..]) => {
                if unbalanced_end.is_some() {
                    break;
                }
                next_game = Some(at);
            }
            _ => {}
        }
    }
    let end = unbalanced_end.ok_or(next_game.unwrap_or(text.len()))?;
    // One of its braces lacks its `}`, so any move before the last of them may be the game's.
    let inside = &text[1..text[..end].rfind('{').unwrap_or(0).max(1)];
    let mut words = inside.split_whitespace().map(|word| word.rsplit('.').next().unwrap_or(word));
    if words.any(|word| Written::leading(word).is_some()) { Err(end) } else { Ok(end) }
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
    let is_indent = |c| matches!(game_support::plain_char(c), None | Some(' ' | '\t'));
    let next = text[1..].trim_start_matches(is_indent);
    let first_move = |text| numbered_move(text).is_some_and(word::Number::is_first);
    opens_tag(next) || next.strip_prefix('\n').is_some_and(first_move)
}

/// The number of the pair of moves that comes next, as in `12. 11-15`.
fn numbered_move(text: &str) -> Option<word::Number> {
    let (number, length) = word::number(text, true)?;
    (number.one_dot && word::is_before_move(&text[length..])).then_some(number)
}

/// Whether moves or notes come next, and not prose.
pub(super) fn starts_line(text: &str) -> bool {
    let mut next = after_space(text);
    while let Some(rest) = after(next, ['.', '…']) {
        next = after_space(rest);
    }
    after(next, ['{', '$']).is_some() || is_play(next) || word::opens_setup(next)
}

/// Whether a move comes next, with or without its number.
pub(super) fn is_play(text: &str) -> bool {
    let numbered = || {
        word::number(text, true).is_some_and(|(_, length)| word::is_before_move(&text[length..]))
    };
    Score::leading(text).is_none() && (Written::leading(text).is_some() || numbered())
}

/// Words among the moves, up to whatever has a meaning there.
pub(super) fn remark(text: &str) -> usize {
    words(text, &['(', ')', '$'], |word| {
        numbered_move(word).is_some()
            || Written::leading(word).is_some()
            || word::is_shaped_like_a_move(word)
            || Score::leading(word).is_some()
            || after(word, ['*']).is_some()
    })
}

/// A line of prose, such as a title. It may mention a move, but a run of moves ends it.
pub(super) fn paragraph(text: &str) -> usize {
    words(text, &[], |word| {
        let before_another = |(_, length)| is_play(unpadded(&word[length..]));
        numbered_move(word).is_some() || Written::leading(word).is_some_and(before_another)
    })
}

/// At least one character, then up to the end of the line, a comment, a tag, a setup, one of
/// `stops`, or a word that `ends` it.
fn words(text: &str, stops: &[char], ends: impl Fn(&str) -> bool) -> usize {
    let mut after_space = false;
    for (at, letter) in text.char_indices().skip(1) {
        let space = letter.is_whitespace();
        if matches!(letter, '\n' | '{')
            || stops.contains(&letter)
            || starts_tag(text, at)
            || (after_space && !space && (word::opens_setup(&text[at..]) || ends(&text[at..])))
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
