//! A run of moves with its notes.

use alloc::vec::Vec;
use core::fmt;

use game_support::TagError;
use game_trait::Excerpt;

use super::{Note, NoteError, after, notes::Notes};
use crate::pdn::{Dialect, flaw::MAX_DEPTH, syntax::strength};

/// How far apart the positions that a line keeps are. Any other takes fewer moves than this to find.
const PLIES_PER_MILESTONE: usize = 128;

/// Legal moves from a position, with notes: the main line of a game, or a variation.
///
/// Notes are found by *ply*: those of ply 1 follow the first move, and those of ply 0 precede it.
/// A huff counts as a move.
#[derive(Clone, PartialEq, Eq)]
pub struct Line<P: Dialect> {
    start: P,
    end: P,
    pub(super) moves: Vec<P::Move>,
    /// The position after each multiple of [`PLIES_PER_MILESTONE`] moves.
    milestones: Vec<P>,
    notes: Notes<Note<P>>,
}

impl<P: Dialect> Line<P> {
    /// A line with no moves yet.
    pub fn new(start: P) -> Self {
        Self::with_capacity(start, 0)
    }

    /// The position before the first move.
    pub const fn start(&self) -> &P {
        &self.start
    }

    /// The position after the last move.
    pub const fn position(&self) -> &P {
        &self.end
    }

    /// The moves, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = P::Move> + DoubleEndedIterator + Clone {
        self.moves.iter().copied()
    }

    /// The notes that follow `ply` moves, in their order.
    pub fn notes(&self, ply: usize) -> &[Note<P>] {
        self.notes.get(ply)
    }

    /// Appends `mv` if it is legal.
    ///
    /// # Errors
    /// It is not. Nothing has changed.
    pub fn play(&mut self, mv: P::Move) -> Result<(), P::Error> {
        self.end.check(mv).map(|()| self.push_legal(mv))
    }

    /// Adds a note after `ply` moves. A strength replaces the one that was there.
    ///
    /// # Errors
    /// There is no such move, or the note does not fit it. Nothing has changed.
    pub fn annotate(&mut self, ply: usize, note: Note<P>) -> Result<(), NoteError> {
        match &note {
            _ if ply > self.moves.len() => Err(NoteError::NoSuchPly(ply)),
            Note::Strength(_) | Note::Variation(_) if ply == 0 => Err(NoteError::NoSuchPly(ply)),
            Note::Strength(marks) if !is_strength(marks) => {
                Err(NoteError::NotAStrength(Excerpt::new(marks)))
            }
            Note::Comment(text) | Note::Strength(text)
                if text.len() > TagError::MAX_VALUE_BYTES =>
            {
                Err(NoteError::TooLong)
            }
            Note::Variation(line) => self.check_variation(ply, line),
            _ => Ok(()),
        }?;
        self.insert(ply, note);
        Ok(())
    }

    /// Removes the notes that follow `ply` moves, and returns them.
    pub fn take_notes(&mut self, ply: usize) -> Vec<Note<P>> {
        self.notes.take(ply)
    }

    pub(crate) fn with_capacity(start: P, moves: usize) -> Self {
        let (milestones, notes) = (Vec::new(), Notes::new());
        Self { start, end: start, moves: Vec::with_capacity(moves), milestones, notes }
    }

    pub(crate) fn push_legal(&mut self, mv: P::Move) {
        self.end.play_unchecked(mv);
        self.moves.push(mv);
        if self.moves.len().is_multiple_of(PLIES_PER_MILESTONE) {
            self.milestones.push(self.end);
        }
    }

    /// The position after `ply` of the moves.
    pub(super) fn position_at(&self, ply: usize) -> P {
        let passed = ply / PLIES_PER_MILESTONE;
        let known = self.milestones[..passed].last().unwrap_or(&self.start);
        self.moves[passed * PLIES_PER_MILESTONE..ply].iter().copied().fold(*known, after)
    }

    /// The alternatives to the move that ends `ply`.
    pub(super) fn variations(&self, ply: usize) -> impl Iterator<Item = &Self> + Clone {
        self.notes(ply).iter().filter_map(|note| match note {
            Note::Variation(line) => Some(line),
            _ => None,
        })
    }

    /// Adds a note that was read after the last move. Marks that cannot be its strength stay as text.
    pub(crate) fn push_note(&mut self, note: Note<P>) {
        let ply = self.moves.len();
        let note = match note {
            Note::Strength(marks)
                if ply == 0 || self.strength(ply).is_some() || !is_strength(&marks) =>
            {
                Note::Comment(marks)
            }
            note => note,
        };
        self.insert(ply, note);
    }

    /// The strength of the move that ends `ply`. It is the first of its notes.
    pub(crate) fn strength(&self, ply: usize) -> Option<&str> {
        if let Note::Strength(marks) = self.notes(ply).first()? { Some(marks) } else { None }
    }

    /// Takes over the notes of the moves that `old` has in common with this line.
    pub(crate) fn inherit_notes(&mut self, old: &mut Self) {
        if old.start == self.start {
            let common = self.moves.iter().zip(&old.moves).take_while(|(a, b)| a == b).count();
            self.notes = core::mem::replace(&mut old.notes, Notes::new());
            self.notes.keep_up_to(common);
        }
    }

    fn check_variation(&self, ply: usize, variation: &Self) -> Result<(), NoteError> {
        if variation.start != self.position_at(ply - 1) || variation.moves.is_empty() {
            Err(NoteError::NotAnAlternative)
        } else if variation.depth() >= MAX_DEPTH {
            Err(NoteError::TooDeep)
        } else {
            Ok(())
        }
    }

    fn insert(&mut self, ply: usize, note: Note<P>) {
        match &note {
            Note::Comment(text) if text.trim().is_empty() => {}
            Note::Comment(text) if text.trim() != text => {
                self.insert(ply, Note::Comment(text.trim().into()));
            }
            Note::Strength(_) if self.strength(ply).is_some() => {
                self.notes.list(ply)[0] = note;
            }
            Note::Strength(_) => self.notes.list(ply).insert(0, note),
            _ => self.notes.list(ply).push(note),
        }
    }

    fn notes_with_plies(&self) -> Vec<(usize, &Note<P>)> {
        self.notes
            .plies()
            .flat_map(|ply| self.notes(ply).iter().map(move |note| (ply, note)))
            .collect()
    }

    /// How deep its variations go.
    fn depth(&self) -> usize {
        let variations = self.notes.plies().flat_map(|ply| self.variations(ply));
        variations.map(|line| 1 + line.depth()).max().unwrap_or(0)
    }
}

fn is_strength(marks: &str) -> bool {
    strength(marks) == Some(marks.len())
}

impl<P: Dialect> fmt::Debug for Line<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Line")
            .field("start", self.start())
            .field("moves", &self.moves)
            .field("notes", &self.notes_with_plies())
            .finish()
    }
}

/// Its `moves`, and its `notes` as pairs of a ply and a note. This is for showing a line: to
/// store one, store its record.
#[cfg(feature = "serde")]
impl<P: Dialect + crate::stored::Stored> serde::Serialize for Line<P> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut line = serializer.serialize_struct("Line", 2)?;
        line.serialize_field("moves", &self.moves)?;
        line.serialize_field("notes", &self.notes_with_plies())?;
        line.end()
    }
}
