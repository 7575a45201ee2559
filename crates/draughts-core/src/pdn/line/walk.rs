//! Stepping through a line and its variations.

use alloc::vec::Vec;
use core::mem;

use super::{Line, Note};
use crate::pdn::Dialect;

/// A point in a record or a line, which steps through its moves and variations.
///
/// A step that cannot be taken changes nothing. No step's cost grows with the game's length.
#[derive(Clone, Debug)]
pub struct Walk<'a, P: Dialect> {
    here: Point<'a, P>,
    /// Where each variation that is open was entered, outermost first.
    forks: Vec<Point<'a, P>>,
}

#[derive(Clone, Debug)]
struct Point<'a, P: Dialect> {
    line: &'a Line<P>,
    /// The moves of that line that have been played.
    played: usize,
    position: P,
}

impl<'a, P: Dialect> Point<'a, P> {
    fn start_of(line: &'a Line<P>) -> Self {
        Self { line, played: 0, position: *line.start() }
    }
}

impl<P: Dialect> Line<P> {
    /// A walk through this line and its variations, from its start.
    pub fn walk(&self) -> Walk<'_, P> {
        Walk { here: Point::start_of(self), forks: Vec::new() }
    }
}

impl<'a, P: Dialect> Walk<'a, P> {
    /// The position here.
    pub const fn position(&self) -> &P {
        &self.here.position
    }

    /// The notes on the move that led here, or at the start of a line, those before it.
    pub fn notes(&self) -> &'a [Note<P>] {
        self.here.line.notes(self.here.played)
    }

    /// How many moves lead here from where the walk began.
    pub fn ply(&self) -> usize {
        self.points().map(|point| point.played).sum()
    }

    /// How many variations have been entered and not left: 0 on the main line.
    pub const fn depth(&self) -> usize {
        self.forks.len()
    }

    /// The move that led to this position.
    pub fn last_move(&self) -> Option<P::Move> {
        self.points().find_map(|point| point.line.moves[..point.played].last().copied())
    }

    /// The move that [`forward`](Self::forward) would play.
    pub fn next_move(&self) -> Option<P::Move> {
        self.here.line.moves.get(self.here.played).copied()
    }

    /// The alternatives to the next move. Each starts from this position.
    pub fn variations(&self) -> impl Iterator<Item = &'a Line<P>> + Clone + use<'a, P> {
        self.here.line.variations(self.here.played + 1)
    }

    /// Plays the next move, and returns it. `None` at the end of the line.
    pub fn forward(&mut self) -> Option<P::Move> {
        let mv = self.next_move()?;
        self.here.position.play_unchecked(mv);
        self.here.played += 1;
        Some(mv)
    }

    /// Takes a move back, and returns it. `None` at the start of the line, also that of a
    /// variation: [`leave`](Self::leave) goes further.
    pub fn back(&mut self) -> Option<P::Move> {
        self.here.played = self.here.played.checked_sub(1)?;
        self.here.position = self.here.line.position_at(self.here.played);
        self.next_move()
    }

    /// Goes to where `played` moves of this line have been played. `false` if it has fewer.
    pub fn seek(&mut self, played: usize) -> bool {
        let line = self.here.line;
        let point = (played <= line.moves.len()).then(|| Point {
            line,
            played,
            position: line.position_at(played),
        });
        point.map(|point| self.here = point).is_some()
    }

    /// Goes to the start of one of the [`variations`](Self::variations), counted from 0.
    /// `false` if there is none such.
    pub fn enter(&mut self, variation: usize) -> bool {
        let Some(line) = self.variations().nth(variation) else { return false };
        self.forks.push(mem::replace(&mut self.here, Point::start_of(line)));
        true
    }

    /// Returns to where this variation was entered. `false` on the main line.
    pub fn leave(&mut self) -> bool {
        self.forks.pop().map(|fork| self.here = fork).is_some()
    }

    /// This point, then the forks that lead to it, innermost first.
    fn points(&self) -> impl Iterator<Item = &Point<'a, P>> {
        [&self.here].into_iter().chain(self.forks.iter().rev())
    }
}
