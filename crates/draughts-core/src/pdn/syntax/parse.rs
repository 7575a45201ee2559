//! Grouping tokens into games: where one ends and the next begins.

use alloc::collections::VecDeque;
use core::mem;

use game_support::Lenient;

use super::builder::{Builder, Settings, Stage};
use super::scan::{Scanner, Token};
use super::{draft::Draft, source::Source, tag::FEN, token::Kind};
use crate::notation::Name;

pub(crate) struct Parser<S> {
    scanner: Scanner<S>,
    may_capture: fn(&[Name]) -> bool,
    /// Tokens that were scanned to look ahead.
    waiting: VecDeque<Token>,
    /// What has been seen of the next game.
    next: Builder,
}

impl<S> Parser<S> {
    pub(crate) fn new(source: Source<S>, may_capture: fn(&[Name]) -> bool) -> Self {
        let (waiting, next) = Default::default();
        Self { scanner: Scanner::new(source), may_capture, waiting, next }
    }

    pub(crate) const fn source(&mut self) -> &mut Source<S> {
        &mut self.scanner.source
    }

    pub(crate) fn next(&mut self) -> Option<Draft> {
        let settings = Settings { limits: self.source().limits, may_capture: self.may_capture };
        let mut game = mem::take(&mut self.next);
        // The first tag after the last blank line: it may turn out to be the next game's.
        let mut last_run = None;
        while let Some(token) =
            self.waiting.pop_front().or_else(|| self.scanner.next(game.context()))
        {
            let ends_game = match (game.stage, &token.kind) {
                (Stage::Tags, Kind::Tag(tag)) => {
                    self.is_next_header(&game, &tag.name, token.breaks > 1, &mut last_run)
                }
                _ => is_ended_by(&game, &token),
            };
            if ends_game {
                self.next = split_off(&mut game, last_run);
                self.next.draft.titles.append(&mut self.scanner.skipped);
                self.next.take(token, settings);
                break;
            }
            game.titles(token.place, token.breaks).append(&mut self.scanner.skipped);
            game.take(token, settings);
        }
        game.draft.titles.append(&mut self.scanner.skipped);
        if game.draft.encoding.is_empty() {
            game.draft.encoding = self.source().encoding();
        }
        game.finish()
    }

    /// Whether a tag called `name` is the next game's, though `game` has nothing but tags.
    ///
    /// A problem or a forfeit has no moves, so only a name that comes again shows where it ends.
    fn is_next_header(
        &mut self,
        game: &Builder,
        name: &str,
        after_blank_line: bool,
        last_run: &mut Option<usize>,
    ) -> bool {
        let tags = &game.draft.tags;
        if after_blank_line {
            *last_run = Some(game.draft.tag_places.len());
            if game.draft.flaw.is_some() && name.is("Event") {
                return true;
            }
        }
        let Some(index) = tags.index_of(name) else { return false };
        // A name that repeats within the last run does not set that run apart from those before.
        last_run.take_if(|run| index >= *run);
        let opens_headers = index == 0 || name.is("Event") || name.is(FEN);
        last_run.is_some()
            || (opens_headers && (tags.get(FEN).is_some() || self.repeats_more(game, name)))
    }

    /// Whether the tags just ahead repeat another of `game`'s names. One repeat alone is a slip.
    fn repeats_more(&mut self, game: &Builder, name: &str) -> bool {
        const MAX_TAGS_AHEAD: usize = 16;
        let is_tag = |token: &Token| matches!(token.kind, Kind::Tag(_));
        while self.waiting.len() < MAX_TAGS_AHEAD && self.waiting.back().is_none_or(is_tag) {
            let Some(token) = self.scanner.next(game.context()) else { break };
            self.waiting.push_back(token);
        }
        self.waiting.iter().take_while(|token| token.breaks < 2).any(|token| {
            matches!(&token.kind, Kind::Tag(tag)
                if !tag.name.is(name) && game.draft.tags.get(&tag.name).is_some())
        })
    }
}

fn is_ended_by(game: &Builder, token: &Token) -> bool {
    match (game.stage, &token.kind) {
        (Stage::Moves | Stage::AfterResult, Kind::Tag(_) | Kind::BrokenTag(_))
        | (
            Stage::AfterResult,
            Kind::Setup(_) | Kind::Number(_) | Kind::Move(_) | Kind::Flaw(_) | Kind::Failure(_),
        ) => true,
        // A `1.` on a new line starts a game, unless it may number the reply to the first move.
        (Stage::Moves, Kind::Number(number)) if number.is_first() && token.breaks > 0 => {
            let under_way = game.moves >= 2 && (game.depth == 0 || game.is_after_score());
            under_way || (game.draft.flaw.is_some() && token.breaks > 1)
        }
        _ => false,
    }
}

/// Takes off `game` what turned out to belong to the next one.
fn split_off(game: &mut Builder, last_run: Option<usize>) -> Builder {
    let mut next = Builder::default();
    if let (Stage::Tags, Some(run)) = (game.stage, last_run) {
        next.draft.tags = game.draft.tags.split_off(run);
        next.draft.tag_places = game.draft.tag_places.split_off(run);
        if let Some(&place) = next.draft.tag_places.first() {
            next.enter(Stage::Tags, place);
            next.draft.warnings.extend(game.draft.warnings.extract_if(.., |(at, _)| *at >= place));
            next.draft.encoding = game.draft.encoding;
        }
    }
    if let Some((place, titles)) = game.detached_titles.take() {
        next.draft.titles = titles;
        next.draft.warnings.extend(game.draft.warnings.extract_if(.., |(at, _)| *at >= place));
    }
    if let Some(first) = game.detached_comments {
        next.draft.main_line = game.draft.main_line.split_off(first);
    }
    next
}
