//! Plumbing that the rules crates share. It is not public API, and may change in any release.

mod bit_set;
mod move_list;
#[cfg(feature = "serde")]
mod stored;
mod text;

#[cfg(feature = "serde")]
pub use stored::{Version, check_stored_moves, parse_stored_text};
pub use text::{Lenient, padded, write_joined};
