#![doc = game_support::manual_links!()]
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]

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
mod board_position;
mod draw;
pub mod learn;
#[cfg(feature = "messages")]
pub mod messages;
pub mod pdn;
mod select;
#[cfg(feature = "serde")]
mod stored;

pub use board::{Board, Color, Piece, Square, SquareSet, SquareSetIter};
pub use draw::Diagram;
#[cfg(feature = "svg")]
pub use draw::Svg;
pub use game::{Game, NextDraw, View};
pub use game_trait;
#[doc(no_inline)]
pub use game_trait::{
    GameState, LiveGame, Observe, Outcome, PlayAsError, Player, Random, SeededRandom, Team, Turn,
    Viewer,
};
pub use moves::{Ending, IllegalMove, Move, MoveList, MoveListIter, SearchMove, SearchMoves};
pub use position::{KingSteps, Position, Setup, SetupError};
pub use rules::{Endgame, Priority, Rules, Variant};
pub use select::{MoveEffects, PlacedPiece, PlacedSquare, Selection, Snapshot, Stage, TapError};
pub use text::{
    AmbiguousMove, MoveTextError, ParseMoveError, ParsePositionError, ParseSquareError, RulesError,
};

#[cfg(all(doc, not(doctest)))]
game_support::manual!();
