#![doc = include_str!("../README.md")]
// With no game there is nothing to host.
#![cfg(any(feature = "checkers", feature = "draughts", feature = "jackaroo"))]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]

mod cards;
mod clock;
mod deals;
mod denied;
mod event;
mod input;
mod job;
mod json;
mod output;
mod setup;
mod table;
mod values;
#[cfg(feature = "messages")]
mod words;

pub use any_game;
#[doc(no_inline)]
pub use any_game::{Kind, Player, Refusal, game_bots::Level};
pub use clock::TimeControl;
pub use deals::{Deals, Evidence};
pub use event::{Event, MAX_EVENTS, Offer};
pub use input::{Action, Input, Join, Request};
pub use job::{Answer, Job};
pub use json::MAX_REQUEST_BYTES;
pub use output::{Body, Message, News, OpenOffer, Output, SeatStatus, Sentences, Status};
pub use setup::{MAX_NAME_CHARS, Mode, Seat, Setup};
pub use table::{MAX_CLIENTS, MAX_PLIES, Table};
pub use values::{Bytes32, ClientId, Json, Millis, Seq};

/// The version of the JSON protocol. Within one, fields, actions and events are only ever added.
pub const PROTOCOL: u32 = 1;
