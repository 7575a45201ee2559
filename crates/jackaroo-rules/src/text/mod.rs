//! Values as text: the notation of cards, cells, rules, moves and positions, and the
//! words for events.

mod cards;
mod cell;
mod events;
mod house_rule;
mod moves;
mod play;
mod position;
mod rules;

pub use cell::ParseCellError;
pub use moves::ParseMoveError;
pub use play::MoveTextError;
pub use position::ParsePositionError;
