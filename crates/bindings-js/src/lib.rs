//! What the WebAssembly modules of the npm package share: values cross as JSON, and so do errors.
//!
//! Each file in `modules/` is one module. It names its game's crate `rules`, and takes in the folders
//! that it needs. The rules are `common/` with `board/` or `jackaroo/`. The extras are `words/` and
//! `bots/`. Both have `moves/`. The classes that call them are in `../js`.

#![forbid(unsafe_code)]

mod fault;

use std::{fmt::Display, str::FromStr};

use game_trait::{Player, SeededRandom, Viewer};
use serde::{Serialize, de::DeserializeOwned};

pub use fault::{Answer, Fault, FaultCode, OrFault};

/// The JSON of `value`.
pub fn json(value: &(impl Serialize + ?Sized)) -> String {
    // Only a map whose keys are not text can fail, and no type here has one.
    serde_json::to_string(value).unwrap_or_default()
}

/// The value that this JSON stores.
///
/// # Errors
/// It stores no such value.
pub fn load<T: DeserializeOwned>(json: &str) -> Answer<T> {
    serde_json::from_str(json).or_fault(FaultCode::InvalidData)
}

/// The rules that this text names, if there is a text.
///
/// # Errors
/// It names none.
pub fn parse_rules<R: FromStr<Err: Display>>(text: Option<&str>) -> Answer<Option<R>> {
    text.map(str::parse).transpose().or_fault(FaultCode::InvalidRules)
}

/// The generator for the 8 bytes of a seed, least significant first, or for a 32-byte key.
///
/// # Errors
/// The bytes are neither.
pub fn generator(seed: &[u8]) -> Answer<SeededRandom> {
    let from_seed = seed.try_into().map(|seed| SeededRandom::new(u64::from_le_bytes(seed)));
    from_seed
        .or_else(|_| seed.try_into().map(SeededRandom::from_key))
        .or_fault(FaultCode::InvalidArgument)
}

/// The player in this seat, or else a spectator.
pub fn viewer(seat: Option<u8>) -> Viewer {
    seat.map_or(Viewer::Spectator, |seat| Player::new(seat).into())
}
