//! A game as it is written, before its moves are played.

use alloc::{format, string::String, vec::Vec};

use game_support::{Lenient, Tag, Tags, plain_char};
use game_trait::Excerpt;

use super::{place::Place, score::Score, tag, tag::RESERVED, titles::Titles, word::MoveWord};
use crate::pdn::flaw::Flaw;
use crate::pdn::warning::{MAX_WARNINGS, WarningKind};

#[derive(Default)]
pub(crate) struct Draft {
    /// Where the game starts.
    pub(crate) place: Place,
    /// The length of its text.
    pub(crate) bytes: usize,
    pub(crate) encoding: &'static str,
    pub(crate) titles: Titles,
    pub(crate) tags: Tags,
    /// One for each tag.
    pub(crate) tag_places: Vec<Place>,
    pub(crate) main_line: Vec<Item>,
    /// The score after the moves.
    pub(crate) score: Option<(Place, Score)>,
    pub(crate) warnings: Vec<(Place, WarningKind)>,
    /// What stopped the parsing. The draft holds what came before it.
    pub(crate) flaw: Option<(Place, Flaw)>,
    /// Why the input failed, if it did so in this game.
    pub(crate) failure: Option<(Place, Flaw)>,
}

impl Draft {
    pub(crate) fn warn(&mut self, place: Place, kind: WarningKind) {
        // More are collected than a record keeps, since they do not come in the order of the text.
        if self.warnings.len() < 2 * MAX_WARNINGS {
            self.warnings.push((place, kind));
        }
    }

    pub(super) fn fail(&mut self, place: Place, flaw: Flaw) {
        self.flaw.get_or_insert((place, flaw));
    }

    pub(super) fn add_tag(&mut self, place: Place, mut tag: Tag) {
        /// The game, or who won it, depends on these.
        const DECISIVE: [&str; 7] =
            [tag::GAME_TYPE, tag::RULES, tag::VARIANT, tag::FEN, tag::RESULT, "White", "Black"];
        match self.tags.get(&tag.name) {
            Some(value) if value == tag.value => {}
            Some(_) if DECISIVE.iter().any(|name| tag.name.is(name)) => {
                self.fail(place, Flaw::TagRepeated(Excerpt::new(&tag.name)));
            }
            Some(_) => {
                self.warn(place, WarningKind::TagRepeated(Excerpt::new(&tag.name)));
                // The second value may be the right one, so a rewrite must not lose it.
                tag.name.push_str("_2");
                if self.tags.get(&tag.name).is_none()
                    && self.tags.edit(&tag.name, Some(&tag.value), RESERVED).is_ok()
                {
                    self.tag_places.push(place);
                }
            }
            None if self.tags.is_full_for(&tag.name, RESERVED) => {
                self.fail(place, Flaw::TooManyTags)
            }
            None => {
                self.tags.push(tag);
                self.tag_places.push(place);
            }
        }
    }

    /// The main line's moves.
    pub(crate) fn moves(&self) -> impl Iterator<Item = &WrittenMove> + Clone {
        self.main_line.iter().filter_map(Item::as_move)
    }

    pub(crate) fn has_algebraic_moves(&self) -> bool {
        let first_square = self.moves().find_map(|written| written.word.path().first());
        first_square.is_some_and(|name| name.number().is_none())
    }

    /// Whether a result is reported, in the tag or after the moves.
    pub(crate) fn has_score(&self) -> bool {
        self.score.is_some() || self.stated(tag::RESULT).is_some()
    }

    pub(crate) fn stated(&self, name: &str) -> Option<String> {
        stated(&self.tags, name)
    }

    /// Those of the squares in the `FEN` tag, with each range spelled out.
    pub(crate) fn numbers_in_fen(&self) -> Vec<u8> {
        let fen = self.stated(tag::FEN).unwrap_or_default();
        let items = fen.split(|c: char| !c.is_ascii_digit() && c != '-');
        let ranges = items.map(|item| item.split_once('-').unwrap_or((item, item)));
        ranges
            .filter_map(|(first, last)| Some(first.number()?..=last.number()?))
            .flatten()
            .take(u8::MAX.into())
            .collect()
    }

    /// Where the tag called `name` stands, or else the game.
    pub(crate) fn place_of(&self, name: &str) -> Place {
        *self
            .tags
            .index_of(name)
            .and_then(|index| self.tag_places.get(index))
            .unwrap_or(&self.place)
    }
}

/// A tag's value in plain characters, unless it is one that programs write for "unknown".
pub(crate) fn stated(tags: &Tags, name: &str) -> Option<String> {
    let value: String = tags.get(name)?.trimmed().chars().filter_map(plain_char).collect();
    (!matches!(value.as_str(), "" | "?" | "-" | "*")).then_some(value)
}

pub(crate) enum Item {
    Move(WrittenMove),
    Strength(String),
    Glyph(u16),
    Comment(String),
    Variation(Vec<Item>),
    /// A `/FEN` command in a variation.
    Setup(Place, String),
}

pub(crate) struct WrittenMove {
    pub(crate) word: MoveWord,
    pub(crate) place: Place,
    /// The last move number before it.
    pub(crate) number: Option<u32>,
}

impl Item {
    pub(crate) const fn as_move(&self) -> Option<&WrittenMove> {
        match self {
            Self::Move(written) => Some(written),
            _ => None,
        }
    }
}

/// Appends `items` as the text of a comment, so that moves that cannot be played are not lost.
pub(crate) fn spell_out(items: &[Item], text: &mut String) {
    for (index, item) in items.iter().enumerate() {
        if index > 0 && !matches!(item, Item::Strength(_)) {
            text.push(' ');
        }
        match item {
            Item::Move(written) => text.push_str(&written.word.text),
            Item::Comment(words) | Item::Strength(words) => text.push_str(words.trim()),
            Item::Glyph(glyph) => text.push_str(&format!("${glyph}")),
            Item::Setup(_, fen) => text.push_str(&format!("/FEN \"{fen}\"/")),
            Item::Variation(items) => {
                text.push('(');
                spell_out(items, text);
                text.push(')');
            }
        }
    }
}
