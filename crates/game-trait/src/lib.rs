//! [formats/seeds]: crate::manual::seeds
//!
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "alloc")]
pub mod conformance;
#[doc(hidden)]
pub mod display;
mod excerpt;
#[cfg(feature = "alloc")]
pub mod learn;
#[cfg(feature = "alloc")]
mod live;
mod observe;
mod perft;
mod playout;
mod random;
#[cfg(feature = "alloc")]
pub mod search;
mod seat;
mod seeded;
mod state;
mod stop;
#[cfg(feature = "alloc")]
mod timeline;
mod turn;

pub use excerpt::Excerpt;
#[cfg(feature = "alloc")]
pub use live::{LiveGame, StartError};
pub use observe::Observe;
pub use perft::{perft, perft_playing_leaves};
pub use playout::{Playout, playout};
pub use random::{Random, choose};
pub use seat::{Player, Team, Viewer};
pub use seeded::SeededRandom;
pub use state::{GameState, PlayAsError, check_seat};
pub use stop::{Stop, StopError};
#[cfg(feature = "alloc")]
pub use timeline::Timeline;
pub use turn::{Outcome, Turn};

/// The part of the manual that is about this crate. It holds no code.
#[cfg(all(doc, not(doctest)))]
pub mod manual {
    #[doc = include_str!("../docs/formats/seeds.md")]
    pub mod seeds {}
}
