//! The board as a picture.

use core::fmt;

use game_support::{padded, write_svg};

use super::diagram::{Diagram, Shown};

impl Diagram {
    /// The same board as a picture (feature `svg`).
    pub const fn svg(self) -> Svg {
        Svg(self)
    }
}

/// A board as a whole SVG document, which `Display` writes. The look may change between releases.
///
/// The sides differ in lightness and in their markings, and not only in colour.
///
/// ```
/// let picture = checkers_rules::Position::default().diagram().svg().to_string();
/// assert!(picture.starts_with("<svg"));
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Svg(Diagram);

impl fmt::Display for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| write_svg(f, &Shown(&self.0), format_args!("Checkers: {}", self.0.position)))
    }
}
