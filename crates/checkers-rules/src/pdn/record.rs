//! One game, with all that is written about it.

use alloc::vec::Vec;

use game_support::Tags;
use game_trait::{Outcome, TagError};

use super::{Line, Note, NoteError, Warning, header, result};
use crate::{Color, Ending, Game, Move, Position, Rules, Setup};

/// One game of a PDN file: its tags, its moves and their notes.
///
/// `Display` writes it, with a blank line at the end, so a collection is one record after another.
/// `parse` reads it. Two records are equal if they write the same text: warnings do not count.
///
/// ```
/// use checkers_rules::{Color, Ending, pdn::Record};
///
/// let record: Record = r#"[Black "Ada"] 1. 11-15 {Old Faithful} 22-18 2. 15x22 1-0"#.parse()?;
/// assert_eq!(record.tag("Black"), Some("Ada"));
/// assert_eq!(record.moves().len(), 3);
/// assert_eq!(record.to_game().ending(), Some(Ending::Resignation(Color::White)));
/// # Ok::<(), checkers_rules::pdn::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) tags: Tags,
    line: Line,
    outcome: Option<Outcome>,
    warnings: Vec<Warning>,
}

impl Record {
    /// The record of `game`, finished or not: its rules, start, moves and ending.
    pub fn from_game(game: &Game) -> Self {
        let mut record =
            Self::assemble(Tags::default(), Line::new(*game.start()), None, Vec::new());
        record.rewrite(game);
        record
    }

    /// Makes this the record of `game`. It keeps its tags, and its notes as far as the moves agree.
    ///
    /// The tags that follow from the game are written anew, unless it is the very game that
    /// [`to_game`](Self::to_game) gives: a file may say more, such as `[Termination "adjudication"]`.
    pub fn set_game(&mut self, game: &Game) {
        if self.to_game() != *game {
            self.rewrite(game);
        }
    }

    fn rewrite(&mut self, game: &Game) {
        let old =
            core::mem::replace(&mut self.line, Line::with_capacity(*game.start(), game.ply()));
        game.moves().for_each(|mv| self.line.push_legal(mv));
        self.line.inherit_notes(old);
        self.outcome = game.outcome();
        header::describe(game, &mut self.tags);
    }

    /// The game, to look through or to go on playing.
    ///
    /// If play went on past an automatic draw, the game's rules have that draw switched off. A
    /// result that is only reported ends the game as its `Termination` tag says, or else by
    /// resignation or agreement. To play on regardless, as in a problem, start a game from
    /// [`position`](Self::position).
    pub fn to_game(&self) -> Game {
        let mut game = self.replay(self.rules());
        let on_time = self.tag(header::TERMINATION).is_some_and(result::is_on_time);
        let winner = self.outcome.and_then(Outcome::winner).and_then(Color::of_team);
        // A refusal means that the moves have ended the game, and they come first.
        let _ = match (self.outcome, winner) {
            (_, Some(winner)) if on_time => game.time_out(!winner),
            (_, Some(winner)) => game.resign(!winner),
            (Some(Outcome::Draw), _) => game.agree_draw(),
            (Some(_), _) => game.abandon(),
            (None, _) => Ok(()),
        };
        game
    }

    /// Calls itself at most twice, once for each automatic draw.
    fn replay(&self, rules: Rules) -> Game {
        let start = Setup::from(*self.start()).build(rules).unwrap_or(*self.start());
        let mut game = Game::from_position(start);
        let all_played = self.moves().all(|mv| game.play(mv).is_ok());
        match game.ending() {
            _ if all_played && self.outcome == Some(Outcome::Draw) => game,
            Some(Ending::Repetition) => self.replay(rules.with_repetition_draw(false)),
            Some(Ending::NoProgress) => self.replay(rules.with_no_progress_draw(false)),
            _ => game,
        }
    }

    /// The rules: those of the `Rules` tag, or the default.
    pub const fn rules(&self) -> Rules {
        self.start().rules()
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        self.line.start()
    }

    /// The position after the last move of the main line.
    pub const fn position(&self) -> &Position {
        self.line.position()
    }

    /// The moves of the main line, from the first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
        self.line.moves()
    }

    /// The moves with their notes.
    pub const fn main_line(&self) -> &Line {
        &self.line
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
    /// `GameType`, `Rules`, `SetUp`, `FEN`, `Result` or `Termination`. Nothing has changed.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), TagError> {
        self.tags.edit(name, Some(value), header::RESERVED)
    }

    /// Removes a tag, if it is there.
    ///
    /// # Errors
    /// The name is one that [`set_tag`](Self::set_tag) refuses.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), TagError> {
        self.tags.edit(name, None, header::RESERVED)
    }

    /// Adds a note to the main line, after `ply` moves.
    ///
    /// # Errors
    /// As [`Line::annotate`].
    pub fn annotate(&mut self, ply: usize, note: Note) -> Result<(), NoteError> {
        self.line.annotate(ply, note)
    }

    /// Removes the main line's notes that follow `ply` moves, and returns them.
    pub fn take_notes(&mut self, ply: usize) -> Vec<Note> {
        self.line.take_notes(ply)
    }

    /// What the reader had to repair or guess: the first 100 things, in the order of the text.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    pub(super) const fn assemble(
        tags: Tags,
        line: Line,
        outcome: Option<Outcome>,
        warnings: Vec<Warning>,
    ) -> Self {
        Self { tags, line, outcome, warnings }
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.tags, &self.line) == (&other.tags, &other.line)
    }
}

impl Eq for Record {}
