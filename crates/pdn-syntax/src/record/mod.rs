//! One game with all that is written about it: reading it, editing it and writing it.

mod reader;
mod replay;
mod write;

use alloc::vec::Vec;

use game_support::{Lenient, Tags};
use game_trait::{Outcome, TagError};
pub use reader::{Reader, Refusal};
pub use write::write_note;

use crate::dialect::Dialect;
use crate::header::{self, Style, Verdict};
use crate::line::{Api, Move, Tree};
use crate::syntax::tag;

/// What a public `Record` holds. `Display` writes it as PDN 3.0.
#[derive(Clone, Debug)]
pub struct Record<A: Api> {
    /// Edit them through [`edit_tag`](Self::edit_tag).
    pub tags: Tags,
    /// The main line.
    pub line: A::Line,
    /// The result as reported, or else as on the board.
    pub outcome: Option<Outcome>,
    /// What the reader repaired or guessed.
    pub warnings: Vec<A::Warning>,
    style: Style,
}

impl<D: Dialect> Record<D> {
    /// A record with no tag and no move.
    pub fn blank(start: D::Position) -> Self {
        let (tags, outcome, warnings) = Default::default();
        let style = Style::usual(&D::convention(&start));
        Self { tags, line: D::line(Tree::new(start)), outcome, warnings, style }
    }

    /// Makes this the record of these legal moves from `start`, under the rules whose games open
    /// with `opening`. It keeps the user's tags, and its notes as far as the moves agree.
    ///
    /// `verdict` is `None` for a game that is unfinished, or won on the board.
    pub fn rewrite(
        &mut self,
        opening: D::Position,
        start: D::Position,
        moves: impl ExactSizeIterator<Item = Move<D>>,
        outcome: Option<Outcome>,
        verdict: Option<Verdict>,
    ) {
        let mut line = Tree::with_capacity(start, moves.len());
        moves.for_each(|mv| line.push_legal(mv));
        line.inherit_notes(D::tree_mut(&mut self.line));
        let convention = D::convention(&start);
        (self.line, self.outcome, self.style) = (D::line(line), outcome, Style::usual(&convention));
        header::describe::<D>(&mut self.tags, &opening, &start);
        header::restate_result(&mut self.tags, outcome, self.style, &convention);
        self.tags.put(tag::TERMINATION, verdict.map(Verdict::termination));
    }

    /// How the tags say that the game ended. If its moves end it, they come first.
    pub fn verdict(&self) -> Option<Verdict> {
        let convention = D::convention(D::tree(&self.line).start());
        self.outcome.map(|outcome| header::verdict(&self.tags, outcome, &convention))
    }

    /// Sets or removes a tag for a user.
    ///
    /// # Errors
    /// As [`Tags::edit`].
    pub fn edit_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), TagError> {
        self.tags.edit(name, value, tag::RESERVED)?;
        let has_score = self.outcome.is_some_and(|outcome| outcome != Outcome::NoResult);
        if has_score && name.is(header::RESULT_FORMAT) {
            let convention = D::convention(D::tree(&self.line).start());
            header::restate_result(&mut self.tags, self.outcome, self.style, &convention);
        }
        Ok(())
    }
}

impl<A: Api> PartialEq for Record<A> {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, &self.line) == (&other.tags, &other.line)
    }
}

impl<A: Api> Eq for Record<A> {}
