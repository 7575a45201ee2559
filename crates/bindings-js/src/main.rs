//! The classes and functions of the npm package. Each set of features is one WebAssembly module,
//! and one entry point. Their comments are those that a JavaScript user's editor shows.

#![cfg_attr(target_family = "wasm", no_main)]
#![forbid(unsafe_code)]
#![allow(unreachable_pub, missing_debug_implementations, reason = "`pub` is for `wasm_bindgen`")]

#[cfg(feature = "bots")]
mod bots;
#[cfg(feature = "rules")]
mod game;
#[cfg(any(feature = "one-game", feature = "files"))]
#[allow(dead_code, reason = "each module uses a part")]
mod host;
#[cfg(all(feature = "rules", feature = "jackaroo"))]
mod jackaroo;
#[cfg(feature = "messages")]
mod messages;
#[cfg(feature = "rules")]
mod move_texts;
#[cfg(any(feature = "rules", feature = "files"))]
mod reading;
#[cfg(any(feature = "rules", feature = "files"))]
mod record;
#[cfg(feature = "table")]
mod table;
#[cfg(feature = "rules")]
mod view;

/// The module's game.
#[cfg(feature = "one-game")]
const KIND: any_game::Kind = match (cfg!(feature = "checkers"), cfg!(feature = "draughts")) {
    (true, _) => any_game::Kind::Checkers,
    (_, true) => any_game::Kind::Draughts,
    _ => any_game::Kind::Jackaroo,
};

#[cfg(not(target_family = "wasm"))]
fn main() {}
