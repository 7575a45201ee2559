//! Opponents for Jackaroo, and the evaluation that they play by.
//!
//! ```
//! use game_bots::{Bot, Level};
//! use jackaroo_rules::{Game, Player, SeededRandom};
//!
//! let mut game = Game::default();
//! game.deal(&mut SeededRandom::new(7))?;
//! let mut bot = game_bots::jackaroo::bot(Level::Three).seed(7);
//! let mv = bot.choose(&game.view(Player::new(0).into())).expect("player 0 leads");
//! game.play(mv)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contender;
mod evaluation;
mod levels;
mod natural;
#[cfg(feature = "unstable-training")]
pub mod network;
#[cfg(not(feature = "unstable-training"))]
#[allow(unreachable_pub, reason = "it is public with the feature")]
mod network;
mod playouts;
mod rollouts;
mod weights;

pub use evaluation::evaluate;
pub use jackaroo_rules;
pub use levels::bot;
pub use rollouts::Rollouts;
