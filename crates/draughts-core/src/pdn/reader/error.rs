//! A game that cannot be read.

use alloc::boxed::Box;
use core::{error::Error, fmt};

use game_trait::Excerpt;

use crate::pdn::header::Fault;
use crate::pdn::syntax::Place;
use crate::pdn::{Dialect, ReadErrorKind, Record};

/// A game that cannot be read: where, why, and what came before.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
#[cfg_attr(feature = "serde", serde(bound = "P: crate::stored::Stored"))]
pub struct ReadError<P: Dialect>(Box<Details<P>>);

#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename = "ReadError"))]
#[cfg_attr(feature = "serde", serde(bound = "P: crate::stored::Stored"))]
struct Details<P: Dialect> {
    game: u64,
    line: u64,
    column: u64,
    move_number: Option<u32>,
    move_text: Option<Excerpt>,
    kind: ReadErrorKind<P>,
    #[cfg_attr(feature = "serde", serde(skip))]
    partial: Record<P>,
}

impl<P: Dialect> ReadError<P> {
    pub(super) fn new(game: u64, fault: Fault<P>, partial: Record<P>) -> Self {
        let Fault { place: Place { line, column }, move_number, move_text, kind } = fault;
        Self(Box::new(Details { game, line, column, move_number, move_text, kind, partial }))
    }

    /// Which game of the file it is, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The character of that line, from 1.
    pub fn column(&self) -> u64 {
        self.0.column
    }

    /// The number that the file gives the move at fault, if it is a move and has one.
    pub fn move_number(&self) -> Option<u32> {
        self.0.move_number
    }

    /// The move at fault as it is written, if it is a move.
    pub fn move_text(&self) -> Option<&str> {
        self.0.move_text.as_ref().map(Excerpt::as_str)
    }

    /// The reason.
    pub fn kind(&self) -> &ReadErrorKind<P> {
        &self.0.kind
    }

    /// The game's tags, and its moves before the fault. If a second game is the fault, the first.
    pub fn partial(&self) -> &Record<P> {
        &self.0.partial
    }
}

impl<P: Dialect> fmt::Display for ReadError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { game, line, column, move_number, move_text, kind, .. } = &*self.0;

        write!(f, "game {game}, line {line}, column {column}")?;
        match (move_number, move_text) {
            (Some(number), Some(text)) => write!(f, ", move {number} {text}: {kind}"),
            (None, Some(text)) => write!(f, ", move {text}: {kind}"),
            (_, None) => write!(f, ": {kind}"),
        }
    }
}

impl<P: Dialect> Error for ReadError<P> {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Error::source(self.kind())
    }
}
