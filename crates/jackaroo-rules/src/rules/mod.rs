//! The options of a table, and what they mean as data: who sits where, what each card can do, and
//! how a deck is dealt.

mod builder;
mod error;
mod house_rule;
mod rounds;
mod table;
mod uses;

pub use builder::RulesBuilder;
pub use error::RulesError;
pub use house_rule::HouseRule;
pub(crate) use rounds::Round;
pub use table::{Mode, Rules};
pub(crate) use uses::{BACKWARD_STEPS, PUSH_STEPS};
