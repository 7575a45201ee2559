//! Grouping tokens into games.

use core::mem;

use game_support::Lenient;

use super::builder::{Builder, Stage};
use super::scan::{Kind, Scanner, Token};
use super::{draft::Draft, header};

pub(super) struct Parser<S> {
    scanner: Scanner<S>,
    /// The game that the last token began.
    next: Builder,
}

impl<S> Parser<S> {
    pub(super) fn new(scanner: Scanner<S>) -> Self {
        Self { scanner, next: Builder::default() }
    }

    pub(super) fn next(&mut self) -> Option<Draft> {
        let mut game = mem::take(&mut self.next);
        while let Some(token) = self.scanner.next(game.context()) {
            if game.is_ended_by(&token) {
                self.next = game.split_off();
                self.next.take(token);
                break;
            }
            game.take(token);
        }
        game.finish()
    }
}

/// Where one game ends and the next begins.
impl Builder {
    fn is_ended_by(&mut self, token: &Token) -> bool {
        match (self.stage, &token.kind) {
            (Stage::Tags, Kind::Tag(tag)) => {
                if token.breaks > 1 {
                    self.last_run_of_tags = Some(self.draft.tag_places.len());
                }
                if token.breaks > 1 && self.draft.fault.is_some() && tag.name.is("Event") {
                    return true;
                }
                // A problem has no moves, so only a name that comes again shows the next game.
                self.draft.tags.index_of(&tag.name).is_some_and(|index| {
                    self.last_run_of_tags.take_if(|run| index >= *run);
                    self.last_run_of_tags.is_some()
                        || index == 0
                        || tag.name.is("Event")
                        || tag.name.is(header::FEN)
                })
            }
            (Stage::Moves | Stage::AfterResult, Kind::Tag(_) | Kind::BrokenTag(_))
            | (Stage::AfterResult, Kind::Number(_) | Kind::Move(_) | Kind::Failure(_)) => true,
            (Stage::Moves, Kind::Number(number)) => {
                let under_way = self.moves >= 2 && (self.depth == 0 || self.after_score);
                let restarts = number.value == 1 && number.one_dot && token.breaks > 0;
                restarts && (under_way || (self.draft.fault.is_some() && token.breaks > 1))
            }
            _ => false,
        }
    }

    /// Takes off what turned out to belong to the next game.
    fn split_off(&mut self) -> Self {
        let mut next = Self::default();
        if let (Stage::Tags, Some(run)) = (self.stage, self.last_run_of_tags) {
            next.draft.tags = self.draft.tags.split_off(run);
            next.draft.tag_places = self.draft.tag_places.split_off(run);
            if let Some(&place) = next.draft.tag_places.first() {
                next.enter(Stage::Tags, place);
            }
        }
        if let Some(first) = self.detached_comments {
            next.draft.main_line = self.draft.main_line.split_off(first);
        }
        next
    }
}
