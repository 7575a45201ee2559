//! What the engine needs to know of each rules crate.

mod checkers;
#[cfg(feature = "draughts-search")]
mod draughts;

use alloc::vec::Vec;
use core::ops::Deref;

use checkers_rules::Captures;
use draughts_core::pdn::Dialect;
use draughts_core::{Color, KingSteps};
use game_trait::search::{Analysis, Budget};

use crate::endgames::{Solver, Verdict};
use crate::search::Search;

/// The `Position` of `checkers-rules` or of `draughts-rules`. It cannot be implemented elsewhere.
pub trait EnginePosition: Searchable {}

impl<P: Searchable> EnginePosition for P {}

/// The squares of the mover's men, the other side's men, the mover's kings and the other side's
/// kings, with the bits in whatever order is quickest for the rules crate.
pub(crate) type Sets = [u128; 4];

/// Takes what is known after each depth.
pub(crate) type Progress<'a, M> = Option<&'a mut dyn FnMut(&Analysis<M>)>;

pub trait Searchable: Dialect {
    /// A move in the form that is quickest to list and to play.
    type Step: Copy + Send + Sync;
    type Steps: Default + Deref<Target = [Self::Step]>;

    /// How many numbers [`kind`](Self::kind) gives.
    const KINDS: usize;
    /// The most pieces that tables are built for.
    const MAX_TABLE_PIECES: usize;

    fn list(&self, steps: &mut Self::Steps);
    fn after(&self, step: Self::Step) -> Self;
    fn step_of(&self, mv: Self::Move) -> Self::Step;
    fn move_of(&self, step: Self::Step) -> Self::Move;
    /// Whether `step` can be reversed.
    fn is_idle(&self, step: Self::Step) -> bool;
    /// A number that tells apart the moves that are likely to differ in worth.
    fn kind(&self, step: Self::Step) -> u16;
    /// How many pieces `step` takes, and how many of those are kings.
    fn victims_of(&self, step: Self::Step) -> Option<[usize; 2]>;
    fn can_capture(&self, color: Color) -> bool;
    /// Whether the side to move has a huff to make.
    fn must_huff(&self) -> bool;
    fn captures(&self) -> Captures;

    fn sets(&self) -> Sets;
    /// The bit that stands for `square` in [`Sets`].
    fn place(square: Self::Square) -> u8;
    /// The position with these pieces and Black to move. They must be a valid one.
    fn from_sets(sets: Sets, rules: Self::Rules) -> Self;
    /// How many steps in a row a king may make, or 0 where they are not counted.
    fn max_king_steps(rules: Self::Rules) -> u8;
    /// The same position, in which that king has made those steps.
    fn with_king_steps(self, king: KingSteps<Self::Square>) -> Self;
    fn men_step_sideways(rules: Self::Rules) -> bool;

    /// The network for `rules`, if this build has one.
    fn weights(rules: Self::Rules) -> Option<&'static [u8]>;
    /// Each set of rules that has tables of its own, and the name that starts their file.
    fn table_rules() -> impl Iterator<Item = (Self::Rules, [u8; 4])>;
    /// Those of the above whose tables are right under `rules`.
    fn tables_for(rules: Self::Rules) -> Option<Self::Rules>;
    /// Where engines keep the small tables of `rules`.
    #[cfg(feature = "std")]
    fn shared_tables(rules: Self::Rules) -> &'static crate::endgames::small::Shared<Self>;

    // Generic code is compiled where it is called. These two are not generic, so the engine's work
    // is compiled in this crate, once, and is quick in a debug build that optimises only this crate.
    fn deepen(
        search: Search<'_, '_, Self>,
        moves: &[Self::Move],
        progress: Progress<'_, Self::Move>,
    ) -> Option<Analysis<Self::Move>>;
    fn solve(
        solver: &mut Solver<'_, Self>,
        group: usize,
        verdicts: &mut Vec<Verdict>,
        budget: &mut Budget<'_>,
    ) -> Option<()>;
}
