#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod card;
mod card_set;
mod cell;
mod check;
mod deal;
mod dealing;
mod diagram;
mod ending;
mod evaluation;
mod event;
#[cfg(feature = "alloc")]
mod game;
mod generate;
#[cfg(feature = "alloc")]
mod history;
mod house_rule;
mod illegal;
#[cfg(feature = "alloc")]
mod log;
mod move_list;
mod move_text;
mod moves;
mod play;
mod position;
mod position_text;
#[cfg(feature = "alloc")]
pub mod record;
mod referee;
mod rules;
mod setup;
mod shuffle;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "svg")]
mod svg;
mod track;
mod travel;
mod uses;
mod view;
mod way;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use card_set::{CardSet, CardSetIter};
pub use cell::{Cell, Marble, ParseCellError, Path};
pub use deal::{Deal, DealError};
pub use diagram::Diagram;
pub use ending::Ending;
pub use event::{Effects, Event};
#[cfg(feature = "alloc")]
pub use game::Game;
pub use game_trait;
#[doc(no_inline)]
pub use game_trait::{
    GameState, Observe, Outcome, PlayAsError, Player, Random, SeededRandom, Team, Turn, Viewer,
};
#[cfg(feature = "alloc")]
pub use history::Step;
pub use house_rule::{Blockade, HouseRule};
pub use illegal::IllegalMove;
#[cfg(feature = "alloc")]
pub use log::{Cursor, LoggedEvent};
pub use move_list::{MoveList, MoveListIter};
pub use move_text::{MoveTextError, ParseMoveError};
pub use moves::{Action, Move};
pub use position::{Phase, Position};
pub use position_text::ParsePositionError;
pub use rules::{Mode, Rules, RulesBuilder, RulesError};
pub use setup::{Setup, SetupError};
#[cfg(feature = "svg")]
pub use svg::Svg;
pub use view::View;
