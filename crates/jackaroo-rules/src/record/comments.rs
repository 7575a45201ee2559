//! A record's comments, which the game does not need and a rewrite must not lose.

use alloc::{string::String, vec::Vec};

/// Whole lines, by their place: [`ABOVE_TAGS`], or else 1 and the count of the steps before them.
/// The last place is not empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Comments(Vec<String>);

pub(super) const ABOVE_TAGS: usize = 0;

impl Comments {
    /// Adds a line that is made of these parts.
    pub(super) fn push(&mut self, place: usize, parts: [&str; 2]) {
        self.0.resize(self.0.len().max(place + 1), String::new());
        self.0[place].extend(parts.into_iter().chain(["\n"]));
    }

    pub(super) fn at(&self, place: usize) -> &str {
        self.0.get(place).map_or("", String::as_str)
    }

    /// Moves all that follow more than `steps` steps to just after those.
    pub(super) fn gather_after(&mut self, steps: usize) {
        if self.0.len() > steps + 2 {
            let later = self.0.split_off(steps + 2);
            self.0[steps + 1].extend(later);
        }
    }
}
