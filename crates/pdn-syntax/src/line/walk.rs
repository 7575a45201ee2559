//! Stepping through a line and its variations.

use alloc::vec::Vec;
use core::mem;

use game_trait::GameState;

use super::{Api, Move};

/// What a public `Walk` holds. Its methods are documented there.
#[derive(Clone, Debug)]
pub struct Walk<'a, A: Api> {
    here: Point<'a, A>,
    /// Where each variation that is open was entered, outermost first.
    forks: Vec<Point<'a, A>>,
}

#[derive(Clone, Debug)]
struct Point<'a, A: Api> {
    line: &'a A::Line,
    /// The moves of that line that have been played.
    played: usize,
    position: A::Position,
}

impl<'a, A: Api> Point<'a, A> {
    fn start_of(line: &'a A::Line) -> Self {
        Self { line, played: 0, position: *A::tree(line).start() }
    }
}

#[expect(missing_docs, reason = "the public twin is documented")]
impl<'a, A: Api> Walk<'a, A> {
    pub fn new(line: &'a A::Line) -> Self {
        Self { here: Point::start_of(line), forks: Vec::new() }
    }

    pub const fn position(&self) -> &A::Position {
        &self.here.position
    }

    pub fn notes(&self) -> &'a [A::Note] {
        A::tree(self.here.line).notes(self.here.played)
    }

    pub fn ply(&self) -> usize {
        self.points().map(|point| point.played).sum()
    }

    pub const fn depth(&self) -> usize {
        self.forks.len()
    }

    pub fn last_move(&self) -> Option<Move<A>> {
        self.points().find_map(|point| A::tree(point.line).moves()[..point.played].last().copied())
    }

    pub fn next_move(&self) -> Option<Move<A>> {
        A::tree(self.here.line).moves().get(self.here.played).copied()
    }

    pub fn variations(&self) -> impl Iterator<Item = &'a A::Line> + Clone + use<'a, A> {
        A::tree(self.here.line).variations(self.here.played + 1)
    }

    pub fn forward(&mut self) -> Option<Move<A>> {
        let mv = self.next_move()?;
        self.here.position.play_unchecked(mv);
        self.here.played += 1;
        Some(mv)
    }

    pub fn back(&mut self) -> Option<Move<A>> {
        self.here.played = self.here.played.checked_sub(1)?;
        self.here.position = A::tree(self.here.line).position_at(self.here.played);
        self.next_move()
    }

    pub fn enter(&mut self, variation: usize) -> bool {
        let Some(line) = self.variations().nth(variation) else { return false };
        self.forks.push(mem::replace(&mut self.here, Point::start_of(line)));
        true
    }

    pub fn leave(&mut self) -> bool {
        self.forks.pop().map(|fork| self.here = fork).is_some()
    }

    /// This point, then the forks that lead to it, innermost first.
    fn points(&self) -> impl Iterator<Item = &Point<'a, A>> {
        [&self.here].into_iter().chain(self.forks.iter().rev())
    }
}
