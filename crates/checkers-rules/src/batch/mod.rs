//! Many positions at once, in the processor's vector lanes (feature `batch`).
//!
//! [`perft`] counts move sequences, under any rules. A [`Batch`] plays random games, and the rest of
//! this page is about those.
//!
//! ```
//! use checkers_rules::batch::{self, Batch};
//! use checkers_rules::{Position, SeededRandom};
//!
//! let batch = Batch::new(Position::new(batch::RULES))?;
//! let tally = batch.play(10_000, &mut SeededRandom::new(7));
//! assert_eq!(tally.wins + tally.losses + tally.draws, 10_000);
//! # Ok::<(), batch::UnsupportedRules>(())
//! ```
//!
//! # How moves are drawn
//! A game is played hop by hop. Each step or first jump that is legal is equally likely, and so is
//! each jump that can continue a capture, to within one part in 300,000. Where a capture branches,
//! that differs from [`playout`](game_trait::playout), which makes each whole path equally likely.
//!
//! # Which rules apply
//! Captures are forced or optional, as the position's rules say. A game is drawn after
//! [`Rules::NO_PROGRESS_PLIES`], counted from the given position. Huffing and the draw by repetition
//! are not supported, and the draw for lack of progress must be on, so that every game ends.
//!
//! Every game that is started is played to its end, so short games are not over-counted. Within one
//! release, a seed gives the same tally on every processor and instruction set.

mod count;
mod hop;
mod instruction_set;
mod lanes;
#[cfg(test)]
mod tests;

pub use count::{perft, perft_with};
use game_trait::Random;
pub use instruction_set::InstructionSet;
use lanes::Lanes;

use crate::position::Position;
use crate::rules::{Captures, Rules};

/// The supported rules that are nearest to [`Rules::TOURNAMENT`]: those without the draw by
/// repetition.
pub const RULES: Rules = Rules::TOURNAMENT.with_repetition_draw(false);

/// A position from which random games can be played in bulk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    start: Position,
    instruction_set: InstructionSet,
}

impl Batch {
    /// Prepares to play from `start`, with the best instructions that this processor has.
    /// [`Position::with_rules`] gives any position the supported [`RULES`].
    ///
    /// # Errors
    /// The position's rules are not supported.
    pub fn new(start: Position) -> Result<Self, UnsupportedRules> {
        match start.rules() {
            rules if rules.captures() == Captures::Huffing => Err(UnsupportedRules::Huffing),
            rules if rules.repetition_draw() => Err(UnsupportedRules::RepetitionDraw),
            rules if !rules.no_progress_draw() => Err(UnsupportedRules::EndlessGames),
            _ => Ok(Self { start, instruction_set: InstructionSet::best() }),
        }
    }

    /// Uses `instruction_set`, to compare speeds. `None` if this processor lacks it.
    pub fn with_instruction_set(self, instruction_set: InstructionSet) -> Option<Self> {
        instruction_set.is_available().then_some(Self { instruction_set, ..self })
    }

    /// The instructions in use.
    pub const fn instruction_set(&self) -> InstructionSet {
        self.instruction_set
    }

    /// Plays `games` random games. It does not allocate.
    ///
    /// Lanes idle while the last games finish, so it reaches full speed at some thousands of games.
    pub fn play(&self, games: u64, random: &mut (impl Random + ?Sized)) -> Tally {
        if let Some(ending) = self.start.ending() {
            let wins = if ending.winner() == Some(self.start.side_to_move()) { games } else { 0 };
            return Tally { wins, losses: games - wins, ..Tally::default() };
        }
        let (mut tally, mut left) = (Tally::default(), games);
        while left > 0 {
            let games = left.min(Lanes::MAX_GAMES.into());
            let mut lanes = Lanes::new(self.start, games as u32, random);
            lanes.play_out(self.instruction_set);
            lanes.add_to(&mut tally);
            left -= games;
        }
        tally
    }
}

/// The results of a batch, for the side to move in the starting position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// The games that it won.
    pub wins: u64,
    /// The games that it lost.
    pub losses: u64,
    /// The games that were drawn.
    pub draws: u64,
    /// The moves of both sides in all games. A multi-jump counts once.
    pub plies: u64,
}

/// Why a position's rules cannot be played in a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum UnsupportedRules {
    /// The capture rule is huffing.
    #[error("batched games do not support huffing")]
    Huffing,
    /// The draw by repetition is on.
    #[error("batched games cannot count repetitions: switch that draw off, as `batch::RULES` does")]
    RepetitionDraw,
    /// The draw for lack of progress is off.
    #[error("batched games need the draw for lack of progress, or they might never end")]
    EndlessGames,
}
