//! Five strengths of opponent. Each game's module says what plays at each.

mod blurred;
mod level;
mod level_bot;
mod text;

pub(crate) use blurred::Blurred;
pub use level::Level;
pub use level_bot::LevelBot;
pub use text::ParseLevelError;
