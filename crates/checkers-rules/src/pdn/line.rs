//! A run of moves with its notes.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use game_trait::Excerpt;

use super::{MOST_DEPTH, word};
use crate::{IllegalMove, Move, Position};

/// Legal moves from a position, with notes: the main line of a game, or a variation.
///
/// Notes are found by *ply*: those of ply 1 follow the first move, and those of ply 0 precede it.
///
/// ```
/// use checkers_rules::pdn::{Line, Note, Record};
///
/// let mut record: Record = "1. 11-15 23-19".parse()?;
/// let mut instead = Line::new(*record.start());
/// instead.play("9-14".parse()?)?;
/// instead.annotate(1, Note::Comment("the Double Corner".into()))?;
/// record.annotate(1, Note::Variation(instead))?;
/// assert!(record.to_string().contains("1. 11-15 (1. 9-14 {the Double Corner}) 1... 23-19"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    position: Position,
    moves: Vec<Move>,
    /// No list is empty, so that equal lines compare equal.
    notes: BTreeMap<usize, Vec<Note>>,
}

/// Something written about a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Marks such as `!`, `?!` or `(?)`. A move has at most one strength, and it comes first.
    Strength(String),
    /// A numbered glyph: `$14` is `Glyph(14)`.
    Glyph(u8),
    /// Any text. It is kept without the white space around it, and not at all if that is all.
    Comment(String),
    /// What might have been played in place of the move.
    Variation(Line),
}

impl Line {
    /// A line with no moves yet.
    pub fn new(start: Position) -> Self {
        Self::with_capacity(start, 0)
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves, from the first. A huff is one.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        self.moves.iter().copied()
    }

    /// The notes that follow `ply` moves, in their order.
    pub fn notes(&self, ply: usize) -> &[Note] {
        self.notes.get(&ply).map_or(&[], Vec::as_slice)
    }

    /// Appends `mv` if it is legal.
    ///
    /// # Errors
    /// As [`Position::check`]. Nothing has changed.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.check(mv).map(|()| self.push_legal(mv))
    }

    /// Adds a note after `ply` moves. A strength replaces the one that was there.
    ///
    /// # Errors
    /// There is no such move, or the note does not fit it. Nothing has changed.
    pub fn annotate(&mut self, ply: usize, note: Note) -> Result<(), NoteError> {
        let needs_move = matches!(note, Note::Strength(_) | Note::Variation(_));
        if ply > self.moves.len() || (needs_move && ply == 0) {
            return Err(NoteError::NoSuchPly(ply));
        }
        match &note {
            Note::Strength(marks) if !is_strength(marks) => {
                return Err(NoteError::NotAStrength(Excerpt::new(marks)));
            }
            Note::Comment(text) | Note::Strength(text)
                if text.len() > game_trait::TagError::MAX_VALUE_BYTES =>
            {
                return Err(NoteError::TooLong);
            }
            Note::Variation(line) => {
                let before = self.moves().take(ply - 1).fold(self.start, Position::after);
                if line.start != before || line.moves.is_empty() {
                    return Err(NoteError::NotAnAlternative);
                } else if line.depth() >= MOST_DEPTH {
                    return Err(NoteError::TooDeep);
                }
            }
            _ => {}
        }
        self.insert(ply, note);
        Ok(())
    }

    /// Removes the notes that follow `ply` moves, and returns them.
    pub fn take_notes(&mut self, ply: usize) -> Vec<Note> {
        self.notes.remove(&ply).unwrap_or_default()
    }

    pub(super) fn with_capacity(start: Position, moves: usize) -> Self {
        Self { start, position: start, moves: Vec::with_capacity(moves), notes: BTreeMap::new() }
    }

    pub(super) fn push_legal(&mut self, mv: Move) {
        self.position = self.position.after(mv);
        self.moves.push(mv);
    }

    /// Adds a note that was read after the last move. Marks that cannot be its strength stay as text.
    pub(super) fn push_note(&mut self, note: Note) {
        let ply = self.moves.len();
        let taken = ply == 0 || matches!(self.notes(ply), [Note::Strength(_), ..]);
        match note {
            Note::Strength(marks) if taken || !is_strength(&marks) => {
                self.insert(ply, Note::Comment(marks));
            }
            note => self.insert(ply, note),
        }
    }

    /// Takes over the notes of the moves that `old` has in common with this line.
    pub(super) fn inherit_notes(&mut self, mut old: Self) {
        if old.start == self.start {
            let common = self.moves().zip(old.moves()).take_while(|(new, old)| new == old).count();
            old.notes.retain(|&ply, _| ply <= common);
            self.notes = old.notes;
        }
    }

    fn insert(&mut self, ply: usize, note: Note) {
        match note {
            Note::Comment(text) if text.trim().is_empty() => {}
            Note::Comment(text) => {
                self.notes.entry(ply).or_default().push(Note::Comment(text.trim().into()));
            }
            Note::Strength(_) => {
                let notes = self.notes.entry(ply).or_default();
                notes.retain(|note| !matches!(note, Note::Strength(_)));
                notes.insert(0, note);
            }
            _ => self.notes.entry(ply).or_default().push(note),
        }
    }

    /// How deep its variations go.
    fn depth(&self) -> usize {
        let depth = |note: &Note| match note {
            Note::Variation(line) => 1 + line.depth(),
            _ => 0,
        };
        self.notes.values().flatten().map(depth).max().unwrap_or(0)
    }
}

fn is_strength(marks: &str) -> bool {
    word::strength(marks) == Some(marks.len())
}

/// Why a note cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoteError {
    /// The line is shorter than this, or the note needs a move and the ply is 0.
    #[error("the line has no move at ply {0}")]
    NoSuchPly(usize),
    /// The strength is not made of `!` and `?`.
    #[error("{0} is not a move strength: write one as !, ?! or (?)")]
    NotAStrength(Excerpt),
    /// The variation is empty, or starts from another position.
    #[error("a variation needs a move, from the position before the move that it replaces")]
    NotAnAlternative,
    /// The text is over 64 KiB.
    #[error("a note may have at most {} bytes", game_trait::TagError::MAX_VALUE_BYTES)]
    TooLong,
    /// The variations would be nested too deeply to be read again.
    #[error("variations may be nested {MOST_DEPTH} deep at most")]
    TooDeep,
}
