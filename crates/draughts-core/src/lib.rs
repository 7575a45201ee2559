#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each of these uses only those before it.
mod piece;

pub mod notation;

mod ending;
mod invalid;

mod position;

pub mod fen;

#[cfg(feature = "alloc")]
mod game;

// The ways in and out.
mod draw;
#[cfg(feature = "messages")]
pub mod messages;
#[cfg(feature = "alloc")]
pub mod pdn;
#[cfg(feature = "alloc")]
mod select;
#[cfg(feature = "serde")]
pub mod stored;

#[cfg(feature = "alloc")]
mod live;

pub use draw::Diagram;
#[cfg(feature = "svg")]
pub use draw::Svg;
pub use ending::BoardEnding;
pub use invalid::SetupError;
pub use piece::{Color, KingSteps, Piece};
pub use position::{BoardPosition, Draws};
#[cfg(feature = "alloc")]
pub use {
    game::{Game, NextDraw, View},
    select::{MoveEffects, PlacedPiece, PlacedSquare, Selection, Snapshot, Stage, TapError},
};
