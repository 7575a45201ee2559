//! The table drawn for people: as a text diagram, and as an SVG picture.

mod diagram;
#[cfg(feature = "svg")]
mod svg;

pub use diagram::Diagram;
#[cfg(feature = "svg")]
pub use svg::Svg;
