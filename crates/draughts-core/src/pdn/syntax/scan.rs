//! Cutting text into tokens.

use game_support::{Passage, plain_char, unescape};

use super::token::{self, Context, Kind};
use super::{extent, place::Place, score::Score, source::Source, titles::Titles, word};
use crate::notation::letters::{after, after_space, unpadded};

pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) place: Place,
    /// How many line breaks come before it. Two make a blank line.
    pub(super) breaks: usize,
    pub(super) length: usize,
    /// Whether it has the input's last byte.
    pub(super) ends_input: bool,
    /// What the decoder says of its characters, and of those skipped before it.
    pub(super) passage: Option<Passage>,
}

/// The glyph for an only move, which books mark with a star.
const ONLY_MOVE: u16 = 7;

pub(super) struct Scanner<S> {
    pub(super) source: Source<S>,
    /// The `%` lines that were skipped, until a game takes them.
    pub(super) skipped: Titles,
    after_move: bool,
}

impl<S> Scanner<S> {
    pub(super) fn new(source: Source<S>) -> Self {
        Self { source, skipped: Titles::default(), after_move: false }
    }

    pub(super) fn next(&mut self, context: Context) -> Option<Token> {
        let before = self.source.place();
        let breaks = self.skip_filler();
        let place = self.source.place();
        let touches_move = self.after_move && place == before;
        let (kind, length) = match self.source.ahead() {
            "" => (Kind::Failure(self.source.failure.take()?), 0),
            text if touches_move && marks_the_move(text) => (Kind::Glyph(ONLY_MOVE), 1),
            text if context == Context::BetweenGames => token::between_games(text),
            text => token::in_game(text, context, breaks > 1),
        };
        self.source.advance(length);
        self.after_move = matches!(kind, Kind::Move(_) | Kind::Strength(_));
        let (passage, ends_input) = (self.source.take_passage(), self.source.has_ended());
        Some(Token { kind, place, breaks, length, ends_input, passage })
    }

    /// Skips white space, punctuation, invisible marks and `%` lines, and counts the line breaks.
    fn skip_filler(&mut self) -> usize {
        let (mut breaks, mut in_skipped_line) = (0, false);
        let mut line_start = self.source.place().column == 1;
        loop {
            let text = self.source.ahead();
            // A fast path for the usual case: one space before a move or its number.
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
                    let length = extent::line(text);
                    if !core::mem::replace(&mut in_skipped_line, true) {
                        self.skipped.push(&unescape(&text[1..length]));
                    }
                    length
                }
                // Some exports have their line ends escaped once too often.
                '\\' if matches!(
                    text.as_bytes()[1..],
                    [b'r' | b'n'] | [b'r' | b'n', b'\n' | b'\\', ..]
                ) =>
                {
                    2
                }
                ';' if !line_start && is_punctuation(&text[1..]) => 1,
                _ if plain_char(letter).is_none_or(is_filler) => letter.len_utf8(),
                _ => return breaks,
            };
            self.source.advance(length);
        }
    }
}

fn is_filler(letter: char) -> bool {
    matches!(letter, '.' | ',' | '…') || letter.is_whitespace() || letter.is_control()
}

/// Whether a `;` before this text only separates moves, as in books, and starts no comment.
fn is_punctuation(after: &str) -> bool {
    let after = unpadded(after);
    extent::is_play(after) || Score::leading(after).is_some()
}

/// Whether `text`, which touches a move, is a `*` that marks it and does not end the game.
fn marks_the_move(text: &str) -> bool {
    let Some(next) = text.strip_prefix('*').map(after_space) else { return false };
    // Of the ways to number the first move, only `1...` can go on with the same game.
    let restarts = word::number(next, false).is_some_and(|(number, length)| {
        number.is_first() || (number.value == 1 && !next[..length].contains(['.', '…']))
    });
    !(next.is_empty() || after(next, ['[']).is_some() || word::opens_setup(next) || restarts)
}
