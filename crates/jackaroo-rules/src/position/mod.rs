//! [`Position`] and the [`Setup`] that validates one. `generate` lists the legal moves, `play` plays
//! them, and `check` explains what a move does or why it is refused.

mod check;
mod dealing;
mod evaluation;
mod generate;
mod invalid;
mod play;
mod setup;
mod standing;
mod state;
mod traits;
mod validate;

pub use generate::Reach;
pub use invalid::SetupError;
pub use setup::Setup;
pub use state::{Phase, Position};
