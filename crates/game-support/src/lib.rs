#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

mod bit_set;
#[cfg(feature = "alloc")]
mod decode;
#[cfg(feature = "alloc")]
mod decoded;
#[cfg(feature = "alloc")]
mod escape;
mod hash;
#[cfg(feature = "alloc")]
pub mod learn;
#[cfg(feature = "serde")]
mod limited;
mod manual;
#[cfg(feature = "messages")]
pub mod messages;
mod move_list;
#[cfg(feature = "alloc")]
mod shared;
#[cfg(feature = "serde")]
mod stored;
mod table;
#[cfg(feature = "alloc")]
mod tag_error;
#[cfg(feature = "alloc")]
mod tag_text;
#[cfg(feature = "alloc")]
mod tags;
mod typed;
#[cfg(feature = "serde")]
mod versioned;
mod viewer;

pub use game_trait::display::{Joined, padded, write_joined};
pub use hash::mix;
#[cfg(feature = "serde")]
pub use limited::MAX_STORED_ENTRIES;
#[cfg(feature = "serde")]
pub use stored::{check_stored_moves, parse_stored_text};
pub use typed::{Lenient, MAX_POSITION_BYTES, Plain, plain_char};
#[cfg(feature = "serde")]
pub use versioned::{Version, load_versioned};
pub use viewer::seated;
#[cfg(feature = "alloc")]
pub use {
    decode::Decoder,
    decoded::{Decoded, MALFORMED_TEXT, NOT_AN_ENCODING, Passage, UTF_8},
    escape::{unescape, write_escaped},
    shared::Shared,
    tag_error::TagError,
    tag_text::{Tag, opens_tag, read_tag},
    tags::{JACKAROO_TAG, Tags},
};
