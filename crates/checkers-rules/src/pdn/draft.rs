//! A game as it is written, before its moves are played.

use alloc::{string::String, vec::Vec};

use game_support::Tags;
use game_trait::Outcome;

use super::{Note, error::Fault, place::Place, warning::Warnings, word::MoveWord};

#[derive(Default)]
pub(super) struct Draft {
    /// Where the game starts.
    pub(super) place: Place,
    pub(super) tags: Tags,
    /// One for each tag.
    pub(super) tag_places: Vec<Place>,
    pub(super) main_line: Vec<Item>,
    /// The score after the moves.
    pub(super) score: Option<(Place, Outcome)>,
    pub(super) warnings: Warnings,
    /// What stopped the parsing. The draft holds what came before it.
    pub(super) fault: Option<Fault>,
}

pub(super) enum Item {
    Move(WrittenMove),
    /// Any note but a variation.
    Note(Note),
    Variation(Vec<Item>),
}

pub(super) struct WrittenMove {
    pub(super) word: MoveWord,
    pub(super) place: Place,
    /// The last move number before it.
    pub(super) number: Option<u32>,
}

impl Item {
    pub(super) fn comment(text: impl Into<String>) -> Self {
        Self::Note(Note::Comment(text.into()))
    }

    pub(super) const fn as_move(&self) -> Option<&WrittenMove> {
        match self {
            Self::Move(written) => Some(written),
            _ => None,
        }
    }
}

/// Appends `items` as the text of a comment, so that moves that cannot be played are not lost.
pub(super) fn spell_out(items: &[Item], text: &mut String) {
    for (index, item) in items.iter().enumerate() {
        if index > 0 && !matches!(item, Item::Note(Note::Strength(_))) {
            text.push(' ');
        }
        match item {
            Item::Move(written) => text.push_str(&written.word.text),
            Item::Note(Note::Comment(words) | Note::Strength(words)) => text.push_str(words.trim()),
            Item::Note(Note::Glyph(glyph)) => text.push_str(&alloc::format!("${glyph}")),
            Item::Note(Note::Variation(_)) => {}
            Item::Variation(items) => {
                text.push('(');
                spell_out(items, text);
                text.push(')');
            }
        }
    }
}
