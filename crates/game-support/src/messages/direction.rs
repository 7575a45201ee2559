//! Keeping text of both directions in order. Unprotected in Arabic, `11-15` shows as `15-11`.

use alloc::{format, string::String};

use fluent_bundle::FluentValue;

use super::catalogue::Bundle;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';
const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

/// The way in which a language is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// Fluent's own isolates would put invisible characters into plain English too.
    pub(super) fn isolate_values_of(self, bundle: &mut Bundle) {
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match self {
            Self::LeftToRight => |value, _| Self::LeftToRight.isolated_value(value),
            Self::RightToLeft => |value, _| Self::RightToLeft.isolated_value(value),
        }));
    }

    fn isolated_value(self, value: &FluentValue<'_>) -> Option<String> {
        match value {
            FluentValue::String(text) => Some(self.isolated(text)),
            FluentValue::Number(number) => Some(self.isolated(&number.as_string())),
            _ => None,
        }
    }

    /// `text` as a part of a sentence.
    pub(super) fn isolated(self, text: &str) -> String {
        if self == Self::RightToLeft || text.chars().any(is_right_to_left) {
            format!("{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}")
        } else {
            text.into()
        }
    }

    /// A screen takes a sentence's direction from its first letter outside isolates. One that
    /// starts with a value may have none, and would then run from left to right.
    pub(super) fn anchored(self, mut sentence: String) -> String {
        if self == Self::RightToLeft && sentence.starts_with(FIRST_STRONG_ISOLATE) {
            sentence.insert(0, RIGHT_TO_LEFT_MARK);
        }
        sentence
    }
}

/// Whether it is in one of the blocks that Unicode keeps for scripts such as Arabic and Hebrew.
fn is_right_to_left(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFC | 0x10800..=0x10FFF | 0x1E800..=0x1EFFF
    )
}

/// Whether it is a direction mark, or starts or ends an embedding, an override or an isolate.
pub(super) fn is_direction_control(letter: char) -> bool {
    matches!(u32::from(letter), 0x200E | 0x200F | 0x202A..=0x202E | 0x2066..=0x2069)
}
