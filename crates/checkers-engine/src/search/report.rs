//! Saying what a search found.

use alloc::vec::Vec;

use game_trait::search::{Analysis, Line, Score};

use super::known::ended;
use super::root::{Candidate, favoured};
use super::value::{self, Value, is_decisive, is_loss};
use super::{Node, Search};
use crate::games::Searchable;

impl<P: Searchable> Search<'_, '_, P> {
    pub(super) fn analysis(
        &self,
        found: &[Candidate<P>],
        all: &[Candidate<P>],
        depth: u32,
    ) -> Option<Analysis<P::Move>> {
        let draws = |line: &Candidate<P>| self.proved_value(&self.root.after(line.step)) == Some(0);
        // The best line speaks for the position, which is drawn only if no other move can win.
        let is_drawn = self.proved_by_tables(&self.root) == Some(0)
            || all.iter().all(|line| is_loss(line.value) || draws(line));
        let line = |(rank, line): (usize, &Candidate<P>)| {
            let score = match draws(line) && (rank > 0 || is_drawn) {
                true => Score::Draw,
                false => value::score(favoured(line.value, -line.favour)),
            };
            Line::new(score, line.mv, self.played_out(line))
        };
        Analysis::new(found.iter().enumerate().map(line).collect(), depth, self.budget.spent())
    }

    /// The value that the rules or the tables give `node`.
    fn proved_value(&self, node: &Node<P>) -> Option<Value> {
        let drawn = || self.is_drawn(node).then_some(0);
        ended(node).or_else(drawn).or_else(|| self.proved_by_tables(node))
    }

    /// The moves after the line's first, and where they end in the tables with a win, their play to
    /// the end of the game.
    fn played_out(&self, line: &Candidate<P>) -> Vec<P::Move> {
        let (mut moves, mut node) = (Vec::new(), self.root.after(line.step));
        let mut searched = line.rest.iter().copied();
        while let Some(step) = searched.next().or_else(|| self.step_of_the_tables(&node)) {
            moves.push(node.position().move_of(step));
            node = node.after(step);
        }
        moves
    }

    fn step_of_the_tables(&self, node: &Node<P>) -> Option<P::Step> {
        let value = self.proved_value(node).filter(|&value| is_decisive(value))?;
        let mut steps = P::Steps::default();
        node.position().list(&mut steps);
        steps.iter().copied().find(|&step| self.proved_value(&node.after(step)) == Some(-value))
    }
}
