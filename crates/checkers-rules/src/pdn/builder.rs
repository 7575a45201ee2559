//! Sorting one game's tokens into tags, lines and notes.

use alloc::vec::Vec;

use game_support::{Tag, unescape};
use game_trait::Excerpt;

use super::draft::{Draft, Item, WrittenMove};
use super::scan::{Context, Kind, Token};
use super::word::{Meaning, MoveWord};
use super::{MOST_BYTES, MOST_DEPTH, MOST_NOTES, Note, ReadErrorKind, WarningKind};
use super::{error::Fault, header, place::Place, result, write::find_huff};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Before,
    Tags,
    Moves,
    AfterResult,
}

#[derive(Default)]
pub(super) struct Builder {
    pub(super) draft: Draft,
    pub(super) stage: Stage,
    bytes: usize,
    notes: usize,
    /// The variations that are open. After a fault only `depth` goes on counting them.
    open: Vec<OpenVariation>,
    pub(super) depth: usize,
    number: Option<u32>,
    /// Steps and captures in the main line.
    pub(super) moves: usize,
    pub(super) after_score: bool,
    /// The first tag after the last blank line: it may turn out to be the next game's.
    pub(super) last_run_of_tags: Option<usize>,
    /// The first comment after the result and a blank line: it is the next game's, if there is one.
    pub(super) detached_comments: Option<usize>,
}

struct OpenVariation {
    place: Place,
    outer_number: Option<u32>,
    items: Vec<Item>,
}

impl Builder {
    pub(super) fn context(&self) -> Context {
        match self.stage {
            Stage::Before | Stage::AfterResult => Context::BetweenGames,
            Stage::Tags => Context::Tags,
            _ if self.depth > 0 => Context::Variation,
            _ => Context::MainLine,
        }
    }

    pub(super) fn finish(mut self) -> Option<Draft> {
        if self.stage == Stage::Before {
            if self.bytes == 0 && self.draft.main_line.is_empty() && self.draft.warnings.is_empty()
            {
                return None;
            }
            self.fail(self.draft.place, ReadErrorKind::NoGame);
        }
        if let Some(variation) = self.open.first() {
            self.fail(variation.place, ReadErrorKind::Unclosed('('));
        }
        Some(self.draft)
    }

    pub(super) fn take(&mut self, Token { kind, place, breaks, length }: Token) {
        let between_games = self.context() == Context::BetweenGames;
        if !(between_games && matches!(kind, Kind::Prose(_) | Kind::Result(_))) {
            self.bytes = self.bytes.saturating_add(length + 1);
            if self.bytes > MOST_BYTES {
                self.fail(place, ReadErrorKind::TooLarge);
            }
        }
        self.after_score = matches!(kind, Kind::Result(_));
        match kind {
            Kind::Tag(tag) => self.take_tag(place, tag),
            Kind::BrokenTag(text) => {
                self.enter(Stage::Tags, place);
                self.fail(place, ReadErrorKind::BrokenTag(text));
            }
            Kind::Number(number) => {
                self.enter(Stage::Moves, place);
                self.number = Some(number.value);
            }
            Kind::Move(word) => self.take_move(place, word),
            Kind::Strength(marks) => self.push(Item::Note(Note::Strength(marks))),
            Kind::Glyph(glyph) => self.push(Item::Note(Note::Glyph(glyph))),
            Kind::Comment(text) => {
                if self.stage == Stage::AfterResult && breaks > 1 {
                    self.detached_comments.get_or_insert(self.draft.main_line.len());
                }
                self.take_comment(place, &text);
            }
            Kind::Aside(text) => self.push(Item::comment(text)),
            Kind::Prose(text) if between_games => {
                self.draft.warnings.add(place, WarningKind::TextSkipped(Excerpt::new(&text)));
            }
            Kind::Prose(text) => {
                self.draft.warnings.add(place, WarningKind::Prose(Excerpt::new(&text)));
                self.push(Item::comment(text));
            }
            Kind::Open => self.open_variation(place),
            Kind::Close => self.close_variation(place),
            Kind::Result(_) if between_games => {}
            Kind::Result(score) if self.depth > 0 => self.push(Item::comment(result::text(score))),
            Kind::Result(score) => {
                self.draft.score = score.map(|score| (place, score));
                self.stage = Stage::AfterResult;
            }
            Kind::Flaw(kind) => {
                self.enter(Stage::Moves, place);
                self.fail(place, kind);
            }
            Kind::Failure(kind) => {
                self.enter(Stage::Moves, place);
                self.draft.fault = Some(Fault::at(place, kind));
            }
        }
        if self.notes > MOST_NOTES {
            self.fail(place, ReadErrorKind::TooManyNotes);
        }
    }

