//! One game with all that is written about it: reading it, editing it and writing it.

mod game;
mod replay;
mod write;

use alloc::{string::String, vec::Vec};

use game_support::{Lenient, TagError, Tags};
use game_trait::{Excerpt, Outcome};
pub(super) use replay::replay;

use super::header::{self, Style};
use super::syntax::tag;
use super::{Dialect, Line, Note, NoteError, Walk, Warning};

/// One game of a PDN file: its tags, its moves and their notes.
///
/// `Display` writes it, with a blank line at the end, so a collection is one record after
/// another. `parse` reads it. Two records are equal if they have the same tags, moves and
/// notes: warnings do not count.
#[derive(Clone, Debug)]
pub struct Record<P: Dialect> {
    /// The text around the game, as `%` lines without that sign.
    titles: Vec<String>,
    tags: Tags,
    line: Line<P>,
    outcome: Option<Outcome>,
    warnings: Vec<Warning>,
    style: Style,
    encoding: &'static str,
}

impl<P: Dialect> Record<P> {
    /// The rules that the game was played under.
    pub fn rules(&self) -> P::Rules {
        self.start().rules()
    }

    /// The position before the first move.
    pub const fn start(&self) -> &P {
        self.line.start()
    }

    /// The position after the last move of the main line.
    pub const fn position(&self) -> &P {
        self.line.position()
    }

    /// The moves of the main line, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = P::Move> + DoubleEndedIterator + Clone {
        self.line.moves()
    }

    /// The moves with their notes.
    pub const fn main_line(&self) -> &Line<P> {
        &self.line
    }

    /// A walk through the moves and their variations, from the start.
    pub fn walk(&self) -> Walk<'_, P> {
        self.line.walk()
    }

    /// The result as reported, or else as on the board. `None` if unfinished or unknown.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Each tag's name and value, in their order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.tags.iter()
    }

    /// The value of the tag called `name`, in either letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Adds or replaces a tag. The value may be any text, up to 64 KiB.
    ///
    /// # Errors
    /// The name is malformed, a limit is passed, or the tag follows from the game:
    /// `GameType`, `Rules`, `SetUp`, `FEN`, `PlyCount`, `Result` or `Termination`, or a
    /// `Variant` that names another game. Nothing has changed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        self.edit_tag(name, Some(value))
    }

    /// Removes a tag, if it is there.
    ///
    /// # Errors
    /// The name is one that [`set_tag`](Self::set_tag) refuses.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), TagError> {
        self.edit_tag(name, None)
    }

    /// Adds a note to the main line, after `ply` moves.
    ///
    /// # Errors
    /// As [`Line::annotate`].
    pub fn annotate(&mut self, ply: usize, note: Note<P>) -> Result<(), NoteError> {
        self.line.annotate(ply, note)
    }

    /// Removes the main line's notes that follow `ply` moves, and returns them.
    pub fn take_notes(&mut self, ply: usize) -> Vec<Note<P>> {
        self.line.take_notes(ply)
    }

    /// What the reader tidied: the first 100 things, in the order of the text.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The titles and `%` lines around the game. They are written above it, as `%` lines.
    pub fn titles(&self) -> impl Iterator<Item = &str> {
        self.titles.iter().map(|line| line.trim_start())
    }

    /// The WHATWG name of the encoding that it was read in, such as `UTF-8` or `windows-1251`.
    pub const fn encoding(&self) -> &'static str {
        self.encoding
    }

    pub(super) const fn forget_outcome(&mut self) {
        self.outcome = None;
    }

    fn edit_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), TagError> {
        if name.is(tag::PLY_COUNT) && value == self.tag(name) {
            return Ok(());
        }
        if name.is(tag::VARIANT) && !header::allow(name, value, self.start()) {
            return Err(TagError::Reserved(Excerpt::new(name)));
        }
        self.tags.edit(name, value, tag::RESERVED)?;
        let has_score = self.outcome.is_some_and(|outcome| outcome != Outcome::NoResult);
        if has_score && name.is(header::RESULT_FORMAT) {
            header::restate_result(
                &mut self.tags,
                self.outcome,
                self.style,
                &self.line.start().convention(),
            );
        }
        Ok(())
    }
}

impl<P: Dialect> PartialEq for Record<P> {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, &self.line) == (&other.tags, &other.line)
    }
}

impl<P: Dialect> Eq for Record<P> {}
