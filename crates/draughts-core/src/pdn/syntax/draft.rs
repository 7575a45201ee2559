//! A game as it is written, before its moves are played.

use alloc::{format, string::String, vec::Vec};

use game_support::{Tag, Tags};
use game_trait::Excerpt;

use super::{place::Place, score::Score, tag::RESERVED, word::MoveWord};
use crate::pdn::flaw::Flaw;
use crate::pdn::warning::{MAX_WARNINGS, WarningKind};

#[derive(Default)]
pub(crate) struct Draft {
    /// Where the game starts.
    pub(crate) place: Place,
    pub(crate) tags: Tags,
    /// One for each tag.
    pub(crate) tag_places: Vec<Place>,
    pub(crate) main_line: Vec<Item>,
    /// The score after the moves.
    pub(crate) score: Option<(Place, Score)>,
    pub(crate) warnings: Vec<(Place, WarningKind)>,
    /// What stopped the parsing. The draft holds what came before it.
    pub(crate) flaw: Option<(Place, Flaw)>,
    /// Where the input failed, if it did so in this game.
    pub(crate) cut_off: Option<Place>,
}

impl Draft {
    pub(crate) fn warn(&mut self, place: Place, kind: WarningKind) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push((place, kind));
        }
    }

    pub(super) fn fail(&mut self, place: Place, flaw: Flaw) {
        self.flaw.get_or_insert((place, flaw));
    }

    pub(super) fn add_tag(&mut self, place: Place, mut tag: Tag) {
        match self.tags.get(&tag.name) {
            Some(value) if value == tag.value => {}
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
}

pub(crate) enum Item {
    Move(WrittenMove),
    Strength(String),
    Glyph(u8),
    Comment(String),
    Variation(Vec<Item>),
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
            Item::Variation(items) => {
                text.push('(');
                spell_out(items, text);
                text.push(')');
            }
        }
    }
}
