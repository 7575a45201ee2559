//! The board for people to look at: a diagram in text, and the same diagram as an SVG picture.

use crate::position::Position;

/// A board as text, beside a map of the squares' names. The layout may change between releases.
///
/// ```
/// use checkers_rules::Position;
///
/// println!("{}", Position::default().diagram().mirrored(true));
/// ```
pub type Diagram = draughts_core::Diagram<Position>;

/// A board as a whole SVG document, which `Display` writes. The look may change between releases.
///
/// ```
/// let picture = checkers_rules::Position::default().diagram().svg().to_string();
/// assert!(picture.starts_with("<svg"));
/// ```
#[cfg(feature = "svg")]
pub type Svg = draughts_core::Svg<Position>;

impl Position {
    /// The board as text, for `println!`.
    pub fn diagram(&self) -> Diagram {
        Diagram::of(*self)
    }
}
