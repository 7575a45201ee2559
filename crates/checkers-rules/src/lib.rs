#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "batch")]
pub mod batch;
mod board;
mod check;
mod diagram;
mod ending;
mod evaluation;
mod fen;
#[cfg(feature = "alloc")]
mod game;
mod generate;
#[cfg(feature = "alloc")]
mod history;
mod hops;
mod layout;
mod move_list;
mod move_text;
mod moves;
mod notation;
#[cfg(feature = "alloc")]
pub mod pdn;
mod piece;
mod position;
mod rules;
mod selection;
mod setup;
mod square;
mod square_set;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "svg")]
mod svg;
#[cfg(feature = "alloc")]
mod view;

pub use check::IllegalMove;
pub use diagram::Diagram;
pub use ending::Ending;
pub use fen::ParsePositionError;
#[cfg(feature = "alloc")]
pub use game::Game;
pub use game_trait;
#[doc(no_inline)]
pub use game_trait::{
    GameState, Observe, Outcome, PlayAsError, Player, Random, SeededRandom, Team, Turn, Viewer,
};
pub use move_list::{MoveList, MoveListIter};
pub use move_text::{AmbiguousMove, MoveTextError};
pub use moves::{Move, ParseMoveError};
pub use piece::{Color, Piece};
pub use position::Position;
pub use rules::{Captures, Rules, RulesError};
pub use setup::{Setup, SetupError};
pub use square::{ParseSquareError, Square};
pub use square_set::{SquareSet, SquareSetIter};
#[cfg(feature = "svg")]
pub use svg::Svg;
#[cfg(feature = "alloc")]
pub use view::View;
