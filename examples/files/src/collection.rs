//! A PDN collection that may mix games. Checkers is read by `checkers-rules`, which knows huffing,
//! and every other game by `draughts-rules`.
//!
//! Each crate has its own reader over the input, and the two find the same games in it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::rc::Rc;

use checkers_rules::pdn as checkers;
use draughts_rules::{Rules, pdn as draughts};

use crate::reading::{Reading, is_another_game};
use common::BadArgument;

/// How far one reader of a stream may fall behind the other. Any game within the limits is smaller.
const MAX_LAG_BYTES: usize = 32 << 20;

pub enum Record {
    Checkers(checkers::Record),
    Draughts(draughts::Record),
}

type Input = Box<dyn Read>;

pub struct Collection {
    checkers: Games<checkers::Reader<Input>>,
    draughts: Games<draughts::Reader<Input>>,
    /// Whether `--variant` names the game where no tag does.
    is_named: bool,
    /// Whether the readers share one stream, and so must keep in step.
    in_step: bool,
    read: usize,
}

impl Collection {
    /// `again` is a second way into the same bytes, if there is one. It is only read when needed.
    pub fn new(
        input: Input,
        again: Option<Input>,
        reading: &Reading,
        variant: Option<Rules>,
    ) -> Result<Self, BadArgument> {
        let in_step = again.is_none();
        let [one, other] = match again {
            Some(again) => [input, again],
            None => Branch::pair(input),
        };
        let draughts = draughts::Reader::new(other).assuming(variant.unwrap_or(Rules::ENGLISH));
        Ok(Self {
            checkers: Games(reading.pdn(checkers::Reader::new(one))?, 0),
            draughts: Games(reading.draughts_pdn(draughts)?, 0),
            is_named: variant.is_some(),
            in_step,
            read: 0,
        })
    }

    fn checkers_first(&mut self, number: usize) -> Option<common::Result<Record>> {
        let game = self.checkers.get(number)?;
        if is_another_game(&game) {
            return self.draughts.get(number).map(|game| Ok(Record::Draughts(game?)));
        }
        Some(game.map(Record::Checkers).map_err(|error| {
            let other = self.draughts.get(number).and_then(Result::err);
            match other.as_ref().map(draughts::ReadError::kind) {
                Some(draughts::ReadErrorKind::OtherVariant { variants, .. }) => {
                    let names: Vec<_> = variants.iter().map(Rules::to_string).collect();
                    format!(
                        "{error}; no tag names the game, and it fits --variant {}",
                        names.join(" or ")
                    )
                    .into()
                }
                _ => error.into(),
            }
        }))
    }

    fn draughts_first(&mut self, number: usize) -> Option<common::Result<Record>> {
        let game = self.draughts.get(number)?;
        let record = game.as_ref().unwrap_or_else(draughts::ReadError::partial);
        let is_checkers = record.rules() == Rules::ENGLISH;
        match is_checkers.then(|| self.checkers.get(number)).flatten() {
            Some(Ok(record)) => Some(Ok(Record::Checkers(record))),
            _ => Some(game.map(Record::Draughts).map_err(Into::into)),
        }
    }
}

impl Iterator for Collection {
    type Item = common::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let number = self.read;
        self.read += 1;
        let game =
            if self.is_named { self.draughts_first(number) } else { self.checkers_first(number) };
        if self.in_step && game.is_some() {
            _ = (self.checkers.get(number), self.draughts.get(number));
        }
        game
    }
}

/// A reader, and how many games it has passed.
struct Games<R>(R, usize);

impl<R: Iterator> Games<R> {
    /// The game with this number, from 0, unless it has been passed.
    fn get(&mut self, number: usize) -> Option<R::Item> {
        let skipped = number.checked_sub(self.1)?;
        self.1 = number + 1;
        self.0.nth(skipped)
    }
}

/// One of two readers of a stream that can be read only once.
struct Branch(Rc<RefCell<Shared>>, usize);

struct Shared {
    input: Input,
    /// For each branch, what only the other has read. `None` once it has fallen too far behind.
    unread: [Option<VecDeque<u8>>; 2],
}

impl Branch {
    fn pair(input: Input) -> [Input; 2] {
        let unread = [Some(VecDeque::new()), Some(VecDeque::new())];
        let shared = Rc::new(RefCell::new(Shared { input, unread }));
        [0, 1].map(|side| Box::new(Self(Rc::clone(&shared), side)) as Input)
    }
}

impl Read for Branch {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Shared { input, unread } = &mut *self.0.borrow_mut();
        match &mut unread[self.1] {
            None => return Err(io::Error::other("a game is too large to mix games in a pipe")),
            Some(own) if !own.is_empty() => return own.read(buffer),
            Some(_) => {}
        }
        let count = input.read(buffer)?;
        let other = &mut unread[1 - self.1];
        other.take_if(|other| other.len() > MAX_LAG_BYTES);
        other.iter_mut().for_each(|other| other.extend(&buffer[..count]));
        Ok(count)
    }
}
