//! Which games a record that names none would fit.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use game_support::{padded, write_joined};

use super::ReadErrorKind;
use crate::rules::Variant;

/// The games in which an untagged record can be played to its end, though not in the one assumed.
/// Its `source` is what is wrong with the record in that one.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Fits {
    pub(super) assumed: Variant,
    pub(super) reason: Box<ReadErrorKind>,
    pub(super) variants: Vec<Variant>,
}

impl Fits {
    /// The games that fit. There is at least one.
    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }
}

impl fmt::Display for Fits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { assumed, reason, variants } = self;
        padded(f, |f| {
            write!(
                f,
                "{reason}; no tag names the game, and it is not {assumed} draughts, but it fits "
            )?;
            write_joined(f, variants, " or ")
        })
    }
}

impl core::error::Error for Fits {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        Some(&*self.reason)
    }
}
