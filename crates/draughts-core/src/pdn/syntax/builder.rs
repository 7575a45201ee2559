//! Sorting one game's tokens into tags, lines and notes.

use alloc::{format, string::String, vec::Vec};

use game_support::{Passage, Tag, unescape};
use game_trait::Excerpt;

use super::draft::{Draft, Item, WrittenMove};
use super::ending::Last;
use super::titles::Titles;
use super::token::{Context, Kind};
use super::word::{MoveWord, find_huff};
use super::{place::Place, scan::Token, score::Score, tag::FEN};
use crate::notation::{Name, Written};
use crate::pdn::flaw::{Flaw, Limits, MAX_DEPTH};
use crate::pdn::warning::WarningKind;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Before,
    Tags,
    Moves,
    AfterResult,
}

/// What a builder is told from outside the text.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub(super) limits: Limits,
    pub(super) may_capture: fn(&[Name]) -> bool,
}

#[derive(Default)]
pub(super) struct Builder {
    pub(super) draft: Draft,
    pub(super) stage: Stage,
    notes: usize,
    /// The last token, where it stands, and whether it has the last byte of the input.
    last: (Last, Place, bool),
    is_move_due: bool,
    /// The variations that are open. After a flaw only `depth` goes on counting them.
    open: Vec<OpenVariation>,
    pub(super) depth: usize,
    number: Option<u32>,
    /// Steps and captures in the main line.
    pub(super) moves: usize,
    /// The first comment after the result and a blank line: it is the next game's, if there is one.
    pub(super) detached_comments: Option<usize>,
    /// Likewise, the text around the game from a blank line after the result on.
    pub(super) detached_titles: Option<(Place, Titles)>,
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
            _ if self.is_move_due => Context::MoveDue,
            _ => Context::MainLine,
        }
    }

    pub(super) const fn is_after_score(&self) -> bool {
        matches!(self.last.0, Last::Terminator(_))
    }

    /// Where text around the game goes, if it stands at `place` after this many line breaks.
    pub(super) fn titles(&mut self, place: Place, breaks: usize) -> &mut Titles {
        if self.stage == Stage::AfterResult && breaks > 1 {
            self.detached_titles.get_or_insert_with(|| (place, Titles::default()));
        }
        self.detached_titles.as_mut().map_or(&mut self.draft.titles, |(_, titles)| titles)
    }

    /// `None` if the builder was given nothing at all.
    pub(super) fn finish(mut self) -> Option<Draft> {
        if self.stage == Stage::Before {
            if self.draft.bytes == 0
                && self.draft.main_line.is_empty()
                && self.draft.warnings.is_empty()
            {
                return None;
            }
            self.draft.fail(self.draft.place, Flaw::NoGame);
        }
        if let Some(variation) = self.open.first() {
            self.draft.fail(variation.place, Flaw::Unclosed('('));
        }
        self.draft.check_ending(self.last.0, self.last.1, self.last.2);
        if let Some((_, titles)) = &mut self.detached_titles {
            self.draft.titles.append(titles);
        }
        if let Some(text) = self.draft.titles.left_out {
            self.draft.warn(self.draft.place, WarningKind::TextSkipped(text));
        }
        Some(self.draft)
    }

    pub(super) fn take(&mut self, token: Token, settings: Settings) {
        let Token { kind, place, breaks, length, ends_input, passage } = token;
        let between_games = self.context() == Context::BetweenGames;
        if !(between_games && matches!(kind, Kind::Prose(_) | Kind::Result(_))) {
            self.draft.bytes = self.draft.bytes.saturating_add(length + 1);
        }
        let is_too_large = self.draft.bytes > settings.limits.bytes;
        if is_too_large {
            self.draft.fail(place, Flaw::TooLarge);
        }
        match passage {
            Some(Passage::Guessed(encoding)) => self.draft.encoding = encoding,
            Some(Passage::Malformed) => self.draft.fail(place, Flaw::MalformedText),
            None => {}
        }
        if self.stage != Stage::AfterResult {
            self.last = (Last::of(&kind), place, ends_input);
        }
        // A comment may stand between a number and its move.
        let is_note = matches!(kind, Kind::Comment(_) | Kind::Aside(_) | Kind::Glyph(_));
        self.is_move_due = matches!(kind, Kind::Number(_)) || (self.is_move_due && is_note);
        match kind {
            Kind::Tag(tag) => {
                self.enter(Stage::Tags, place);
                if !is_too_large {
                    self.draft.add_tag(place, tag);
                }
            }
            Kind::BrokenTag(text) => self.fail_in(Stage::Tags, place, Flaw::BrokenTag(text)),
            Kind::Setup(fen) => self.take_setup(place, fen),
            Kind::Number(number) => {
                self.enter(Stage::Moves, place);
                self.number = Some(number.value);
            }
            Kind::Move(word) => self.take_move(place, word, settings),
            Kind::Strength(marks) => self.push(Item::Strength(marks)),
            Kind::Glyph(glyph) => self.push(Item::Glyph(glyph)),
            Kind::Comment(text) => {
                if self.stage == Stage::AfterResult && breaks > 1 {
                    self.detached_comments.get_or_insert(self.draft.main_line.len());
                }
                self.take_comment(place, &text, settings);
            }
            Kind::Aside(text) => self.push(Item::Comment(text)),
            Kind::Prose(text) if between_games => {
                text.lines().for_each(|line| self.titles(place, breaks).push(&format!(" {line}")));
                self.draft.warn(place, WarningKind::Title(Excerpt::new(&text)));
            }
            Kind::Prose(text) => {
                self.draft.warn(place, WarningKind::Prose(Excerpt::new(&text)));
                self.push(Item::Comment(text));
            }
            Kind::Open => self.open_variation(place),
            Kind::Close => self.close_variation(place),
            Kind::Result(_) if between_games => {}
            Kind::Result(score) if self.depth > 0 => {
                self.push(Item::Comment(Score::text(score, false).into()));
            }
            Kind::Result(score) => {
                self.draft.score = score.map(|score| (place, score));
                self.stage = Stage::AfterResult;
            }
            Kind::Flaw(flaw) => self.fail_in(Stage::Moves, place, flaw),
            Kind::Failure(flaw) => {
                self.enter(Stage::Moves, place);
                self.draft.failure = Some((place, flaw));
            }
        }
        if self.notes > settings.limits.notes {
            self.draft.fail(place, Flaw::TooManyNotes);
        }
    }

    pub(super) fn enter(&mut self, stage: Stage, place: Place) {
        if self.stage == Stage::Before {
            self.draft.place = place;
        }
        self.stage = stage;
    }

    fn fail_in(&mut self, stage: Stage, place: Place, flaw: Flaw) {
        self.enter(stage, place);
        self.draft.fail(place, flaw);
    }

    fn items(&mut self) -> &mut Vec<Item> {
        self.open.last_mut().map_or(&mut self.draft.main_line, |variation| &mut variation.items)
    }

    fn push(&mut self, item: Item) {
        let is_blank = matches!(&item, Item::Comment(text) if text.trim().is_empty());
        if self.draft.flaw.is_none() && !is_blank {
            self.notes += usize::from(item.as_move().is_none());
            self.items().push(item);
        }
    }

    /// A setup before the first move does the work of a `FEN` tag.
    fn take_setup(&mut self, place: Place, fen: String) {
        let agrees = self.draft.tags.get(FEN).is_none_or(|known| known == fen);
        if self.depth > 0 {
            self.push(Item::Setup(place, fen));
        } else if self.moves == 0 && agrees {
            self.enter(if self.stage == Stage::Moves { Stage::Moves } else { Stage::Tags }, place);
            self.draft.add_tag(place, Tag { name: FEN.into(), value: fen });
        } else {
            self.fail_in(Stage::Moves, place, Flaw::SetupAmongMoves);
        }
    }

    fn take_move(&mut self, place: Place, word: MoveWord, settings: Settings) {
        self.enter(Stage::Moves, place);
        self.is_move_due = false;
        if self.draft.flaw.is_some() {
            // After a flaw, moves are only counted. Looking back for the last one each time
            // would take quadratic time.
            self.moves += usize::from(self.depth == 0);
            return;
        }
        let last = self.items().iter_mut().rev().find_map(|item| match item {
            Item::Move(written) => Some(written),
            _ => None,
        });
        if !last.is_some_and(|last| last.word.join(&word, settings.may_capture)) {
            let is_huff = matches!(word.written, Some(Written::Huff(_)));
            self.moves += usize::from(self.depth == 0 && !is_huff);
            self.push(Item::Move(WrittenMove { word, place, number: self.number }));
        }
    }

    /// A comment may hold huffs, as in `{[%huff 14] careless}`.
    fn take_comment(&mut self, place: Place, mut text: &str, settings: Settings) {
        while let Some((before, argument, after)) =
            find_huff(text).filter(|_| self.stage != Stage::AfterResult)
        {
            let square = argument.trim_end_matches(['!', '?', '(', ')']);
            let huff = Name::whole(square.trim_end()).map(Written::Huff);
            self.push(Item::Comment(unescape(before)));
            self.take_move(place, MoveWord::new(&format!("h{square}"), huff), settings);
            if square.len() < argument.len() {
                self.push(Item::Strength(argument[square.len()..].into()));
            }
            text = after;
        }
        self.push(Item::Comment(unescape(text)));
    }

    fn open_variation(&mut self, place: Place) {
        self.enter(Stage::Moves, place);
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            self.draft.fail(place, Flaw::TooDeep);
        }
        if self.draft.flaw.is_none() {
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
            None => self.draft.fail(place, Flaw::Unopened),
        }
    }
}
