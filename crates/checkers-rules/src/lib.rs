#![doc = game_support::manual_links!()]
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each of these uses only those before it.
mod board;

mod rules;

mod moves;

mod position;

mod game;

mod text;

// The ways in and out, which use the above and not each other.
mod ballots;
#[cfg(feature = "batch")]
pub mod batch;
mod board_position;
mod draw;
#[cfg(feature = "alloc")]
pub mod learn;
#[cfg(feature = "messages")]
pub mod messages;
#[cfg(feature = "alloc")]
pub mod pdn;
mod select;
#[cfg(feature = "serde")]
mod stored;

pub use ballots::Ballot;
pub use board::{Color, ParseSquareError, Piece, Square, SquareSet, SquareSetIter};
pub use draw::Diagram;
#[cfg(feature = "svg")]
pub use draw::Svg;
#[cfg(feature = "alloc")]
pub use game::{Game, NextDraw, View};
pub use game_trait;
#[cfg(feature = "alloc")]
#[doc(no_inline)]
pub use game_trait::LiveGame;
#[doc(no_inline)]
pub use game_trait::{
    GameState, Observe, Outcome, PlayAsError, Player, Random, SeededRandom, Team, Turn, Viewer,
};
pub use moves::{Ending, IllegalMove, Move, MoveList, MoveListIter, ParseMoveError};
pub use position::{Position, Setup, SetupError};
pub use rules::{Captures, Rules};
#[cfg(feature = "alloc")]
pub use select::{MoveEffects, PlacedPiece, PlacedSquare, Selection, Snapshot, Stage, TapError};
pub use text::{AmbiguousMove, MoveTextError, ParsePositionError, RulesError};

#[cfg(all(doc, not(doctest)))]
game_support::manual!();