    pub(super) fn enter(&mut self, stage: Stage, place: Place) {
        if self.stage == Stage::Before {
            self.draft.place = place;
        }
        self.stage = stage;
    }

    fn fail(&mut self, place: Place, kind: ReadErrorKind) {
        self.draft.fault.get_or_insert(Fault::at(place, kind));
    }

    fn items(&mut self) -> &mut Vec<Item> {
        self.open.last_mut().map_or(&mut self.draft.main_line, |variation| &mut variation.items)
    }

    fn push(&mut self, item: Item) {
        let is_blank = matches!(&item, Item::Note(Note::Comment(text)) if text.trim().is_empty());
        if self.draft.fault.is_none() && !is_blank {
            self.notes += usize::from(item.as_move().is_none());
            self.items().push(item);
        }
    }

    fn take_tag(&mut self, place: Place, tag: Tag) {
        self.enter(Stage::Tags, place);
        if self.bytes > MOST_BYTES {
            return;
        }
        match self.draft.tags.get(&tag.name) {
            Some(value) if value == tag.value => {}
            Some(_) => {
                self.draft.warnings.add(place, WarningKind::TagRepeated(Excerpt::new(&tag.name)));
            }
            None if self.draft.tags.is_full_for(&tag.name, header::RESERVED) => {
                self.fail(place, ReadErrorKind::TooManyTags);
            }
            None => {
                self.draft.tags.push(tag);
                self.draft.tag_places.push(place);
            }
        }
    }

    fn take_move(&mut self, place: Place, word: MoveWord) {
        self.enter(Stage::Moves, place);
        let is_path = !matches!(word.meaning, Meaning::Huff(_));
        if self.draft.fault.is_some() {
            // Looking for the last move again and again, past the same notes, would be quadratic.
            self.moves += usize::from(self.depth == 0);
            return;
        }
        let last = self.items().iter_mut().rev().find_map(|item| match item {
            Item::Move(written) => Some(written),
            _ => None,
        });
        if !last.is_some_and(|last| last.word.join(&word)) {
            self.moves += usize::from(self.depth == 0 && is_path);
            self.push(Item::Move(WrittenMove { word, place, number: self.number }));
        }
    }

    /// A comment may hold huffs, as in `{[%huff 14] careless}`.
    fn take_comment(&mut self, place: Place, mut text: &str) {
        if text.contains('{') && text.matches('{').count() > text.matches('}').count() {
            self.draft.warnings.add(place, WarningKind::BraceInComment);
        }
        while let Some((before, argument, after)) =
            find_huff(text).filter(|_| self.stage != Stage::AfterResult)
        {
            let square = argument.trim_end_matches(['!', '?', '(', ')']);
            let meaning = square.parse().map_or(Meaning::Unreadable, Meaning::Huff);
            self.push(Item::comment(unescape(before)));
            self.take_move(place, MoveWord::new(&alloc::format!("h{square}"), meaning));
            if square.len() < argument.len() {
                self.push(Item::Note(Note::Strength(argument[square.len()..].into())));
            }
            text = after;
        }
        self.push(Item::comment(unescape(text)));
    }

    fn open_variation(&mut self, place: Place) {
        self.enter(Stage::Moves, place);
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            self.fail(place, ReadErrorKind::TooDeep);
        }
        if self.draft.fault.is_none() {
            self.open.push(OpenVariation { place, outer_number: self.number, items: Vec::new() });
        }
    }

    fn close_variation(&mut self, place: Place) {
        self.enter(Stage::Moves, place);
        self.depth = self.depth.saturating_sub(1);
        match self.open.pop() {
            Some(OpenVariation { outer_number, items, .. }) => {
                self.number = outer_number;
                self.push(Item::Variation(items));
            }
            None => self.fail(place, ReadErrorKind::Unopened),
        }
    }
}
