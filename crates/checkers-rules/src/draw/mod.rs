//! The board for people to look at: a diagram in text, and the same diagram as an SVG picture.
//! The look of both may change between releases.

mod diagram;
#[cfg(feature = "svg")]
mod svg;

pub use diagram::Diagram;
#[cfg(feature = "svg")]
pub use svg::Svg;
