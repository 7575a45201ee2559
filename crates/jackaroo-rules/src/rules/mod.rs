//! The options of a table, and what they mean as data: who sits where, where each hole lies, what
//! each card can do, and how a deck is dealt.

mod builder;
mod error;
mod geometry;
mod house_rule;
mod kind;
mod option;
mod rounds;
mod seats;
mod table;
mod traffic;
mod uses;
mod values;

pub use builder::RulesBuilder;
pub use error::RulesError;
pub use geometry::{Geometry, Point};
pub use house_rule::{HouseRule, OptionGroup};
pub use option::HouseOption;
pub(crate) use rounds::Round;
pub use table::{Mode, Rules};
pub(crate) use traffic::Traffic;
pub(crate) use uses::{BACKWARD_STEPS, HIGH_ACE_STEPS, PUSH_STEPS, SWEEP_STEPS, Uses};
pub use values::{JackSwaps, RoundSizes};
