//! Cutting text into tokens.

use alloc::string::String;

use game_support::{Tag, opens_tag, read_tag};
use game_trait::{Excerpt, Outcome};

use super::word::{self, Meaning, MoveWord, Number};
use super::{ReadErrorKind, extent, place::Place, result, source::Source};

pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) place: Place,
    /// How many line breaks come before it. Two make a blank line.
    pub(super) breaks: usize,
    pub(super) length: usize,
}

pub(super) enum Kind {
    Tag(Tag),
    BrokenTag(Excerpt),
    Number(Number),
    Move(MoveWord),
    Strength(String),
    Glyph(u8),
    /// What stands between braces, still escaped.
    Comment(String),
    /// A comment that is marked in another way: in parentheses, or after `;`.
    Aside(String),
    /// Words that nothing marks as a comment.
    Prose(String),
    Open,
    Close,
    /// A score, or `*`.
    Result(Option<Outcome>),
    /// Something that spoils the game that it stands in.
    Flaw(ReadErrorKind),
    /// The input failed.
    Failure(ReadErrorKind),
}

/// Where the scanner stands. It decides what is prose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    BetweenGames,
    Tags,
    MainLine,
    Variation,
}

/// The glyph for an only move, which books mark with a star.
const ONLY_MOVE: u8 = 7;

pub(super) struct Scanner<S> {
    source: Source<S>,
    after_move: bool,
}

impl<S> Scanner<S> {
    pub(super) const fn new(source: Source<S>) -> Self {
        Self { source, after_move: false }
    }

    pub(super) fn next(&mut self, context: Context) -> Option<Token> {
        let before = self.source.place();
        let breaks = self.skip_filler();
        let place = self.source.place();
        let on_move = self.after_move && place == before;
        let (kind, length) = match self.source.ahead() {
            "" => (Kind::Failure(self.source.take_failure()?), 0),
            text if on_move && is_star(text) => (Kind::Glyph(ONLY_MOVE), 1),
            text => match context {
                Context::BetweenGames => between_games(text),
                _ => in_game(text, context, breaks > 1),
            },
        };
        self.source.advance(length);
        self.after_move = matches!(kind, Kind::Move(_) | Kind::Strength(_));
        Some(Token { kind, place, breaks, length })
    }

    /// Skips white space, punctuation and `%` lines, and counts the line breaks.
    fn skip_filler(&mut self) -> usize {
        let (mut breaks, mut in_skipped_line) = (0, false);
        let mut line_start = self.source.place().column == 1;
        loop {
            let text = self.source.ahead();
            // The usual case, quickly: one space before a move or its number.
            if let ([b' ', b'0'..=b'9', ..], false) = (text.as_bytes(), in_skipped_line) {
                self.source.advance(1);
                return breaks;
            }
            let Some(letter) = text.chars().next() else { return breaks };
            let length = match letter {
                '\n' => {
                    breaks += usize::from(!in_skipped_line);
                    (line_start, in_skipped_line) = (true, false);
                    1
                }
                _ if in_skipped_line
                    || (line_start && (letter == '%' || text.starts_with("# "))) =>
                {
                    in_skipped_line = true;
                    extent::line(text)
                }
                ' ' | '.' | ',' | '…' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {
                    letter.len_utf8()
                }
                ';' if !line_start && is_punctuation(&text[1..]) => 1,
                _ if letter.is_whitespace() || letter.is_control() => letter.len_utf8(),
                _ => return breaks,
            };
            self.source.advance(length);
        }
    }
}

/// Whether a `;` before this text only separates moves, as in books, and starts no comment.
fn is_punctuation(after: &str) -> bool {
    let after = word::unpadded(after);
    extent::is_play(after) || result::score(after).is_some()
}

/// Whether a `*` that touches a move marks it, and does not end the game.
fn is_star(text: &str) -> bool {
    text.strip_prefix('*')
        .map(str::trim_start)
        .is_some_and(|next| !(next.is_empty() || next.starts_with('[') || next.starts_with("1. ")))
}

/// Here only what can start a game has a meaning.
fn between_games(text: &str) -> (Kind, usize) {
    let meant = match text.as_bytes()[0] {
        b'[' => tag(text),
        b'{' => Some(extent::comment(text).map_or_else(|n| prose(text, n), |n| comment(text, n))),
        b'$' => glyph(text).filter(|&(_, length)| extent::starts_line(&text[length..])),
        b'*' => Some((Kind::Result(None), 1)),
        _ => play(text, false).filter(|(kind, length)| {
            !matches!(kind, Kind::Number(_)) || word::is_before_move(&text[*length..])
        }),
    };
    meant.unwrap_or_else(|| prose(text, extent::paragraph(text)))
}

fn in_game(text: &str, context: Context, after_blank_line: bool) -> (Kind, usize) {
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
        b'/' if text.starts_with("/FEN") => Some((Kind::Flaw(ReadErrorKind::SetupAmongMoves), 1)),
        b'0'..=b'9' => play(text, in_variation).or_else(|| {
            let length = extent::one_word(text);
            Some((Kind::Move(MoveWord::new(&text[..length], Meaning::Unreadable)), length))
        }),
        _ => play(text, in_variation),
    };
    let reach = if after_blank_line && !in_variation { extent::paragraph } else { extent::remark };
    meant.unwrap_or_else(|| prose(text, reach(text)))
}

/// A result, a move or a move number.
fn play(text: &str, in_variation: bool) -> Option<(Kind, usize)> {
    if let Some((outcome, length)) = result::score(text) {
        Some((Kind::Result(Some(outcome)), length))
    } else if let Some((meaning, length)) = word::a_move(text) {
        Some((Kind::Move(MoveWord::new(&text[..length], meaning)), length))
    } else {
        word::number(text, in_variation).map(|(number, length)| (Kind::Number(number), length))
    }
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
    move |length| (Kind::Flaw(ReadErrorKind::Unclosed(bracket)), length)
}

fn prose(text: &str, length: usize) -> (Kind, usize) {
    (Kind::Prose(text[..length].trim_end().into()), length)
}
