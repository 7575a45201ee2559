//! Each game's rules as data (`games` has the twelve declarations), and the options that apply to
//! all of them.

mod definition;
mod endgame;
mod games;
mod options;
mod priority;
mod variant;

pub(crate) use definition::Definition;
pub(crate) use endgame::Army;
pub use endgame::Endgame;
pub use options::Rules;
pub(crate) use options::Switch;
pub(crate) use priority::Haul;
pub use priority::Priority;
pub use variant::Variant;
