//! PDN's notes as plain data, and stepping through a record's variations.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use draughts_core::pdn::{self, Dialect, NoteError};
use draughts_core::stored::Stored;
use serde::{Deserialize, Serialize};

use crate::record::Record;
use crate::refusal::{BadInput, Refusal, data_of, refused};

/// Something written about a move. It serialises as a rules crate's `pdn::Note` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Note {
    /// Marks such as `!` or `?!`.
    Strength(String),
    /// A numbered glyph: `$14` is `Glyph(14)`.
    Glyph(u16),
    /// Any text.
    Comment(String),
    /// What might have been played in place of the move.
    Variation(Variation),
}

/// Moves with their notes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
pub struct Variation {
    /// The text of each move.
    pub moves: Vec<String>,
    /// Each note, with the number of these moves that it follows.
    pub notes: Vec<(usize, Note)>,
}

impl Record {
    /// The notes that follow `ply` moves.
    ///
    /// # Errors
    /// The record is Jackaroo's, which has none.
    pub fn notes(&self, ply: usize) -> Result<Vec<Note>, Refusal> {
        each_board!(Self: self, record => Ok(plain(&record.main_line().notes(ply))))
    }

    /// Removes the notes that follow `ply` moves, and returns them.
    ///
    /// # Errors
    /// As [`notes`](Self::notes).
    pub fn take_notes(&mut self, ply: usize) -> Result<Vec<Note>, Refusal> {
        each_board!(Self: self, record => Ok(plain(&record.take_notes(ply))))
    }

    /// Adds a note after `ply` moves. A strength replaces the one that was there.
    ///
    /// # Errors
    /// There is no such move, the note does not fit it, or the record is Jackaroo's.
    pub fn annotate(&mut self, ply: usize, note: Note) -> Result<(), Refusal> {
        each_board!(Self: self, record => {
            record.annotate(ply, fitted(record.main_line(), ply, note)?).map_err(unfit)
        })
    }

    /// A walk through this record as it is now, from its start.
    pub fn walk(&self) -> Walk {
        Walk { record: self.clone(), forks: Vec::new(), played: 0 }
    }
}

/// The plain twin of what serialises as notes or variations do.
fn plain<T: for<'de> Deserialize<'de>>(typed: &impl Serialize) -> Vec<T> {
    Vec::deserialize(data_of(typed)).expect("they serialise alike")
}

fn unfit(error: NoteError) -> Refusal {
    BadInput::InvalidNote.because(&error)
}

/// What `note` means after `ply` moves of `line`.
fn fitted<P: Dialect + Stored>(
    line: &pdn::Line<P>,
    ply: usize,
    note: Note,
) -> Result<pdn::Note<P>, Refusal> {
    let Variation { moves, notes } = match note {
        Note::Strength(marks) => return Ok(pdn::Note::Strength(marks)),
        Note::Glyph(number) => return Ok(pdn::Note::Glyph(number)),
        Note::Comment(text) => return Ok(pdn::Note::Comment(text)),
        Note::Variation(variation) => variation,
    };
    let mut walk = line.walk();
    if !walk.seek(ply) || walk.back().is_none() {
        return Err(unfit(NoteError::NoSuchPly(ply)));
    }
    let mut variation = pdn::Line::new(*walk.position());
    for text in moves {
        let mv = variation.position().parse_move(&text).map_err(refused)?;
        variation.play(mv).map_err(|error| BadInput::InvalidNote.saying(error))?;
    }
    for (ply, note) in notes {
        variation.annotate(ply, fitted(&variation, ply, note)?).map_err(unfit)?;
    }
    Ok(pdn::Note::Variation(variation))
}

/// A rules crate's `pdn::Walk` that owns its record. Each call refuses a record of Jackaroo.
///
/// A step tells whether it could be taken.
#[derive(Clone, Debug)]
pub struct Walk {
    record: Record,
    /// For each open variation, the moves played in the line that it leaves, and which it is.
    forks: Vec<(usize, usize)>,
    /// The moves played in the innermost line.
    played: usize,
}

/// Where a [`Walk`] is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// The position, as a FEN.
    pub position: String,
    /// How many moves lead here from the start of the record.
    pub ply: usize,
    /// How many variations have been entered and not left.
    pub depth: usize,
    /// The move that led here.
    pub last_move: Option<String>,
    /// The move that [`Walk::forward`] would play.
    pub next_move: Option<String>,
    /// The notes on the move that led here, or at the start of a line, those before it.
    pub notes: Vec<Note>,
    /// The alternatives to the next move.
    pub variations: Vec<Variation>,
}

#[expect(clippy::missing_errors_doc, reason = "the type says it for all")]
impl Walk {
    /// All that there is here.
    pub fn point(&self) -> Result<Point, Refusal> {
        each_board!(Record: &self.record, record => {
            let walk = self.within(record);
            Ok(Point {
                position: walk.position().to_string(),
                ply: walk.ply(),
                depth: walk.depth(),
                last_move: walk.last_move().map(|mv| mv.to_string()),
                next_move: walk.next_move().map(|mv| mv.to_string()),
                notes: plain(&walk.notes()),
                variations: plain(&Vec::from_iter(walk.variations())),
            })
        })
    }

    /// Plays the next move.
    pub fn forward(&mut self) -> Result<bool, Refusal> {
        let can =
            each_board!(Record: &self.record, record => self.within(record).next_move().is_some());
        self.played += usize::from(can);
        Ok(can)
    }

    /// Takes back a move of this line.
    pub fn back(&mut self) -> bool {
        self.played.checked_sub(1).map(|played| self.played = played).is_some()
    }

    /// Goes to the start of one of the variations here, counted from 0.
    pub fn enter(&mut self, variation: usize) -> Result<bool, Refusal> {
        let can = each_board!(Record: &self.record, record => self.within(record).enter(variation));
        if can {
            self.forks.push((core::mem::take(&mut self.played), variation));
        }
        Ok(can)
    }

    /// Returns to where this variation was entered.
    pub fn leave(&mut self) -> bool {
        self.forks.pop().map(|(played, _)| self.played = played).is_some()
    }

    fn within<'a, P: Dialect>(&self, record: &'a pdn::Record<P>) -> pdn::Walk<'a, P> {
        let mut walk = record.walk();
        for &(played, variation) in &self.forks {
            walk.seek(played);
            walk.enter(variation);
        }
        walk.seek(self.played);
        walk
    }
}
