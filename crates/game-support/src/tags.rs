//! The tags of a record.

use alloc::{string::String, vec::Vec};
use core::fmt;

use game_trait::Excerpt;

use crate::tag_error::TagError;
use crate::tag_text::{MAX_NAME_CHARS, Tag, strict_name, write_tag};

/// The tag that marks a Jackaroo record, and gives the version of its format.
pub const JACKAROO_TAG: &str = "Jackaroo";

/// Tags in their order. Names are compared without regard to case. `Display` writes one a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Each name and value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Where the tag called `name` stands.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    /// The value of the tag called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.index_of(name).map(|index| self.0[index].1.as_str())
    }

    /// Whether a tag called `name` would be one too many. The `reserved` ones do not count.
    pub fn is_full_for(&self, name: &str, reserved: &[&str]) -> bool {
        let counted = || self.iter().filter(|(name, _)| !is_among(name, reserved)).count();
        self.0.len() >= TagError::MAX_TAGS
            && !is_among(name, reserved)
            && self.index_of(name).is_none()
            && counted() >= TagError::MAX_TAGS
    }

    /// Appends a tag whose name is new.
    pub fn push(&mut self, tag: Tag) {
        self.0.push((tag.name, tag.value));
    }

    /// Takes off the tags from `index` on.
    #[must_use]
    pub fn split_off(&mut self, index: usize) -> Self {
        Self(self.0.split_off(index))
    }

    /// Replaces, appends or removes a tag, with no check.
    pub fn put(&mut self, name: &str, value: Option<&str>) {
        match (self.index_of(name), value) {
            (Some(index), Some(value)) => self.0[index] = (name.into(), value.into()),
            (None, Some(value)) => self.0.push((name.into(), value.into())),
            (Some(index), None) => _ = self.0.remove(index),
            (None, None) => {}
        }
    }

    /// As [`put`](Self::put), for a name that a user chose.
    ///
    /// # Errors
    /// The name is malformed or `reserved`, the value is too long, or there are too many tags.
    pub fn edit(
        &mut self,
        name: &str,
        value: Option<&str>,
        reserved: &[&str],
    ) -> Result<(), TagError> {
        let well_formed = name.len() <= MAX_NAME_CHARS
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !well_formed {
            Err(TagError::BadName(Excerpt::new(name)))
        } else if is_among(name, reserved) {
            Err(TagError::Reserved(Excerpt::new(name)))
        } else if value.is_some_and(|value| value.len() > TagError::MAX_VALUE_BYTES) {
            Err(TagError::TooLong)
        } else if value.is_some() && self.is_full_for(name, reserved) {
            Err(TagError::TooMany)
        } else {
            self.put(&strict_name(name), value);
            Ok(())
        }
    }
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

impl fmt::Display for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(name, value)| write_tag(f, name, value))
    }
}
