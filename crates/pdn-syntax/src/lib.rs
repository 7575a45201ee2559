#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;

// Each module uses only those above it.
mod letters;

mod move_text;

#[cfg(feature = "alloc")]
mod syntax;

#[cfg(feature = "alloc")]
mod line;

#[cfg(feature = "alloc")]
mod dialect;

#[cfg(feature = "alloc")]
mod resolve;

#[cfg(feature = "alloc")]
mod header;

#[cfg(feature = "alloc")]
mod record;

#[cfg(feature = "alloc")]
mod api;

pub use move_text::{Name, NotAMove, Path, Written};
#[cfg(feature = "alloc")]
pub use {
    dialect::{Convention, Corner, Dialect, Side, Stop},
    header::{Fault, Verdict},
    line::{Api, Misfit, Move, Note, Tree, Walk},
    record::{Reader, Record, Refusal, write_note},
    resolve::playable,
    syntax::{Doubt, Flaw, Limits, MAX_DEPTH, MAX_READINGS, MoveWord, Place, Source},
};
