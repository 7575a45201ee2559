//! Plumbing that the rules crates share. It is not public API, and may change in any release.

mod bit_set;
#[cfg(feature = "alloc")]
mod decode;
#[cfg(feature = "alloc")]
mod escape;
mod forward;
mod move_list;
mod observe;
#[cfg(feature = "serde")]
mod stored;
mod table;
#[cfg(feature = "alloc")]
mod tag_text;
#[cfg(feature = "alloc")]
mod tags;
mod text;

pub use crate::{random::choose, state::visit_by_listing};
pub use observe::seated;
#[cfg(feature = "serde")]
pub use stored::{Version, check_stored_moves, parse_stored_text};
pub use text::{Lenient, padded, write_joined};
#[cfg(feature = "alloc")]
pub use {
    decode::{Decoder, decode},
    escape::{LONGEST_TEXT, unescape, write_escaped},
    tag_text::{Tag, opens_tag, read_tag},
    tags::Tags,
};
