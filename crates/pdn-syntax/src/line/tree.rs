//! A run of moves with its notes.

use alloc::{string::String, vec::Vec};

use game_trait::{Excerpt, GameState, TagError};

use super::{Api, Move, Note, after, notes::Notes};
use crate::syntax::{MAX_DEPTH, strength};

/// How far apart the positions that a line keeps are. Any other takes fewer moves than this to find.
const PLIES_PER_MILESTONE: usize = 128;

/// What a public `Line` holds. Its methods are documented there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree<A: Api> {
    start: A::Position,
    end: A::Position,
    moves: Vec<Move<A>>,
    /// The position after each multiple of [`PLIES_PER_MILESTONE`] moves.
    milestones: Vec<A::Position>,
    notes: Notes<A::Note>,
}

/// Why a note cannot be added: a `NoteError`.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the public twin is documented")]
pub enum Misfit {
    NoSuchPly(usize),
    NotAStrength(Excerpt),
    NotAnAlternative,
    TooLong,
    TooDeep,
}

#[expect(missing_docs, clippy::missing_errors_doc, reason = "the public twin is documented")]
impl<A: Api> Tree<A> {
    pub fn new(start: A::Position) -> Self {
        Self::with_capacity(start, 0)
    }

    pub const fn start(&self) -> &A::Position {
        &self.start
    }

    pub const fn position(&self) -> &A::Position {
        &self.end
    }

    pub fn moves(&self) -> &[Move<A>] {
        &self.moves
    }

    pub fn notes(&self, ply: usize) -> &[A::Note] {
        self.notes.get(ply)
    }

    pub fn play(&mut self, mv: Move<A>) -> Result<(), <A::Position as GameState>::Error> {
        self.end.check(mv).map(|()| self.push_legal(mv))
    }

    pub fn annotate(&mut self, ply: usize, note: A::Note) -> Result<(), Misfit> {
        match A::view(&note) {
            _ if ply > self.moves.len() => Err(Misfit::NoSuchPly(ply)),
            Note::Strength(_) | Note::Variation(_) if ply == 0 => Err(Misfit::NoSuchPly(ply)),
            Note::Strength(marks) if !is_strength(marks) => {
                Err(Misfit::NotAStrength(Excerpt::new(marks)))
            }
            Note::Comment(text) | Note::Strength(text)
                if text.len() > TagError::MAX_VALUE_BYTES =>
            {
                Err(Misfit::TooLong)
            }
            Note::Variation(line) => self.check_variation(ply, A::tree(line)),
            _ => Ok(()),
        }?;
        self.insert(ply, note);
        Ok(())
    }

    pub fn take_notes(&mut self, ply: usize) -> Vec<A::Note> {
        self.notes.take(ply)
    }
}

impl<A: Api> Tree<A> {
    pub(crate) fn with_capacity(start: A::Position, moves: usize) -> Self {
        let (milestones, notes) = (Vec::new(), Notes::new());
        Self { start, end: start, moves: Vec::with_capacity(moves), milestones, notes }
    }

    pub(crate) fn push_legal(&mut self, mv: Move<A>) {
        self.end.play_unchecked(mv);
        self.moves.push(mv);
        if self.moves.len().is_multiple_of(PLIES_PER_MILESTONE) {
            self.milestones.push(self.end);
        }
    }

    /// The position after `ply` of the moves.
    pub(super) fn position_at(&self, ply: usize) -> A::Position {
        let passed = ply / PLIES_PER_MILESTONE;
        let known = self.milestones[..passed].last().unwrap_or(&self.start);
        self.moves[passed * PLIES_PER_MILESTONE..ply].iter().copied().fold(*known, after)
    }

    /// The alternatives to the move that ends `ply`.
    pub(super) fn variations(&self, ply: usize) -> impl Iterator<Item = &A::Line> + Clone {
        self.notes(ply).iter().filter_map(|note| match A::view(note) {
            Note::Variation(line) => Some(line),
            _ => None,
        })
    }

    /// Adds a note that was read after the last move. Marks that cannot be its strength stay as text.
    pub(crate) fn push_note(&mut self, note: Note<String, Self>) {
        let ply = self.moves.len();
        let note = match note {
            Note::Strength(marks)
                if ply == 0 || self.strength(ply).is_some() || !is_strength(&marks) =>
            {
                Note::Comment(marks)
            }
            note => note,
        };
        self.insert(ply, A::note(note));
    }

    /// The strength of the move that ends `ply`. It is the first of its notes.
    pub(crate) fn strength(&self, ply: usize) -> Option<&str> {
        if let Note::Strength(marks) = A::view(self.notes(ply).first()?) {
            Some(marks)
        } else {
            None
        }
    }

    /// Takes over the notes of the moves that `old` has in common with this line.
    pub(crate) fn inherit_notes(&mut self, old: &mut Self) {
        if old.start == self.start {
            let common = self.moves.iter().zip(&old.moves).take_while(|(a, b)| a == b).count();
            self.notes = core::mem::replace(&mut old.notes, Notes::new());
            self.notes.keep_up_to(common);
        }
    }

    fn check_variation(&self, ply: usize, variation: &Self) -> Result<(), Misfit> {
        if variation.start != self.position_at(ply - 1) || variation.moves.is_empty() {
            Err(Misfit::NotAnAlternative)
        } else if variation.depth() >= MAX_DEPTH {
            Err(Misfit::TooDeep)
        } else {
            Ok(())
        }
    }

    fn insert(&mut self, ply: usize, note: A::Note) {
        match A::view(&note) {
            Note::Comment(text) if text.trim().is_empty() => {}
            Note::Comment(text) if text.trim() != text => {
                self.insert(ply, A::note(Note::Comment(text.trim().into())));
            }
            Note::Strength(_) if self.strength(ply).is_some() => {
                self.notes.list(ply)[0] = note;
            }
            Note::Strength(_) => self.notes.list(ply).insert(0, note),
            _ => self.notes.list(ply).push(note),
        }
    }

    /// How deep its variations go.
    fn depth(&self) -> usize {
        let variations = self.notes.plies().flat_map(|ply| self.variations(ply));
        variations.map(|line| 1 + A::tree(line).depth()).max().unwrap_or(0)
    }
}

fn is_strength(marks: &str) -> bool {
    strength(marks) == Some(marks.len())
}
