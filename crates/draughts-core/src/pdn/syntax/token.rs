//! Telling which token a text starts with.

use alloc::string::String;

use game_support::{Tag, opens_tag, read_tag};
use game_trait::Excerpt;

use super::word::{self, MoveWord, Number};
use super::{extent, score::Score};
use crate::notation::Written;
use crate::notation::letters::first;
use crate::pdn::flaw::Flaw;

pub(super) enum Kind {
    Tag(Tag),
    BrokenTag(Excerpt),
    /// The FEN of a `/FEN "…"/` command.
    Setup(String),
    Number(Number),
    Move(MoveWord),
    Strength(String),
    Glyph(u16),
    /// What stands between braces, still escaped.
    Comment(String),
    /// A comment that is marked in another way: in parentheses, or after `;`.
    Aside(String),
    /// Words that nothing marks as a comment.
    Prose(String),
    Open,
    Close,
    /// A score, or `*`.
    Result(Option<Score>),
    /// Something that spoils the game that it stands in.
    Flaw(Flaw),
    /// The input failed.
    Failure(Flaw),
}

/// Where the scanner stands. It decides what is prose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    BetweenGames,
    Tags,
    MainLine,
    /// In the main line, after a move number.
    MoveDue,
    Variation,
}

/// Here only what can start a game has a meaning.
pub(super) fn between_games(text: &str) -> (Kind, usize) {
    let meant = match text.as_bytes()[0] {
        b'[' => tag(text),
        b'{' => Some(extent::comment(text).map_or_else(|n| prose(text, n), |n| comment(text, n))),
        b'$' => glyph(text).filter(|&(_, length)| extent::starts_line(&text[length..])),
        b'*' => Some((Kind::Result(None), 1)),
        b'/' => setup(text),
        _ => play(text, false).filter(|(kind, length)| {
            !matches!(kind, Kind::Number(_)) || word::is_before_move(&text[*length..])
        }),
    };
    meant.unwrap_or_else(|| prose(text, extent::paragraph(text)))
}

pub(super) fn in_game(text: &str, context: Context, after_blank_line: bool) -> (Kind, usize) {
    let in_variation = context == Context::Variation;
    let strength = || word::strength(text).map(|n| (Kind::Strength(text[..n].into()), n));
    let meant = match text.as_bytes()[0] {
        // Among the moves, `[Diagram 3]` is a remark.
        b'[' if context == Context::Tags || after_blank_line || opens_tag(text) => {
            tag(text).or_else(|| Some(aside(text, b'[', b']', Kind::Prose)))
        }
        b'[' => Some(aside(text, b'[', b']', Kind::Prose)),
        b'{' => Some(extent::comment(text).map_or_else(unclosed('{'), |n| comment(text, n))),
        b'(' if extent::starts_line(&text[1..]) => Some((Kind::Open, 1)),
        b'(' => strength().or_else(|| Some(aside(text, b'(', b')', Kind::Aside))),
        b')' => Some((Kind::Close, 1)),
        b'!' | b'?' => strength(),
        b'$' => glyph(text),
        b'*' => Some((Kind::Result(None), 1)),
        b';' | b'%' => Some(extent::line(text)).map(|n| (Kind::Aside(text[1..n].into()), n)),
        b'/' => setup(text),
        // What was meant as a move must not pass as prose.
        _ => play(text, in_variation).or_else(|| {
            let is_meant = context == Context::MoveDue
                || first(text).is_some_and(|(letter, _)| letter.is_ascii_digit())
                || word::is_shaped_like_a_move(text);
            let length = is_meant.then(|| extent::one_word(text))?;
            Some((Kind::Move(MoveWord::new(&text[..length], None)), length))
        }),
    };
    let reach = if after_blank_line && !in_variation { extent::paragraph } else { extent::remark };
    meant.unwrap_or_else(|| prose(text, reach(text)))
}

/// A result, a move or a move number.
fn play(text: &str, in_variation: bool) -> Option<(Kind, usize)> {
    if let Some((score, length)) = Score::leading(text) {
        Some((Kind::Result(Some(score)), length))
    } else if let Some((written, length)) = Written::leading(text) {
        Some((Kind::Move(MoveWord::new(&text[..length], Some(written))), length))
    } else {
        word::number(text, in_variation).map(|(number, length)| (Kind::Number(number), length))
    }
}

fn setup(text: &str) -> Option<(Kind, usize)> {
    word::opens_setup(text).then(|| match word::setup(text) {
        Some((fen, length)) => (Kind::Setup(fen.into()), length),
        None => unclosed('/')(1),
    })
}

fn glyph(text: &str) -> Option<(Kind, usize)> {
    word::glyph(text).map(|(glyph, length)| (Kind::Glyph(glyph), length))
}

fn tag(text: &str) -> Option<(Kind, usize)> {
    let (tag, length) = read_tag(text)?;
    Some((tag.map_or_else(|| Kind::BrokenTag(Excerpt::new(&text[..length])), Kind::Tag), length))
}

fn comment(text: &str, length: usize) -> (Kind, usize) {
    (Kind::Comment(text[1..length - 1].into()), length)
}

fn aside(text: &str, open: u8, close: u8, kind: fn(String) -> Kind) -> (Kind, usize) {
    extent::aside(text, open, close)
        .map_or_else(unclosed(open.into()), |length| (kind(text[1..length - 1].into()), length))
}

fn unclosed(bracket: char) -> impl Fn(usize) -> (Kind, usize) {
    move |length| (Kind::Flaw(Flaw::Unclosed(bracket)), length)
}

fn prose(text: &str, length: usize) -> (Kind, usize) {
    (Kind::Prose(text[..length].trim_end().into()), length)
}
