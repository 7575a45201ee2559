#![doc = game_support::manual_links!()]
#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]
// Everything here needs its tables, so without an allocator the crate is empty.
#![cfg(feature = "alloc")]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod endgames;
mod engine;
mod games;
#[cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]
mod geometry;
mod moment;
// Only `training` exports or uses some of it.
#[cfg_attr(not(feature = "unstable-training"), allow(dead_code, unreachable_pub, unused_imports))]
mod network;
mod processor;
mod review;
mod search;

pub use checkers_rules;
pub use endgames::{Census, EndgamesError, Material};
pub use game_trait::search::{Budget, Grade, Score};

/// The [engine](generic::Engine) for checkers, under any of its rules.
pub type Engine = generic::Engine<checkers_rules::Position>;
/// The [endgame tables](generic::Endgames) of checkers with forced captures.
pub type Endgames = generic::Endgames<checkers_rules::Position>;
/// What [`Engine::analyze`] found. Its depth is in plies, and a huff counts as one.
pub type Analysis = game_trait::search::Analysis<checkers_rules::Move>;
/// A move, what it is worth, and the play that should follow.
pub type Line = game_trait::search::Line<checkers_rules::Move>;
/// What [`Engine::compare`] thinks of a move.
pub type Verdict = game_trait::search::Verdict<checkers_rules::Move>;

/// The engine for every game of `draughts-rules`.
///
/// ```
/// use checkers_engine::Budget;
/// use checkers_engine::draughts::Engine;
/// use checkers_engine::draughts::draughts_rules::{Game, Rules};
///
/// let mut game = Game::new(Rules::RUSSIAN);
/// let analysis = Engine::new().analyze(&game, Budget::nodes(5_000)).expect("the game is not over");
/// game.play(analysis.best_move())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[cfg(feature = "draughts-search")]
pub mod draughts {
    pub use draughts_rules;

    /// The [engine](crate::generic::Engine) for any of the games. It reads the rules from each.
    pub type Engine = crate::generic::Engine<draughts_rules::Position>;
    /// The [endgame tables](crate::generic::Endgames) of one game.
    pub type Endgames = crate::generic::Endgames<draughts_rules::Position>;
}

/// The types behind the aliases, for code that serves checkers and draughts alike.
pub mod generic {
    pub use crate::endgames::{Endgames, Plan};
    pub use crate::engine::Engine;
    pub use crate::games::EnginePosition;
}

/// What the `train` example must agree on with the engine.
///
/// **Unstable.** Any release may change or remove it, as it follows the network's design.
#[cfg(feature = "unstable-training")]
pub mod training {
    pub use crate::geometry::Geometry;
    pub use crate::network::{Inputs, Network, shape};
}

#[cfg(all(doc, not(doctest)))]
game_support::manual!();
