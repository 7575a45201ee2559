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
mod display;
mod draw;
#[cfg(feature = "alloc")]
mod escape;
mod fen;
mod hash;
#[cfg(feature = "alloc")]
mod history;
#[cfg(feature = "alloc")]
pub mod learn;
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
mod tag_text;
#[cfg(feature = "alloc")]
mod tags;
mod two_sided;
mod typed;
#[cfg(feature = "serde")]
mod versioned;
mod viewer;

pub use display::{padded, write_joined};
pub use draw::{Figure, Orientation, Scene, write_diagram, write_svg};
pub use fen::{FenFault, FenPart, read_fen, write_fen};
pub use hash::mix;
#[cfg(feature = "serde")]
pub use stored::{check_stored_moves, parse_stored_text};
pub use typed::{Lenient, MAX_POSITION_BYTES, Plain, plain_char};
#[cfg(feature = "serde")]
pub use versioned::{Version, load_versioned};
pub use viewer::seated;
#[cfg(feature = "alloc")]
pub use {
    decode::Decoder,
    decoded::{Decoded, NOT_AN_ENCODING, NOT_UTF8},
    escape::{unescape, write_escaped},
    history::{History, Ply},
    shared::Shared,
    tag_text::{Tag, opens_tag, read_tag},
    tags::Tags,
};
