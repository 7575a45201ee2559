#![doc = game_support::manual_links!()]
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// In layers: each of these may use those above it.
mod board;
mod cards;

mod rules;

mod moves;

mod position;

mod game;

mod text;

mod draw;
#[cfg(feature = "alloc")]
pub mod learn;
#[cfg(feature = "messages")]
pub mod messages;
#[cfg(feature = "alloc")]
pub mod record;
mod select;
#[cfg(feature = "serde")]
mod stored;

#[cfg(feature = "alloc")]
mod live;

pub use board::{Blockade, Cell, Marble, Path, Place};
pub use cards::{Card, CardSet, CardSetIter, Deal, DealError, ParseCardError, Rank, Suit};
pub use draw::Diagram;
#[cfg(feature = "svg")]
pub use draw::Svg;
pub use game::View;
#[cfg(feature = "alloc")]
pub use game::{Cursor, Game, LoggedEvent, Step};
pub use game_trait;
#[cfg(feature = "alloc")]
#[doc(no_inline)]
pub use game_trait::LiveGame;
#[doc(no_inline)]
pub use game_trait::{
    GameState, Observe, Outcome, PlayAsError, Player, Random, SeededRandom, Team, Turn, Viewer,
};
pub use moves::{
    Action, Effects, Ending, Event, IllegalMove, Misuse, Move, MoveList, MoveListIter, Stage, Tap,
    TapError,
};
pub use position::{Phase, Position, Reach, Setup, SetupError};
pub use rules::{
    Geometry, HouseOption, HouseRule, JackSwaps, Mode, OptionGroup, Point, RoundSizes, Rules,
    RulesBuilder, RulesError,
};
pub use select::Selection;
#[cfg(feature = "alloc")]
pub use select::{
    CardFace, MoveEffects, MoveKind, MovePart, PlacedCell, PlacedPiece, Seat, Snapshot,
};
#[cfg(feature = "serde")]
pub use stored::KnownEvents;
pub use text::{MoveTextError, ParseCellError, ParseMoveError, ParsePositionError};

#[cfg(all(doc, not(doctest)))]
game_support::manual!();
