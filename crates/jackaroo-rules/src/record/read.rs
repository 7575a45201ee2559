//! Reading a record, and replaying it.

use alloc::vec::Vec;
use core::str::FromStr;

use game_support::{decode, read_tag};

use super::{ReadError, ReadErrorKind, Record, entry::Entry, header::Header};
use crate::{Deal, Ending, Game, Step};

/// A line's number, and what is wrong there.
pub(super) type Fault = (u64, ReadErrorKind);

impl Record {
    /// Reads the contents of a file: UTF-8, UTF-16, UTF-32, Latin-1 or Windows-1252.
    ///
    /// # Errors
    /// A line cannot be read or played.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes);
        let mut lines = Lines { rest: &text, number: 1 };
        let header = Header::read(&mut lines);
        let mut game = Game::default();
        let replayed = header.start().and_then(|start| {
            game = Game::from_position(start);
            replay(lines, &mut game)
        });
        let record = Self::assemble(header.tags, game);
        match replayed {
            Ok(()) => Ok(record),
            Err((line, kind)) => Err(ReadError::new(line, kind, record)),
        }
    }
}

impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::from_bytes(text.as_bytes())
    }
}

fn replay(mut lines: Lines<'_>, game: &mut Game) -> Result<(), Fault> {
    let (mut set_aside, mut end) = (Vec::new(), None);
    while let Some((line, text)) = lines.peek() {
        let at = |kind| (line, kind);
        if read_tag(text).is_some() {
            return Err(at(ReadErrorKind::OutOfOrder));
        }
        match lines.take().parse().map_err(at)? {
            Entry::Step(step) if set_aside.is_empty() && end.is_none() => {
                take_step(game, step).map_err(at)?;
            }
            Entry::SetAside(deal) => set_aside.push((line, deal)),
            Entry::End(ending) if end.is_none() => end = Some((line, ending)),
            _ => return Err(at(ReadErrorKind::OutOfOrder)),
        }
    }
    restore_deals(game, &set_aside)?;
    end.map_or(Ok(()), |(line, ending)| restore_end(game, ending).map_err(|kind| (line, kind)))
}

fn take_step(game: &mut Game, step: Step) -> Result<(), ReadErrorKind> {
    match step {
        Step::Deal(deal) => game.deal_hands(deal).map_err(ReadErrorKind::Deal),
        Step::Move(mv) => game.play(mv).map_err(|error| ReadErrorKind::Move(error.into())),
    }
}

fn restore_deals(game: &mut Game, set_aside: &[(u64, Deal)]) -> Result<(), Fault> {
    let deals: Vec<Deal> = set_aside.iter().map(|&(_, deal)| deal).collect();
    game.set_deals_aside(&deals).map_err(|error| {
        // The line at fault ends the shortest run of deals that is refused.
        let counts: Vec<usize> = (1..deals.len()).collect();
        let fit = counts.partition_point(|&count| game.set_deals_aside(&deals[..count]).is_ok());
        (set_aside[fit].0, ReadErrorKind::Deal(error))
    })
}

fn restore_end(game: &mut Game, ending: Ending) -> Result<(), ReadErrorKind> {
    // A refusal leaves the game as it was, which the comparison reports.
    let _ = game.declare(ending);
    (game.ending() == Some(ending)).then_some(()).ok_or(ReadErrorKind::WrongEnding(ending))
}

/// The text that is left, without blank lines and comments.
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: u64,
}

impl<'a> Lines<'a> {
    const COMMENT_MARKS: [char; 2] = ['%', '#'];

    /// The next line's number, and all the text from there on: a tag may be wrapped.
    pub(super) fn peek(&mut self) -> Option<(u64, &'a str)> {
        let is_filler = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
        loop {
            self.advance(self.rest.len() - self.rest.trim_start_matches(is_filler).len());
            if !self.rest.starts_with(Self::COMMENT_MARKS) {
                return (!self.rest.is_empty()).then_some((self.number, self.rest));
            }
            self.take();
        }
    }

    /// Moves past the line, and gives it without its comment.
    pub(super) fn take(&mut self) -> &'a str {
        let line = self.rest.lines().next().unwrap_or_default();
        self.advance(line.len());
        line.split(Self::COMMENT_MARKS).next().unwrap_or(line).trim_end_matches(char::is_control)
    }

    pub(super) fn advance(&mut self, bytes: usize) {
        let (passed, rest) = self.rest.split_at(bytes);
        self.number += passed.bytes().filter(|&byte| byte == b'\n').count() as u64;
        self.rest = rest;
    }
}
