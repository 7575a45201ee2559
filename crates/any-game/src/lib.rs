#![doc = include_str!("../README.md")]
// With no game there is nothing to hold.
#![cfg(any(feature = "checkers", feature = "draughts", feature = "jackaroo"))]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![allow(clippy::large_enum_variant, reason = "each variant holds its game's own type, unboxed")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod dispatch;

#[cfg(feature = "bots")]
mod bots;
mod dealing;
mod game;
mod kind;
#[cfg(feature = "learn")]
pub mod learn;
#[cfg(feature = "messages")]
pub mod messages;
#[cfg(any(feature = "checkers", feature = "draughts"))]
mod notes;
#[cfg(feature = "svg")]
mod picture;
mod play;
#[cfg(feature = "std")]
mod reader;
mod record;
mod refusal;
mod selection;
mod values;
mod view;

#[cfg(feature = "bots")]
pub use bots::Bot;
#[cfg(feature = "checkers")]
pub use checkers_rules;
#[cfg(feature = "draughts")]
pub use draughts_rules;
pub use game::Game;
#[cfg(feature = "bots")]
pub use game_bots;
pub use game_trait;
#[doc(no_inline)]
pub use game_trait::{Outcome, Player, Random, SeededRandom, Stop, Team, Turn, Viewer};
#[cfg(feature = "jackaroo")]
pub use jackaroo_rules;
pub use kind::Kind;
#[cfg(any(feature = "checkers", feature = "draughts"))]
pub use notes::{Note, Point, Variation, Walk};
#[cfg(feature = "std")]
pub use reader::{ReadError, Reader};
pub use record::{Record, Warning};
pub use refusal::{BadInput, Refusal};
pub use selection::{Effects, Selection, Tap};
pub use values::{Ending, Move, MoveEffects, Rules, Snapshot};
pub use view::View;
